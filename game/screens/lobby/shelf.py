"""A row of pictures to choose from, which scrolls when there are more than fit."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.screens.menus.menu import Choice
from game.screens.spots import Spot
from game.view.keeper import kept_for_this_screen
from game.view.layout import inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, INK, MIDDLE, PALE, WHITE, WIDTH, Point
from game.view.surfaces import editable
from game.view.text import LINE, label

BORDER, GAP = 3, 4
CAPTION = LINE + 2
SHADE = (176, 172, 198)
ARROW_WIDTH = 14


class Shelf:
    def __init__(self, card: Rect, room: int, others_width: int = 0) -> None:
        """It has room for so many cards of that size, at that height on the screen.

        Those that are not chosen may be narrower.
        """
        self._card, self._room, self._first = card, room, 0
        self._others_width = others_width or card.width
        self.box = Rect(0, card.top, WIDTH, card.height)

    def cards(self, keys: Sequence[str], value: str) -> dict[str, Rect]:
        """The boxes of the options that are in view, of which the chosen one always is."""
        chosen = keys.index(value)
        first = max(min(self._first, chosen), chosen - self._room + 1)
        self._first = max(0, min(first, len(keys) - self._room))
        shown = keys[self._first : self._first + self._room]
        widths = {key: self._card.width if key == value else self._others_width for key in shown}
        boxes, left = {}, MIDDLE - (sum(widths.values()) + GAP * (len(shown) - 1)) // 2
        for key, width in widths.items():
            boxes[key] = Rect(left, self._card.top, width, self._card.height)
            left += width + GAP
        return boxes

    def arrow_blits(self, count: int) -> list[Blit]:
        arrows = sheet("interface")
        return [
            arrows["arrow_right" if step > 0 else "arrow_left"].at(*box.center)
            for step, box in self._arrows(count).items()
        ]

    def spots(
        self, choice: Choice, hover: Callable[[], object], choose: Callable[[str], object]
    ) -> list[Spot]:
        keys = list(choice.options)

        def turn(step: int) -> None:
            choose(keys[max(0, min(keys.index(choice.value) + step, len(keys) - 1))])

        spots = [Spot(self.box, hover=hover, scroll=turn)]
        spots += [
            Spot(box, partial(choose, key), hover)
            for key, box in self.cards(keys, choice.value).items()
        ]
        for step, box in self._arrows(len(keys)).items():
            spots.append(Spot(box, partial(turn, step * self._room), hover))
        return spots

    def _arrows(self, count: int) -> dict[int, Rect]:
        """At each end where there is more, by the way that it leads."""
        arrows, left = {}, Rect(self.box.topleft, (ARROW_WIDTH, self.box.height))
        if self._first:
            arrows[-1] = left
        if self._first + self._room < count:
            arrows[1] = left.move(WIDTH - ARROW_WIDTH, 0)
        return arrows


def card_for(picture_size: Point, top: int) -> Rect:
    width, height = picture_size
    return Rect(0, top, width + 2 * BORDER, height + 2 * BORDER + CAPTION)


def card_blits(
    picture: Surface, title: str, box: Rect, *, chosen: bool, focused: bool
) -> list[Blit]:
    """The chosen card is lit, and the others are in shade."""
    inside = inset(box, BORDER, BORDER)
    caption = Rect(box.x + 1, inside.bottom - CAPTION + 1, box.width - 2, CAPTION)
    if not chosen:
        return [
            panel(box, "button"),
            (shaded(picture, inside.width), inside.topleft),
            label(title, caption, PALE),
        ]
    frame = (
        panel(inset(box, -2, -2), "button_focus")
        if focused
        else (gold_plate(box.size), box.topleft)
    )
    return [frame, (picture, inside.topleft), label(title, caption, WHITE if focused else INK)]


@kept_for_this_screen(24)
def shaded(picture: Surface, width: int = WIDTH) -> Surface:
    """A narrow card shows the left of its picture, where a chaser is."""
    copy = editable(picture).subsurface(0, 0, min(width, picture.width), picture.height)
    copy.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return copy.convert()


@lru_cache(maxsize=8)
def gold_plate(size: Point) -> Surface:
    """What is chosen lies on this while the focus is elsewhere. It stands out without colour."""
    plate = Surface(size)
    plate.fill(INK)
    plate.fill(GOLD, inset(plate.get_rect(), 1, 1))
    return plate
