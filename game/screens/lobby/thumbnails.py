"""Small pictures of courses, painted a little at a time so that no frame waits for one."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from time import perf_counter
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.levels.course import Course
from game.levels.level import Tile
from game.modes import MODES
from game.modes.map_rules import rules_in_words
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.scenery.library import scenery_around
from game.scenery.scenery import Scenery
from game.screens.lobby.courses import Offer, unpacked
from game.screens.lobby.variant_choices import icon_of
from game.tiled.pixels import forget_images
from game.view.layout import repeated
from game.view.overview import overview
from game.view.panels import dark_bar
from game.view.scenery_pictures import SceneryPictures
from game.view.style import ICE, INK
from game.view.tiles import TileImage, lay_coats, load_for, row_coats

SIZE = WIDTH, HEIGHT = 92, 66
OVERVIEW = Rect(WIDTH - 12, 0, 12, HEIGHT)
RULE_ICONS = repeated(Rect(0, HEIGHT - 18, 20, 18), 4, across=20)
SECONDS_A_FRAME = 0.002
MOST_KEPT = 40
MOST_GROUNDS = 4
MOST_ROWS = 16
ROWS_SEARCHED = 60
RAIL_ENDS = {"n": (0, -0.5), "s": (0, 0.5), "w": (-0.5, 0), "e": (0.5, 0)}
"""In tiles, from the middle of one."""

Steps = Iterator[None]
Made = TypeVar("Made")

_decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thumbnails")


class Thumbnails:
    def __init__(self) -> None:
        self._made: dict[int, tuple[Offer, Surface]] = {}
        """By the offer's id, since hashing a level is slow. Keeping the offer keeps its id."""
        self._making: Steps | None = None
        self._world_painted: Scenery | None = None

    def of(self, offer: Offer) -> Surface | None:
        """Nothing, until it has been made."""
        made = self._made.get(id(offer))
        return made[1] if made else None

    def work(self, wanted: Sequence[Offer]) -> None:
        """Call once a frame, with the offers that are in view."""
        deadline = perf_counter() + SECONDS_A_FRAME
        while perf_counter() < deadline:
            if self._making is None:
                offer = next((one for one in wanted if one.held and not self._find(one)), None)
                if offer is None:
                    return
                self._making = self._make(offer)
            if next(self._making, "finished"):
                self._making = None

    def _find(self, offer: Offer) -> bool:
        """Each search for maps makes new offers, but an unchanged course keeps its picture."""
        if id(offer) not in self._made:
            for old, picture in list(self._made.values()):
                if old == offer:
                    self._keep(offer, picture)
        return id(offer) in self._made

    def _keep(self, offer: Offer, picture: Surface) -> None:
        self._made[id(offer)] = offer, picture
        if len(self._made) > MOST_KEPT:
            del self._made[next(iter(self._made))]

    def _make(self, offer: Offer) -> Steps:
        """Several courses in turn share the picture, side by side or two by two."""
        picture = Surface(SIZE)
        picture.fill(INK)
        apart = max(1, len(offer.held) // MOST_GROUNDS) if offer.shuffled else 1
        grounds = offer.held[::apart][:MOST_GROUNDS]
        for held, box in zip(grounds, _shares(len(grounds)), strict=True):
            ground = yield from _on_a_thread(partial(unpacked, held))
            course = _course_of(ground)
            yield
            if len(grounds) == 1 and course.finish_row:
                box.width -= OVERVIEW.width + 1
                # A random course makes up its rows as they are asked for.
                for row in range(0, course.finish_row, MOST_ROWS):
                    course.row(row)
                    yield
                picture.blit(overview(course, OVERVIEW.size), OVERVIEW)
                yield
            scenery = SceneryPictures(scenery_around(ground))
            if scenery.scenery is not self._world_painted:
                # Six worlds' tilesets would take 20 MB.
                self._world_painted = scenery.scenery
                forget_images()
            yield from _paint(course, scenery, picture.subsurface(box))
        if len(grounds) == 1:
            _add_rule_icons(picture, ground)
        self._keep(offer, picture)


def _on_a_thread(work: Callable[[], Made]) -> Generator[None, None, Made]:
    """For what takes too long for a frame, and cannot be done a little at a time."""
    future = _decoder.submit(work)
    while not wait([future], SECONDS_A_FRAME / 2).done:
        yield
    return future.result()


def _add_rule_icons(picture: Surface, ground: Ground) -> None:
    for name, box in zip(rules_in_words(ground), RULE_ICONS, strict=False):
        picture.fblits([dark_bar(box), icon_of(name).at(*box.center)])


def _course_of(ground: Ground) -> Course:
    return MODES[ground.mode].course(ground, load_rules(), Dice(1))


def _shares(count: int) -> list[Rect]:
    if count == 1:
        return [Rect((0, 0), SIZE)]
    if count == 2:
        half = Rect(0, 0, WIDTH // 2 - 1, HEIGHT)
        return [half, half.move(WIDTH // 2 + 1, 0)]
    quarter = Rect(0, 0, WIDTH // 2 - 1, HEIGHT // 2 - 1)
    corners = [(x, y) for y in (0, HEIGHT // 2 + 1) for x in (0, WIDTH // 2 + 1)]
    return [quarter.move(corner) for corner in corners[:count]]


def _paint(course: Course, scenery: SceneryPictures, target: Surface) -> Steps:
    """All of an arena, or the busiest stretch of a race, at full size and then shrunk."""
    width, height = course.tile_size
    across = course.columns * width
    if course.finish_row is None:
        rows = range(course.arena_rows)
        target = target.subsurface(_arena_box(course, target.get_rect()))
    else:
        fitting = round(across * target.height / target.width / height)
        rows = _busiest(course, max(1, min(fitting, MOST_ROWS)))
    yield from _on_a_thread(partial(load_for, course, rows, scenery))
    coats: list[TileImage] = []
    for row in reversed(rows):
        coats += row_coats(course, row, course.tile_size, scenery=scenery)
        yield
    whole = Surface((across, len(rows) * height))
    lay_coats(whole, coats, (width // 2, height // 2 + rows[-1] * height))
    yield
    target.blit(pygame.transform.smoothscale(whole, target.size))
    if course.finish_row is None:
        _trace_rails(course, target)


def _arena_box(course: Course, room: Rect) -> Rect:
    """A square arena fills the room, and any other leaves some, so that its shape shows."""
    longest = max(course.columns, course.arena_rows)
    return room.scale_by(course.columns / longest, course.arena_rows / longest)


def _trace_rails(course: Course, target: Surface) -> None:
    """Shrinking loses them, and they are all that tells one arena from another."""
    width, height = target.width / course.columns, target.height / course.arena_rows
    for row in range(course.arena_rows):
        for column, tile in enumerate(course.row(row)):
            x, y = (column + 0.5) * width, target.height - (row + 0.5) * height
            for rail in tile.rails:
                ends = [RAIL_ENDS[side] for side in rail]
                points = [(x + across * width, y + down * height) for across, down in ends]
                pygame.draw.lines(target, ICE, False, points)


def _busiest(course: Course, count: int) -> range:
    last = max(1, min(course.finish_row or 0, ROWS_SEARCHED) - count)
    things = [sum(map(_is_eventful, course.row(row))) for row in range(last + count)]
    first = max(range(last), key=lambda row: sum(things[row : row + count]))
    return range(first, first + count)


def _is_eventful(tile: Tile) -> bool:
    return tile.is_machine or bool(not tile.harmless or tile.stash or tile.pad or tile.sanctuary)
