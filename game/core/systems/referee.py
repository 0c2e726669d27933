"""Puts runners out, brings them home, and calls the round."""

from game.core.events import Happening
from game.core.harm import put_out
from game.core.queries import progress_of
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE, cell_at
from game.rules.outcome import NO_WINNER, Cause, End, Finisher, Verdict, settle_finish


def retire_the_beaten(world: World) -> None:
    health, turn_back = world.health, world.rules.runner.turn_back
    for runner, intent in list(world.intents.items()):
        if not health[runner].hp:
            put_out(world, runner, health[runner].last_blow)
        elif intent.turning_back >= turn_back:
            put_out(world, runner, Cause.TURNED_BACK)


def cross_the_line(world: World) -> None:
    if world.course.finish_row is None:
        return
    line = world.course.finish_row * TILE - HALF_TILE
    home = []
    for runner in world.in_play:
        if world.bodies[runner].y >= line and not _is_going_over_the_edge(world, runner):
            home.append(runner)
    if not home:
        return
    for runner in sorted(home, key=lambda runner: -world.bodies[runner].y):
        world.finished_at[runner] = world.tick
        world.retire(runner)
        world.tell(Happening.FINISHED, runner)


def _is_going_over_the_edge(world: World, runner: int) -> bool:
    flight = world.flights.get(runner)
    return flight is not None and not world.course.contains(cell_at(*flight.end))


def call_the_round(world: World) -> None:
    """Waits a few ticks after the deciding moment, in case another runner shares it."""
    together = world.rules.timing.together
    if world.finished_at:
        if not world.in_play or world.tick >= min(world.finished_at.values()) + together:
            world.outcome = settle_finish(
                [
                    Finisher(seat, world.health[seat].hp, world.items.get(seat), world.teams[seat])
                    for seat in world.finished_at
                ]
            )
    elif not world.in_play:
        world.outcome = NO_WINNER
    elif world.fates:
        _call_the_last_alive(world, together)


def _call_the_last_alive(world: World, together: int) -> None:
    teams_left = {world.teams[runner] for runner in world.in_play}
    if len(teams_left) > 1:
        return
    # Someone who began as a ghost was never there to outlast.
    outlasted = [
        fate.out_at
        for seat, fate in world.fates.items()
        if world.teams[seat] not in teams_left and not fate.began_as_ghost
    ]
    if outlasted and world.tick >= max(outlasted) + together:
        best_placed = max(
            world.in_play, key=lambda runner: (progress_of(world, runner), world.health[runner].hp)
        )
        world.outcome = Verdict(best_placed, End.LAST_ALIVE)


def call_time(world: World, limit: int) -> None:
    if not world.outcome and world.tick - world.began_at >= limit:
        world.outcome = NO_WINNER
