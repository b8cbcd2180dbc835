"""The addresses of an earlier boot, whose buffer the kernel kept across a restart.

The file's symbols are those of the boot that saved it, in which the kernel lay elsewhere.
"""

import re
from dataclasses import dataclass

KERNEL = b"[kernel]"
SYMBOL_LINE = re.compile(rb"(?m)^([0-9a-fA-F]{1,16})( (\S) \S+)(?:\s\[(\S+)\])?$")
ADDRESSES = 2**64


@dataclass(frozen=True)
class LastBoot:
    info: bytes
    """This is the text of the buffer's `last_boot_info`."""

    @property
    def _starts(self) -> dict[bytes, int]:
        """Since Linux 6.15, the text says where the kernel and each module lay."""
        lines = re.findall(rb"(?m)^([0-9a-f]{1,16})\t(\S+)$", self.info)
        return {name: int(start, 16) for start, name in lines}

    @property
    def _delta(self) -> int:
        """Before that, it says only how far the kernel has moved since."""
        found = re.search(rb"(?m)^text delta:\s*(-?\d{1,20})$", self.info)
        return int(found[1]) if found else 0

    @property
    def exists(self) -> bool:
        """This is False once the buffer has been written to in the present boot."""
        return bool(self.info) and (KERNEL in self._starts or self._delta != 0)

    def kernel_shift(self, kallsyms: bytes) -> int | None:
        """Give what turns a present address of the kernel into the earlier one, if it is known."""
        if KERNEL not in self._starts:
            return -self._delta
        for name in (b"_text", b"_stext"):
            if found := re.search(rb"(?m)^([0-9a-f]{1,16}) \S %b$" % name, kallsyms):
                return self._starts[KERNEL] - int(found[1], 16)
        return None

    def kallsyms(self, present: bytes, modules: bytes) -> bytes:
        """Move each symbol to where it was. `modules` is the text of the present /proc/modules."""
        starts = self._starts
        loaded = re.findall(rb"(?m)^(\S+) \d+ \S+ \S+ \S+ 0x([0-9a-f]{1,16})", modules)
        shifts = {name: starts[name] - int(start, 16) for name, start in loaded if name in starts}
        # A module without symbols still ends the reach of those before it.
        lines = [
            b"%x t [%b]\n" % (start, name)
            for name, start in starts.items()
            if name != KERNEL and name not in shifts
        ]
        kernel_shift = self.kernel_shift(present)
        for address, rest, kind, module in SYMBOL_LINE.findall(present):
            shift = shifts.get(module) if module else kernel_shift
            # A module's data lies apart from its code.
            if shift is not None and int(address, 16) and (not module or kind in b"tTwW"):
                lines.append(b"%x%b\n" % ((int(address, 16) + shift) % ADDRESSES, rest))
        return b"".join(lines)

    def printk_formats(self, present: bytes, kallsyms: bytes) -> bytes:
        shift = self.kernel_shift(kallsyms)
        if shift is None:
            return b""
        return re.sub(
            rb"(?m)^0x([0-9a-f]{1,16})",
            lambda found: b"0x%x" % ((int(found[1], 16) + shift) % ADDRESSES),
            present,
        )
