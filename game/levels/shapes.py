"""The shapes that a level may have, and where it departs from the original game's rules.

Any number of departures will play, so an author gets a note for each. Our own courses have none.
"""

from collections.abc import Iterator

from game.levels.checks import Problem
from game.levels.level import Level
from game.levels.rails import reached_by_carts
from game.rules.figures import RaceFigures

LANES = range(3, 9)
ARENA_SIDES = range(5, 11)
SAFE_TILES_A_ROW = 2


def span_in_words(span: range) -> str:
    return f"{span[0]} to {span[-1]}"


def lane_problems(level: Level) -> Iterator[Problem]:
    if level.columns not in LANES:
        yield Problem(f"it is {level.columns} tiles wide; resize it to {span_in_words(LANES)}")


def side_problems(level: Level, sides: range = ARENA_SIDES) -> Iterator[Problem]:
    columns, rows = level.columns, len(level.rows)
    if columns not in sides or rows not in sides:
        wanted = f"{span_in_words(sides)} a side" if len(sides) > 1 else f"{sides[0]}x{sides[0]}"
        yield Problem(f"it is {columns}x{rows} tiles; resize it to {wanted}")


def race_departures(level: Level, race: RaceFigures) -> Iterator[Problem]:
    if level.columns != race.columns:
        yield Problem(f"it has {level.columns} lanes, where the original game has {race.columns}")
    for row, tiles in enumerate(level.rows):
        if sum(tile.harmless for tile in tiles) < SAFE_TILES_A_ROW:
            yield Problem("fewer than two tiles are safe, unlike in the original game", row)
    for cell, tile in level.tiles():
        if tile.elevation > race.highest:
            yield Problem.at(cell, "this floor is raised, which in the original game it is not")
        if tile.gap and not race.open_edges:
            yield Problem.at(cell, "this edge is open, as in the original game only a bridge's is")
        if tile.pad and not race.open_edges:
            yield Problem.at(cell, "in the original game only the bridge has vehicles")
        roles = (tile.obstacle or tile.maybe_obstacle, tile.trap, tile.sanctuary)
        if sum(map(bool, roles)) > 1:
            text = "in the original game a tile is only one of obstacle, trap and sanctuary"
            yield Problem.at(cell, text)


def arena_departures(level: Level, side: int) -> Iterator[Problem]:
    columns, rows = level.columns, len(level.rows)
    if (columns, rows) != (side, side):
        yield Problem(f"it is {columns}x{rows} tiles, where the original arena is {side}x{side}")
    reached = reached_by_carts(level)
    for cell, tile in level.tiles():
        if tile.rails and tile.harmless and cell not in reached:
            yield Problem.at(cell, "walls keep carts from here, so a runner can wait in safety")
        if not tile.rails:
            yield Problem.at(cell, "it has no rails, unlike every tile of the original arena")
        if not tile.harmless or tile.sanctuary or tile.elevation:
            yield Problem.at(cell, "the original arena has no hazards, sanctuaries or elevations")
