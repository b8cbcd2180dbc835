"""Verdicts that a statistic and its test would get wrong by themselves."""

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.batch import check, compare
from tests.batch.test_gates import PERIOD, periodic, starving
from tests.writer.pages import NewPage
from tests.writer.story import S, Story, Z


def runs_of(saved, waits, samples=40, others=None):
    return saved(*(periodic({7: [wait] * samples} | (others or {})) for wait in waits))


@pytest.mark.parametrize("statistic", ["p50", "p99"])
@pytest.mark.parametrize(("starved", "status"), [(3, 1), (1, 3), (0, 0)])
def test_starving_does_not_hide_above_a_percentile(saved, steady, statistic, starved, status):
    stories = [periodic({7: [50 + i] * 199}) for i in range(3)]
    new = saved(*map(starving, stories[:starved]), *stories[starved:])
    assert compare(steady, new, statistic=statistic).judge(10).status == status
    assert check(new, f"{statistic}<200us").status == (3 if starved else 0)


def test_a_stall_that_ends_counts_too(saved, steady):
    new = saved(*(periodic({7: [50 + i] * 199 + [5_000_000]}) for i in range(3)))
    assert "it stalls for 5.000 s" in compare(steady, new).judge(10).reasons[0]
    assert compare(new, new).judge(10).status == 0


def test_a_percentile_bears_an_outlier_that_takes_little_of_the_run(saved, steady):
    new = saved(*(periodic({7: [50 + i] * 199 + [15_000]}) for i in range(3)))
    assert compare(steady, new).judge(10).status == check(new, "p99<100us").status == 0


@pytest.mark.parametrize("statistic", ["p99", "mean", "total"])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_hog_is_found_with_short_slices_and_under_any_name(saved, steady, statistic, is_renamed):
    def with_hog(i):
        story = periodic({7: [50] * 100}, run=100 + i)
        for us in range(10, 40_000, 100):
            story.switch(us, 9 + i if is_renamed else 9, cpu=1).switch(us + 90, 0, S, cpu=1)
        return story

    found = compare(steady, saved(*map(with_hog, range(3))), "cpu_usage", statistic)
    assert "t9" in found.regressions(10)["comm"].tolist()


def test_a_task_that_is_only_renamed_is_no_hog(saved):
    runs = saved(*(periodic({7 + i: [50] * 50}, run=100 + i) for i in range(6)))
    assert compare(runs[:3], runs[3:], "cpu_usage", "total").judge(10).status == 0


@pytest.mark.parametrize(
    ("kept", "written", "status"), [(90, 90, 0), (92, 92, 0), (180, 180, 3), (90, 180, 3)]
)
def test_a_text_that_was_cut_short_or_overwritten_cannot_pass(tmp_path, kept, written, status):
    lines = [f"# entries-in-buffer/entries-written: {kept}/{written}   #P:1"]
    for ms in range(100, 130):
        lines += [
            f"<idle>-0 [000] 1.{ms}000: sched_wakeup: comm=job pid=5 prio=120 target_cpu=000",
            f"<idle>-0 [000] 1.{ms}020: sched_switch: swapper/0:0 [120] R ==> job:5 [120]",
            f"job-5 [000] 1.{ms}090: sched_switch: job:5 [120] S ==> swapper/0:0 [120]",
        ]
    path = tmp_path / "run.txt"
    path.write_text("\n".join(["# tracer: nop", *lines, ""]))
    assert check(path, "p50<1ms").status == status
    assert check(path, "p50<1ms", max_excluded=51).status == 0


def test_a_short_gap_with_many_records_cannot_pass_unless_the_window_avoids_it(saved):
    story = periodic({7: [50] * 100})
    story.items[0].append(NewPage(lost=303))
    [run] = saved(story.tick(99 * PERIOD + 500))
    assert "50% of the records are missing" in check(run, "p50<1ms").reasons[0]
    assert check(run.select(end="1s"), "p50<1ms").status == 0


@pytest.mark.parametrize(
    ("base", "new"),
    [([20, 20, 20, 2000], [800] * 4), ([10, 30], [50, 180]), ([20] * 4, [20, 20, 190, 190])],
)
def test_a_large_rise_does_not_pass_because_the_runs_are_noisy(saved, base, new):
    assert compare(runs_of(saved, base), runs_of(saved, new)).judge(10).status == 3


def test_one_base_run_is_enough_to_doubt_a_hundredfold_rise(saved):
    slow = {8: [5000] * 3}
    base = [*runs_of(saved, [20], others=slow), *saved(periodic(slow), periodic(slow))]
    assert compare(base, runs_of(saved, [2000] * 3, others=slow)).judge(10).status == 3


@pytest.mark.parametrize(("wait", "status"), [(800, 0), (9000, 3)])
def test_one_slow_wait_of_a_rare_task_matters_only_if_it_is_the_worst(saved, wait, status):
    base, new = (
        runs_of(saved, waits, 1, {8: [2000] * 40}) for waits in ([50, 60, 70], [50, 60, wait])
    )
    assert compare(base, new).judge(10).status == status


@pytest.mark.parametrize(("wait", "status"), [(120, 0), (9000, 3)])
def test_a_stray_task_in_one_run_is_no_regression(saved, steady, wait, status):
    new = [*runs_of(saved, [50, 51]), *runs_of(saved, [52], others={8: [wait]})]
    assert compare(steady, new).judge(10).status == status


def test_a_workload_that_is_missing_from_a_run_cannot_pass(saved):
    whole = runs_of(saved, np.arange(50, 55), others={8: [50] * 40})
    new = [*whole[3:], *runs_of(saved, [50])]
    assert "t8: it is in only 2 of 3 new runs" in compare(whole[:3], new).judge(10).reasons[0]
    for budget in ("count>5", "total>1us"):
        [reason] = check(new, budget).reasons
        assert reason.startswith(f"regression: {budget} for t8: the {budget[:5]} is 0")
    assert check(new, ["count<100", "max<1ms", "min>1us"]).status == 0


def test_a_chosen_task_that_no_run_has_cannot_pass(steady):
    select = {"pids": ["t7", "typo"]}
    assert "matches 'typo'" in check(steady, "max<1s", select=select).reasons[0]
    assert compare(steady, steady, select=select).judge(10).status == 3


def test_the_base_among_the_new_runs_cannot_pass(saved, steady):
    found = compare(steady, [*steady, *runs_of(saved, [80, 81, 82])]).judge(10)
    assert (found.status, "both sides have 3 of the runs" in repr(found)) == (3, True)


def test_short_lived_programs_hide_no_system_calls(saved):
    story = Story().switch(1, 7)
    for pid in range(100, 120):
        story.switch(100 * pid, pid).add(100 * pid + 1, "sys_exit", 57, 0)
        story.add(100 * pid + 2, "sys_enter", 0, *[0] * 6).add(100 * pid + 3, "sys_exit", 0, 0)
        story.add(100 * pid + 4, "sys_enter", 231, *[0] * 6).switch(100 * pid + 5, 7, Z)
    found = check(saved(story), "max<1ms", "syscalls")
    assert (found.status, found.summaries.excluded["unpaired"] >= 20) == (0, True)


def test_a_time_is_no_limit_for_a_depth():
    with pytest.raises(ValueError, match="no time"):
        check(ks.sample(), "max<3ms", "runqueue_depth", of="depth", by="cpu")
