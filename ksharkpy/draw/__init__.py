"""Paints plain tables with Matplotlib."""
