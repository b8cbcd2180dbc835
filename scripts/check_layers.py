"""Holds the imports and the includes to the two tables of folders in docs/architecture.rst."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import NamedTemporaryFile

import docutils.core
from docutils import nodes
from importlinter.cli import lint_imports

ROOT = Path(__file__).parents[1]

CONTRACTS = """
[importlinter]
root_package = ksharkpy
include_external_packages = true

[importlinter:contract:layers]
name = Folders import only from the rows below them
type = layers
containers = ksharkpy
exhaustive = true
exhaustive_ignores =
    __main__
# The linter cannot see the extension module, and takes its import for one of the package.
ignored_imports =
    ksharkpy.engine -> ksharkpy
    ksharkpy.tables.ranks -> ksharkpy
layers =
    {layers}

[importlinter:contract:matplotlib]
name = Tracks and the viewer need no Matplotlib
type = forbidden
source_modules =
    ksharkpy.paint
    ksharkpy.tracks
    ksharkpy.viewer
forbidden_modules =
    matplotlib
    ksharkpy.draw
allow_indirect_imports = true
"""


def rows_of(root: str) -> list[list[str]]:
    """The folders in each row of the table for `root`, from the top."""
    page = docutils.core.publish_doctree((ROOT / "docs/architecture.rst").read_text())
    [table] = [each for each in page.findall(nodes.table) if each[0].astext() == f"In {root}/"]
    return [
        [name.astext().removesuffix("/") for name in row[0].findall(nodes.literal)]
        for row in table.findall(nodes.row)
    ]


def imports_are_in_order() -> bool:
    rows = (" | ".join(row).replace(".py", "") for row in rows_of("ksharkpy"))
    with NamedTemporaryFile("w") as settings:
        print(CONTRACTS.format(layers="\n    ".join(rows)), file=settings, flush=True)
        return lint_imports(settings.name, no_cache=True, no_logo=True) == 0


def misplaced_includes() -> Iterator[str]:
    depths = {folder: depth for depth, row in enumerate(rows_of("csrc")) for folder in row}
    for file in sorted(ROOT.glob("csrc/**/*.[ch]")):
        own = str(file.parent.relative_to(ROOT / "csrc"))
        if own not in depths:
            yield f"{file}: the table has no folder {own}/"
            continue
        for other in re.findall(r'(?m)^#include "(.*)/.*"', file.read_text()):
            if other != own and depths.get(other, -1) <= depths[own]:
                yield f"{file}: {own}/ includes {other}/, which is not in a row below it"


if __name__ == "__main__":
    problems = [*misplaced_includes()]
    for problem in problems:
        print(problem)
    if not imports_are_in_order() or problems:
        sys.exit(1)
