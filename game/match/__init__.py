"""Setting up a round and playing it to its result, with no window."""
