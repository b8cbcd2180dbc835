"""Joins the browser's modules into the one that a widget can have."""

import re
from collections.abc import Iterator
from importlib.resources import files

IMPORT = re.compile(r'^import \{[^}]*\} from "\./(\w+\.js)";\n', re.MULTILINE)


def source_of(name: str) -> str:
    return (files("ksharkpy.viewer") / "browser" / name).read_text("utf-8")


def _in_order(name: str, seen: set[str]) -> Iterator[str]:
    if name not in seen:
        seen.add(name)
        source = source_of(name)
        for imported in IMPORT.findall(source):
            yield from _in_order(imported, seen)
        yield re.sub(r"(?m)^export (?!default)", "", IMPORT.sub("", source))


def bundled(entry: str) -> str:
    """The modules then share one scope, so no two may declare the same name at their top."""
    return "\n".join(_in_order(entry, set()))
