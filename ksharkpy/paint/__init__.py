"""Colours, round times and the pixels of lanes, which need NumPy but no Matplotlib."""
