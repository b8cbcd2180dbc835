"""The peer: KernelShark's library (Debian's libkshark2), through ctypes."""

import ctypes
import os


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
