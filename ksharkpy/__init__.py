"""Linux kernel traces as NumPy arrays.

>>> import ksharkpy as ks
>>> matrix = ks.open(ks.sample()).load_matrix()
>>> matrix.columns
('event', 'cpu', 'pid', 'offset', 'ts')
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ksharkpy import plugins
from ksharkpy.errors import (
    ClockError,
    DamagedTraceError,
    Error,
    FileChangedError,
    FilterError,
    FormatError,
    MissingBufferError,
    MissingEventError,
    MissingFieldError,
    MissingRecordError,
)
from ksharkpy.files.cache import CacheInfo, cache_info, set_cache_limit
from ksharkpy.files.layout import EventFormat, Field
from ksharkpy.files.registry import formats, get_include, register_format
from ksharkpy.report.record import Record
from ksharkpy.tables.columns import Ragged
from ksharkpy.tables.readable import readable
from ksharkpy.tables.table import Table
from ksharkpy.timeline.stream import Stream
from ksharkpy.trace.health import Damage, Health
from ksharkpy.trace.merging import clock_offset, merge
from ksharkpy.trace.opening import open, sample
from ksharkpy.trace.plugin import Batch
from ksharkpy.trace.sql_tables import SqlTables as _SqlTables
from ksharkpy.trace.trace import Trace
from ksharkpy.util.version import VERSION
from ksharkpy.viewer import view

if TYPE_CHECKING:
    from ksharkpy import analysis, batch, export
    from ksharkpy import plot as plot  # not in __all__, as it needs an extra

__version__ = VERSION

__all__ = [
    "Batch",
    "CacheInfo",
    "ClockError",
    "Damage",
    "DamagedTraceError",
    "Error",
    "EventFormat",
    "Field",
    "FileChangedError",
    "FilterError",
    "FormatError",
    "Health",
    "MissingBufferError",
    "MissingEventError",
    "MissingFieldError",
    "MissingRecordError",
    "Ragged",
    "Record",
    "Stream",
    "Table",
    "Trace",
    "analysis",
    "batch",
    "cache_info",
    "clock_offset",
    "export",
    "formats",
    "get_include",
    "merge",
    "open",
    "plugins",
    "readable",
    "register_format",
    "sample",
    "set_cache_limit",
    "view",
]


# A query can name analyses, but Trace lies below them, so only the package can bring them together.
_SqlTables.analyses = lambda: importlib.import_module("ksharkpy.analysis.by_name").ANALYSES


def __getattr__(name: str) -> ModuleType:
    """Import these folders on first use, as their import of pandas takes longer than most loads."""
    if name in ("analysis", "batch", "export", "plot"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    """Tab completion offers only the public names."""
    return [*__all__, "plot", "__version__"]
