from itertools import count

import pytest

from tests.batch.test_gates import periodic


@pytest.fixture
def saved(tmp_path):
    numbers = count()
    return lambda *stories: [each.open(tmp_path / f"{next(numbers)}.dat") for each in stories]


@pytest.fixture
def steady(saved):
    return saved(*(periodic({7: [50 + i] * 100}, run=100 + i) for i in range(3)))
