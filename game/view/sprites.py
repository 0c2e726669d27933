"""Loads the sheets in sprites/: a PNG each, with a JSON index of its animations."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.paths import SPRITES
from game.view.style import PALE, WHITE, Point

Blit = tuple[Surface, Point]
_CLEAR = (255, 0, 255)
"""Not in the palette, so it can stand for nothing at all."""
_DARKNESS = (56, 56, 64)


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
        frames, (across, down) = self.frames, self.anchor
        return frames[index % len(frames)], (x - across, y - down)


@cache
def sheet(name: str) -> dict[str, Animation]:
    return _cut(name, lambda frame: run_length_encoded(frame.convert_alpha()))


@cache
def large_pictures(name: str) -> dict[str, Surface]:
    """Large pictures that are seldom drawn, left as small in memory as their file's palette."""
    return {key: one.frames[0] for key, one in _cut(name, lambda frame: frame).items()}


def _cut(name: str, prepare: Callable[[Surface], Surface]) -> dict[str, Animation]:
    page = pygame.image.load(SPRITES / f"{name}.png")
    index = json.loads((SPRITES / f"{name}.json").read_bytes())
    return {
        key: Animation(
            tuple(prepare(page.subsurface(box)) for box in entry["frames"]),
            (entry["anchor"][0], entry["anchor"][1]),
            entry["ticks"],
            entry["marks"],
        )
        for key, entry in index.items()
    }


def picture(sheet_name: str, name: str) -> Surface:
    return sheet(sheet_name)[name].frames[0]


def run_length_encoded(image: Surface) -> Surface:
    """A run-length encoded copy, which skips clear pixels and copies solid ones unblended."""
    visible, solid = (pygame.mask.from_surface(image, alpha).count() for alpha in (0, 254))
    if visible != solid:
        return image.copy()
    copy = keyed(image.size)
    copy.blit(image)
    return encoded(copy)


def keyed(size: Point) -> Surface:
    """A clear surface for pictures with no translucent pixels."""
    surface = Surface(size)
    surface.fill(_CLEAR)
    return surface


def encoded(surface: Surface) -> Surface:
    """Call once it is fully drawn."""
    surface.set_colorkey(_CLEAR, pygame.RLEACCEL)
    return surface


def keep_from_clearing(image: Surface) -> None:
    """An author's picture may use the very colour that stands for nothing."""
    with pygame.PixelArray(image) as pixels:
        pixels.replace(_CLEAR, (254, 0, 255))


def editable(image: Surface) -> Surface:
    """A plain copy with alpha, to draw on or tint."""
    copy = Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy


@lru_cache(maxsize=256)
def joined(*parts: Blit) -> Animation:
    """Several pictures as one, anchored at their (0, 0), which costs less to draw each frame."""
    first, *others = (image.get_rect(topleft=corner) for image, corner in parts)
    box = first.unionall(others)
    whole = Surface(box.size, pygame.SRCALPHA)
    whole.fblits([(image, (x - box.x, y - box.y)) for image, (x, y) in parts])
    return Animation((run_length_encoded(whole),), (-box.x, -box.y), 1, {})


@cache
def bulk(animation: Animation) -> int:
    """The most pixels that any of its frames covers."""
    return max(pygame.mask.from_surface(frame).count() for frame in animation.frames)


@cache
def mirrored(animation: Animation) -> Animation:
    frames = tuple(
        pygame.transform.flip(editable(frame), True, False) for frame in animation.frames
    )
    across, down = animation.anchor
    return Animation(frames, (frames[0].width - 1 - across, down), animation.ticks, {})


@lru_cache(maxsize=12)
def doubled(animation: Animation) -> Animation:
    frames = tuple(pygame.transform.scale_by(editable(frame), 2) for frame in animation.frames)
    return Animation(
        frames, (2 * animation.anchor[0], 2 * animation.anchor[1]), animation.ticks, {}
    )


@cache
def whitened(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return copy


@cache
def faded(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill((60, 70, 90), special_flags=pygame.BLEND_RGB_ADD)
    copy.set_alpha(130)
    return copy


@cache
def greyed(frame: Surface) -> Surface:
    copy = pygame.transform.grayscale(editable(frame))
    copy.fill(PALE, special_flags=pygame.BLEND_RGB_MULT)
    return copy


@cache
def haloed(frame: Surface) -> Surface:
    """With a white line round it, for high contrast."""
    copy = Surface(frame.size, pygame.SRCALPHA)
    copy.fblits([(whitened(frame), offset) for offset in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    copy.blit(frame)
    return run_length_encoded(copy)


def darkened(frame: Surface) -> Surface:
    copy = editable(frame)
    copy.fill(_DARKNESS, special_flags=pygame.BLEND_RGB_MULT)
    return run_length_encoded(copy)


@lru_cache(maxsize=32)
def nine_slice(name: str, size: Point) -> Surface:
    """An interface frame at any size: its corners as they are, and the rest repeated."""
    source = editable(picture("interface", name))
    unit, result = source.width // 3, Surface(size, pygame.SRCALPHA)

    def pieces(length: int) -> list[tuple[int, int, int]]:
        """Where each goes, which third it comes from, and how much of it."""
        middle = [(at, 1, min(unit, length - unit - at)) for at in range(unit, length - unit, unit)]
        return [(0, 0, unit), *middle, (length - unit, 2, unit)]

    for y, row, height in pieces(size[1]):
        for x, column, width in pieces(size[0]):
            result.blit(source, (x, y), (column * unit, row * unit, width, height))
    return run_length_encoded(result)
