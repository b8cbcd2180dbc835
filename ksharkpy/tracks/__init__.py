"""What a timeline shows, as tables. Nothing here needs Matplotlib."""
