"""Loads the sheets in sprites/: a PNG each, with a JSON index of its animations."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from game.paths import SPRITES
from game.view.style import Point
from game.view.surfaces import editable as editable
from game.view.surfaces import keep_from_clearing as keep_from_clearing
from game.view.surfaces import packed
from game.view.surfaces import run_length_encoded as run_length_encoded
from game.view.tints import faded as faded
from game.view.tints import greyed as greyed
from game.view.tints import haloed as haloed

Blit = tuple[Surface, Point]
"""A picture and its top left corner, as the plain pair that pygame's `fblits` takes."""
MOST_LOOKS = 8
"""Only so many runners' sheets are kept, however many outfits are tried on."""
OCCASIONAL_SHEETS = ("lastday_backdrops", "lastday", "hunted", "heist", "heist_cards", "podium")
"""Large ones that few screens show, which are not worth keeping."""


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


_sheets: dict[str, dict[str, Animation]] = {}


def sheet(name: str) -> dict[str, Animation]:
    if name not in _sheets:
        _sheets[name] = _cut(name, _quick_to_draw)
    return _sheets[name]


def forget_sheets() -> None:
    """And what was made from them."""
    for name in OCCASIONAL_SHEETS:
        _sheets.pop(name, None)
    for kept in (large_pictures, joined, mirrored, doubled, nine_slice):
        kept.cache_clear()


@lru_cache(maxsize=MOST_LOOKS)
def runner_sheet(art: str) -> Mapping[str, Animation]:
    """A menu shows one or two of its many animations."""
    return _UncutSheet(f"runner_{art}", _quick_to_draw)


def read_sheet(name: str) -> dict[str, Animation]:
    """For one that is too large to keep: it goes when its screen lets go of it."""
    return _cut(name, Surface.convert_alpha)


def _quick_to_draw(frame: Surface) -> Surface:
    return packed(frame.convert_alpha())


@cache
def large_pictures(name: str) -> dict[str, Surface]:
    """Large pictures that are seldom drawn, left as small in memory as their file's palette."""
    return {key: one.frames[0] for key, one in _cut(name, lambda frame: frame).items()}


def _cut(name: str, prepare: Callable[[Surface], Surface]) -> dict[str, Animation]:
    return dict(_UncutSheet(name, prepare))


class _UncutSheet(Mapping[str, Animation]):
    """Each animation is cut out when it is first asked for."""

    def __init__(self, name: str, prepare: Callable[[Surface], Surface]) -> None:
        self._page, self._prepare = pygame.image.load(SPRITES / f"{name}.png"), prepare
        self._index: dict[str, Any] = json.loads((SPRITES / f"{name}.json").read_bytes())
        self._done: dict[str, Animation] = {}

    def __getitem__(self, key: str) -> Animation:
        if key not in self._done:
            entry = self._index[key]
            frames = tuple(self._prepare(self._page.subsurface(box)) for box in entry["frames"])
            across, down = entry["anchor"]
            self._done[key] = Animation(frames, (across, down), entry["ticks"], entry["marks"])
        return self._done[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._index)

    def __len__(self) -> int:
        return len(self._index)


def picture(sheet_name: str, name: str) -> Surface:
    return sheet(sheet_name)[name].frames[0]


@lru_cache(maxsize=256)
def joined(*parts: Blit) -> Animation:
    """Several pictures as one, anchored at their (0, 0), which costs less to draw each frame."""
    first, *others = (image.get_rect(topleft=corner) for image, corner in parts)
    box = first.unionall(others)
    whole = Surface(box.size, pygame.SRCALPHA)
    whole.fblits([(image, (x - box.x, y - box.y)) for image, (x, y) in parts])
    return Animation((run_length_encoded(whole),), (-box.x, -box.y), 1, {})


@cache
def mirrored(animation: Animation) -> Animation:
    frames = tuple(
        pygame.transform.flip(editable(frame), True, False) for frame in animation.frames
    )
    across, down = animation.anchor
    return Animation(frames, (frames[0].width - 1 - across, down), animation.ticks, {})


@lru_cache(maxsize=12)
def doubled(animation: Animation) -> Animation:
    return enlarged(animation, 2)


def enlarged(animation: Animation, times: int) -> Animation:
    frames = tuple(pygame.transform.scale_by(editable(frame), times) for frame in animation.frames)
    across, down = animation.anchor
    return Animation(frames, (times * across, times * down), animation.ticks, {})


class _Piece(NamedTuple):
    """Part of a frame's width or height."""

    source: int
    target: int
    length: int


@lru_cache(maxsize=32)
def nine_slice(name: str, size: Point) -> Surface:
    """An interface frame at any size: its corners as they are, and the rest repeated."""
    source = editable(picture("interface", name))
    third, result = source.width // 3, Surface(size, pygame.SRCALPHA)

    def pieces(length: int) -> list[_Piece]:
        end = length - third
        middle = [_Piece(third, at, min(third, end - at)) for at in range(third, end, third)]
        return [_Piece(0, 0, third), *middle, _Piece(2 * third, end, third)]

    columns = pieces(result.width)
    for row in pieces(result.height):
        for column in columns:
            area = column.source, row.source, column.length, row.length
            result.blit(source, (column.target, row.target), area)
    return run_length_encoded(result)
