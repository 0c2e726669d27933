"""An endless picture that scrolls down the screen, with moving sprites pinned to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil

from pygame import Surface

from game.view.sprites import Animation, Blit
from game.view.style import HEIGHT

Pin = tuple[Animation, int, int, int]
"""A sprite, its x and y on the reel, and how many ticks ahead of the others it plays."""


@dataclass(frozen=True, slots=True)
class Slice:
    """One slice. A tall encoded picture would be read from its top on every blit."""

    image: Surface
    pins: list[Pin]


class ScrollingPicture:
    """It is cut only as it comes into view. Band 0 starts at its y of 0, and -1 is above that."""

    def __init__(self, band_height: int, cut: Callable[[int], Slice]) -> None:
        self._band_height, self._cut = band_height, cut
        self._bands: dict[int, Slice] = {}
        self._first: int | None = None
        self._pictures: list[tuple[Surface, int]] = []
        self._sprites: list[tuple[tuple[Surface, ...], int, int, int, int]] = []

    def add_to(self, blits: list[Blit], left: int, top: int, age: int) -> None:
        """With the reel's origin at that point of the screen."""
        if (first := -top // self._band_height) != self._first:
            self._wind_to(first)
        for image, y in self._pictures:
            blits.append((image, (left, top + y)))
        for frames, ticks, ahead, x, y in self._sprites:
            if top + y < HEIGHT:
                blits.append((frames[(age + ahead) // ticks % len(frames)], (left + x, top + y)))

    def _wind_to(self, first: int) -> None:
        height = self._band_height
        shown = range(first, first + 1 + ceil(HEIGHT / height))
        # A sprite can reach into view from the next band.
        near = range(shown.start - 1, shown.stop + 1)
        self._first = first
        self._bands = {number: self._bands.get(number) or self._cut(number) for number in near}
        self._pictures = [(self._bands[number].image, number * height) for number in shown]
        pins = (pin for band in self._bands.values() for pin in band.pins)
        self._pin(pins, shown.start * height, shown.stop * height)

    def _pin(self, pins: Iterable[Pin], top: int, bottom: int) -> None:
        self._sprites = []
        for sprite, x, y, ahead in pins:
            image, corner = sprite.at(x, y)
            if top - image.height < corner[1] < bottom:
                self._sprites.append((sprite.frames, sprite.ticks, ahead, *corner))
