"""How each group's statistic changed from some runs to others, and what that change means."""

from typing import Any

import numpy as np
import pandas as pd

from ksharkpy.analysis.statistics import Statistic
from ksharkpy.batch import signs
from ksharkpy.batch.figures import Tolerance, stall, unproved
from ksharkpy.batch.gates import ADDITIVE, figures_in, value_text
from ksharkpy.batch.ratios import compare_ratios
from ksharkpy.batch.summaries import Summaries
from ksharkpy.batch.verdicts import CANNOT_TELL, PASS, REGRESSION, Case, group_name
from ksharkpy.util.text import duration_text

SIDES = ("base", "new")


def _positive(base: pd.DataFrame, new: pd.DataFrame, shift: Any) -> tuple[Any, Any]:
    """Values must be positive to have a ratio. A group with others is raised until they are."""
    least = np.fmin(base.min(axis=1), new.min(axis=1))
    offsets = (shift - least).where(least <= 0, 0)
    return base.add(offsets, axis=0).to_numpy(float), new.add(offsets, axis=0).to_numpy(float)


class Changes:
    """Changes holds each group's value in each run of two sides, and the test of their ratio."""

    def __init__(
        self,
        base: Summaries,
        new: Summaries,
        statistic: Statistic,
        confidence: float,
        tolerance: Tolerance,
    ) -> None:
        self.statistic, self.tolerance, self.keys = statistic, tolerance, base.by
        self.files = {"base": base.files["file"], "new": new.files["file"]}
        parts = [figures_in(base).assign(side="base"), figures_in(new).assign(side="new")]
        rows = pd.concat([part for part in parts if len(part)] or parts[:1], ignore_index=True)
        self.rows = rows.assign(number=rows.groupby(self.keys, dropna=False).ngroup())
        self.groups = self.rows.drop_duplicates("number").set_index("number").sort_index()
        self.is_idle = self.rows.groupby("number")["is_idle"].all()
        self.values = {side: self._by_run(side, statistic) for side in SIDES}
        self.seen = {side: self._by_run(side, "samples").gt(0).sum(axis=1) for side in SIDES}
        self.has_intervals = min(len(base.runs), len(new.runs)) > 1
        self.tests = self._compared(self.values["base"], self.values["new"], confidence)
        # The spans with only an upper bound may hide a rise, or may be what the base lacks.
        upper = {side: self._by_run(side, tolerance.upper(statistic)) for side in SIDES}
        self.tests["most"] = self._compared(self.values["base"], upper["new"], None)["ratio"]
        self.tests["least"] = self._compared(upper["base"], self.values["new"], None)["ratio"]

    def _by_run(self, side: str, column: str) -> pd.DataFrame:
        own = self.rows[self.rows["side"] == side].set_index(["number", "file"])[column]
        table = own.astype(float).unstack().reindex(self.groups.index, columns=self.files[side])
        return table.fillna(0) if self.statistic in ADDITIVE else table

    def _compared(
        self, base: pd.DataFrame, new: pd.DataFrame, confidence: float | None
    ) -> pd.DataFrame:
        """Test the ratios. A group that the base lacks is held against the base's largest."""
        largest = base[~self.is_idle].max()
        shift = 1.0
        if self.statistic in ADDITIVE:
            shift = max(np.nan_to_num(largest.mean()), 1)
        elif self.has_intervals:
            base = base.copy()
            base.loc[base.count(axis=1) < 2] = largest.to_numpy()
        is_tested = ~self.is_idle.to_numpy() & self.has_intervals & (confidence is not None)
        return compare_ratios(*_positive(base, new, shift), is_tested, confidence or 0)

    def table(self) -> pd.DataFrame:
        """Build `Comparison.frame`, in the order of the groups' numbers."""
        frame = self.groups[self.keys].assign(
            **{side: values.mean(axis=1) for side, values in self.values.items()}
        )
        tests, size = self.tests, frame["base"].abs()
        frame["change"] = frame["new"] - frame["base"]
        frame["change_low"] = (size * (tests["low"] - 1)).where(size > 0)
        frame["change_high"] = (size * (tests["high"] - 1)).where(size > 0)
        frame["percent"] = (100 * frame["change"] / size).mask(frame["change"] == 0, 0)
        frame["percent_low"] = 100 * (tests["low"] - 1)
        frame["percent_high"] = 100 * (tests["high"] - 1)
        for side, values in self.values.items():
            frame[f"{side}_runs"] = values.count(axis=1)
        frame["ratio"], frame["p_value"] = tests["ratio"], tests["p_value"]
        frame["percent_detectable"] = 100 * (tests["detectable"] - 1)
        return frame

    def facts(self) -> pd.DataFrame:
        """Add to the table all that the verdict on a group depends on."""
        facts = self.table().join(self.tests[["low", "most", "least"]])
        facts["is_idle"], facts["new_min"] = self.is_idle, self.values["new"].min(axis=1)
        for side in SIDES:
            facts[f"{side}_max"] = self.values[side].max(axis=1)
            facts[f"{side}_seen"] = self.seen[side]
            facts[f"is_in_all_{side}"] = self.seen[side] == len(self.files[side])
        facts["fewest"] = self.rows.groupby("number")["samples"].min()
        facts["base_largest"] = facts["base_max"][~self.is_idle].max()
        facts["base_longest"] = self._by_run("base", "longest")[~self.is_idle].max().max()
        busy = {side: self._by_run(side, "busy")[~self.is_idle].fillna(0) for side in SIDES}
        newcomers = busy["new"].loc[self.seen["base"] == 0]
        facts["busy"], facts["newcomers_busy"] = busy["new"].max(axis=1), newcomers.max().min()
        facts["base_busiest"] = busy["base"].max().max()
        return facts

    def cases(self, above: float, is_time: bool) -> list[Case]:
        """Judge each group, in the order of their numbers."""
        runs: list[dict[str, list[Any]]] = [{side: [] for side in SIDES} for _ in self.groups.index]
        for row in self.rows.to_dict("records"):
            row["stall"] = stall(row, "longest", self.statistic)
            runs[row["number"]][row["side"]].append(row)
        return [
            Case(group_name(group, self.keys), *self._judged(group, own, 1 + above / 100, is_time))
            for group, own in zip(self.facts().to_dict("records"), runs, strict=True)
        ]

    def _described(self, group: dict[Any, Any], is_time: bool) -> str:
        before, after = (value_text(group[side], is_time) for side in SIDES)
        if group["new_seen"] == 0:
            return f"it has vanished, and its {self.statistic} was {before}"
        if group["base_seen"] == 0:
            share = group["ratio"] - 1 if self.statistic in ADDITIVE else group["ratio"]
            held = "" if np.isnan(share) else f", which is {share:.3g} times the base's largest"
            return f"it is new, with a {self.statistic} of {after}{held}"
        return f"the {self.statistic} went from {before} to {after} ({group['percent']:+.1f}%)"

    def _judged(
        self, group: dict[Any, Any], runs: dict[str, list[Any]], limit: float, is_time: bool
    ) -> tuple[str, str]:
        """Give the verdict on one group, and the reason."""
        if group["is_idle"]:
            return PASS, "idle time is no regression"
        change, tolerance = self._described(group, is_time), self.tolerance
        if not self.has_intervals:
            return CANNOT_TELL, change
        every = [*runs["base"], *runs["new"]]
        few = next(filter(None, map(tolerance.too_few, every)), None)
        losses = {
            side: next(
                filter(None, (tolerance.too_lossy(row, self.statistic) for row in own)), None
            )
            for side, own in runs.items()
        }
        # In one run alone, a task that the base lacks may be a stray one, such as a cron job.
        is_repeated = group["new_seen"] > 1 or group["base_seen"] > 1
        if group["ratio"] > limit and group["low"] > 1 and is_repeated:
            # What the new runs lost cannot excuse a rise, but what the base lost may explain it.
            if doubt := few or losses["base"]:
                return CANNOT_TELL, f"{change}, but {doubt}"
            if group["least"] > limit:
                return REGRESSION, change
            return CANNOT_TELL, unproved(max(runs["base"] or every, key=lambda row: row["bounded"]))
        if overlooked := self._overlooked(group, runs, limit):
            is_proved, what = overlooked
            if doubt := few or losses["base"]:
                return CANNOT_TELL, f"{change}; {what}, but {doubt}"
            if is_proved:
                return REGRESSION, f"{change}; {what}"
            return CANNOT_TELL, f"{change}; {what}. Compare the max too, or record more runs."
        if doubt := few or losses["new"] or losses["base"]:
            return CANNOT_TELL, doubt
        if (
            group["most"] > limit * max(group["ratio"], 1)
            or group["most"] > limit >= group["ratio"]
        ):
            return CANNOT_TELL, unproved(max(runs["new"], key=lambda row: row["bounded"]))
        is_absent = group["new_seen"] == 0 or (
            group["fewest"] >= signs.WELL_SAMPLED and not group["is_in_all_new"]
        )
        if is_absent and group["is_in_all_base"] and self.statistic not in ADDITIVE:
            if group["new_seen"]:
                change = f"it is in only {group['new_seen']} of {len(self.files['new'])} new runs"
            return CANNOT_TELL, f"{change}. If that is meant, leave it out, or renew the base."
        if group["new_seen"] and np.isnan(group["ratio"]) and not np.isnan(group["new"]):
            return CANNOT_TELL, f"{change}, and the base has nothing to hold it against."
        if signs.is_suspect(group, limit):
            return (
                CANNOT_TELL,
                f"{change}, but the runs are too noisy to be sure. Record more runs.",
            )
        return PASS, f"{change}, and noise may explain that" if group["ratio"] > limit else change

    def _overlooked(
        self, group: dict[Any, Any], runs: dict[str, list[Any]], limit: float
    ) -> tuple[bool, str] | None:
        """Describe a hog or a stall that the statistic misses, and say if all runs have it."""
        if signs.is_hog(group, limit):
            own, others = duration_text(group["busy"]), duration_text(group["base_busiest"])
            return (
                True,
                f"it takes {own} in a run, and no task of the base takes more than {others}",
            )
        if stalled := signs.stalled_runs(group, runs):
            row = max(stalled, key=lambda each: each["stall"])
            what = f"it stalls for {duration_text(row['stall'])} in {row['file']}"
            return len(stalled) == len(self.files["new"]), what
        return None
