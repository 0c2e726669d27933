"""Marks that mean the same wherever they are: danger, the finish, a way to go, a glint."""

from tools.art.canvas import Canvas, Mask
from tools.art.palette import INK, NIGHT, WHITE, Colour


def warning_stripes(canvas: Canvas, mask: Mask, colour: Colour, phase: int = 0) -> Canvas:
    """The diagonal stripes that mark whatever hurts."""
    x, y = canvas.coordinates()
    return canvas.fill(mask, INK).fill(mask & ((x + y + phase) % 8 < 4), colour)


def chequer(canvas: Canvas, mask: Mask, width: int, height: int) -> Canvas:
    x, y = canvas.coordinates()
    return canvas.fill(mask, NIGHT).fill(mask & ((x // width + y // height) % 2 == 0), WHITE)


def twinkle(arm: int, colour: Colour = WHITE, core: Colour = WHITE) -> Canvas:
    """A four-pointed star. Up to an arm of three it is 7 pixels square, so that frames line up."""
    middle, span = max(arm, 3), 2 * arm + 1
    star = Canvas(2 * middle + 1, 2 * middle + 1).rect(middle - arm, middle, span, 1, colour)
    return star.rect(middle, middle - arm, 1, span, colour).dot(middle, middle, core)


def glint(arm: int) -> Canvas:
    """A white twinkle, whose core swells once its arms are long enough to show past it."""
    star = twinkle(arm)
    return star.rect(arm - 1, arm - 1, 3, 3, WHITE) if arm > 2 else star


def down_chevron(width: int, thickness: int, colour: Colour) -> Canvas:
    canvas = Canvas(width, (width - 1) // 4 + thickness)
    for x in range(width):
        canvas.rect(x, min(x, width - 1 - x) // 2, 1, thickness, colour)
    return canvas
