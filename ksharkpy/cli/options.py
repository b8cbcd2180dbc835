"""The flags that the subcommands share."""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import click

from ksharkpy.cli.output import naming
from ksharkpy.engine.constants import MAX_CPUS
from ksharkpy.errors import Error
from ksharkpy.trace.file_sets import OpenOptions, expand
from ksharkpy.trace.matches import Matches, matches_of, mismatch
from ksharkpy.trace.merging import merge
from ksharkpy.trace.trace import Trace
from ksharkpy.util.times import parse_time

DEFAULT_FILE = "trace.dat"
FORMATS = ("table", "json", "csv")
CPU_RANGES = "ksharkpy.cpu_ranges"
"""Where the context keeps the items of --cpus. A range matches if one of its CPUs does."""

Function: TypeAlias = Callable[..., Any]


def items(_context: object, _flag: object, values: Sequence[str]) -> list[str] | None:
    """Gather the items of a flag that may be repeated, and may list several with commas."""
    return [item for value in values for item in value.split(",")] or None


def _number_or_text(text: str) -> int | str:
    return int(text) if re.fullmatch(r"-?\d+", text) else text


def tasks(context: object, flag: object, values: Sequence[str]) -> list[int | str] | None:
    return [*map(_number_or_text, items(context, flag, values) or ())] or None


def _cpus(context: click.Context, flag: object, values: Sequence[str]) -> list[int] | None:
    ranges = []
    for item in items(context, flag, values) or ():
        match = re.fullmatch(r"(-1|\d+)(?:-(\d+))?", item.strip())
        if not match or not int(match[1]) <= int(match[2] or match[1]) < MAX_CPUS:
            raise click.BadParameter(f"{item!r} is no CPU or range of them, such as 0,4-7")
        ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
    context.meta[CPU_RANGES] = ranges
    return [cpu for each in ranges for cpu in each] or None


def time(text: str) -> int | str:
    given = _number_or_text(text)
    try:
        parse_time(given, lambda: 0)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return given


def together(*decorators: Function) -> Function:
    return lambda function: functools.reduce(
        lambda f, each: each(f), reversed(decorators), function
    )


def _list_flag(*names: str, metavar: str, help: str, callback: Function = items) -> Function:
    return click.option(*names, multiple=True, callback=callback, metavar=metavar, help=help)


def open_flags(function: Function) -> Function:
    """Add the flags for opening and selecting. The command gets them as one `open_options`."""

    @functools.wraps(function)
    def gather(
        salvage: bool,
        buffers: list[str] | None,
        kallsyms: str | None,
        symbols: tuple[str, ...],
        **given: Any,
    ) -> Any:
        names = ("events", "pids", "tgids", "cpus", "start", "end", "where")
        select = {name: given.pop(name) for name in names}
        chosen = {name: value for name, value in select.items() if value not in (None, ())}
        return function(
            open_options=OpenOptions(chosen, salvage, buffers, kallsyms, symbols or None), **given
        )

    return together(
        _list_flag("-e", "--events", metavar="NAMES", help="Only these events, or globs of them."),
        _list_flag(
            "-p",
            "--pids",
            metavar="TASKS",
            help="Only these pids, or globs of task names.",
            callback=tasks,
        ),
        _list_flag(
            "--tgids",
            metavar="PROCESSES",
            help="Only these tgids, or globs of process names.",
            callback=tasks,
        ),
        _list_flag(
            "-c", "--cpus", metavar="CPUS", help="Only these CPUs, such as 0,4-7.", callback=_cpus
        ),
        click.option("--start", type=time, metavar="TIME", help="Nanoseconds, 441.9s or +250ms."),
        click.option("--end", type=time, metavar="TIME", help="The first time to leave out."),
        click.option("--where", multiple=True, metavar="FILTER", help="As in trace-cmd report -F."),
        _list_flag("--buffers", metavar="NAMES", help="Open only these; '' is the top one."),
        click.option("--salvage", is_flag=True, help="Read what is intact of a damaged file."),
        click.option("--kallsyms", metavar="FILE", help="A copy of the recorded /proc/kallsyms."),
        click.option(
            "--symbols", multiple=True, metavar="PATH", help="An ELF file, or a folder of them."
        ),
    )(gather)


def format_flag(*more: str, help: str = "How to write the result.") -> Function:
    choices = click.Choice([*FORMATS, *more])
    return click.option("--format", "form", type=choices, default="table", help=help)


def _option_value(name: str, value: str) -> Any:
    items = [item for item in value.split(",") if item]
    if name == "on":
        return {a: b or a for a, _, b in (item.partition(":") for item in items)}
    if name == "nested":
        return click.BOOL(value)
    return items if name in ("by", "event", "keep") else value


def _options(_context: object, _flag: object, values: Sequence[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, equals, value in (each.partition("=") for each in values):
        if not equals:
            raise click.BadParameter(f"{name!r} is not NAME=VALUE")
        options[name] = _option_value(name, value)
    return options


def analysis_flags(function: Function) -> Function:
    """Add the flags for an analysis's arguments. The command gets them as one dict, `options`."""

    @functools.wraps(function)
    def gather(origin: str | None, options: dict[str, Any], **given: Any) -> Any:
        return function(options=options | ({"origin": origin} if origin else {}), **given)

    return together(
        click.option(
            "--origin", type=click.Choice(["waking", "wakeup"]), help="Where a wait starts."
        ),
        _list_flag(
            "--with",
            "options",
            metavar="NAME=VALUE",
            help="An argument of the analysis.",
            callback=_options,
        ),
    )(gather)


batch_flags = together(
    _list_flag("--by", metavar="COLUMNS", help="What to group by; 'all' makes one group."),
    click.option(
        "--of", default="duration", metavar="COLUMN", help="What to measure, if not the duration."
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
)
files_argument = click.argument(
    "files", nargs=-1, callback=lambda _context, _flag, files: expand(files or DEFAULT_FILE)
)


def require_matches(all_matches: Sequence[Matches]) -> None:
    """A task, CPU or window that none of the files has is a mistake."""
    if message := mismatch(all_matches, click.get_current_context().meta[CPU_RANGES]):
        raise Error(message)


def open_merged(
    files: Sequence[str], open_options: OpenOptions, more_tasks: Sequence[int | str] = ()
) -> Trace:
    """Open the files on one timeline, and then make the selection on that.

    `more_tasks` are not selected, but must exist too.
    """
    traces = [*map(open_options.open_whole, files)]
    whole = merge(traces) if len(files) > 1 else traces[0]
    chosen = {**open_options.select, "pids": [*open_options.select.get("pids", ()), *more_tasks]}
    with naming(files[0]):
        trace = open_options.selected(whole)
        matches = matches_of(whole, chosen)
    require_matches([matches])
    return trace
