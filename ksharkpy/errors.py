"""The exceptions that ksharkpy raises."""

import os

from ksharkpy.util.text import printable


class Error(Exception):
    """The base of all errors about a trace."""

    def __str__(self) -> str:
        return printable(str(self.args[0])) if self.args else ""


class FormatError(Error, ValueError):
    """The file is not a trace, or is of a kind that is not read."""


class FolderError(FormatError, IsADirectoryError):
    """The path is a folder."""


class DamagedTraceError(Error):
    """The file is cut or corrupt at byte `offset`."""

    def __init__(self, path: str, offset: int, cause: str) -> None:
        super().__init__(path, offset, cause)
        self.path = path
        self.offset = offset
        self.cause = cause

    def __str__(self) -> str:
        return printable(
            f"{self.path}: damaged at byte offset {self.offset}: {self.cause}. "
            "Opening with salvage=True reads the records that are intact."
        )


class FileChangedError(DamagedTraceError):
    """The file was overwritten, shortened or replaced after it was opened."""

    def __str__(self) -> str:
        return printable(f"{self.path}: {self.cause}")


class ClockError(Error):
    """The clocks do not allow what was asked."""


class MissingEventError(Error, KeyError):
    """The trace has no such event."""


class MissingFieldError(MissingEventError):
    """The event has no such field."""


class MissingRecordError(Error, ValueError, LookupError):
    """No record is at that offset."""


class FilterError(Error, ValueError):
    """A `where=` filter has a mistake at index `position`."""

    def __init__(self, text: str, position: int, cause: str) -> None:
        super().__init__(text, position, cause)
        self.text = text
        self.position = position
        self.cause = cause

    def __str__(self) -> str:
        indent = " " * len(printable(self.text[: self.position]))
        return (
            f"{printable(self.cause)}, at column {self.position + 1} of the filter:\n"
            f"    {printable(self.text)}\n    {indent}^"
        )


class MissingBufferError(Error, KeyError, ValueError):
    """The file has no such buffer."""


def one_line(error: BaseException, path: str = "") -> str:
    """The file and the cause. `path` is added if the error does not name it."""
    is_plain = isinstance(error, Error | OSError | ValueError | ImportError)
    text = str(error) if is_plain else f"{type(error).__name__} {error}".rstrip()
    if isinstance(error, FilterError):
        text = f"{error.cause}, at column {error.position + 1} of the filter {error.text!r}"
    elif isinstance(error, OSError) and error.filename is not None:
        return printable(f"{os.fsdecode(error.filename)}: {error.strerror}")
    text, path = printable(text), printable(path)
    return text if path in text else f"{path}: {text}"
