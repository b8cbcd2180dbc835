import numpy as np
import pytest
from matplotlib import pyplot as plt
from matplotlib.colors import to_hex

import ksharkpy as ks
from ksharkpy import analysis, plot
from tests.plot.looking import colours, hover, lanes, texts
from tests.plot.test_timechart import day
from tests.support import DATA
from tests.writer.story import US, S, Story, waits


def waits_of(path, lengths):
    return analysis.wakeup_latency(waits(lengths).open(path))


def bars(ax):
    """By the legend's label: the length of that part of each bar, in microseconds."""
    labels = (text.get_text() for text in ax.get_legend().get_texts())
    return {
        label: [bar.get_width() / US for bar in own]
        for label, own in zip(labels, ax.containers, strict=True)
    }


def test_the_histogram_holds_every_sample_and_marks_percentiles(path):
    ax = waits_of(path, [0, *[10] * 95, *[100] * 4, 1000]).plot()
    counts, edges, _ = ax.patches[0].get_data()
    assert (ax.get_xscale(), ax.get_yscale()) == ("log", "log")
    assert counts[counts > 0].tolist() == [1, 95, 4, 1]
    np.testing.assert_allclose(edges[:-1][counts > 0][1:], [1e4, 1e5, 1e6], rtol=0.3)
    assert [line.get_xdata()[0] for line in ax.lines] == [1e4, 1e4, 1e5, 1e6]
    shown = {
        "p50 10.00 us",
        "p99 100.0 us",
        "max 1.000 ms",
        "duration (the lowest bin holds the zeros)",
    }
    assert shown <= {*texts(ax)}
    assert "excluded: 0 lost" in ax.get_title()


def test_the_heat_map_puts_each_sample_at_its_time_and_length(path):
    ax = plot.latency_heatmap(waits_of(path, [10] * 5 + [900] * 3), bins=2)
    counts = ax.collections[0].get_array().filled(0)
    assert counts[counts.any(axis=1)].tolist() == [[4, 1], [0, 3]]


def test_rates_are_events_per_second(path):
    story = Story().switch(0, 100)
    for us in range(1, 500):
        story.tick(us)
    ax = plot.event_rates(story.switch(999.999, 0).open(path), bins=2)
    assert [text.get_text() for text in ax.get_legend().get_texts()] == [
        "test/tick",
        "sched/sched_switch",
    ]
    np.testing.assert_allclose(
        [each.get_data().values for each in ax.patches], [[998e3, 0], [2e3, 2e3]]
    )
    assert "lost events" in texts(plot.event_rates(ks.open(DATA / "lost-live.dat"), "sched_*"))


def test_residency_of_cpus_and_tasks(path):
    trace = day().open(path)
    ax = analysis.cpu_usage(trace).plot()
    assert bars(ax) == {"t100-100": [300], "t200-200": [300], "idle": [400]}
    assert to_hex(ax.containers[0][0].get_facecolor()) == plot.task_colour(100)
    ax = analysis.task_states(trace).plot()
    assert list(lanes(ax)) == ["t100-100", "t200-200"]
    assert (bars(ax)["running"], bars(ax)["runnable"]) == ([300, 300], [190, 0])
    assert bars(analysis.runqueue_depth(trace).plot())["depth 2"] == [190]


def test_residency_of_power_states_on_several_machines(path):
    story = Story().add(0, "cpu_frequency", 800_000, 0).add(100, "cpu_idle", 2, 0)
    story.add(300, "cpu_frequency", 1_500_000, 0).add(350, "cpu_idle", 2**32 - 1, 0).tick(1000)
    both = ks.merge([story.open(path), path])
    ax = analysis.cpu_frequency(both).plot()
    assert bars(ax) == {"800 MHz": [300, 300], "1500 MHz": [700, 700]}
    assert list(lanes(ax)) == ["stream 0, CPU 0", "stream 1, CPU 0"]
    assert bars(analysis.cpu_idle(both).plot()) == {"state 2": [250, 250]}


def test_tasks_of_several_machines_stay_apart(path):
    both = ks.merge([day().open(path), path])
    assert bars(analysis.cpu_usage(both).plot())["1: t100-100"] == [0, 300]
    assert len(lanes(analysis.task_states(both).plot())) == 4


def test_the_picture_of_an_explanation(path):
    story = Story().asleep(10).switch(20, 200).waking(100).switch(400, 300, S).switch(500, 100, S)
    trace = story.open(path)
    ax = analysis.explain(trace, analysis.wakeup_latency(trace).worst(1)).plot()
    first, second = lanes(ax)
    assert (first, second) == (
        "CPU 0, task t200-200: 300.0 us, 75%",
        "CPU 0, task t300-300: 100.0 us, 25%",
    )
    assert colours(ax, first, 105, 395) == {plot.task_colour(200)}
    assert colours(ax, second, 105, 395) == set()
    assert "from 0.000400000s to 0.000500000s" in hover(ax, second, 450)


@pytest.mark.parametrize("end", [None, 0])
@pytest.mark.parametrize(
    "name", ["wakeup_latency", "task_states", "cpu_usage", "runqueue_depth", "syscalls"]
)
def test_results_plot_on_given_axes_even_when_empty(name, end):
    result = getattr(analysis, name)(ks.open(DATA / "lost-live.dat").select(end=end))
    for draw in (result.plot, lambda ax: plot.latency_heatmap(result, ax=ax)):
        ax = plt.figure().gca()
        assert draw(ax=ax) is ax
        assert any(text.startswith("no ") for text in texts(ax)) == (end == 0)
        assert ax.get_xlabel()
