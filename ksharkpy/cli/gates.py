"""The subcommands that pass or fail a change."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import ksharkpy as ks
from ksharkpy.cli import options, output
from ksharkpy.cli.statistics import require_matches, settings
from ksharkpy.trace.trace import timeline_of
from ksharkpy.util.text import aligned, counted

if TYPE_CHECKING:
    from ksharkpy.batch.verdicts import Verdict

SIDES = ("--base", "--new")
REASONS_SHOWN = 20


def _percent(text: str) -> float:
    if not re.fullmatch(r"\d+(\.\d+)?%", text):
        raise click.BadParameter(f"{text!r} is no percentage, such as 10%")
    return float(text[:-1])


def _is_recording(path: str) -> bool:
    try:
        with ks.open(path) as trace:
            return any(stream.span() for stream in timeline_of(trace).streams)
    except ks.DamagedTraceError:
        return True
    except (ks.Error, OSError):
        return False


def _report_path(text: str) -> Path:
    if not Path(text).parent.is_dir() or Path(text).is_dir():
        raise click.BadParameter(f"{text!r} is no file in a folder that exists")
    # If the report's name is forgotten, `--junit runs/*` takes the first run for it.
    if Path(text).is_file() and _is_recording(text):
        raise click.BadParameter(f"{text!r} is a recording, and the report would replace it")
    return Path(text)


_gate_flags = options.together(
    click.option("--analysis", default="wakeup_latency", show_default=True),
    click.option(
        "--min-samples",
        type=click.IntRange(1),
        default=1,
        metavar="N",
        help="Exit with 3 if a group has fewer in a run.",
    ),
    click.option(
        "--max-excluded",
        type=_percent,
        metavar="PERCENT",
        help="Exit with 3 if more of a group may be missing.",
    ),
    click.option("--junit", type=_report_path, metavar="FILE", help="Also write JUnit XML."),
    click.option("--markdown", type=_report_path, metavar="FILE", help="Also write Markdown."),
    options.batch_flags,
    options.analysis_flags,
    options.open_flags,
    options.format_flag(),
)


def _as_json(verdict: "Verdict") -> dict[str, Any]:
    return {"verdict": verdict.verdict, "reasons": verdict.reasons, "cases": verdict.frame}


def _conclude(verdict: "Verdict", junit: Path | None, markdown: Path | None) -> int:
    """Write the reports and the reasons, and give the exit status."""
    for path, write in ((junit, verdict.to_junit), (markdown, verdict.to_markdown)):
        if path:
            path.write_text(write(), encoding="utf-8")
    failed = tuple(verdict.errors.values())
    reasons = [reason for reason in verdict.reasons if not reason.endswith(failed)]
    for reason in reasons[:REASONS_SHOWN]:
        output.complain(reason)
    if len(reasons) > REASONS_SHOWN:
        output.complain(f"{counted(len(reasons) - REASONS_SHOWN, 'more case')} did not pass")
    return output.status_after(failed) or verdict.status


class _TwoLists(click.Command):
    """A shell turns `--base a/*` into many words, which all belong to that flag."""

    def parse_args(self, context: click.Context, words: list[str]) -> list[str]:
        side, spread = None, []
        for word in words:
            if word.startswith("-"):
                side = word if word in SIDES else None
            if side is None:
                spread.append(word)
            elif word != side:
                spread += [side, word]
        return super().parse_args(context, spread)


@click.command(cls=_TwoLists)
@click.argument("sides", nargs=-1, metavar="[BASE NEW]")
@click.option("--base", multiple=True, metavar="FILES...", help="The runs before the change.")
@click.option("--new", multiple=True, metavar="FILES...", help="The runs after it.")
@click.option(
    "--statistic",
    default="p99",
    show_default=True,
    help="count, total, mean, std, min, max, or a percentile such as p99.9.",
)
@click.option("--confidence", type=_percent, default="95%", show_default=True, metavar="PERCENT")
@click.option(
    "--fail-above",
    type=_percent,
    metavar="PERCENT",
    help="Exit with 1 on a larger rise, such as 10%, or with 3 if the runs cannot tell.",
)
@_gate_flags
def compare(
    sides: tuple[str, ...],
    base: tuple[str, ...],
    new: tuple[str, ...],
    statistic: str,
    confidence: float,
    fail_above: float | None,
    min_samples: int,
    max_excluded: float | None,
    junit: Path | None,
    markdown: Path | None,
    form: str,
    **given: Any,
) -> int:
    """Compare two sets of runs. BASE and NEW are each a file, a folder or a quoted glob."""
    if len(sides) == 2 and not (base or new):
        base, new = sides[:1], sides[1:]
    elif sides or not (base and new):
        raise click.UsageError("give BASE and NEW, or --base FILES... and --new FILES...")
    if fail_above is None and (junit or markdown):
        raise click.UsageError("--junit and --markdown report a verdict, which needs --fail-above")
    found = ks.batch.compare(
        base,
        new,
        statistic=statistic,
        confidence=confidence / 100,
        min_samples=min_samples,
        max_excluded=max_excluded,
        **settings(**given),
    )
    require_matches(found.base, found.new)
    verdict = None if fail_above is None else found.judge(fail_above)
    if form == "json":
        worse = found.frame[:0]
        if fail_above is not None and verdict is not None and verdict.verdict == "regression":
            worse = found.regressions(fail_above)
        output.print_json(
            {
                "analysis": found.base.title,
                "statistic": statistic,
                "confidence": found.confidence if found.has_intervals else None,
                "note": found.caption,
                "changes": found.frame,
                "regressions": worse,
                "excluded": found.excluded,
                "errors": found.errors,
                "notes": found.notes,
                **({} if verdict is None else _as_json(verdict)),
            }
        )
    elif form == "csv":
        output.print_csv([found.frame])
        for note in (found.caption, *found.notes):
            output.complain(note)
    else:
        output.print_lines(found.caption, aligned(found.cells()), *found.notes)
        if verdict is not None:
            output.print_lines(verdict.caption)
    if verdict is None:
        return output.status_after(found.errors.values())
    return _conclude(verdict, junit, markdown)


@click.command()
@options.files_argument
@click.option(
    "--budget",
    "budgets",
    multiple=True,
    required=True,
    metavar="LIMIT",
    help="Such as 'p99.9<200us' or 'count>1000'. It may be repeated.",
)
@_gate_flags
def check(
    files: list[str],
    budgets: tuple[str, ...],
    min_samples: int,
    max_excluded: float | None,
    junit: Path | None,
    markdown: Path | None,
    form: str,
    **given: Any,
) -> int:
    """Check that every group of every run keeps its budgets. FILES may be folders or globs."""
    found = ks.batch.check(
        files, budgets, min_samples=min_samples, max_excluded=max_excluded, **settings(**given)
    )
    require_matches(found.summaries)
    if form == "json":
        about = {"analysis": found.summaries.title, "excluded": found.summaries.excluded}
        output.print_json(about | _as_json(found) | {"notes": found.notes, "errors": found.errors})
    elif form == "csv":
        output.print_csv([found.frame])
        for note in (found.caption, *found.notes):
            output.complain(note)
    else:
        output.print_lines(repr(found))
    return _conclude(found, junit, markdown)
