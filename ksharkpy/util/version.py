"""The version of ksharkpy, for the build and for the files that it writes."""

VERSION = "0.2.0"
