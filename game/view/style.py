"""The screen's size, and the colours of text."""

Colour = tuple[int, int, int]
Point = tuple[int, int]

WIDTH, HEIGHT = SIZE = 640, 360
MIDDLE = WIDTH // 2

INK: Colour = (13, 10, 26)
DIM: Colour = (138, 134, 168)
PALE: Colour = (185, 184, 208)
WHITE: Colour = (246, 243, 238)
GOLD: Colour = (255, 201, 60)
RED: Colour = (255, 122, 92)
PINK: Colour = (255, 176, 204)
"""Red enough for damage, and light enough to read without colour."""
GREEN: Colour = (124, 207, 82)
ICE: Colour = (168, 220, 255)

GLANCE_TICKS = 6
"""How often gauges and warnings are worked out again. The eye does not miss the ticks between."""
