"""Streams on one timeline, each with its view's rules and its clock offset."""
