"""What players see on a tile is what is there."""

from dataclasses import replace

import pygame
import pytest

from game.levels.course import FixedCourse
from game.levels.random_course import RandomCourse
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.tiled.library import shipped_chunks
from game.tiled.markings import ObstacleMarking, RailMarking
from game.tiled.stock import stock_art
from game.view.tiles import animation_of, paint
from tests.tiled.draft import Draft

STASH = (0, 23)


def picture_of(level):
    image = pygame.Surface((320, 30 * len(level.rows)))
    rows = range(len(level.rows))[::-1]
    paint(image, FixedCourse(level), rows, (40, image.height - 15), (80, 30))
    return pygame.image.tobytes(image, "RGB")


@pytest.mark.parametrize("beneath", [7, None])
def test_a_floor_drawn_as_a_shape_lies_under_what_stands_on_it(couch, draft, beneath):
    painted = draft.paint("Ground", 1, STASH).level()
    draft.paint("Ground", beneath, STASH).place("floor", *STASH, {"elevation": 0})
    assert picture_of(draft.level()) == picture_of(painted)


@pytest.mark.parametrize(("typed", "ours"), [("en", "ne"), ("es", "se"), ("we sn", "ns ew")])
def test_a_rails_picture_is_the_same_whichever_end_is_named_first(typed, ours):
    first, second, straight = (
        stock_art("mine", RailMarking(ends=one), 0) for one in (typed, ours, "ns")
    )
    assert first == second != straight


@pytest.mark.parametrize(("typed", "ours"), [((9, 0), (3, 0)), ((1, 2), (2, 1))])
def test_an_obstacle_drawn_as_a_shape_looks_like_the_nearest_of_ours(typed, ours):
    first, second = (
        stock_art("cave", ObstacleMarking(damage=d, knockback=k), 0) for d, k in (typed, ours)
    )
    assert first == second


def test_each_frame_of_an_animation_is_shown_for_its_own_time(couch):
    art = stock_art("cave", ObstacleMarking(damage=3), 0)
    frames = replace(art.frames[0], milliseconds=1000), replace(art.frames[1], milliseconds=100)
    blinking = animation_of(replace(art, frames=frames))
    shown = [blinking.at(0, 0, age)[0] is blinking.frames[0] for age in range(blinking.duration)]
    assert shown == [True] * 60 + [False] * 6


def test_an_obstacle_from_another_chunk_is_never_under_the_floor(tmp_path):
    draft, rules, ours = Draft(tmp_path, chunk=True), load_rules(), shipped_chunks("cave")
    for _ in range(9):
        draft.root.insert(2, draft.root.makeelement("objectgroup", {}))
    parts = replace(ours, chunks=(draft.level(), ours.chunks[0]))
    course = RandomCourse(parts, rules.modes["cave"], rules.hazards, Dice(1))
    blocked = [tile for row in range(60) for tile in course.row(row) if tile.obstacle]
    assert any(tile.art[0].layer >= 9 for tile in blocked)
    assert all(tile.obstacle.art.layer > tile.art[0].layer for tile in blocked)
