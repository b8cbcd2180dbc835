"""Text, times, threads and arguments. Nothing here knows about traces."""
