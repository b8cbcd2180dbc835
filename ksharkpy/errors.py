"""The exceptions that ksharkpy raises."""

import os

from ksharkpy.util.text import printable


class Error(Exception):
    """Every error that ksharkpy raises about a trace derives from this one."""

    def __str__(self) -> str:
        return printable(str(self.args[0])) if self.args else ""


class FormatError(Error, ValueError):
    """The file is not a trace, or is a kind of trace that ksharkpy does not read."""


class FolderError(FormatError, IsADirectoryError):
    """The path is a folder."""


class DamagedTraceError(Error):
    """The file is cut or corrupt. Opening it with `salvage=True` reads the intact records."""

    _advice = "Opening with salvage=True reads the records that are intact."

    def __init__(self, path: str, offset: int, cause: str) -> None:
        super().__init__(path, offset, cause)
        self.path = path
        """This is the path of the damaged file."""
        self.offset = offset
        """The damage is at this byte of the file, or in the compressed chunk that starts there."""
        self.cause = cause
        """This says what is wrong there."""

    def __str__(self) -> str:
        return printable(
            f"{self.path}: damaged at byte offset {self.offset}: {self.cause}. {self._advice}"
        )


class FileChangedError(DamagedTraceError):
    """The file was overwritten, shortened or replaced after it was opened."""

    def __str__(self) -> str:
        return printable(f"{self.path}: {self.cause}")


class ClockError(Error):
    """The clocks do not allow what was asked, such as putting ticks and nanoseconds in order."""


class MissingEventError(Error, KeyError):
    """The trace has no such event. The message suggests names that are near."""


class MissingFieldError(MissingEventError):
    """The event has no such field."""


class MissingRecordError(Error, ValueError, LookupError):
    """No record is at the offset or the time that was given."""


class FilterError(Error, ValueError):
    """A `where=` filter has a mistake. The message points at it."""

    def __init__(self, text: str, position: int, cause: str) -> None:
        super().__init__(text, position, cause)
        self.text = text
        """This is the filter as it was written."""
        self.position = position
        """The mistake is at this index of `text`."""
        self.cause = cause
        """This says what is wrong there."""

    def __str__(self) -> str:
        indent = " " * len(printable(self.text[: self.position]))
        return (
            f"{printable(self.cause)}, at column {self.position + 1} of the filter:\n"
            f"    {printable(self.text)}\n    {indent}^"
        )


class MissingBufferError(Error, KeyError, ValueError):
    """The trace has no such buffer or stream."""


def one_line(error: BaseException, path: str = "") -> str:
    """Write an error as one line. `path` goes in front if the error does not name it already."""
    is_plain = isinstance(error, Error | OSError | ValueError | ImportError)
    text = str(error) if is_plain else f"{type(error).__name__} {error}".rstrip()
    if isinstance(error, FilterError):
        text = f"{error.cause}, at column {error.position + 1} of the filter {error.text!r}"
    elif isinstance(error, OSError) and error.filename is not None:
        return printable(f"{os.fsdecode(error.filename)}: {error.strerror}")
    text, path = printable(text), printable(path)
    return text if path in text else f"{path}: {text}"
