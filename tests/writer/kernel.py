"""An imagined kernel: its byte order and sizes, and its events."""

import struct
from dataclasses import dataclass

USUAL_HEADER = (
    ("unsigned short common_type", "H"),
    ("unsigned char common_flags", "B"),
    ("unsigned char common_preempt_count", "B"),
    ("int common_pid", "i"),
)
LOCK_DEPTH_HEADER = (*USUAL_HEADER, ("int common_lock_depth", "i"))


@dataclass(frozen=True)
class Event:
    """`fields` are (C declaration, struct code) pairs, laid out without padding."""

    name: str
    id: int
    fields: tuple[tuple[str, str], ...] = ()
    print_format: str = '""'
    system: str = "test"


@dataclass(frozen=True)
class Kernel:
    order: str = "<"
    long_size: int = 8
    page_size: int = 4096
    header: tuple[tuple[str, str], ...] = USUAL_HEADER
    says_signed: bool = True

    def pack(self, codes, *values):
        return struct.pack(self.order + codes, *values)

    def pack_long(self, value):
        return self.pack("Q" if self.long_size == 8 else "I", value % 2 ** (8 * self.long_size))

    @property
    def page_header_size(self):
        return 8 + self.long_size

    def header_page(self):
        start = self.page_header_size
        return (
            "\tfield: u64 timestamp;\toffset:0;\tsize:8;\tsigned:0;\n"
            f"\tfield: local_t commit;\toffset:8;\tsize:{self.long_size};\tsigned:1;\n"
            "\tfield: int overwrite;\toffset:8;\tsize:1;\tsigned:1;\n"
            f"\tfield: char data;\toffset:{start};\tsize:{self.page_size - start};\tsigned:1;\n"
        )

    def common_header(self, event_id, pid, flags=0):
        known = {"common_type": event_id, "common_pid": pid, "common_flags": flags}
        return b"".join(
            self.pack(code, known.get(text.split()[-1], 0)) for text, code in self.header
        )

    def format_text(self, event):
        lines = [f"name: {event.name}", f"ID: {event.id}", "format:"]
        offset = 0
        for group in (self.header, event.fields):
            for declaration, code in group:
                size = struct.calcsize(self.order + code)
                sign = f"\tsigned:{int(code[-1] in 'bhiq')};" if self.says_signed else ""
                lines.append(f"\tfield:{declaration};\toffset:{offset};\tsize:{size};{sign}")
                offset += size
            lines.append("")
        return "\n".join([*lines, f"print fmt: {event.print_format}", ""])
