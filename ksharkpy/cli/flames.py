"""Flame graphs for the subcommand `plot`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ksharkpy.analysis.by_name import choose
from ksharkpy.analysis.folding import flames_of, has_stacks
from ksharkpy.analysis.profiles import profile
from ksharkpy.errors import MissingEventError
from ksharkpy.export import flame_page
from ksharkpy.export.staging import staged
from ksharkpy.trace.trace import Trace

__all__ = ["analysed", "has_stacks", "save_page"]


def analysed(
    what: str, options: dict[str, Any], trace: Trace
) -> tuple[Callable[[Trace], Any], Any]:
    """Give the analysis that a picture is of, and its result."""
    if what == "flamegraph":
        try:
            return analysed("profile", options, trace)
        except MissingEventError:
            if options:
                raise
            return analysed("off_cpu", options, trace)
    analyse: Callable[[Trace], Any] = choose(what, options)
    if what == "profile":
        analyse = partial(profile, **options)
    return analyse, analyse(trace)


def save_page(result: Any, base: Any, target: Path) -> None:
    graph = flames_of(result, base, flame_page.LEAST_SHARE)
    write = flame_page.as_svg if target.suffix.lower() == ".svg" else flame_page.as_html
    with staged(target) as new:
        new.write_text(write(graph), "utf-8")
