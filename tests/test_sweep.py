"""Cut and changed recordings, through everything that a user would try. None may crash or hang."""

import random

import pytest

import ksharkpy as ks
from tests.support import DATA, read_everything

BINARY = ("instances.dat", "instances-v6.dat", "k612-zlib.dat", "s390x-lost.dat", "perf-zstd.data")
ATTEMPTS = 12


def use(path, salvage):
    """The number of rows and whether `health` is content, or None if the file is refused."""
    if not read_everything(path, salvage=salvage):
        return None
    trace = ks.open(path, salvage=salvage)
    matrix = trace.load_matrix()
    assert (matrix["ts"][:-1] <= matrix["ts"][1:]).all()
    for job in (lambda: trace.info(matrix[::37]), lambda: repr(ks.analysis.task_states(trace))):
        try:
            job()
        except ks.Error as error:
            message = str(error)
        else:
            message = str(path)
        assert str(path) in message
    return len(matrix), trace.health().ok


@pytest.mark.parametrize("name", BINARY)
def test_no_cut_passes_in_silence(path, name):
    whole, rng = (DATA / name).read_bytes(), random.Random(name)
    for size in rng.sample(range(len(whole)), ATTEMPTS):
        path.write_bytes(whole[:size])
        assert use(path, salvage=False) is None
        assert (use(path, salvage=True) or (0, False))[1] is False


@pytest.mark.parametrize("name", [*BINARY, "markers-text.kernel.txt", "latency-record-tc331.dat"])
def test_changed_bytes_give_answers_or_an_error(path, name):
    whole, rng = (DATA / name).read_bytes(), random.Random(name)
    used = [position for position, byte in enumerate(whole) if byte]
    outcomes = []
    for attempt in range(ATTEMPTS):
        data = bytearray(whole)
        for position in rng.sample(used, rng.choice((1, 4, 30))):
            data[position] = rng.choice((0, 255, rng.randrange(256)))
        path.write_bytes(data)
        outcomes.append(use(path, salvage=attempt % 2 == 1))
    assert any(outcomes)
