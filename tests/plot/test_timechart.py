from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import pyplot as plt
from matplotlib.backend_bases import MouseEvent

import ksharkpy as ks
from ksharkpy.paint.colours import IDLE_DEPTHS, INTERRUPTS, LOST, STATES
from ksharkpy.plot import task_colour, timechart
from tests.plot.looking import colours, hover, lanes, texts, tick_times
from tests.support import DATA, recordings, run_python
from tests.writer.story import US, S, Story

TAI = 1_798_761_637_123_456_789


def day():
    """Task 100 runs, sleeps, waits behind task 200, and runs again."""
    story = Story().tick(0).switch(100, 100).switch(200, 0, S).switch(400, 200)
    return story.waking(500).wakeup(510).switch(700, 100, S).switch(900, 0, S).tick(1000)


def test_cpus_are_coloured_by_task_and_idle_is_blank(path):
    ax = timechart(day().open(path))
    assert list(lanes(ax)) == ["CPU 0", "t100-100", "t200-200"]
    assert colours(ax, "CPU 0", 170, 195) == {task_colour(100)}
    assert colours(ax, "CPU 0", 205, 395) == set()
    assert colours(ax, "CPU 0", 470, 495) == {task_colour(200)}
    assert task_colour(100) != task_colour(200)


def test_a_task_runs_sleeps_and_waits(path):
    ax = timechart(day().open(path), tasks=100)
    stretches = [(105, 195), (205, 495), (512, 695)]
    expected = [{task_colour(100)}, {STATES["sleeping"]}, {STATES["runnable"]}]
    assert [colours(ax, "t100-100", *each) for each in stretches] == expected


def test_hovering_names_the_task_and_its_span(path):
    ax = timechart(day().open(path))
    assert hover(ax, "CPU 0", 550).endswith(
        "t200-200 for 300.0 us, from 0.000400000s to 0.000700000s"
    )
    assert "t100-100 waiting for 200.0 us, from 0.000500000s" in hover(ax, "t100-100", 600)
    assert hover(ax, "CPU 0", 300) == "0.000300000s"
    x, y = ax.transData.transform((150 * US, lanes(ax)["CPU 0"]))
    event = MouseEvent("motion_notify_event", ax.figure.canvas, x, y)
    assert "t100-100" in event.inaxes.format_coord(event.xdata, event.ydata)


@settings(max_examples=8)
@given(st.integers(1000, 900_000), st.sampled_from([0, 200]), st.sampled_from([0.001, 3]))
def test_a_short_burst_never_disappears(path, us, other, length):
    plt.close("all")
    story = Story().switch(0, other).switch(us, 100).switch(us + length, other).tick(999_999)
    ax = timechart(story.open(path), tasks=100)
    ax.set_xlim(-(10**8), 10**9)
    for lane in ("CPU 0", "t100-100"):
        assert task_colour(100) in colours(ax, lane, us - 3000, us + 3000)


@pytest.mark.parametrize("offset", [0, TAI])
def test_zooming_reaches_single_nanoseconds(path, offset):
    story = Story().switch(0, 200).switch(500, 100).switch(500.001, 200).tick(900_000)
    ax = timechart(ks.merge([story.open(path)], [offset]), tasks=[])
    us = 500 + offset % 10**9 / US
    ax.set_xlim(us * US - 4, us * US + 5)
    assert colours(ax, "CPU 0", us + 0.0007, us + 0.0009) == {task_colour(100)}
    assert colours(ax, "CPU 0", us + 0.0019, us + 0.0021) == {task_colour(200)}
    assert offset + 500_000 in tick_times(ax).values()
    assert f"{(offset + 500_001) % 10**9:09}s" in hover(ax, "CPU 0", us + 0.0005)


@pytest.mark.parametrize("offset", [0, TAI, -5 * 10**9])
def test_ticks_are_exact_at_every_zoom(path, offset):
    ax = timechart(ks.merge([day().open(path)], [offset]), tasks=[])
    origin = offset - int(ax.get_xlim()[0])
    for width in (7, 900, 31_000, 2 * 10**6, 10**9, 4 * 10**12):
        ax.set_xlim(123_456_789, 123_456_789 + width)
        ticks = tick_times(ax)
        assert 3 <= len(ticks) <= 12
        assert [*ticks.values()] == [origin + int(x) for x in ticks]


def test_wake_ups_get_arrows_once_zoomed_in(path):
    story = Story().tick(0, 1).asleep(5)
    for us in range(100, 10_000, 100):
        story.waking(us, cpu=1).switch(us + 50, 100).switch(us + 60, 0, S)
    ax = timechart(story.switch(10_000, 300, cpu=1).open(path), tasks=[])
    assert colours(ax, "CPU 1", 1000, 9000) == set()
    ax.set_xlim(2090 * US, 2190 * US)
    assert colours(ax, "CPU 1", 2100, 2110)
    assert colours(ax, "CPU 1", 2130, 2180) == set()


def test_interrupts_power_and_markers(path):
    story = day()
    for name, entry, exit_ in [("irq_handler", (9, b"eth0"), (9, 1)), ("softirq", (3,), (3,))]:
        us = 100 if name == "softirq" else 20
        story.add(us, f"{name}_entry", *entry, cpu=1).add(us + 50, f"{name}_exit", *exit_, cpu=1)
    story.add(300, "cpu_idle", 1, 1, cpu=1).add(400, "cpu_idle", 2**32 - 1, 1, cpu=1)
    story.add(600, "cpu_frequency", 1_800_000, 1, cpu=1).switch(990, 0, cpu=1)
    for us, text in [(710, b"B|1|frame"), (720, b"B|1|draw"), (800, b"E"), (890, b"E")]:
        story.add(us, "print", 0, text, pid=100)
    story.items[0].sort(key=lambda record: record.ts)
    story.add(900, "print", 0, b"S|1|load|7", cpu=2).add(990, "print", 0, b"F|1|load|7", cpu=2)
    ax = timechart(story.open(path))
    assert colours(ax, "CPU 1", 25, 65) == {INTERRUPTS["hard"]}
    assert colours(ax, "CPU 1", 105, 145) == {INTERRUPTS["soft"]}
    assert colours(ax, "CPU 1", 305, 395) == {IDLE_DEPTHS[1]}
    assert len(colours(ax, "CPU 1", 700, 800)) == 1
    for us, words in [
        (40, "hard interrupt eth0"),
        (120, "NET_RX"),
        (350, "idle state 1"),
        (700, "1800 MHz"),
    ]:
        assert words in hover(ax, "CPU 1", us)
    assert "frame for 180.0 us" in hover(ax, "t100-100 markers", 750)
    assert {"frame", "draw", "async load"} <= {*texts(ax)}


@pytest.mark.parametrize("events", [None, "tick"])
def test_lost_events_are_hatched(path, events):
    story = Story().tick(0).switch(100, 100).tick(200).lose().tick(600).switch(601, 0).tick(1000)
    trace = story.open(path)
    ax = timechart(trace.select(events=events), tasks=[])
    assert LOST in colours(ax, "CPU 0", 300, 500)
    assert len(colours(ax, "CPU 0", 300, 500)) == 2
    assert LOST not in colours(ax, "CPU 0", 10, 190) | colours(ax, "CPU 0", 610, 990)
    assert "lost events" in texts(ax)


@pytest.mark.parametrize("clock", ["local", "counter"])
def test_without_switches_the_lanes_show_density(path, clock):
    story = Story().tick(0).tick(500, 1)
    for _ in range(50):
        story.tick(700)
    ax = timechart(story.tick(1000).open(path, clock=clock))
    assert colours(ax, "CPU 1", 495, 505) == colours(ax, "CPU 0", 695, 705) != set()
    assert colours(ax, "CPU 0", 10, 690) == set()
    assert "50 records" in hover(ax, "CPU 0", 700)
    assert ("ticks" in ax.get_xlabel()) == (clock == "counter")


def test_merged_streams_are_grouped_and_keep_their_offsets(tmp_path):
    a = day().open(tmp_path / "a.dat", Story().tick(5))
    ax = timechart(ks.merge([a, day().open(tmp_path / "b.dat")], [0, "1ms"]), tasks=[])
    headings = [text for text in texts(ax) if text.startswith("stream")]
    assert headings == [
        "stream 0: a.dat, top buffer",
        "stream 1: a.dat, b1",
        "stream 2: b.dat, top buffer",
    ]
    assert task_colour(200) in colours(ax, "CPU 0", 1610, 1690)
    assert "from 0.001400000s to 0.001700000s" in hover(ax, "CPU 0", 1650)


def test_views_choose_what_is_drawn(path):
    trace = day().switch(50, 300, cpu=1).open(path)
    assert list(lanes(timechart(trace.select(cpus=1)))) == ["CPU 1", "t300-300"]
    ax = timechart(trace.select(pids=100, start=150 * US))
    assert ax.get_xlim()[0] == 150 * US
    assert colours(ax, "CPU 0", 405, 495) == set()
    assert [*lanes(timechart(trace, tasks=["t2*", 100]))][2:] == ["t200-200", "t100-100"]


def test_around_a_sample(path):
    trace = day().open(path)
    ax = timechart(trace, around=ks.analysis.wakeup_latency(trace).worst(1))
    assert ax.get_xlim() == (450 * US, 750 * US)
    assert list(lanes(ax)) == ["CPU 0", "t100-100", "t200-200"]


def test_names_are_drawn_as_written(tmp_path):
    names = {100: b"$x_1$ \\$<b>", 200: b"_a\x1b[0m$"}
    trace = Story(names=names).switch(0, 100).switch(500, 200).tick(999).open(tmp_path / "$a_$.dat")
    expected = {"$x_1$ \\$<b>-100", "_a\\x1b[0m$-200"}
    assert expected | {"$a_$.dat"} <= {*texts(timechart(trace))}
    assert expected <= {*texts(timechart(trace, tasks=[]))}
    assert expected <= {*texts(ks.analysis.cpu_usage(trace).plot())}
    assert expected <= {*texts(ks.analysis.task_states(trace).plot())}


def test_144_cpus_stay_readable(path):
    story = Story()
    for cpu in range(144):
        story.switch(cpu, 1000 + cpu, cpu=cpu).switch(500 + cpu, 0, S, cpu=cpu)
    ax = timechart(story.open(path))
    ax.figure.canvas.draw()
    boxes = [label.get_window_extent() for label in ax.get_yticklabels()]
    assert len(boxes) >= 72
    assert not any(a.overlaps(b) for a, b in pairwise(boxes))
    assert all(box.x0 >= 0 for box in boxes)
    image = np.asarray(ax.figure.canvas.buffer_rgba())[
        :, int(ax.transData.transform((400 * US, 0))[0]), :3
    ]
    drawn = ["#" + bytes(each).hex() for each in image]
    assert all(drawn.count(task_colour(1000 + cpu)) >= 5 for cpu in range(144))


def test_nothing_to_show_gives_labelled_axes(path):
    trace = day().open(path)
    for view in (
        ks.open(DATA / "empty.dat"),
        trace.select(start="5s", end="6s"),
        trace.select(start=9, end=9),
    ):
        for plot in (timechart, ks.plot.event_rates):
            assert {"no records", "time"} <= {*texts(plot(view))}
    assert timechart(trace.select(start="5s", end="6s")).get_xlim() == (0, 10**9)


def test_it_draws_on_given_axes_and_outlives_the_trace(path):
    figure, (_, given_axes) = plt.subplots(2, layout="constrained")
    with day().open(path) as trace:
        assert timechart(trace, ax=given_axes) is given_axes
    assert plt.get_fignums() == [figure.number]
    assert colours(given_axes, "t100-100", 120, 180) == {task_colour(100)}
    given_axes.invert_xaxis()
    assert colours(given_axes, "t100-100", 180, 120) == {task_colour(100)}


@pytest.mark.parametrize(
    ("file", "expected"), [each for each in recordings(suffix="") if each.values[0].parent == DATA]
)
def test_real_recordings_are_drawn(file, expected):
    trace = ks.open(file, buffers=[""])
    ax = timechart(trace)
    assert ("no records" in texts(ax)) == (trace.health().records == 0)


def test_a_missing_extra_says_what_to_install():
    code = """
        import sys
        sys.modules["matplotlib"] = None
        from ksharkpy import *
        import ksharkpy as ks
        for attempt in (lambda: ks.plot, analysis.cpu_usage(open(sample())).plot):
            try:
                attempt()
            except ImportError as error:
                print(error)
    """
    assert run_python(code).count('pip install "ksharkpy[plot]"') == 2
