"""Text and cards for the campaigns."""

from functools import lru_cache

from pygame import Rect, Surface

from game.view.panels import panel
from game.view.sprites import Blit, editable, nine_slice, quickened
from game.view.style import GOLD, PALE, WHITE, Colour
from game.view.text import LINE, heading, label, paragraph

PADDING = 10


def story(title: str, text: str, box: Rect, colour: Colour = GOLD) -> list[Blit]:
    """A panel with a heading and some words."""
    inside = box.inflate(-2 * PADDING, -2 * PADDING)
    return [
        panel(box),
        heading(title, (inside.x, box.y + 6, inside.width, 22), colour),
        *paragraph(text, (inside.x, box.y + 30, inside.width, inside.bottom - box.y - 28), WHITE),
    ]


@lru_cache(maxsize=128)
def card(
    title: str, picture: Surface | None, text: str, size: tuple[int, int], frame: str = "button"
) -> Surface:
    """A title over a picture over some words, drawn once."""
    face, top = editable(nine_slice(frame, size)), 4 + LINE
    face.blit(*label(title, (3, 3, size[0] - 6, LINE), GOLD))
    if picture:
        face.blit(picture, picture.get_rect(midtop=(size[0] // 2, top)))
        top += picture.height + 1
    if text:
        face.fblits(paragraph(text, (3, top, size[0] - 6, size[1] - top - 2), PALE, "centre"))
    return quickened(face)
