"""Files for other programs."""

from ksharkpy.export.folders import csv, parquet
from ksharkpy.export.perfetto_file import perfetto
from ksharkpy.export.session import kernelshark_session

__all__ = ["csv", "kernelshark_session", "parquet", "perfetto"]


def __dir__() -> list[str]:
    """Tab completion offers only the public names."""
    return __all__
