"""The viewer in JupyterLab, under a real mouse and keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

import ksharkpy as ks
from tests.writer.lines import opened

WAIT = 8_505_796_566, 8_529_725_452
"""hackbench-187 waits from here to there in the sample, while hackbench-186 has CPU 1."""
AROUND_THE_WAIT = "ks.view(trace, around=waits.worst(1), results=[waits])"


def test_the_graph_has_the_colours_of_the_timechart_and_tells_what_is_hovered(lab):
    lab.received.clear()
    lab.show(AROUND_THE_WAIT)
    assert sum(lab.received) < 3_000_000
    point = lab.point(8_504_000_000, "CPU 0")
    assert lab.colour_at(*point) == ks.plot.task_colour(190)
    lab.page.mouse.move(*lab.point(WAIT[0] + 10**7, "hackbench-187", 0.7))
    expect(lab.part("tooltip")).to_contain_text("hackbench-187 waiting for 23.93 ms")
    expect(lab.page.get_by_alt_text("A still picture")).to_be_hidden()


def test_the_tooltip_goes_when_its_lane_is_scrolled_away(lab):
    lab.show("ks.view(trace, tasks='*', around=waits.worst(1))")
    lab.part("graph").evaluate("(graph) => graph.scrollTo(0, 0)")
    lab.page.mouse.move(*lab.point(8_504_000_000, "CPU 0"))
    expect(lab.part("tooltip")).to_contain_text("hackbench-190")
    lab.page.keyboard.down("Shift")
    lab.page.mouse.wheel(0, 300)
    lab.page.keyboard.up("Shift")
    expect(lab.part("tooltip")).to_be_hidden()


def test_the_wheel_dragging_and_keys_move_the_window(lab):
    lab.show("ks.view(trace)")
    x, y = lab.point(8_000_000_000, "CPU 1")
    before = lab.python("viewer.window")
    lab.page.mouse.move(x, y)
    lab.page.mouse.wheel(0, -480)
    lab.settle()
    start, end = lab.python("viewer.window")
    assert end - start == pytest.approx((before[1] - before[0]) / 4)
    assert lab.point(8_000_000_000, "CPU 1")[0] == pytest.approx(x, abs=4)
    lab.drag((x, y), (x + 200, y))
    assert lab.point(8_000_000_000, "CPU 1")[0] == pytest.approx(x + 200, abs=4)
    for key, moves in {"w": (1, -1), "s": (-1, 1), "a": (-1, -1), "d": (1, 1)}.items():
        before = lab.python("viewer.window")
        lab.page.keyboard.press(key)
        lab.page.keyboard.press(key)
        lab.settle()
        after = lab.python("viewer.window")
        assert tuple((a > b) - (a < b) for a, b in zip(after, before, strict=True)) == moves
    expect(lab.page.locator(".jp-Cell")).to_have_count(1)  # "a" and "d d" are Jupyter's keys too


def test_single_nanoseconds_are_told_apart_at_a_huge_stamp(lab):
    lines = (f"task-7 [000] 9000000000.00000000{n}: e: n={n}\n" for n in (1, 2, 3, 4))
    (lab.folder / "late.txt").write_text(
        "".join(lines) + "task-7 [000] 9000000001.000000000: e: n=5\n"
    )
    first = 9_000_000_000 * 10**9 + 1
    lab.show("ks.view(ks.open('late.txt'))")
    lab.python(code=f"viewer.window = {first - 40}, {first + 40}")
    lab.settle()
    lab.page.mouse.move(*lab.point(first + 1, "CPU 0"))
    lab.page.mouse.wheel(0, -2000)
    lab.settle()
    start, end = lab.python("viewer.window")
    assert start <= first + 1 < end == start + 4
    lab.page.mouse.click(*(each + 1 for each in lab.point(first + 1, "CPU 0")))
    expect(lab.part("record")).to_contain_text("9000000000.000000002s")
    assert lab.python("viewer.record.fields") == {"n": 2}


def test_a_selection_by_mouse_is_a_trace(lab):
    lab.show("ks.view(trace)")
    ends = [lab.point(ts, "CPU 0") for ts in (8_000_000_000, 8_500_000_000)]
    lab.page.keyboard.down("Shift")
    lab.drag(*ends)
    lab.page.keyboard.up("Shift")
    a, b = lab.python("viewer.markers")
    assert (a, b) == pytest.approx((8e9, 8.5e9), abs=5e6)
    expect(lab.part("markers")).to_contain_text(f"({b - a:,} ns)")
    stamps = ks.open(ks.sample()).load_matrix()["ts"]
    assert lab.python("len(viewer.selection.load_matrix())") == sum((a <= stamps) & (stamps <= b))


def test_the_list_and_the_graph_follow_each_other(lab):
    lab.show("ks.view(trace)")
    lab.part("scroller").evaluate("(box) => (box.scrollTop = box.scrollHeight)")
    expect(lab.part("row").last).to_contain_text(re.compile(r"^45754\d\.\d{9}s"))
    lab.python(code="viewer.window = '8.5s', '8.5002s'")
    expect(lab.part("row").first).to_contain_text("8.50")
    lab.part("row").nth(3).click()
    lab.page.keyboard.press("ArrowDown")
    lab.page.keyboard.press("b")
    expect(lab.page.locator(".jp-Cell")).to_have_count(1)
    lab.settle()
    number = int(lab.part("chosen").locator("span").first.text_content())
    row = ks.open(ks.sample()).load_matrix()[number]
    start, end = lab.python("viewer.window")
    assert lab.python("viewer.record.offset") == row["offset"]
    assert start <= row["ts"] < end
    lab.python(code="viewer.goto(waits.worst(1))")
    expect(lab.label("hackbench-187")).to_be_visible()
    lab.page.mouse.click(*lab.point(WAIT[1], "hackbench-187", 0.9))
    expect(lab.part("chosen")).to_contain_text("hackbench-187")


def test_the_filter_points_at_a_mistake_and_steps_through_matches(lab):
    lab.show("ks.view(trace)")
    field = lab.part("where")
    field.fill("sched_switch: nxt_comm == 'sh'")
    field.press("Enter")
    expect(lab.part("mistake")).to_contain_text("Did you mean 'next_comm'")
    assert field.evaluate("(field) => field.selectionStart") == len("sched_switch: ")
    field.press("ArrowRight")
    field.press("e")
    field.press("Enter")
    expect(lab.part("count")).to_have_text("113 of 45,755 records")
    for meaning in ("Next match", "Next match", "Next match", "Previous match"):
        lab.press(meaning)
    expect(lab.part("chosen").locator("span").first).to_have_text("1")
    expect(lab.part("fields")).to_contain_text("next_commsh")


def test_the_worst_waits_are_stepped_through_and_explained(lab):
    lab.show("ks.view(trace, tasks=[], results=[waits])")
    title = "wake-up latency, from sched_waking"
    for meaning in ("Next", "Next", "Previous"):
        lab.press(f"{meaning} worst of {title}")
    expect(lab.part("rank")).to_contain_text("worst #1")
    lab.page.keyboard.press("b")
    expect(lab.page.locator(".jp-Cell")).to_have_count(1)
    lab.page.keyboard.press("Escape")
    expect(lab.part("span")).to_be_hidden()
    lab.page.mouse.click(*lab.point(WAIT[0] + 10**7, "hackbench-187", 0.7))
    expect(lab.part("explanation")).to_contain_text("hackbench-187 waited 23.93 ms to run on CPU 1")
    lab.press("Show the critical path")
    expect(lab.part("path")).to_contain_text("hackbench-187: waiting for a CPU")
    assert lab.labels()[0].startswith("critical path")


def test_a_thousand_lanes_are_searched_pinned_removed_and_scrolled(lab):
    switch = (
        "sched_switch: prev_comm=task prev_pid={} prev_prio=120 prev_state=R ==> "
        "next_comm=task next_pid={} next_prio=120"
    )
    pids = [1000 + n % 1000 for n in range(3001)]
    opened(
        lab.folder, [(n, switch.format(*pids[n : n + 2]), {"pid": pids[n]}) for n in range(3000)]
    )
    lab.show("ks.view(ks.open('lines.txt'), tasks=[])")
    lab.part("find").fill("task-1")
    lab.press("Add all 1,000")
    lab.press("Pin task-1003")
    lab.press("Remove task-1001")
    assert lab.labels()[:4] == ["task-1003", "CPU 0", "task-1000", "task-1002"]
    lab.part("graph").evaluate("(box) => (box.scrollTop = box.scrollHeight)")
    expect(lab.label("task-1999")).to_be_visible()
    lab.settle()
    assert lab.labels()[0] == "task-1003"
    assert len(lab.labels()) < 25, "only the lanes in sight are on the page"
    assert lab.colour_at(*lab.point(1_500_000, "task-1999", 0.7)) == "#ff9900"


def test_requests_that_are_stale_are_never_sent(lab):
    lab.show("ks.view(trace)")
    lab.sent.clear()
    lab.canvas.evaluate("""(canvas) => {
        const clientX = canvas.getBoundingClientRect().left;
        const turn = () => new WheelEvent("wheel", {deltaY: -24, clientX});
        for (let n = 0; n < 100; n++) canvas.dispatchEvent(turn());
    }""")
    lab.settle()
    sent = re.findall(rb'"request":"(\w+)"', b"".join(lab.sent))
    assert (sent.count(b"move"), sent.count(b"frame")) == (2, 2)
    start, end = lab.python("viewer.window")
    assert end - start == pytest.approx(2.36e9 / 1024, rel=0.01)


def test_the_text_of_a_trace_stays_text(lab):
    markup = "<img/src=x/onerror=window.isBroken=1>$a$"
    lines = [
        f"<i>$x$</i>-7 [000] 1.00000{n}: tracing_mark_write: {text}\n"
        for n, text in enumerate([f"B|7|{markup}", f"C|7|{markup}|1", "E|7"])
    ]
    (lab.folder / "<u>.txt").write_text("".join(lines))
    lab.show("ks.view(ks.open('<u>.txt'))")
    lab.page.mouse.move(*lab.point(1_000_000_500, "<i>$x$</i>-7 markers"))
    expect(lab.part("tooltip")).to_contain_text(markup)
    lab.part("row").first.click()
    lab.part("find").click()
    for name in ("rows", "record", "labels", "menu"):
        expect(lab.part(name)).to_contain_text(markup)
    expect(
        lab.page.locator(".jp-OutputArea").locator("u, mjx-container, .ks-viewer img")
    ).to_have_count(0)
    assert lab.page.evaluate("window.isBroken") is None


def test_it_follows_the_theme(lab):
    lab.show("ks.view(ks.open(ks.sample('player')))")
    box = lab.canvas.bounding_box()
    assert lab.colour_at(box["x"] + 30, box["y"] + 1) == "#ffffff"
    lab.command("apputils:change-theme", theme="JupyterLab Dark")
    expect(lab.root).to_have_class(re.compile("ks-dark"))
    lab.await_kernel()
    lab.settle()
    assert lab.colour_at(box["x"] + 30, box["y"] + 1) == "#1b1b1b"


def test_a_reopened_notebook_shows_a_still_picture(lab):
    """It comes last, as it ends the kernel."""
    lab.show(AROUND_THE_WAIT)
    still = lab.page.get_by_alt_text("A still picture")
    first_picture = still.get_attribute("src")
    lab.press("Show the whole trace")
    expect(still).not_to_have_attribute("src", first_picture)
    lab.command("docmanager:save")
    [cell] = json.loads((lab.folder / "viewer.ipynb").read_text())["cells"]
    assert "image/png" in cell["outputs"][1]["data"]
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    lab.page.reload()
    expect(lab.page.locator(".jp-OutputArea img")).to_be_visible(timeout=30_000)
    expect(lab.root).to_have_count(0)
    lab.problems[:] = [each for each in lab.problems if "widget model not found" not in each]
