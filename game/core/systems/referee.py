"""Puts runners out, brings them home, and calls the round."""

from game.core.events import Happening
from game.core.harm import put_out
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
    home = [
        runner
        for runner in world.in_play
        if world.bodies[runner].y >= line and not _is_going_over_the_edge(world, runner)
    ]
    for runner in sorted(home, key=lambda runner: -world.bodies[runner].y) if home else ():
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
    elif world.fates and len(left := {world.teams[runner] for runner in world.in_play}) == 1:
        beaten = [
            fate.out_at for seat, fate in world.fates.items() if world.teams[seat] not in left
        ]
        # Someone who was a ghost from the start was never there to outlast.
        if any(beaten) and world.tick >= max(beaten) + together:
            world.outcome = Verdict(_best_placed(world), End.LAST_ALIVE)


def _best_placed(world: World) -> int:
    def place(runner: int) -> tuple[int, int]:
        return world.bodies[runner].y if world.is_race else 0, world.health[runner].hp

    return max(world.in_play, key=place)


def call_time(world: World, limit: int) -> None:
    if not world.outcome and world.tick - world.began_at >= limit:
        world.outcome = NO_WINNER
