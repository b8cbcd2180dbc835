"""Profiles, folded stacks and flame graphs."""

import xml.etree.ElementTree as ET
from collections import Counter

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.algebra.flames import flame_graph
from tests.cli.conftest import run  # noqa: F401 (a fixture)
from tests.writer.perfdata import USUAL, Attr, Part, PerfData
from tests.writer.stacks import WITH_CHAINS, KernelImage, sample

pytestmark = pytest.mark.unsanitized

ODD = "<script>&$a$;]]>"
IMAGE = KernelImage("main", "walk", "leaf", ODD)
SAMPLES = [(30, "leaf walk walk main"), (10, "walk main"), (60, f"{ODD} main")]
SVG = "{http://www.w3.org/2000/svg}"


def write(path, samples=SAMPLES):
    perf = PerfData([WITH_CHAINS, Attr(parts=USUAL | Part.CALLCHAIN, config=2)])
    records = [
        sample(100 * n, n, kernel=IMAGE.at(*names.split()), period=weight)
        for n, (weight, names) in enumerate(samples, 1)
    ]
    path.with_name("kallsyms").write_bytes(IMAGE.kallsyms)
    perf.write(path, [*records, sample(900, 1, kernel=IMAGE.at("main"), attr=1)])
    return ks.open(path, kallsyms=path.with_name("kallsyms"))


def test_shares_are_weighted_and_count_recursion_once(path):
    found = ks.analysis.profile(write(path))
    assert found.summary()[["self", "total"]].to_dict("split")["data"] == [
        *([0.6, 0.6], [0.3, 0.3], [0.1, 0.4], [0.0, 1.0])
    ]
    assert found.summary(["pid", "function"]).loc[(1, "walk"), "total"] == 0.3
    assert "also sampled: page-faults" in repr(found)
    assert found.folded() == "main;<script>&$a$:]]> 60\nmain;walk 10\nmain;walk;walk;leaf 30\n"
    assert found.folded(by="pid").splitlines()[0] == "1;main;walk;walk;leaf 30"


def test_shares_agree_with_the_report_that_perf_made_of_the_sample():
    shares = ks.analysis.profile(ks.open(ks.sample("stacks"))).summary(["comm", "function"])
    assert round(100 * shares.loc[("janitor", "burn_decoy"), "self"], 2) == 17.07
    assert round(100 * shares.loc[("parse-w0", "burn_hash"), "self"], 2) == 1.87


def test_views_spans_and_events_choose_the_samples(path):
    trace, profile = write(path), ks.analysis.profile
    spans = ks.analysis.Intervals.from_frame(pd.DataFrame({"start": [100, 150], "end": [300, 201]}))
    assert profile(trace, during=spans).frame["ts"].tolist() == [100, 200]
    assert profile(trace.select(pids=[2, 3], end=300)).frame["function"].tolist() == ["walk"]
    assert profile(trace, event="page-faults").folded() == "main 1\n"
    empty = profile(trace.select(pids=77))
    assert (len(empty), len(empty.summary()), empty.folded()) == (0, 0, "")
    assert empty.plot().texts[0].get_text() == "no stacks"
    both = profile(ks.merge([trace, write(path.with_name("other"))]))
    assert both.frame[["ts", "stream"]].values.tolist()[:3] == [[100, 0], [100, 1], [200, 0]]


def test_what_is_missing_is_named():
    trace = ks.open(ks.sample())
    with pytest.raises(ks.MissingEventError, match="perf record -g"):
        ks.analysis.profile(trace)
    with pytest.raises(ValueError, match="-R stacktrace"):
        ks.analysis.off_cpu(trace).folded()


def test_batches_and_the_gate_sum_the_weights(path):
    write(path)
    options = {"kallsyms": path.with_name("kallsyms")}
    fleet = ks.batch.summarize([path], "profile", **options).fleet
    assert fleet.set_index("function").loc["leaf", "total"] == 30
    assert ks.batch.check([path], "total<70", ks.analysis.profile, min_samples=1, **options)
    assert not ks.batch.check([path], "total<50", "profile", min_samples=1, **options)


@settings(derandomize=True, max_examples=50)
@given(st.dictionaries(st.text("ab", min_size=1, max_size=4).map(";".join), st.integers(1, 99)))
def test_a_box_has_the_weight_of_the_stacks_that_pass_through_it(weights):
    expected, found, below = Counter(), {}, []
    for stack, weight in weights.items():
        frames = ("all", *stack.split(";"))
        expected.update({frames[: n + 1]: weight for n in range(len(frames))})
    for box in flame_graph(weights, None, "", False, 0).boxes:
        below = [*below[: box.depth], box]
        found[tuple(each.name for each in below)] = box.weight
        assert all(0 <= box.start - each.start <= each.weight - box.weight for each in below)
    assert found == expected


def test_a_difference_is_red_for_more_and_blue_for_less(path):
    base = ks.analysis.profile(write(path, [(1, "leaf main"), (3, "walk main")]))
    now = ks.analysis.profile(write(path.with_name("now"), [(6, "leaf main"), (2, "walk main")]))
    ax = ks.plot.flamegraph(now, base)
    ax.figure.canvas.draw()
    assert [text.get_text() for text in ax.texts] == ["all", "main", "leaf", "walk"]
    redness = [red - blue for red, _, blue, _ in ax.collections[0].get_facecolors()]
    assert redness[0] == redness[1] == 0
    assert redness[2] == -redness[3] > 0


@pytest.mark.parametrize("name", ["flames.svg", "flames.html"])
def test_the_command_saves_a_page_in_which_names_are_text(run, path, name):  # noqa: F811
    write(path)
    run("plot", "flamegraph", path, "--kallsyms", path.with_name("kallsyms"), "-o", name)
    text = path.with_name(name).read_text()
    picture = ET.fromstring(text[text.index("<svg") : text.rindex("</svg>") + 6])
    boxes = {each.get("data-name") for each in picture.iter(SVG + "g")}
    assert boxes == {None, "all", "main", "walk", "leaf", ODD.replace(";", ":")}
    assert len([*picture.iter(SVG + "script")]) == 1
    assert "http" not in text.replace("http://www.w3.org/", "").replace("http-equiv", "")
