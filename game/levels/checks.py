"""Everything that can be wrong with a level, each with its place and its fix."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from game.errors import unknown
from game.levels.level import Level
from game.levels.rails import cart_entries, misfit_rails, reached_by_carts
from game.levels.routes import Progress, best_run, is_passable
from game.rules.figures import RaceFigures, Rules
from game.rules.grid import Cell, shifted
from game.rules.outcome import MOST_RUNNERS

TARGET_OFF_THE_MAP = "this trap's target is off the map; move it onto a tile"
TRAP_REACH = 8


@dataclass(frozen=True, slots=True)
class Problem:
    text: str
    row: int | None = None
    column: int | None = None

    @classmethod
    def at(cls, cell: Cell, text: str) -> "Problem":
        return cls(text, cell[1], cell[0])


def race_problems(level: Level, rules: Rules, race: RaceFigures) -> Iterator[Problem]:
    yield from _race_tile_problems(level, rules)
    if level.difficulty is None:
        yield from _start_problems(level)
        yield from _finish_problems(level)
    else:
        yield from _chunk_problems(level)
    yield from _route_problems(level, rules, race)


def arena_problems(level: Level) -> Iterator[Problem]:
    yield from _start_problems(level)
    for cell, tile in level.tiles():
        if tile.pad or tile.maybe_obstacle:
            text = "an arena has no vehicles or maybe-obstacles"
            yield Problem.at(cell, f"{text}; remove this")
        if tile.trap and not all(level.contains(shifted(cell, to)) for to in tile.trap.targets):
            yield Problem.at(cell, TARGET_OFF_THE_MAP)


def cart_problems(level: Level) -> Iterator[Problem]:
    """Rails must lead somewhere, and carts must be able to reach them all."""
    for cell in misfit_rails(level):
        yield Problem.at(cell, "a rail ends here; join it to the next tile's or to the wall")
    for cell in sorted(set(level.cart_entries) - {cell for cell, _ in cart_entries(level)}):
        yield Problem.at(cell, "a cart entry needs a rail that meets the wall; move it to one")
    visited = reached_by_carts(level, through_walls=True)
    for cell, tile in level.tiles():
        if tile.rails and cell not in visited:
            yield Problem.at(cell, "no cart can get here; connect its rails to a wall")


def _race_tile_problems(level: Level, rules: Rules) -> Iterator[Problem]:
    for cell, tile in level.tiles():
        if tile.trap and not all(level.contains(shifted(cell, to)) for to in tile.trap.targets):
            yield Problem.at(cell, TARGET_OFF_THE_MAP)
        if tile.trap and any(abs(rows) > TRAP_REACH for _, rows in tile.trap.targets):
            yield Problem.at(cell, f"this trap's target is over {TRAP_REACH} rows away; move it")
        if tile.gap and cell[0] not in (0, level.columns - 1):
            yield Problem.at(cell, "a railing gap belongs on an outer lane; remove it")
        if tile.maybe_obstacle and level.difficulty is None:
            yield Problem.at(cell, "only chunks have maybe-obstacles; paint a real one")
        if tile.pad and tile.pad.vehicle not in rules.vehicles:
            yield Problem.at(cell, unknown("vehicle", tile.pad.vehicle, rules.vehicles))
        elif tile.pad and not tile.pad.track:
            yield Problem.at(cell, "this vehicle has no track; paint one from the tile above it")


def _start_problems(level: Level) -> Iterator[Problem]:
    count = len(level.starts)
    if count < MOST_RUNNERS:
        starts = "start" if count == 1 else "starts"
        yield Problem(f"it has {count} {starts}; place {MOST_RUNNERS}")
    elif count > MOST_RUNNERS:
        # A stray one is hard to find on a long map, and is most likely the highest.
        highest = max(level.starts, key=lambda start: start[1])
        yield Problem.at(highest, f"it has {count} starts, with this one; keep {MOST_RUNNERS}")
    for start in level.starts:
        if not level.tile(start).harmless or level.tile(start).pad:
            yield Problem.at(start, "a start needs a plain tile; move what is on it")


def _finish_problems(level: Level) -> Iterator[Problem]:
    if level.finish_row is None:
        yield Problem("it has no finish; paint one across a row near the top")
    elif any(row >= level.finish_row for _, row in level.starts):
        yield Problem("the finish must be above the starts; move it up", level.finish_row)


def _chunk_problems(level: Level) -> Iterator[Problem]:
    """Any chunk must be able to follow any other."""
    for row in sorted({0, len(level.rows) - 1}):
        if not all(tile.harmless for tile in level.rows[row]):
            yield Problem("a chunk's first and last rows must be safe; clear this one", row)
    if level.starts or level.finish_row is not None:
        yield Problem("a chunk has no starts or finish; remove them")


def _route_problems(level: Level, rules: Rules, race: RaceFigures) -> Iterator[Problem]:
    """Only what the grid alone shows. The rest takes play, in match/proof.py.

    With no starts or finish, the bottom and top rows stand in, so that all is told at once.
    """
    goal = len(level.rows) - 1 if level.finish_row is None else level.finish_row
    placed = level.starts or [(column, 0) for column in range(level.columns)]
    starts = [start for start in placed if level.tile(start).harmless and start[1] < goal]
    tiles = [tile for row in level.rows for tile in row]
    problems: list[Problem] = []
    if not all(map(is_passable, tiles)):
        text = "walls or pits bar every way past here; clear one"
        runs = _best_runs(level, starts, goal, rules, race, chased=False)
        problems = [Problem(text, run.row + 1) for run in runs if run.row < goal]
    if not problems and not any(tile.boost or tile.conveyor for tile in tiles):
        problems = _chaser_problems(level, starts, goal, rules, race)
    yield from dict.fromkeys(problems)


def _chaser_problems(
    level: Level, starts: list[Cell], goal: int, rules: Rules, race: RaceFigures
) -> list[Problem]:
    """A chaser that no runner can match on foot needs rides enough for the original game."""
    moves, lead_to_keep = rules.runner.moves, 0.0
    if race.chaser_speed <= moves + race.stride_speed:
        return []
    if level.difficulty:
        # Crossing into the next chunk on foot must not eat into the lead that this one was given.
        lead_to_keep = race.chaser_start + race.chaser_speed / moves - 1
    text = "the chaser cannot be outrun to here; add or lengthen rides before it"
    runs = _best_runs(level, starts, goal, rules, race, chased=True)
    return [Problem(text, run.row) for run in runs if run.row < goal or run.lead < lead_to_keep]


def _best_runs(
    level: Level, starts: list[Cell], goal: int, rules: Rules, race: RaceFigures, *, chased: bool
) -> Iterator[Progress]:
    known: dict[Hashable, Progress] = {}
    for start in starts:
        yield best_run(
            level.rows, start, goal, rules, race, chased=chased, can_cross=is_passable, known=known
        )
