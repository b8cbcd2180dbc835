"""From whole payloads to text: any event's, and the messages of trace_printk."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ksharkpy.files.file import File
from ksharkpy.printing.flags import flag_letters
from ksharkpy.printing.printer import printer_of
from ksharkpy.printing.texts import Texts
from ksharkpy.tables.columns import StringColumn

UNPARSED = "[FAILED TO PARSE]"
NEW_HELPERS = re.compile(rb"__print_dynamic_array|__get_stacktrace")


class Payloads(NamedTuple):
    """The distinct payloads of some records, and which one each record has."""

    codes: NDArray[np.int32]
    data: NDArray[np.uint8]
    ends: NDArray[np.int64]

    def distinct(self, code: int) -> bytes:
        return self.data[self.ends[code - 1] if code else 0 : self.ends[code]].tobytes()


def print_payloads(
    file: File, event_id: int, payloads: Payloads, wants_flags: bool = False
) -> Texts:
    """One text for each distinct payload."""
    format_text = file.format_text(event_id)
    if not format_text or not (wants_flags or b"\nprint fmt:" in format_text):
        return Texts.of([None] * len(payloads.ends))
    system = file.catalog.names[event_id].partition("/")[0]
    texts = printer_of(file).print(system, format_text, payloads.data, payloads.ends, wants_flags)
    if wants_flags:
        return Texts.of(_with_kernels_letters(file, event_id, payloads, texts.decoded()))
    # The library's own raw fields lose whatever follows a NUL, and do not know a stack.
    if NEW_HELPERS.search(format_text):
        return Texts.of(
            None if text and text.startswith(UNPARSED) else text for text in texts.decoded()
        )
    return texts


def _with_kernels_letters(
    file: File, event_id: int, payloads: Payloads, texts: list[str | None]
) -> list[str | None]:
    field = file.event_format(event_id).find("common_flags")
    if not field:
        return texts
    place = slice(field.access.offset, field.access.offset + 1)
    letters = (
        flag_letters(int.from_bytes(payloads.distinct(code)[place])) for code in range(len(texts))
    )
    return [text and own + text[len(own) :] for own, text in zip(letters, texts, strict=True)]


def constant_messages(file: File, addresses: NDArray[np.uint64]) -> StringColumn:
    """What bputs records say. libtraceevent misreads their address in the other byte order."""
    distinct, codes = np.unique(addresses, return_inverse=True)
    texts = [file.kernel_strings.get(address, hex(address)) for address in distinct.tolist()]
    return StringColumn.of(codes, [text.removesuffix("\n") for text in texts])


def formatted_messages(file: File, event_id: int, payloads: Payloads) -> StringColumn:
    """What bprint records say, without the name of the function that said it."""
    texts = [
        payloads.distinct(code).hex() if text is None else text.split(": ", 1)[-1]
        for code, text in enumerate(print_payloads(file, event_id, payloads).decoded())
    ]
    return StringColumn.of(payloads.codes, texts)
