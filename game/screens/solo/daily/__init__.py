"""The daily challenge: its calendar, a run, and its result."""
