"""The passes over a timeline that give tables."""
