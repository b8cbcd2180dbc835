"""The times in which records are missing, as rows of cpu, since and until."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ksharkpy.engine.constants import ANY_CPU

Gaps: TypeAlias = NDArray[np.int64]


def united(parts: Iterable[Gaps]) -> Gaps:
    """As struct ks_gaps wants them: sorted, and without overlaps on a CPU."""
    gaps = np.concatenate([np.empty((0, 3), np.int64), *parts])
    if len(gaps) == 0:
        return gaps
    gaps[:, 1:].sort()  # stamps may run backwards
    cpus, since, until = gaps[np.lexsort([gaps[:, 1], gaps[:, 0]])].T
    reach = pd.Series(until).groupby(cpus).cummax().to_numpy()
    firsts = np.flatnonzero(np.append(True, (cpus[1:] != cpus[:-1]) | (since[1:] >= reach[:-1])))
    return np.column_stack([cpus[firsts], since[firsts], np.maximum.reduceat(until, firsts)])


def on_any_cpu(gaps: Gaps) -> Gaps:
    return np.column_stack([np.full(len(gaps), ANY_CPU), gaps[:, 1:]])
