"""How large a level's tiles are drawn. The simulation never asks."""

Size = tuple[int, int]

USUAL_TILE: Size = (80, 30)
LARGEST_TILE: Size = (96, 48)
