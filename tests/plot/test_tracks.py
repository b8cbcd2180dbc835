"""What a timeline shows is there as data, without Matplotlib."""

from tests.support import run_python
from tests.writer.story import S, Story


def test_tracks_arrows_and_bins_need_no_matplotlib(path):
    story = Story().asleep(1).switch(5, 200, cpu=1).waking(10, cpu=1).switch(30, 100)
    story.switch(70, 0, S).tick(80).tick(80, cpu=1).open(path)
    script = """
        import sys
        sys.modules["matplotlib"] = None
        import numpy as np, ksharkpy as ks
        from ksharkpy.trace.trace import timeline_of
        from ksharkpy.tracks.chart import chart_of
        from ksharkpy.tracks.model import Kind

        chart = chart_of(timeline_of(ks.open(sys.argv[1])), tasks=[100])
        [running] = [layer for layer in chart.tracks[0].layers if layer.kind == Kind.ON_CPU]
        print([track.label for track in chart.tracks])
        print([int(value) for value in chart.arrows[0].spans[0].values()])
        print(running.bins(np.arange(20_000, 80_001, 20_000))["covered"].tolist())
    """
    assert run_python(script, path).splitlines() == [
        "['CPU 0', 'CPU 1', 't100-100']",
        "[10000, 30000, 1, 0]",
        "[10000, 20000, 10000]",
    ]
