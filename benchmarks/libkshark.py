"""The peer: KernelShark's library (Debian's libkshark2), through ctypes."""

import ctypes
import os


class Entry(ctypes.Structure):
    _fields_ = (
        ("next", ctypes.c_void_p),
        ("visible", ctypes.c_uint16),
        ("stream_id", ctypes.c_int16),
        ("event_id", ctypes.c_int16),
        ("cpu", ctypes.c_int16),
        ("pid", ctypes.c_int32),
        ("offset", ctypes.c_int64),
        ("ts", ctypes.c_int64),
    )


class KShark:
    def __init__(self) -> None:
        self.library = ctypes.CDLL("libkshark.so.2")
        self.library.kshark_load_matrix.restype = ctypes.c_ssize_t
        self.context = ctypes.c_void_p()
        self.library.kshark_instance(ctypes.byref(self.context))
        self.stream = -1

    def open(self, path: str) -> None:
        self.stream = self.library.kshark_open(self.context, os.fsencode(path))
        if self.stream < 0:
            raise OSError(f"libkshark cannot open {path}")

    def load_matrix(self) -> int:
        """Load event, cpu, pid, offset and ts, and return the rows."""
        columns = [ctypes.byref(ctypes.c_void_p()) for _ in range(5)]
        return self.library.kshark_load_matrix(self.context, self.stream, *columns)

    def import_session(self, path: str) -> list[Entry]:
        """The rows of the GUI's table. libkshark keeps its streams until the process ends."""
        self.library.kshark_open_config_file.restype = ctypes.c_void_p
        self.library.kshark_import_all_dstreams.restype = ctypes.c_ssize_t
        session = self.library.kshark_open_config_file(os.fsencode(path), b"kshark.config.session")
        rows = ctypes.POINTER(ctypes.POINTER(Entry))()
        count = session and self.library.kshark_import_all_dstreams(
            self.context, ctypes.c_void_p(session), ctypes.byref(rows)
        )
        if not count or count < 0:
            raise OSError(f"libkshark cannot import {path}")
        return [rows[i].contents for i in range(count)]

    def entries_of(self, event_id: int) -> list[ctypes.c_void_p]:
        rows = ctypes.POINTER(ctypes.POINTER(Entry))()
        self.library.kshark_load_entries.restype = ctypes.c_ssize_t
        count = self.library.kshark_load_entries(self.context, self.stream, ctypes.byref(rows))
        return [rows[i] for i in range(count) if rows[i].contents.event_id == event_id]

    def read_field(self, entries: list[ctypes.c_void_p], name: bytes) -> int:
        """One call for each entry. Returns how many succeeded."""
        read, value = self.library.kshark_read_event_field_int, ctypes.byref(ctypes.c_int64())
        return sum(read(entry, name, value) == 0 for entry in entries)
