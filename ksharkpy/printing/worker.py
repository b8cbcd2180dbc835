"""The worker process: it calls the functions of `_printer` as its standard input asks.

It is run as a script, with that extension's path, and imports nothing of ksharkpy or NumPy.
A message in either direction is an 8-byte length and a marshalled value.
"""

import marshal
import os
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from io import BufferedIOBase

LENGTH_SIZE = 8


def send(pipe: BufferedIOBase, value: object) -> None:
    data = marshal.dumps(value)  # type: ignore[arg-type]
    pipe.write(len(data).to_bytes(LENGTH_SIZE) + data)
    pipe.flush()


def receive(pipe: BufferedIOBase) -> object:
    """Raises EOFError if the other side is gone."""
    return marshal.loads(pipe.read(int.from_bytes(pipe.read(LENGTH_SIZE))))


def serve(extension: str) -> None:
    loader = ExtensionFileLoader("_printer", extension)
    printer = loader.create_module(ModuleSpec("_printer", loader, origin=extension))
    # What the library prints must not get among the answers.
    requests, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while True:
        function, arguments = receive(requests)  # type: ignore[misc]
        send(answers, getattr(printer, function)(*arguments))  # type: ignore[has-type]


if __name__ == "__main__":
    serve(sys.argv[1])
