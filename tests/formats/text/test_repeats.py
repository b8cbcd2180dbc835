"""A message that many lines share gives each of them its own head, and the same fields."""

import random

import pytest

from tests.formats.text.making import fields_of, line, opened, trace_of

HEADS = {"d.h2.": 0x09, ".N...": 0x24, "..s1.": 0x10}


@pytest.mark.parametrize("seed", range(4))
def test_lines_keep_their_own_heads_and_values(tmp_path, seed):
    """The messages are too many to be remembered all at once."""
    rng = random.Random(seed)
    end = ["\n", "\r\n"][seed % 2]
    rows, lines, names = [], [], {}
    for us in range(30_000):
        pid, flags = rng.choice([7, 4103, 51234]), rng.choice([*HEADS])
        tgid, extra = rng.choice([None, 7, 900]), rng.choice([None, 5])
        value = rng.choice([1, rng.randrange(10**9)])
        names[pid] = rng.choice(["old", "new", "other"])
        body = f"probe: value={value} note={'x' * 100}" + (f" extra={extra}" if extra else "")
        rest = f"({tgid or '-------':>7}) [001] {flags}    10.{us:06}: {body}"
        lines.append(f"{names[pid]:>16}-{pid:<7} {rest}{end}")
        rows.append((pid, tgid, HEADS[flags], value, extra))
    trace = opened(tmp_path / "t.txt", "".join(lines))
    columns = ["common_pid", "common_tgid", "common_flags", "value", "extra"]
    matrix = trace.load_matrix()
    found = [trace.read_field(matrix, name).tolist() for name in columns]
    assert list(zip(*found, strict=True)) == rows
    assert fields_of(trace["probe"])["value"] == found[3]
    for offset in matrix["offset"][:20].tolist():
        record = trace.record(offset)
        assert str(record).split("-")[0].strip() == names[record.pid]


def test_a_repeated_message_may_be_continued(tmp_path):
    text = "".join(line("probe: a=1", us) + "\tb=2\n" * (us in (3, 5)) for us in range(6))
    found = fields_of(opened(tmp_path / "t.txt", text)["probe"])
    assert found == {"a": [1] * 6, "b": [None, None, None, 2, None, 2]}


def test_events_read_one_message_each_in_its_own_way(tmp_path):
    trace = trace_of(tmp_path / "t.txt", *["one: a=300", "two: a=300"] * 3, "two: a=b")
    assert fields_of(trace["one"]) == {"a": [300] * 3}
    assert fields_of(trace["two"]) == {"a": ["300"] * 3 + ["b"]}
