"""How far a race can be traced on its grid of tiles. It is quick enough for every load."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import inf

from game.levels.level import Row, Tile
from game.rules.figures import RaceFigures, Rules
from game.rules.grid import Cell, shifted

ROWS_TO_MEET = 16
"""Searches from different starts nearly always become the same search within a few rows."""


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the best route gets."""

    row: int
    lead: float
    """Its tiles ahead of the chaser, on that row."""


def is_harmless(tile: Tile) -> bool:
    return tile.harmless


def is_passable(tile: Tile) -> bool:
    """At some time, and perhaps at a cost."""
    return not (tile.wall or tile.pit)


def best_run(
    rows: Sequence[Row],
    start: Cell,
    goal_row: int,
    rules: Rules,
    race: RaceFigures,
    *,
    chased: bool,
    can_cross: Callable[[Tile], bool] = is_harmless,
    known: dict[Hashable, Progress] | None = None,
) -> Progress:
    """Search with the original game's moves, which take no account of real time.

    Searches of one course can share `known`, to stop where they join an earlier one.
    """
    known = {} if known is None else known
    passed: list[Hashable] = []
    columns = len(rows[0])
    chaser_speed = race.chaser_speed if chased else 0
    lost_a_move = chaser_speed / rules.runner.moves
    leads: defaultdict[int, dict[int, float]] = defaultdict(dict)

    def arrive(cell: Cell, lead: float) -> None:
        column, row = cell[0], min(cell[1], goal_row)
        if 0 <= column < columns and lead > 0 and can_cross(rows[row][column]):
            best = leads[row].get(column, -inf)
            leads[row][column] = max(best, min(lead, race.chaser_gap))

    arrive(start, race.chaser_start)
    furthest = Progress(start[1], 0)
    for row in range(start[1], goal_row + 1):
        here = leads[row]
        if here and row % ROWS_TO_MEET == 0:
            ahead = frozenset((y, *one) for y, line in leads.items() for one in line.items())
            if (state := (chased, row, ahead)) in known:
                furthest = known[state]
                break
            passed.append(state)
        for side in (-1, 1):
            for column in range(columns)[::side]:
                if column in here and not rows[row][column].pad:
                    arrive((column + side, row), here[column] - lost_a_move)
        if here:
            furthest = Progress(row, max(here.values()))
        if row == goal_row:
            break
        for column, lead in list(here.items()):
            if (pad := rows[row][column].pad) and pad.vehicle in rules.vehicles:
                track = [shifted((column, row), offset) for offset in pad.track]
                tiles = (rows[min(y, goal_row)][x] for x, y in track)
                # A track bears its rider over a pit.
                if track and all(tile.pit or can_cross(tile) for tile in tiles):
                    turns = len(track) / rules.vehicles[pad.vehicle].speed
                    arrive(track[-1], lead + pad.track[-1][1] - turns * chaser_speed)
            else:
                for side in (-1, 0, 1):
                    arrive((column + side, row + 1), lead + 1 - lost_a_move)
        del leads[row]
    known |= dict.fromkeys(passed, furthest)
    return furthest
