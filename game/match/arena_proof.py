"""What `map check` learns by hopping about an arena: whether any start is shut in."""

from collections import deque
from collections.abc import Iterator

from game.core.command import NOTHING, toward
from game.core.queries import cell_of, is_helpless
from game.core.snapshot import restore, snapshot
from game.core.store import Entity
from game.levels.level import Level
from game.match.findings import Finding, round_on
from game.match.round import Round
from game.rules.figures import Rules
from game.rules.grid import COMPASS, Cell

LONGEST_HOP = 120
"""Ticks, with whatever follows from it."""


def prove_arena(level: Level, rules: Rules) -> Iterator[Finding]:
    for start in level.starts:
        others = set(level.starts) - {start}
        reached = _reached_from(start, others, round_on(level, rules))
        if reached == {start}:
            text = "whoever starts here cannot step anywhere and live; clear a tile beside it"
            yield Finding(text, start[1], start[0])
        elif reached.isdisjoint(others):
            text = "no way was found from this start to any other"
            yield Finding(text, start[1], start[0], is_note=True)


def _reached_from(start: Cell, others: set[Cell], game: Round) -> set[Cell]:
    """It stops at the first other start."""
    world = game.world
    runner = next(one for one in world.in_play if cell_of(world, one) == start)
    reached, frontier = {start}, deque([snapshot(world)])
    while frontier and reached.isdisjoint(others):
        saved = frontier.popleft()
        for step in COMPASS:
            restore(world, saved)
            _hop(game, runner, step)
            if runner in world.in_play and (cell := cell_of(world, runner)) not in reached:
                reached.add(cell)
                frontier.append(snapshot(world))
    return reached


def _hop(game: Round, runner: Entity, step: Cell) -> None:
    """And then a rest, until it has another. Carts come by chance, so they are kept out of it."""
    world, command = game.world, toward(step)
    for _ in range(LONGEST_HOP):
        world.carts.clear()
        game.step({runner: command})
        is_busy = command or runner in world.hops or is_helpless(world, runner)
        if not is_busy and world.tick >= world.stamina[runner].hops_at[0]:
            return
        command = NOTHING
