import itertools

import pytest

import ksharkpy as ks


@pytest.fixture
def opened(tmp_path):
    """Open a trace of these packets."""
    numbers = itertools.count()

    def open_packets(*packets, **options):
        path = tmp_path / f"{next(numbers)}.pftrace"
        path.write_bytes(b"".join(packets))
        return ks.open(path, **options)

    return open_packets
