"""Union, clipping, counting and binning of spans of time, as columns of starts and ends."""
