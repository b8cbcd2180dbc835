"""What one machine's records can prove: its events, and where they are missing."""
