"""Turns the engine's error codes into exceptions."""

import os

from ksharkpy import errors
from ksharkpy.engine.constants import ErrorCode


def exception_for(
    code: int, raw_path: bytes | None, cause: str, offset: int, system_code: int
) -> Exception:
    """The engine calls this with the members of a `struct ks_error`."""
    path = os.fsdecode(raw_path or b"")
    message = f"{path}: {cause}" if path else cause
    system_message = f"{os.strerror(system_code)} {cause}".rstrip()
    return {
        ErrorCode.SYSTEM: OSError(system_code, system_message, path),
        ErrorCode.FORMAT: errors.FormatError(message),
        ErrorCode.DAMAGED: errors.DamagedTraceError(path, offset, cause),
        ErrorCode.CHANGED: errors.FileChangedError(path, offset, cause),
        ErrorCode.FOLDER: errors.FolderError(message),
        ErrorCode.CLOCK: errors.ClockError(message),
        ErrorCode.OFFSET: errors.MissingRecordError(message),
    }[ErrorCode(code)]
