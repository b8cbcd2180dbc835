"""The verdicts of both gates, on runs whose right answer is plain."""

from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats

import ksharkpy as ks
from ksharkpy.batch import check, compare
from ksharkpy.batch.ratios import compare_ratios
from tests.writer.story import S, Story

PERIOD = 20_000


def periodic(tasks, run=100, lose=(), names=None):
    """Each task is woken once a period on a CPU of its own, and waits for the given times."""
    story = Story(names=names)
    for cpu, (pid, lengths) in enumerate(tasks.items()):
        story.asleep(1, pid, cpu)
        for number, length in enumerate(lengths):
            us = 10 + number * PERIOD
            story.waking(us, pid, target_cpu=cpu, cpu=cpu)
            if cpu == 0 and number in lose:
                story.lose()
            story.switch(us + length, pid, cpu=cpu).switch(us + length + run, 0, S, cpu=cpu)
    return story


def starving(story, us=5_000_000):
    """Task 7 is woken once more behind task 9, and has not run when the recording ends."""
    start = 200 * PERIOD
    return story.switch(start, 9).waking(start + 5, 7).tick(start + 5 + us)


def with_upper_bounds(trace):
    """The waits, of which any after the hundredth is known only to be at most so long."""
    waits = ks.analysis.wakeup_latency(trace)
    waits.frame, waits.uncertain = waits.frame[:100], waits.frame[100:].assign(bound="at most")
    waits.excluded["lost"] += len(waits.uncertain)
    return waits


def simulated(seed, factor, trials=300):
    """For each trial of 40 tasks and four runs a side, which tasks are found to be slower."""
    random = np.random.default_rng(seed)
    for _ in range(trials):
        base, new = random.lognormal(10, 2, (40, 1)) * random.lognormal(0, 0.2, (2, 40, 4))
        new[0] *= factor
        yield compare_ratios(base, new, True, 0.95)


def test_false_alarms_are_rare_over_all_groups_together():
    assert np.mean([(found["low"] > 1).any() for found in simulated(1, 1)]) <= 0.05


def test_a_threefold_slowdown_of_one_task_in_forty_is_caught():
    assert np.mean([found["low"][0] > 1 for found in simulated(2, 3, 100)]) >= 0.9


@pytest.mark.parametrize(("factor", "slower"), [(1, []), (3, ["t100"])])
def test_forty_noisy_tasks_from_their_records_to_the_verdict(saved, factor, slower):
    random = np.random.default_rng(7)

    def run(first):
        lengths = 100 * random.lognormal(0, 0.2, 40) * np.append(first, np.ones(39))
        return periodic({100 + task: [length] * 3 for task, length in enumerate(lengths)})

    found = compare(saved(*map(run, [1] * 4)), saved(*map(run, [factor] * 4)))
    assert (found.judge(10).status, found.regressions(10)["comm"].tolist()) == (len(slower), slower)


def test_the_detectable_change_is_shown_about_nine_times_in_ten():
    factor = np.median([found["detectable"] for found in simulated(3, 1, 10)])
    assert 0.8 <= np.mean([found["low"][0] > 1 for found in simulated(4, factor, 100)]) <= 0.98


def test_the_intervals_agree_with_the_adjusted_p_values():
    random = np.random.default_rng(5)
    base, new = random.lognormal(0, random.uniform(0.01, 1, (200, 1)), (2, 200, 3))
    found = compare_ratios(base, new * random.uniform(1, 4, (200, 1)), True, 0.95)
    assert 20 < (found["low"] > 1).sum() < 180
    assert (found["low"] > 1).equals(found["p_value"] < 0.025)


def test_one_noisy_task_among_quiet_ones_keeps_its_own_noise():
    random = np.random.default_rng(6)
    noise = np.append(1.0, np.full(39, 0.05))[:, None]
    trials = (
        compare_ratios(*random.lognormal(0, noise, (2, 40, 4)), True, 0.95) for _ in range(100)
    )
    assert np.mean([found["low"][0] > 1 for found in trials]) <= 0.05


@pytest.mark.parametrize("others", [0, 39])
def test_forty_times_slower_in_every_run_is_a_regression(saved, others):
    def runs(waits):
        tasks = ({100 + n: [50 + (i + n) % 5] * 3 for n in range(others)} for i in range(3))
        return saved(*(periodic({7: [w] * 3} | t) for w, t in zip(waits, tasks, strict=True)))

    found = compare(runs([50, 51, 52]), runs([2000, 3500, 8000]))
    assert found.regressions(10)["comm"].tolist() == ["t7"]
    assert found.frame["ratio"][0] == pytest.approx(stats.gmean([40, 3500 / 51, 8000 / 52]))
    assert "The smallest change that these runs could have shown" in repr(found)


def test_a_starved_task_counts_at_the_length_that_is_known(saved, steady):
    starved = saved(*(starving(periodic({7: [50 + i] * 10})) for i in range(3)))
    found = compare(steady, starved, statistic="max")
    assert (found.judge(10).status, found.frame["new"][0]) == (1, 5e9)
    assert check(starved, "max<1s").status == 1
    assert check(starved, "max<6s").status == 0


def test_starving_in_one_run_does_not_pass_for_noise(saved, steady):
    new = saved(*(periodic({7: [50 + i] * 10}) for i in range(2)), starving(periodic({7: [50]})))
    found = compare(steady, new, statistic="max").judge(10)
    assert (found.status, "Record more runs" in repr(found)) == (3, True)


@pytest.mark.parametrize("statistic", ["p50", "p99", "max", "mean", "total"])
def test_losing_the_slow_half_cannot_pass(saved, steady, statistic):
    lossy = saved(*(periodic({7: [50 + i, 5000] * 50}, lose=range(1, 100, 2)) for i in range(3)))
    assert compare(steady, lossy, statistic=statistic).judge(10).status == 3
    assert compare(steady, lossy, statistic=statistic, max_excluded=60).judge(10).status == 0
    assert check(lossy, f"{statistic}<1s").status == 3


def test_what_the_base_lost_is_no_regression(saved):
    base, new = (
        saved(*(periodic({7: [50 + i, 5000] * 50}, lose=lose) for i in range(3)))
        for lose in (range(1, 100, 2), ())
    )
    assert compare(base, new).judge(10).status == 3


def test_a_loss_does_not_excuse_a_regression(saved, steady):
    lossy = saved(*(periodic({7: [500 + i] * 100}, lose=range(50)) for i in range(3)))
    assert compare(steady, lossy).judge(10).status == check(lossy, "p99<100us").status == 1


def test_one_gap_that_swallows_half_of_a_run_cannot_pass(saved):
    story = periodic({7: [50] * 100}).lose().tick(200 * PERIOD)
    assert "of a CPU's time is lost" in check(saved(story), "p50<1ms").reasons[0]


def test_a_small_loss_hides_only_the_tail(saved):
    lossy = saved(periodic({7: [50] * 200}, lose=[5]))
    statuses = [check(lossy, f"{name}<1ms").status for name in ("p50", "p99", "p99.9", "max")]
    assert statuses == [0, 0, 3, 3]


@pytest.mark.parametrize(("unpaired", "status"), [(1, 0), (30, 3)])
def test_a_few_calls_that_never_return_hide_nothing(saved, unpaired, status):
    story = Story().switch(1, 7)
    for call in range(100):
        story.add(10 + 10 * call, "sys_enter", 0, *[0] * 6)
        if not 0 < call <= unpaired:
            story.add(12 + 10 * call, "sys_exit", 0, 0)
    assert check(saved(story), "max<1ms", "syscalls").status == status


def test_other_tasks_do_not_dilute_what_one_has_lost(saved):
    tasks = {7: [50] * 4} | {100 + n: [50] * 100 for n in range(5)}
    found = check(saved(periodic(tasks, lose=[1, 3])), "p50<1ms")
    assert found.frame.query("verdict != 'pass'")["name"].tolist() == ["p50<1ms for t7"]


def test_an_upper_bound_matters_only_if_it_could_change_the_answer(saved, steady):
    for last, status in ((40, 0), (9000, 3)):
        runs = saved(*(periodic({7: [50 + i] * 100 + [last]}) for i in range(3)))
        assert check(runs, "max<1ms", with_upper_bounds).status == status
        assert compare(steady, runs, with_upper_bounds, "max").judge(10).status == status
        assert check(runs, "max<1ms", with_upper_bounds, max_excluded=2).status == 0
        assert check(runs, "max<1ms", with_upper_bounds, max_excluded=0).status == 3


@pytest.mark.parametrize(("run", "status"), [(16_000, 1), (1, 0)])
def test_a_new_task_is_judged_by_its_share(saved, steady, run, status):
    def with_other(i):
        story = periodic({7: [50] * 100}, run=100 + i)
        return story.switch(10, 9, cpu=1).switch(10 + run * 100 + i, 0, S, cpu=1)

    found = compare(steady, saved(*map(with_other, range(3))), "cpu_usage", "total").judge(10)
    assert found.status == status
    assert "t9: it is new" in repr(found)


@pytest.mark.parametrize(("wait", "status"), [(3000, 1), (45, 0)])
def test_a_new_tasks_waits_are_held_against_the_worst_of_the_base(saved, steady, wait, status):
    new = saved(*(periodic({7: [50 + i] * 9, 8: [wait + i] * 9}) for i in range(3)))
    assert compare(steady, new).judge(10).status == status


def test_a_task_that_vanished_cannot_pass(saved, steady):
    base = saved(*(periodic({7: [50 + i] * 100, 8: [50] * 100}) for i in range(3)))
    assert "t8: it has vanished" in compare(base, steady).judge(10).reasons[0]
    assert compare(base, steady, statistic="total").judge(10).status == 0


@pytest.mark.parametrize(
    ("analysis", "by"),
    [("cpu_usage", None), ("cpu_usage", "cpu"), ("task_states", None), ("runqueue_depth", None)],
)
def test_idle_time_is_no_regression_but_busy_time_is(saved, analysis, by):
    busy, idle = (
        saved(*(periodic({7: [50] * 50}, run=run + i) for i in range(3))) for run in (16_000, 4000)
    )
    assert compare(busy, idle, analysis, "total", by).judge(10).status == 0
    assert compare(idle, busy, analysis, "total", by).judge(10).status == 1


def test_without_enough_runs_or_samples_the_gates_cannot_tell(steady, tmp_path):
    assert "at least two" in compare(steady[0], steady[1:]).judge(10).reasons[0]
    nothing = [each.select(pids=999) for each in steady]
    for base, new in ((steady, nothing), (nothing, steady), (nothing, nothing)):
        assert compare(base, new).judge(10).status == 3
    assert check([*steady, nothing[0]], "max<1s").status == check(nothing, "max<1s").status == 3
    for least, status in ((100, 0), (101, 3)):
        assert compare(steady, steady, min_samples=least).judge(10).status == status
        assert check(steady, "max<1s", min_samples=least).status == status
    assert check([*steady, tmp_path / "gone"], "max<1s").status == 3
    assert check(tmp_path / "gone", "max<1s").status == 3


@pytest.mark.parametrize(
    ("budget", "passes"),
    [
        *[("max<100us", False), ("max <= 0.1ms", True), ("min>1us", False), ("min>=1000ns", True)],
        *[("p95<95.06us", True), ("p95<95.04us", False), ("count>99", True), ("count>100", False)],
        *[("std<29.02us", True), ("std<29us", False)],
    ],
)
def test_a_budget_is_exact(saved, budget, passes):
    assert bool(check(saved(periodic({7: range(1, 101)})), budget)) == passes


@pytest.mark.parametrize(
    "budget", ["p99", "p101<1ms", "p99<200", "p99<2 furlongs", "count<1ms", []]
)
def test_a_mistaken_budget_is_refused(steady, budget):
    with pytest.raises(ValueError, match=r"budget|statistic|unit"):
        check(steady, budget)


def test_text_from_a_trace_stays_text_in_the_reports(saved):
    names = {7: b'<a>|"[x](y)\x1b\n', 8: b"]]>&`*@me\xff"}
    found = check(saved(periodic({7: [500], 8: [5]}, names=names)), "max<100us")
    [suite] = ElementTree.fromstring(found.to_junit())
    assert (suite.get("tests"), suite.get("failures"), suite.get("errors")) == ("2", "1", "0")
    assert [each.get("name") for each in suite.iter("testcase")] == [
        'max<100us for <a>|"[x](y)\\x1b\\n',
        "max<100us for ]]>&`*@me\\xff",
    ]
    assert '| max&lt;100us for &lt;a&gt;\\|"\\[x\\]\\(y\\)\\\\x1b\\\\n | reg' in found.to_markdown()
    assert "\\]\\]&gt;&amp;\\`\\*@&#8203;me" in found.to_markdown()


@pytest.mark.parametrize("analysis", ["wakeup_latency", "task_states", "interrupts", "cpu_idle"])
def test_a_real_run_passes_against_itself(analysis):
    runs = [ks.open(ks.sample()).select(start=0) for _ in range(2)]
    assert compare(runs, runs, analysis).judge(0).status == 0
