"""Each thing that can be wrong with a level is found, and placed."""

from dataclasses import replace

import pytest

from game.levels.level import Tile, VehiclePad
from game.modes import DUEL, MODES
from tests.scenario import RULES, draw

CROSSING = ("ns", "ew")
FLOOR = draw(". . . . . . /" * 5 + "A B C D . .", "minecart", rails=CROSSING)


def course(middle, mode="cave", **options):
    return draw(f"= = = = / . . . . / {middle} / A B C D", mode, **options)


def chunk(drawing, mode="cave"):
    return draw(drawing, mode, difficulty=1)


def with_tile(level, cell, tile):
    rows = [list(row) for row in level.rows]
    rows[cell[1]][cell[0]] = tile
    return replace(level, rows=tuple(map(tuple, rows)))


def with_row(level, row, tile):
    return replace(level, rows=(*level.rows[:row], (tile,) * level.columns, *level.rows[row + 1 :]))


def problems(level):
    return list(MODES.get(level.mode, DUEL).problems(level, RULES))


BROKEN = [
    ("resize it to 3 to 8", None, None, draw("= = / A B / C D")),
    ("target is off the map", 1, 0, course("^ . . .", targets=((-1, 0),))),
    ("railing gap", 1, 1, course(". _ . .", "truck")),
    ("only chunks have maybe-obstacles", 1, 3, course(". . . ?")),
    (
        'did you mean "taxi"',
        1,
        0,
        with_tile(course(". . . .", "truck"), (0, 1), Tile(pad=VehiclePad("taxy", ((0, 1),)))),
    ),
    ("has no track", 1, 0, course("m . . .", "truck")),
    ("it has 3 starts", None, None, draw("= = = = / A B C .")),
    ("a start needs a plain tile", 0, 1, draw("= = = = / A Bx C D")),
    ("it has no finish", None, None, draw(". . . . / A B C D")),
    ("the finish must be above the starts", 0, None, draw("A B C D / = = = =")),
    ("first and last rows must be safe", 1, None, chunk("? . . . / . . . .")),
    ("first and last rows must be safe", 0, None, chunk(". . . . / x . . .")),
    ("a chunk has no starts or finish", None, None, chunk(". . . . / A . . .")),
    ("bar every way", 1, None, with_row(course(". . . ."), 1, Tile(wall=True))),
    ("cannot be outrun", 11, None, course(". . . . /" * 20 + ". . . .", "truck")),
    ("cannot be outrun", 2, None, chunk(". . . . / . . . . / . . . .", "truck")),
    ("5 to 10 a side", None, None, replace(FLOOR, rows=FLOOR.rows[:4])),
    ("it has 1 start;", None, None, replace(FLOOR, starts=((0, 0),))),
    ("no vehicles", 2, 1, with_tile(FLOOR, (1, 2), Tile(maybe_obstacle=True, rails=CROSSING))),
    ("a rail ends here", 2, 1, with_tile(FLOOR, (1, 2), Tile(rails=("ns",)))),
    ("a cart entry needs a rail", 2, 2, replace(FLOOR, cart_entries=((2, 2),))),
    ("no cart can get here", 3, 3, replace(FLOOR, cart_entries=((0, 0),))),
    ("resize it to 4x4", None, None, replace(FLOOR, mode="duel")),
]


@pytest.mark.parametrize(("words", "row", "column", "level"), BROKEN, ids=[b[0] for b in BROKEN])
def test_a_problem_is_found_and_placed(words, row, column, level):
    assert (row, column) in [(one.row, one.column) for one in problems(level) if words in one.text]


@pytest.mark.parametrize(
    "level",
    [
        course("x ^ + $3"),
        course("_| . . _ / | . . . / t . x .", "truck"),
        chunk(". . . . / ? x . . / . . . ."),
        FLOOR,
    ],
)
def test_a_sound_level_has_no_problems(level):
    assert problems(level) == []
