"""Starts and ends for a race of any width."""

from dataclasses import replace

from game.levels.level import Level, bare
from game.rules.grid import Cell
from game.rules.outcome import MOST_RUNNERS


def with_shared_start(starts: tuple[Cell, ...], lanes: int) -> tuple[Cell, ...]:
    """With a start in each of three lanes, two runners share the middle, and nobody is behind."""
    if len(starts) == lanes == MOST_RUNNERS - 1:
        return tuple(sorted((*starts, starts[1])))
    return starts


def first_old_lane(old: int, lanes: int) -> int:
    """Lanes are added on both sides, and taken from the right."""
    return max(0, lanes - old) // 2


def ends_for(ends: Level, lanes: int) -> Level:
    """A random course's starts and finish, for chunks of another width."""
    if lanes == ends.columns:
        return ends
    first = first_old_lane(ends.columns, lanes)
    # The finish is painted in every lane, but a start only where there is one.
    rows = []
    for number, row in enumerate(ends.rows):
        spare = row if number == ends.finish_row else bare(row)
        old_lanes = (lane - first for lane in range(lanes))
        rows.append(tuple(row[n] if 0 <= n < len(row) else spare[n % len(row)] for n in old_lanes))
    starts = tuple((first + column, row) for column, row in ends.starts if column < lanes)
    return replace(ends, rows=tuple(rows), starts=with_shared_start(starts, lanes))
