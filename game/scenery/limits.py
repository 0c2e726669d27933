"""Worlds come from strangers, so all that costs time or memory has a limit."""

MOST_SIDE = 8192
MOST_FRAMES = 64
