"""Beams, posts, braces, ladders and decks."""

from random import Random

from tools.art.canvas import Canvas, Point
from tools.art.masks import edge
from tools.art.palette import EARTH, INK, STEEL


def beam(length: int, thickness: int = 6) -> Canvas:
    """Lying flat. The size includes its outline."""
    wood = Canvas(length, thickness, INK).rect(1, 1, length - 2, thickness - 2, EARTH[2])
    wood.rect(1, 1, length - 2, 1, EARTH[3]).rect(1, thickness - 2, length - 2, 1, EARTH[1])
    dice = Random(length)
    if thickness > 5:
        for x in range(3, length - 9, 9):
            row = dice.randint(2, thickness - 3)
            wood.rect(x + dice.randint(0, 3), row, dice.randint(2, 5), 1, EARTH[1])
    return wood


def post(height: int, thickness: int = 6) -> Canvas:
    return beam(height, thickness).turned(1).flipped()


def iron_plate(size: int) -> Canvas:
    plate = Canvas(size, size, INK).rect(1, 1, size - 2, size - 2, STEEL[1])
    plate.line([(1, size - 3), (1, 1), (size - 3, 1)], STEEL[2])
    return plate.dot(size // 2, size // 2, STEEL[3])


def brace(canvas: Canvas, start: Point, end: Point, thickness: int = 3) -> None:
    wood = Canvas(canvas.width, canvas.height).line([start, end], EARTH[1], thickness)
    canvas.paste(wood.fill(edge(wood.solid, 0, -1), EARTH[2]).outlined(), 0, 0)


def ladder(height: int) -> Canvas:
    wood = Canvas(12, height)
    for y in range(3, height - 1, 5):
        wood.rect(2, y, 8, 1, EARTH[3]).rect(2, y + 1, 8, 1, INK)
    for x in (0, 9):
        wood.rect(x, 0, 3, height, INK).rect(x + 1, 1, 1, height - 1, EARTH[3])
    return wood


def deck(length: int) -> Canvas:
    """Planks seen from above, on a beam. Things stand about four pixels below its top."""
    wood = Canvas(length, 12, INK).rect(1, 1, length - 2, 6, EARTH[2])
    dice = Random(length)
    for x in range(1, length - 5, 6):
        wood.rect(x + 5, 1, 1, 6, EARTH[1]).rect(x, 6, 5, 1, EARTH[3])
        wood.rect(x + dice.randint(1, 3), dice.randint(1, 3), 1, 2, EARTH[1])
    wood.rect(1, 8, length - 2, 3, EARTH[1]).rect(1, 8, length - 2, 1, EARTH[0])
    for x in range(4, length - 2, 12):
        wood.dot(x, 9, STEEL[2])
    return wood
