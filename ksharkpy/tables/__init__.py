"""The Table, its kinds of column, and its ways out to pandas and Arrow."""
