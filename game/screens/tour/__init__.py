"""The Tour: its map, its events and its ending."""
