"""Loads the sheets in sprites/: a PNG each, with a JSON index of its animations."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import pygame
from pygame import Surface

from game.paths import SPRITES
from game.view.style import WHITE, Point

Blit = tuple[Surface, Point]
LARGE = 64 * 64
"""Pixels, above which run-length encoding a picture blits it faster."""


@dataclass(frozen=True, slots=True, eq=False)
class Animation:
    frames: tuple[Surface, ...]
    anchor: Point
    ticks: int
    marks: Mapping[str, list[Point]]

    @property
    def duration(self) -> int:
        return len(self.frames) * self.ticks

    def index(self, age: int) -> int:
        return age // self.ticks % len(self.frames)

    def at(self, x: int, y: int, age: int = 0) -> Blit:
        """The frame for that age, looping, with its anchor on the point."""
        frames, (across, down) = self.frames, self.anchor
        return frames[age // self.ticks % len(frames)], (x - across, y - down)

    def frame_at(self, x: int, y: int, index: int) -> Blit:
        return self.at(x, y, index * self.ticks)


@cache
def sheet(name: str) -> dict[str, Animation]:
    page = pygame.image.load(SPRITES / f"{name}.png").convert_alpha()
    index = json.loads((SPRITES / f"{name}.json").read_bytes())
    return {
        key: Animation(
            tuple(quickened(page.subsurface(box)) for box in entry["frames"]),
            (entry["anchor"][0], entry["anchor"][1]),
            entry["ticks"],
            entry["marks"],
        )
        for key, entry in index.items()
    }


def picture(sheet_name: str, name: str) -> Surface:
    return sheet(sheet_name)[name].frames[0]


def quickened(image: Surface) -> Surface:
    """A copy in whichever form blits fastest."""
    area = image.width * image.height
    if area > LARGE and pygame.mask.from_surface(image, 254).count() == area:
        return image.convert()
    copy = image.copy()
    if area > LARGE:
        copy.set_alpha(255, pygame.RLEACCEL)
    return copy


@cache
def mirrored(animation: Animation) -> Animation:
    frames = tuple(pygame.transform.flip(frame, True, False) for frame in animation.frames)
    across, down = animation.anchor
    return Animation(frames, (frames[0].width - 1 - across, down), animation.ticks, {})


@cache
def doubled(animation: Animation) -> Animation:
    frames = tuple(pygame.transform.scale_by(frame, 2) for frame in animation.frames)
    return Animation(
        frames, (2 * animation.anchor[0], 2 * animation.anchor[1]), animation.ticks, {}
    )


@cache
def whitened(frame: Surface) -> Surface:
    copy = frame.copy()
    copy.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return copy


@cache
def nine_slice(name: str, size: Point) -> Surface:
    """An interface frame at any size: its corners as they are, and the rest repeated."""
    source = picture("interface", name)
    unit, result = source.width // 3, Surface(size, pygame.SRCALPHA)

    def pieces(length: int) -> list[tuple[int, int, int]]:
        """Where each goes, which third it comes from, and how much of it."""
        middle = [(at, 1, min(unit, length - unit - at)) for at in range(unit, length - unit, unit)]
        return [(0, 0, unit), *middle, (length - unit, 2, unit)]

    for y, row, height in pieces(size[1]):
        for x, column, width in pieces(size[0]):
            result.blit(source, (x, y), (column * unit, row * unit, width, height))
    return quickened(result)
