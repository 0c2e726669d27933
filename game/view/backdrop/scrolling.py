"""An endless picture that scrolls down the screen, carrying animated props with it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from pygame import Surface

from game.view.backdrop.props import Prop, add_props
from game.view.keeper import Keeper
from game.view.sprites import Blit
from game.view.style import HEIGHT


@dataclass(frozen=True, slots=True)
class Slice:
    """A few rows of the picture. A tall encoded one would be read from its top on every blit."""

    image: Surface
    props: list[Prop]


class ScrollingPicture(Keeper):
    """Slices are drawn as they come into view. Slice 0 starts at y = 0, and -1 is above it."""

    def __init__(self, slice_height: int, draw_slice: Callable[[int], Slice]) -> None:
        super().__init__()
        self._slice_height, self._draw_slice = slice_height, draw_slice
        self.let_go()

    def let_go(self) -> None:
        self._slices: dict[int, Slice] = {}
        self._first: int | None = None
        """The number of the highest slice on the screen."""
        self._images: list[Surface] = []
        self._props: list[Prop] = []

    def add_to(self, blits: list[Blit], left: int, top: int, age: int) -> None:
        """With the picture's origin at that point of the screen."""
        height = self._slice_height
        first = -top // height
        if first != self._first:
            self._scroll_to(first)
        y = top + first * height
        for image in self._images:
            blits.append((image, (left, y)))
            y += height
        if self._props:
            add_props(blits, self._props, left, top, age)

    def _scroll_to(self, first: int) -> None:
        height = self._slice_height
        shown = range(first, first + 1 + ceil(HEIGHT / height))
        # A prop can reach into view from the next slice.
        near = range(shown.start - 1, shown.stop + 1)
        self._first = first
        self._slices = {n: self._slices.get(n) or self._draw_slice(n) for n in near}
        self._images = [self._slices[number].image for number in shown]
        top, bottom = shown.start * height, shown.stop * height
        self._props = [
            prop
            for near_slice in self._slices.values()
            for prop in near_slice.props
            if top - prop.frames[0].height < prop.top < bottom
        ]
