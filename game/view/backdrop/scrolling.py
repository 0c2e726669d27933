"""An endless picture that scrolls down the screen, carrying animated props with it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from pygame import Surface

from game.view.sprites import Animation, Blit
from game.view.style import HEIGHT


@dataclass(frozen=True, slots=True)
class Prop:
    """An animation at a fixed place on a backdrop, such as a torch."""

    animation: Animation
    x: int
    y: int
    head_start: int = 0
    """In ticks, so that neighbours do not flicker in step."""


@dataclass(frozen=True, slots=True)
class Slice:
    """A few rows of the picture. A tall encoded one would be read from its top on every blit."""

    image: Surface
    props: list[Prop]


class ScrollingPicture:
    """Slices are drawn as they come into view. Slice 0 starts at y = 0, and -1 is above it."""

    def __init__(self, slice_height: int, draw_slice: Callable[[int], Slice]) -> None:
        self._slice_height, self._draw_slice = slice_height, draw_slice
        self._slices: dict[int, Slice] = {}
        self._shown = range(0)
        """The numbers of the slices that are on the screen."""
        self._props: list[Prop] = []

    def add_to(self, blits: list[Blit], left: int, top: int, age: int) -> None:
        """With the picture's origin at that point of the screen."""
        height = self._slice_height
        first = -top // height
        if first != self._shown.start or not self._shown:
            self._scroll_to(first)
        for number in self._shown:
            blits.append((self._slices[number].image, (left, top + number * height)))
        for prop in self._props:
            # This is Animation.at written out, which saves a call for every prop in every frame.
            animation = prop.animation
            across, down = animation.anchor
            y = top + prop.y - down
            if y < HEIGHT:
                frames = animation.frames
                image = frames[(age + prop.head_start) // animation.ticks % len(frames)]
                blits.append((image, (left + prop.x - across, y)))

    def _scroll_to(self, first: int) -> None:
        height = self._slice_height
        self._shown = shown = range(first, first + 1 + ceil(HEIGHT / height))
        # A prop can reach into view from the next slice.
        near = range(shown.start - 1, shown.stop + 1)
        self._slices = {n: self._slices.get(n) or self._draw_slice(n) for n in near}
        self._props = []
        for near_slice in self._slices.values():
            for prop in near_slice.props:
                image, (_, y) = prop.animation.at(prop.x, prop.y)
                if shown.start * height - image.height < y < shown.stop * height:
                    self._props.append(prop)
