import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.writer.workload import write_large_trace

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell ignores SIGINT in its background jobs, and Python then leaves it so.
signal.signal(signal.SIGINT, signal.default_int_handler)

LARGE_RECORDS = 4_000_000


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trace.dat"


@pytest.fixture(scope="session")
def large_trace(tmp_path_factory):
    """A compressed trace whose load takes long enough to be interrupted."""
    path = tmp_path_factory.mktemp("large") / "large.dat"
    assert write_large_trace(path, LARGE_RECORDS, compression="zstd") == LARGE_RECORDS
    return path


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
