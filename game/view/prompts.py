"""Pictures of buttons, and rows of them with what each does."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.view.sprites import Blit, editable, nine_slice, picture, sheet
from game.view.style import INK, WHITE
from game.view.text import Align, Box, indent, label, width_of

KEY_HEIGHT = 14
KEY_PADDING = 4
PICTURE_GAP = 2
SPACING = 10
WORD_SPACE = 3


class Hint(NamedTuple):
    """The picture of a button, and what it does."""

    picture: Surface
    words: str
    button: int = 0
    """What a click on it presses, if anything."""


@lru_cache(maxsize=128)
def button_picture(glyph: str) -> Surface:
    if glyph in sheet("interface"):
        return picture("interface", glyph)
    width = max(KEY_HEIGHT - 1, width_of(glyph) + KEY_PADDING)
    cap = editable(nine_slice("key", (width, KEY_HEIGHT)))
    cap.blit(*label(glyph, (0, -1, width, KEY_HEIGHT), INK))
    return cap


def hint_for(glyph: str, words: str, button: int = 0) -> Hint:
    return Hint(button_picture(glyph), words, button)


def hints_sharing(pictures: Iterable[Surface], words: str) -> list[Hint]:
    """Several buttons side by side, with one job between them."""
    *others, last = pictures
    return [*(Hint(other, "") for other in others), Hint(last, words)]


def hint_row(hints: Iterable[Hint], box: Box, align: Align = "centre") -> list[Blit]:
    room = Rect(box)
    hints = list(hints)
    blits = []
    for hint, place in zip(hints, hint_boxes(hints, room, align), strict=True):
        blits.append((hint.picture, (place.x, room.centery - hint.picture.height // 2)))
        if hint.words:
            left = place.x + hint.picture.width + PICTURE_GAP
            words = (left, room.y, room.right - left, room.height)
            blits.append(label(hint.words, words, WHITE, "left"))
    return blits


def hint_boxes(hints: Sequence[Hint], room: Rect, align: Align) -> list[Rect]:
    boxes = []
    x = 0
    for hint in hints:
        width = hint.picture.width + PICTURE_GAP + (width_of(hint.words) if hint.words else 0)
        boxes.append(Rect(x, room.y, width, room.height))
        # A button with no words belongs with the next, so it sits close to it.
        x += width + (SPACING if hint.words else 0)
    left = room.x + max(0, indent(room.width + SPACING - x, align))
    return [box.move(left, 0) for box in boxes]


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
