"""Queries: their tables, their results, and what they may not do."""

import io
import json

import pandas as pd
import pytest

import ksharkpy as ks
from ksharkpy.analysis.by_name import ANALYSES
from ksharkpy.cli import main

pytestmark = pytest.mark.unsanitized

TEXT = """\
a-5 [000] 1.000000: sched_switch: a:5 [120] S ==> x'; DROP--:6 [120]
b-6 [000] 1.000010: sched_wakeup: comm=a pid=5 prio=120 target_cpu=000
b-6 [000] 1.000040: sched_switch: b:6 [120] S ==> a:5 [120]
a-5 [000] 1.000050: sched_wakeup: comm=b pid=6 prio=120 target_cpu=000
a-5 [000] 1.000090: cpu_frequency: state=800000 cpu_id=0
a-5 [000] 1.000150: cpu_frequency: state=900000 cpu_id=0
"""


@pytest.fixture
def trace():
    return ks.open(io.StringIO(TEXT))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT next_comm FROM sched_switch ORDER BY ts", [["x'; DROP--"], ["a"]]),
        ("select count(*) from SCHED_SWITCH, Sched_Switch s", [[4]]),
        ("FROM records SELECT count(*) WHERE event LIKE '%wakeup'", [[2]]),
        ("SELECT DISTINCT pid FROM tasks WHERE comm = 'a'", [[5]]),
        ('SELECT pid, "end" - start FROM wakeup_latency', [[5, 30_000]]),
        ("SELECT pid, duration, bound FROM wakeup_latency_uncertain", [[6, 100_000, "at least"]]),
        ("SELECT frequency, duration FROM cpu_frequency", [[800_000, 60_000]]),
        ('SELECT max(state) FROM "power/cpu_frequency"', [[900_000]]),
        ("SELECT ts FROM sched_wakeup JOIN wakeup_latency USING (pid)", [[1_000_010_000]]),
        (
            "WITH syscalls AS (SELECT 1) SELECT *, 'block_io' FROM syscalls -- functions",
            [[1, "block_io"]],
        ),
        ("WITH records AS (FROM records LIMIT 1) SELECT pid FROM records", [[5]]),
        ("CREATE TABLE t AS FROM sched_wakeup; SELECT count(*) FROM t", [[2]]),
        ("PIVOT (SELECT pid FROM sched_wakeup) ON pid USING count(*)", [[1, 1]]),
        ("SELECT column_name FROM (DESCRIBE sched_wakeup) LIMIT 1", [["ts"]]),
    ],
)
def test_a_query_gives_the_worked_answer(trace, query, expected):
    assert trace.sql(query).values.tolist() == expected


def test_only_what_is_named_is_loaded_and_a_later_analysis_is_a_table(trace, monkeypatch):
    calls = []

    def later(given):
        calls.append(given)
        return ks.analysis.Intervals.from_frame({"start": [1], "end": [4]})

    monkeypatch.setitem(ANALYSES, "later", later)
    monkeypatch.setattr(ks.Trace, "load_matrix", None)
    trace.sql("SELECT pid AS later, 'records' FROM sched_wakeup")
    assert calls == []
    found = trace.sql("SELECT duration FROM later LEFT JOIN later_uncertain USING (duration)")
    assert (found["duration"].tolist(), calls) == ([3], [trace])
    assert "1 interval" in found.attrs["captions"]["later"]


def test_views_merged_traces_and_given_tables(trace):
    assert len(trace.select(pids=6).sql("FROM records")) == 2
    merged = ks.merge([trace, ks.open(io.StringIO(TEXT))])
    assert merged.sql("SELECT stream FROM wakeup_latency ORDER BY 1")["stream"].tolist() == [0, 1]
    tables = {"Mine": pd.DataFrame({"pid": [6]}, index=[7]), "waits": ks.analysis.cpu_usage(trace)}
    assert (
        trace.sql("SELECT duration FROM mine JOIN waits USING (pid)", tables=tables).values
        == 40_000
    )


def test_integers_keep_their_digits(trace):
    big = 2**62 + 1
    found = trace.sql(
        f"SELECT sum(x) a, max(x) a, 1.1 b FROM (VALUES (1, {big}), (2, NULL)) t(k, x) "
        "GROUP BY k ORDER BY 1"
    )
    assert found.to_dict("list") == {"a": [big, None], "a_2": [big, None], "b": [1.1, 1.1]}


@pytest.mark.parametrize(
    ("query", "kind", "words"),
    [
        ("FROM sched_swich", ks.MissingEventError, "Did you mean 'sched_switch'"),
        ("FROM task_state", ks.MissingEventError, "Did you mean 'task_states'"),
        ("FROM syscalls", ks.MissingEventError, "raw_syscalls"),
        ("FROM pair", ValueError, "needs arguments"),
        ("SELECT nothing FROM tasks", ValueError, "nothing"),
        ("SELEC 1", ValueError, "syntax error"),
        ("SELECT CAST(comm AS INT) FROM tasks", ValueError, "convert"),
        (" ", ValueError, "no table"),
        ("LOAD './absent.duckdb_extension'", ValueError, "disabled"),
        ("INSTALL './absent.duckdb_extension'", ValueError, "disabled"),
        ("SET autoload_known_extensions = true", ValueError, "locked"),
        ("COPY tasks TO 'tasks.csv'", ValueError, "disabled"),
    ],
)
def test_a_mistake_is_explained(trace, query, kind, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(kind, match=words):
        trace.sql(query)
    assert list(tmp_path.iterdir()) == []


def test_extensions_are_not_fetched_by_themselves(trace):
    query = "SELECT value FROM duckdb_settings() WHERE name LIKE 'auto%_known_extensions'"
    assert trace.sql(query)["value"].tolist() == ["false", "false"]


@pytest.mark.parametrize(
    ("form", "read"),
    [
        ("table", str.split),
        ("csv", lambda text: text.replace(",", " ").split()),
        ("json", json.loads),
    ],
)
def test_the_command_prints_the_result_and_what_was_left_out(form, read, tmp_path, capsys):
    (tmp_path / "trace.txt").write_text(TEXT)
    query = "SELECT pid, duration FROM wakeup_latency"
    with pytest.raises(SystemExit, match="0"):
        main(["sql", query, str(tmp_path / "trace.txt"), "--format", form])
    out, err = capsys.readouterr()
    assert read(out) in (["pid", "duration", "5", "30000"], [{"pid": 5, "duration": 30000}])
    assert "1 edge" in err
