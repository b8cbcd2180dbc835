"""Signals and counters, against worked cases and brute force."""

import random

import numpy as np
import pytest

import ksharkpy as ks
from ksharkpy.analysis import counters, signal
from tests.writer.lines import LOST, opened
from tests.writer.story import excluded, rows

pytestmark = pytest.mark.unsanitized


def marks(*texts, **where):
    return [(us, f"tracing_mark_write: {text}", where) for us, text in texts]


def test_a_value_holds_until_the_next_with_its_key(tmp_path):
    lines = marks(
        *((0, "start"), (10, "heat: zone=a temp=1.5"), (20, "heat: zone=b temp=7")),
        *((30, "heat: zone=a other=1"), (40, "heat: zone=a temp=3.5"), (50, "end")),
    )
    heat = signal(opened(tmp_path, lines), "marker/heat", "temp", by="zone")
    assert rows(heat, "zone", "value") == [(10, 40, "a", 1.5), (20, 50, "b", 7), (40, 50, "a", 3.5)]
    assert excluded(heat) == {"edge": 2}
    assert heat.summary().loc["a", ["mean", "total"]].tolist() == [2, 40_000]
    assert heat.bins("10us", by="zone").query("zone == 'b'")["unknown"].tolist()[:3] == [
        10_000
    ] * 2 + [0]


def test_a_value_is_unknown_from_a_gap_on_any_cpu(tmp_path):
    lines = [
        *marks((0, "C|7|n|1")),
        *marks((10, "other"), cpu=1),
        (20, LOST, {"cpu": 1}),
        *marks((20, "other"), cpu=1),
        *marks((30, "C|7|n|2"), (40, "end")),
    ]
    found = counters(opened(tmp_path, lines))
    assert rows(found, "value") == [(0, 10, 1), (30, 40, 2)]
    assert excluded(found) == {"lost": 1}


def test_keys_name_the_task_and_the_cpu(tmp_path):
    lines = marks((0, "load: cpu=3 pid=55 comm=web util=9"), (10, "end"))
    trace = opened(tmp_path, lines)
    load = signal(trace.select(pids=55), "marker/load", "util", by=["cpu", "pid", "comm"])
    assert rows(load, "cpu", "pid", "comm", "value") == [(0, 10, 3, 55, "web", 9)]
    assert len(signal(trace.select(pids=7), "marker/load", "util", by="pid")) == 0


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("C|7|n|-2.5e1", "n", -25.0),
        ("C|7|a|b|3", "a|b", 3),
        ("C|7|n|4|category", "n", 4),
        (f"C|7|n|{2**62 + 1}", "n", 2**62 + 1),
    ],
)
def test_the_forms_of_a_counter(text, name, value, tmp_path):
    found = counters(opened(tmp_path, marks((0, text), (10, "end"))))
    assert rows(found, "name", "value") == [(0, 10, name, value)]


def test_a_value_that_is_no_number_ends_the_last(tmp_path):
    found = counters(opened(tmp_path, marks((0, "C|7|n|1"), (5, "C|7|n|nan"), (10, "end"))))
    assert rows(found, "value") == [(0, 5, 1)]


@pytest.mark.parametrize("seed", range(4))
def test_counters_agree_with_brute_force(seed, tmp_path):
    rng = random.Random(seed)
    sets = [(us, rng.choice([7, 8]), rng.choice("ab"), rng.randint(-9, 9) / 2) for us in range(60)]
    trace = opened(tmp_path, marks(*((us, f"C|{p}|{n}|{v}") for us, p, n, v in sets), (60, "end")))
    expected = [
        (us, next((later[0] for later in sets[us + 1 :] if later[1:3] == (p, n)), 60), p, n, v)
        for us, p, n, v in sets
    ]
    assert rows(counters(trace), "tgid", "name", "value") == expected
    parts = ks.analysis.iter_results(ks.open(trace.streams[0].path), "counters", rows=7)
    assert sorted(row for part in parts for row in rows(part, "tgid", "name", "value")) == expected


def test_mistakes_are_named(tmp_path):
    trace = opened(tmp_path, marks((0, "heat: zone=a temp=1"), (10, "end")))
    with pytest.raises(ks.MissingEventError, match="no counter records"):
        counters(trace)
    with pytest.raises(ks.MissingFieldError, match="tmp"):
        signal(trace, "marker/heat", "tmp")
    with pytest.raises(ValueError, match="holds no numbers"):
        signal(trace, "marker/heat", "zone")


def test_signals_plot_as_steps_and_lanes(tmp_path):
    texts = (0, "C|7|n|1"), (5, "C|7|n|?"), (8, "C|7|n|2"), (10, "end")
    trace = opened(tmp_path, marks(*texts))
    [line] = counters(trace).plot().lines
    np.testing.assert_array_equal(line.get_ydata(), [1, 1, np.nan, 2, 2])
    ax = ks.plot.timechart(trace, signals=counters(trace))
    assert ax.get_yticklabels()[-1].get_text() == "n tgid=7"


def test_several_events_set_one_value(tmp_path):
    lines = marks(
        (0, "up: n=1"), (2, "down: n=0 why=x"), (2, "up: n=2"), (5, "down: n=1"), (9, "x")
    )
    level = signal(opened(tmp_path, lines), ["marker/up", "marker/down"], "n")
    assert rows(level, "value") == [(0, 2, 1), (2, 5, 2), (5, 9, 1)]


@pytest.mark.parametrize("key", ["start", "end", "exclusion", "first_value", "tag", "cpu", "pid"])
def test_a_key_may_be_named_like_a_column(key, tmp_path):
    lines = marks(*((us, f"s: {key}={k} v={us}") for us, k in [(1, "a"), (4, "b"), (6, "a")]))
    found = signal(opened(tmp_path, [*lines, *marks((9, "end"))]), "marker/s", "v", by=key)
    assert rows(found, *found.by, "value") == [(1, 6, "a", 1), (4, 9, "b", 4), (6, 9, "a", 6)]


def test_the_printed_form_follows_a_change_of_any_column(tmp_path):
    found = counters(opened(tmp_path, marks((0, "C|7|n|5000"), (10, "end"))))
    assert "000" in repr(found)
    found.frame["value"] //= 1000
    assert "000" not in repr(found)
    found.frame["name"] = "renamed"
    assert "renamed" in repr(found)
