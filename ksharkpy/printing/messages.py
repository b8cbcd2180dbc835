"""From whole payloads to text: any event's, and the messages of trace_printk."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.file import File
from ksharkpy.printing.printer import printer_of
from ksharkpy.tables.columns import StringColumn


class Payloads(NamedTuple):
    """The distinct payloads of some records, and which one each record has."""

    codes: NDArray[np.int32]
    data: NDArray[np.uint8]
    ends: NDArray[np.int64]

    def distinct(self, code: int) -> bytes:
        return self.data[self.ends[code - 1] if code else 0 : self.ends[code]].tobytes()


def print_payloads(
    file: File, event_id: int, payloads: Payloads, wants_flags: bool = False
) -> list[str | None]:
    """One text for each distinct payload; None where the library fails."""
    format_text = file.format_text(event_id)
    if not format_text or not (wants_flags or b"\nprint fmt:" in format_text):
        return [None] * len(payloads.ends)
    system = file.catalog.names[event_id].partition("/")[0]
    return printer_of(file).print(system, format_text, payloads.data, payloads.ends, wants_flags)


def constant_messages(file: File, addresses: NDArray[np.uint64]) -> StringColumn:
    """What bputs records say. libtraceevent misreads their address in the other byte order."""
    distinct, codes = np.unique(addresses, return_inverse=True)
    texts = [file.kernel_strings.get(address, hex(address)) for address in distinct.tolist()]
    return StringColumn.of(codes, [text.removesuffix("\n") for text in texts])


def formatted_messages(file: File, event_id: int, payloads: Payloads) -> StringColumn:
    """What bprint records say, without the name of the function that said it."""
    texts = [
        payloads.distinct(code).hex() if text is None else text.split(": ", 1)[-1]
        for code, text in enumerate(print_payloads(file, event_id, payloads))
    ]
    return StringColumn.of(payloads.codes, texts)
