"""Pictures of buttons, and rows of them with what each does."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from pygame import Rect, Surface

from game.view.sprites import Blit, editable, nine_slice, picture, sheet
from game.view.style import INK, WHITE
from game.view.text import Align, Box, indent, label, width_of

KEY_HEIGHT = 14
KEY_PADDING = 4
PICTURE_GAP = 2
SPACING = 10
WORD_SPACE = 3

Hint = tuple[Surface, str]
"""The picture of a button, and what it does."""


@lru_cache(maxsize=128)
def button_picture(glyph: str) -> Surface:
    if glyph in sheet("interface"):
        return picture("interface", glyph)
    width = max(KEY_HEIGHT - 1, width_of(glyph) + KEY_PADDING)
    cap = editable(nine_slice("key", (width, KEY_HEIGHT)))
    cap.blit(*label(glyph, (0, -1, width, KEY_HEIGHT), INK))
    return cap


def hint_for(glyph: str, words: str) -> Hint:
    return button_picture(glyph), words


def hint_row(hints: Iterable[Hint], box: Box, align: Align = "centre") -> list[Blit]:
    room = Rect(box)
    hints = list(hints)
    widths = [_hint_width(image, words) for image, words in hints]
    x = room.x + max(0, indent(room.width + SPACING - sum(widths), align))
    blits = []
    for (image, words), width in zip(hints, widths, strict=True):
        blits.append((image, (x, room.centery - image.height // 2)))
        if words:
            left = x + image.width + PICTURE_GAP
            blits.append(
                label(words, (left, room.y, room.right - left, room.height), WHITE, "left")
            )
        x += width
    return blits


def _hint_width(image: Surface, words: str) -> int:
    """A button with no words belongs with the next, so it sits close to it."""
    width = image.width + PICTURE_GAP
    return width + width_of(words) + SPACING if words else width


def illustrated(text: str, pictures: Mapping[str, Surface], box: Rect) -> list[Blit]:
    """A paragraph in which {name} is replaced by that picture."""
    blits: list[Blit] = []
    x, y = box.topleft
    for word in text.split():
        image = pictures.get(word.strip("{}:.,")) if word.startswith("{") else None
        width = image.width if image else width_of(word)
        if x + width > box.right:
            x, y = box.x, y + KEY_HEIGHT
        blits.append((image, (x, y)) if image else label(word, (x, y, width, KEY_HEIGHT)))
        x += width + WORD_SPACE
    return blits
