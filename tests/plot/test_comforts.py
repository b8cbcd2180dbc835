"""Several results on one Axes, colours that mean one thing, and names in any script."""

import colorsys

import numpy as np
import pytest
from matplotlib import font_manager, rcParams
from matplotlib.colors import to_rgb
from matplotlib.ft2font import FT2Font

import ksharkpy as ks
from ksharkpy.paint import colours
from tests.writer.story import waits

pytestmark = pytest.mark.unsanitized


def legend_of(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def test_two_histograms_have_two_colours_and_limits_that_hold_both(tmp_path):
    short, long = (
        ks.analysis.wakeup_latency(waits(lengths).open(tmp_path / name))
        for name, lengths in (("a", [5] * 40), ("b", [900, 1000]))
    )
    ax = long.plot(short.plot())
    assert len({patch.get_facecolor() for patch in ax.patches}) == 2
    assert ax.get_xlim()[0] < 5_000 < 1_000_000 < ax.get_xlim()[1]
    assert ax.get_ylim()[1] > 40
    assert {"1: max 5.000 us", "2: max 1.000 ms"} < {*legend_of(ax)}
    ax.clear()
    assert "max 1.000 ms" in legend_of(long.plot(ax))


def test_two_stretches_of_time_share_one_axis():
    usage = ks.analysis.cpu_usage
    early, late = (
        usage(ks.open(ks.sample()).select(start=t, end=u))
        for t, u in (("7.4s", "7.6s"), ("9.1s", "9.3s"))
    )
    ax = ks.plot.over_time(late.bins("10ms"), ax=ks.plot.over_time(early.bins("10ms")))
    first, second = ax.lines
    assert second.get_xdata()[0] - first.get_xdata()[0] == 1_700_000_000
    assert ax.get_xlim()[0] <= first.get_xdata()[0] < second.get_xdata()[-1] <= ax.get_xlim()[1]
    assert first.get_color() != second.get_color()
    assert legend_of(ax) == ["1: share", "2: share"]


def test_a_second_results_bars_go_below_the_first():
    usage = ks.analysis.cpu_usage(ks.open(ks.sample()).select(cpus=[0, 1]))
    labels = [each.get_text() for each in usage.plot(usage.plot()).get_yticklabels()]
    assert labels == ["1: CPU 0", "1: CPU 1", "2: CPU 0", "2: CPU 1"]


def test_no_task_is_red_or_near_a_colour_of_the_legend():
    tasks = np.array([to_rgb(ks.plot.task_colour(pid)) for pid in range(1021)])
    assert len(np.unique(tasks, axis=0)) > 700
    hues = np.array([colorsys.rgb_to_hsv(*rgb)[0] for rgb in tasks]) * 360
    assert ((hues > 38) & (hues < 345)).all()
    meant = np.array([*map(to_rgb, colours.MEANT)])
    assert np.linalg.norm(tasks[:, None] - meant, axis=2).min() > 0.1


def has_font():
    return any(FT2Font(path).get_char_index(ord("音")) for path in font_manager.findSystemFonts())


def test_names_in_chinese_and_japanese_draw_without_a_warning(path):
    if not has_font():
        pytest.skip("no font has these letters")
    families = [*rcParams["font.family"]]
    trace = waits([5, 900], name="音声の線程".encode()).switch(9000, 100).tick(99_000).open(path)
    for ax in (ks.plot.timechart(trace), ks.analysis.task_states(trace).plot()):
        ax.figure.canvas.draw()
        assert any("音声" in each.get_text() for each in ax.get_yticklabels())
    assert rcParams["font.family"] == families
