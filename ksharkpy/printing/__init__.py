"""The printed form of records and values, by the recording's own print formats."""
