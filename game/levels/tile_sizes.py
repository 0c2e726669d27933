"""How large a level's tiles are drawn, in pixels. The simulation never asks."""

Size = tuple[int, int]

USUAL_TILE: Size = (80, 30)
ARENA_TILE: Size = (48, 40)
SMALLEST_TILE: Size = (48, 20)
"""Runners would hide the hazards on a smaller one."""
LARGEST_TILE: Size = (96, 48)
ROOM_ABOVE_CHASER = 324
"""The most of the screen's height that can be track."""
LEAST_ROWS_AHEAD = 5
ROOM_ACROSS = 352
"""Between the players' cards."""
ROOM_DOWN = 288
"""For an arena's floor, with a tunnel above it and below."""


def largest_race_tile(chaser_gap: float) -> Size:
    """It leaves enough rows in sight of a leader who is that many from the chaser."""
    height = int(ROOM_ABOVE_CHASER / (chaser_gap + LEAST_ROWS_AHEAD))
    return LARGEST_TILE[0], min(height, LARGEST_TILE[1])


def squeezed_to_fit(size: Size, columns: int, arena_rows: int) -> Size:
    """The tile at which so many fit on the screen. A race has no arena rows."""
    width, height = size
    if width * columns > ROOM_ACROSS:
        width = _even(ROOM_ACROSS // columns)
    if height * arena_rows > ROOM_DOWN:
        height = _even(ROOM_DOWN // arena_rows)
    return width, height


def _even(pixels: int) -> int:
    """So that a tile has a middle."""
    return max(2, pixels - pixels % 2)


def difference(one: Size, other: Size) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def in_words(size: Size) -> str:
    return f"{size[0]}x{size[1]}"
