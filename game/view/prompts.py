"""Pictures of buttons, and rows of them with what each does."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Rect, Surface

from game.view.sprites import Blit, nine_slice, picture, sheet
from game.view.style import INK, WHITE
from game.view.text import Align, Box, label, width_of

KEY_HEIGHT = 14
SPACING = 10

Hint = tuple[Surface, str]


@lru_cache(maxsize=128)
def button_picture(glyph: str) -> Surface:
    if glyph in sheet("interface"):
        return picture("interface", glyph)
    width = max(KEY_HEIGHT - 1, width_of(glyph) + 4)
    cap = nine_slice("key", (width, KEY_HEIGHT)).copy()
    cap.blit(*label(glyph, (0, -1, width, KEY_HEIGHT), INK))
    return cap


def hint_row(hints: Iterable[Hint], box: Box, align: Align = "centre") -> list[Blit]:
    room = Rect(box)
    parts = [(image, words, width_of(words)) for image, words in hints]
    spare = (
        room.width + SPACING - sum(image.width + 2 + width + SPACING for image, _, width in parts)
    )
    x = room.x + max(0, 0 if align == "left" else spare if align == "right" else spare // 2)
    blits = []
    for image, words, width in parts:
        blits.append((image, (x, room.centery - image.height // 2)))
        x += image.width + 2
        blits.append(label(words, (x, room.y, min(width, room.right - x), room.height), WHITE))
        x += width + SPACING
    return blits
