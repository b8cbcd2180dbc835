"""What a gate decides, and the forms in which it reports that."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pandas as pd

from ksharkpy.util.text import counted, html_table, printable

PASS, REGRESSION, CANNOT_TELL = "pass", "regression", "cannot tell"
STATUSES = {PASS: 0, REGRESSION: 1, CANNOT_TELL: 3}
JUNIT_TAGS = {REGRESSION: "failure", CANNOT_TELL: "error"}
CASES_SHOWN = 20
ROWS_IN_MARKDOWN = 200
ALL_RUNS = "the runs"


class Case(NamedTuple):
    """One thing that a gate has judged."""

    name: str
    verdict: str
    reason: str


def group_name(row: Mapping[Any, Any], keys: Sequence[str]) -> str:
    """Name a group by its values. A bare number would say nothing, so it follows its column."""
    return " ".join(row[key] if isinstance(row[key], str) else f"{key} {row[key]}" for key in keys)


def _markdown(text: str) -> str:
    """Escape what Markdown, HTML or a code host would take for markup, a link or a mention."""
    escaped = re.sub(r"[\\`*_{}\[\]()#+!|~$:&<>@]|(?<=www)\.", r"\\\g<0>", text)
    for markup, entity in ((r"\&", "&amp;"), (r"\<", "&lt;"), (r"\>", "&gt;"), (r"\@", "@&#8203;")):
        escaped = escaped.replace(markup, entity)
    return escaped


class Verdict:
    """A Verdict is what a gate decided. `check` and `Comparison.judge` give one.

    A regression anywhere outranks "cannot tell", which outranks a pass. Print it for the reasons.
    """

    def __init__(
        self, title: str, cases: Sequence[Case], notes: Sequence[str], errors: Mapping[str, str]
    ) -> None:
        failed = [Case(file, CANNOT_TELL, message) for file, message in errors.items()]
        order = [REGRESSION, CANNOT_TELL, PASS]
        self._cases = sorted(
            (Case(*map(printable, case)) for case in [*failed, *cases]),
            key=lambda case: order.index(case.verdict),
        )
        self.title = printable(title)
        """This says what was judged."""
        self.verdict = self._cases[0].verdict
        """This is "pass", "regression" or "cannot tell"."""
        self.status = STATUSES[self.verdict]
        """This is the exit status for the verdict: 0, 1 or 3."""
        self.frame = pd.DataFrame(self._cases, columns=Case._fields)
        """This has the `name`, `verdict` and `reason` of each thing judged, the worst first."""
        self.notes = [*map(printable, notes)]
        """These lines say what was measured and what was left out."""
        self.errors = dict(errors)
        """This maps each file that failed to the reason. With any, the gate cannot pass."""

    def __bool__(self) -> bool:
        """Only a pass is true, so that `assert ks.batch.check(...)` can fail."""
        return self.verdict == PASS

    @property
    def caption(self) -> str:
        """This is one line with the verdict, and how many cases have each."""
        counts = self.frame["verdict"].value_counts(sort=False)
        tally = ", ".join(f"{count:,} {verdict}" for verdict, count in counts.items())
        return f"{self.verdict}: {self.title} ({tally})"

    @property
    def reasons(self) -> list[str]:
        """This has a line for each case that did not pass, with any remedy."""
        return [
            f"{case.verdict}: {case.name}: {case.reason}"
            for case in self._cases
            if case.verdict != PASS
        ]

    def to_junit(self) -> str:
        """Write the verdict as JUnit XML, which CI services show as test results.

        :return: The document. A regression is a failure in it, and "cannot tell" is an error.

        >>> "<failure" in ks.batch.check(ks.sample(), "max<1ms").to_junit()
        True
        """
        verdicts = self.frame["verdict"].tolist()
        counts = {f"{tag}s": str(verdicts.count(each)) for each, tag in JUNIT_TAGS.items()}
        counts["tests"] = str(len(verdicts))
        root = ElementTree.Element("testsuites", counts)
        suite = ElementTree.SubElement(root, "testsuite", counts, name=self.title)
        for case in self._cases:
            test = ElementTree.SubElement(suite, "testcase", classname=self.title, name=case.name)
            if case.verdict in JUNIT_TAGS:
                tag = JUNIT_TAGS[case.verdict]
                ElementTree.SubElement(test, tag, type=case.verdict, message=case.reason)
            ElementTree.SubElement(test, "system-out").text = case.reason
        ElementTree.SubElement(suite, "system-out").text = "\n".join(self.notes)
        ElementTree.indent(root)
        return ElementTree.tostring(root, "us-ascii", xml_declaration=True).decode() + "\n"

    def to_markdown(self) -> str:
        """Write the verdict as Markdown, for a job's summary or a comment on a change.

        :return: A heading, a table of the 200 worst cases, and the notes.

        >>> ks.batch.check(ks.sample(), "max<1s").to_markdown().splitlines()[0]
        '### pass'
        """
        header, *rows = (
            f"| {' | '.join(map(_markdown, row))} |" for row in self._cells(ROWS_IN_MARKDOWN)
        )
        notes = [f"- {_markdown(note)}" for note in self.notes]
        top = [f"### {self.verdict}", "", _markdown(self.caption), ""]
        return "\n".join([*top, header, "| --- | --- | --- |", *rows, "", *notes, ""])

    def _cells(self, most: int) -> list[Sequence[str]]:
        rest = len(self._cases) - most
        more = [("...", "", counted(rest, "more case"))] if rest > 0 else []
        return [Case._fields, *self._cases[:most], *more]

    def __repr__(self) -> str:
        lines = [
            ": ".join(filter(None, (verdict, name, reason)))
            for name, verdict, reason in self._cells(CASES_SHOWN)[1:]
        ]
        return "\n".join([self.caption, *(f"  {line}" for line in lines), *self.notes])

    def _repr_html_(self) -> str:
        return html_table(self.caption, self._cells(CASES_SHOWN), self.notes)
