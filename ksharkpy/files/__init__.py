"""One open file: its format, events, fields and symbols."""
