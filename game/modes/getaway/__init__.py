"""A getaway: one runner carries the loot out, and the rest of the crew clear the way."""
