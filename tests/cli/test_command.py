import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ksharkpy as ks
from ksharkpy.cli import records
from tests.batch.test_summaries import write_runs
from tests.support import DATA, recordings, report
from tests.writer.pages import Record
from tests.writer.story import Story, waits
from tests.writer.tracedat import Buffer, TraceDat, write_trace

SAMPLE = ks.sample()


@pytest.mark.parametrize(
    ("file", "expected"), [each for each in recordings(suffix="") if each.values[0].parent == DATA]
)
def test_info_counts_what_the_reference_counts(run, file, expected):
    found = run("info", file, "--format", "json").json
    assert found["records"] == sum(found["events"].values()) == expected["rows"]
    assert sum(stream["records"] for stream in found["streams"]) == expected["rows"]
    assert f"records  {expected['rows']:,}\n" in run("info", file).out


def test_sample_names_the_bundled_recordings(run):
    assert run("sample").out == ks.sample() + "\n"
    assert run("sample", "buffers").out == ks.sample("buffers") + "\n"
    unknown = run("sample", "other")
    assert (unknown.status, unknown.out) == (2, "")
    assert (
        "choose from ['buffers', 'player', 'sample', 'stacks', 'syscalls', 'timerlat']"
        in unknown.err
    )


def test_info_on_the_default_file(run, path):
    Story().tick(1).lose().tick(9).switch(1001, 5, cpu=1).open(path, clock="mono")
    assert run("info").out.splitlines()[2:] == [
        "span     1.000 ms, from 0.000001000s to 0.001001000s",
        "records  3",
        "buffer   top: 3 records, clock mono",
        "health   lost: 7 events, with 1 gap",
        "events",
        "  2  test/tick",
        "  1  sched/sched_switch",
    ]
    assert run("info", "--format", "csv").rows[0] == {
        "file": "trace.dat",
        "event": "test/tick",
        "records": "2",
    }
    both = run("info", path, "gone", path, "--format", "json")
    assert (both.status, len(both.json), both.err.count("\n")) == (2, 2, 1)


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        (["--events", "tick"], 3),
        (["-e", "sched_*,tick", "--cpus", "1-2"], 2),
        (["--pids", "t5", "-p", "5"], 1),
        (["--start", "2000", "--end", "+3us"], 2),
        (["--where", "sched_switch: next_pid == 5"], 1),
        (["--start", "2100", "--end", "2200"], 0),
    ],
)
def test_the_selection_flags(run, path, flags, count):
    Story().tick(1).switch(2, 5, cpu=1).tick(3, 1).tick(4, 3).open(path)
    assert run("info", "--format", "json", *flags).json["records"] == count
    assert len(run("report", *flags).out.splitlines()) == count
    assert len(run("report", "--format", "json", *flags).json) == count
    assert len(run("report", "--format", "csv", *flags).rows) == count
    files = run("export", "-o", "out", "--format", "csv", *flags).out.split()
    assert sum(len(Path(file).read_text().splitlines()) - 1 for file in files) == count


@pytest.mark.parametrize("name", ["lost-live.dat", "idle-cpus.dat"])
def test_the_report_is_trace_cmds(run, monkeypatch, name):
    monkeypatch.setattr(records, "ROWS_AT_ONCE", 5000)
    # From 3.3 on, trace-cmd also shows the latency flags.
    expected = [
        re.sub(r"(\[\d{3}\]) [.dDbX]\S{4}( +\d+\.\d+:)", r"\1\2", line, count=1)
        for line in report(DATA / name).splitlines()
        if not re.match(r"cpus=|CPU \d+ is empty", line)
    ]
    assert run("report", DATA / name).out.splitlines() == expected
    rows = run("report", DATA / name, "--format", "json").json
    assert len(rows) == sum("DROPPED" not in line for line in expected)
    assert expected[-1].endswith(rows[-1]["info"])


@given(st.integers(0, 2**58), st.integers(-(2**59), 0), st.integers(-(2**31), 2**31 - 1))
def test_a_line_of_the_report(path, ts, offset, pid):
    write_trace(path, {3: [Record(ts, pid=pid)]})
    trace = ks.merge([path], [offset])
    line = str(trace.record(trace.load_matrix()["offset"][0]))
    seconds, microseconds = divmod((abs(ts + offset) + 500) // 1000, 10**6)
    time = f"{'-' * (ts + offset < 0)}{seconds}.{microseconds:06}"
    assert f"-{pid:<5} [003] {time:>12}: " in line


def test_ticks_and_buffers_in_a_report(run, path):
    TraceDat([Buffer({0: [Record(5)]}), Buffer({0: [Record(0)]}, "other", "counter")]).write(path)
    assert "--buffers 'other'" in run("report").err
    assert re.match(r"other: .* {12}0: ", run("report", "--buffers", "other").out)
    assert run("info", "--format", "json").json["first_ts"] is None


def test_stats_of_one_file(run, path):
    waits([10, 30, 20]).open(path)
    lines = run("stats", "wakeup_latency").out.splitlines()
    assert "3 intervals in 1 file; excluded: 0 lost" in lines[0]
    assert lines[2].split()[:5] == ["100", "worker", "3", "60.00", "us"]
    [row] = run("stats", "wakeup-latency", "--by", "cpu", "--format", "csv").rows
    assert (row["cpu"], row["p50"], row["max"]) == ("0", "20000.0", "30000")
    worst = run("stats", "wakeup_latency", "--worst", 2, "--format", "json").json["worst"]
    assert [row["duration"] for row in worst] == [30_000, 20_000]
    pair = [
        "pair",
        "--with",
        "start=sched_waking",
        "--with",
        "end=sched_switch",
        "--with",
        "on=pid:next_pid",
    ]
    assert run("stats", *pair, "--by", "all", "--format", "csv").rows[0]["total"] == "60000"
    assert run("stats", "explain", "--format", "csv").rows[0]["total"] == "30000"


def test_stats_of_many_files_with_a_bad_one(run, tmp_path):
    paths = write_runs(tmp_path / "runs", [[10], [30], [5]])
    os.truncate(paths[2], 5000)
    found = run("stats", "wakeup_latency", *paths, "--format", "csv")
    totals = [(row["file"], row["pid"], row["total"]) for row in found.rows]
    assert totals == [
        (paths[0], "100", "10000"),
        (paths[1], "101", "30000"),
        ("(all)", "", "40000"),
    ]
    assert found.status == 2
    assert re.search(r"2\.dat: damaged.*--salvage", found.err)
    assert [*run("stats", "wakeup_latency", "runs", "--format", "json").json["errors"]] == [
        "runs/2.dat"
    ]


def test_salvage(run, path):
    shutil.copyfile(DATA / "instances-v6.dat", path)
    os.truncate(path, 80_000)
    assert run("info").status == 2
    found = run("info", "--salvage", "--format", "json")
    assert (found.status, found.json["health"]["ok"]) == (0, False)
    assert 0 < found.json["records"] < 969


def test_compare_fails_on_a_regression(run, tmp_path):
    base = write_runs(tmp_path / "base", [[100], [101], [102]])
    new = write_runs(tmp_path / "new", [[120], [121], [122]])
    worse = run("compare", "--base", *base, "--new", *new, "--fail-above", "10%")
    assert (worse.status, worse.err) == (
        1,
        "ksharkpy: regression: worker: the p99 went from 101.0 us to 121.0 us (+19.8%)\n",
    )
    assert "+19.8%" in worse.out
    assert "excluded" in worse.out
    assert run("compare", "base", "new/*", "--fail-above", "20%").status == 0
    assert run("compare", "new", "base", "--fail-above", "10%", "--format", "csv").status == 0
    single = run("compare", base[0], new[0], "--statistic", "max", "--format", "json").json
    assert (single["confidence"], single["changes"][0]["change"]) == (None, 20_000)
    assert run("compare", "--base", "base", "gone", "--new", "new").status == 2
    unsure = run("compare", base[0], new[0], "--fail-above", "10%", "--junit", "report.xml")
    assert (unsure.status, "Record at least two" in unsure.err) == (3, True)
    assert "<error" in (tmp_path / "report.xml").read_text()
    assert run("compare", "base", "new", "--fail-above", "10%", "--min-samples", 2).status == 3


@pytest.mark.parametrize("flag", ["--junit", "--markdown"])
def test_a_report_replaces_a_report_but_no_recording(run, tmp_path, flag):
    runs = write_runs(tmp_path / "runs", [[100], [101]])
    refused = run("check", "--budget", "max<1s", flag, *runs)
    assert (refused.status, "is a recording" in refused.err) == (2, True)
    for _ in range(2):
        assert run("check", "--budget", "max<1s", flag, "report", *runs).status == 0


def test_export_of_an_analysis(run, tmp_path):
    write_runs(tmp_path / "runs", [[100, 150]])
    done = run("export", "runs", "--analysis", "wakeup_latency", "-o", "out", "--format", "csv")
    assert done.out.split() == ["out/frame.csv", "out/uncertain.csv"]
    assert "\n10000,110000,100000,0,100,worker," in (tmp_path / "out/frame.csv").read_text()


def test_check_has_a_status_for_each_verdict(run, tmp_path):
    write_runs(tmp_path / "runs", [[100, 150], [120, 900]])
    budgets = "--budget", "p50<600us", "--budget"
    assert run("check", *budgets, "max<1ms", "runs").status == 0
    broken = run("check", *budgets, "p99.9<200us", "runs", "--markdown", "a.md", "--format", "json")
    assert (broken.status, broken.json["verdict"]) == (1, "regression")
    assert "p99.9<200us for worker: the p99.9 is 899.2 us in runs/1.dat" in broken.err
    assert (tmp_path / "a.md").read_text().startswith("### regression")
    assert run("check", *budgets, "max<1ms", "runs", "--min-samples", 3).status == 3
    assert run("check", *budgets, "max<1ms", "runs", "gone").status == 2
    assert run("check", *budgets, "max<1", "runs").status == 2
    words = "--statistic", "min,p75", "--over", "130us", "--format", "csv"
    row = run("stats", "wakeup_latency", "runs/0.dat", *words).rows[0]
    assert (row["min"], row["p75"], row["over"]) == ("100000", "137500.0", "1")


@pytest.mark.parametrize(
    ("words", "name", "start"),
    [
        ([], "timechart.png", b"\x89PNG"),
        (["cpu_usage", "-o", "a.SVG"], "a.SVG", b"<?xml"),
        (["wakeup_latency", "--heatmap", "--origin", "wakeup"], "wakeup_latency.png", b"\x89PNG"),
    ],
)
def test_plot(run, tmp_path, words, name, start):
    assert run("plot", *words, SAMPLE) == (0, name + "\n", "")
    assert [each.read_bytes()[: len(start)] for each in tmp_path.iterdir()] == [start]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["info"], "trace.dat: No such file"),
        (["report", __file__], "test_command.py: this is not a trace"),
        (["info", SAMPLE, "-e", "sched_swich"], "sample.dat: .*Did you mean"),
        (["report", SAMPLE, "--where", "sched_switch: a = 1"], "sample.dat: use == .*column 17"),
        (["info", SAMPLE, "--start", "1.5"], "--start.*unit"),
        (["info", SAMPLE, "--cpus", "3-1"], "--cpus"),
        (["info", "--format", "xml"], "xml"),
        (["stats", "syscalls", SAMPLE], "sample.dat: .*trace-cmd record -e raw_syscalls"),
        (["stats", "sycalls", SAMPLE], "Did you mean"),
        (["stats", "cpu_usage", SAMPLE, "--by", "nope"], "sample.dat: .*no column 'nope'"),
        (["stats", "cpu_usage", SAMPLE, "--of", "comm"], "sample.dat: .*numbers"),
        (["stats", "cpu_usage", SAMPLE, "--with", "worst=1"], "worst"),
        (["stats", "pair", SAMPLE], "start"),
        (["compare", SAMPLE], "BASE and NEW"),
        (["compare", SAMPLE, SAMPLE, "--fail-above", "0.1"], "percentage"),
        (["plot", SAMPLE, "-o", "a.gif"], "a.gif"),
        (["plot", SAMPLE, "-o", "no/a.png"], "no: No such file"),
        (["export", SAMPLE, "-o", DATA], "data: .*--overwrite"),
        (["export", SAMPLE, "-o", SAMPLE], "sample.dat: Not a directory"),
        (["nonsense"], "nonsense"),
    ],
)
def test_a_mistake_is_one_line(run, tmp_path, words, cause):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert re.fullmatch(f"ksharkpy: .*{cause}.*\n", err)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("form", ["table", "json", "csv"])
def test_text_from_a_trace_stays_text(run, tmp_path, form):
    file = tmp_path / "=a\x1b[2J.dat"
    story = waits([10, 20], name=b"=\x1b]0;x\x07\xc2\x9b")
    story.add(9000, "print", 0, b"@SUM(1)\x1b[0m\r", pid=100).open(file, cmdlines=b"100 =\x1b[1m\n")
    name = file.name
    for words in (
        ["info", name],
        ["report", name],
        ["stats", "wakeup_latency", name, name],
        ["stats", "wakeup_latency", name, "--worst", 1],
        ["compare", name, name],
    ):
        status, out, err = run(*words, "--format", form)
        assert status == 0
        assert (out + err).replace("\n", "").isprintable()
        assert "x1b" in out or "u001b" in out
        cells = [cell for row in csv.reader(out.splitlines()) for cell in row]
        assert form != "csv" or not any(cell.startswith(("=", "@")) for cell in cells)


@pytest.mark.parametrize("form", ["table", "json", "csv"])
def test_a_reader_that_leaves_ends_it_quietly(form):
    script = Path(sys.executable).with_name("ksharkpy")
    line = f'"$0" report "$1" --format {form} | head -n 3; exit "${{PIPESTATUS[0]}}"'
    done = subprocess.run(["bash", "-c", line, script, SAMPLE], capture_output=True, check=False)
    assert (done.returncode, done.stdout.count(b"\n"), done.stderr) == (0, 3, b"")


def test_a_full_disk_is_no_success():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "ksharkpy", "info", SAMPLE]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (
        2,
        b"ksharkpy: standard output: No space left on device\n",
    )
