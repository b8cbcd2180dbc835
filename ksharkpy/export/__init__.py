"""Files for other programs."""

from ksharkpy.export.session import kernelshark_session

__all__ = ["kernelshark_session"]
