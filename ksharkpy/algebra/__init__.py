"""Intersection, union, counting and binning of spans of time, and what stays unknown in them."""
