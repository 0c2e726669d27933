"""How large a level's tiles are drawn, in pixels. The simulation never asks."""

Size = tuple[int, int]

USUAL_TILE: Size = (80, 30)
SMALLEST_TILE: Size = (48, 20)
"""Runners would hide the hazards on a smaller one."""
LARGEST_TILE: Size = (96, 48)
ROOM_ABOVE_CHASER = 324
"""The most of the screen's height that can be track."""
LEAST_ROWS_AHEAD = 5


def largest_race_tile(chaser_gap: float) -> Size:
    """It leaves enough rows in sight of a leader who is that many from the chaser."""
    height = int(ROOM_ABOVE_CHASER / (chaser_gap + LEAST_ROWS_AHEAD))
    return LARGEST_TILE[0], min(height, LARGEST_TILE[1])


def difference(one: Size, other: Size) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def in_words(size: Size) -> str:
    return f"{size[0]}x{size[1]}"
