"""Which of a tune's layers suit a round as it stands."""

from enum import StrEnum, auto

from game.core.world import World
from game.match.round import Round
from game.modes import DUEL
from game.rules.grid import TICKS_PER_SECOND, TILE

LAST_STRETCH_FROM = 2 / 3
PAIR_FROM = 1 / 3
"""Two who start alone are the last two all along, so their layer waits for this much of a round."""
LONGEST_BUILD_UP = 150
"""Rows. A longer course is timed by its end, so that its last stretch is not minutes long."""
USUAL_ARENA_TICKS = 33 * TICKS_PER_SECOND
"""The last third of this is when the mine starts to send longer trains."""
USUAL_ENDLESS_TICKS = 60 * TICKS_PER_SECOND
ONE_BLOW = 2
"""HP that a duellist could lose at once."""


class Layer(StrEnum):
    """Each is part of a file's name: cave.last_stretch.ogg goes with cave.ogg."""

    LAST_STRETCH = auto()
    LAST_TWO = auto()
    MATCH_POINT = auto()


def layers_for(game: Round, *, match_point: bool) -> set[Layer]:
    world = game.world
    layers = set()
    if _share_done(world) >= LAST_STRETCH_FROM or _duel_is_nearly_won(game):
        layers.add(Layer.LAST_STRETCH)
    if _is_down_to_two(world):
        layers.add(Layer.LAST_TWO)
    if match_point:
        layers.add(Layer.MATCH_POINT)
    return layers


def _share_done(world: World) -> float:
    """By distance if there is a finish, and otherwise by how long such a round tends to last."""
    finish_row = world.course.finish_row
    if finish_row is None:
        usual = USUAL_ENDLESS_TICKS if world.is_race else USUAL_ARENA_TICKS
        return (world.tick - world.began_at) / usual
    # The fallen count too, so that the music does not ease off when the leader goes out.
    furthest_row = max(world.bodies[runner].y for runner in world.health) / TILE
    return 1 - (finish_row - furthest_row) / min(finish_row, LONGEST_BUILD_UP)


def _duel_is_nearly_won(game: Round) -> bool:
    world = game.world
    if game.mode is not DUEL or world.picks:
        return False
    return any(health.hp <= ONE_BLOW for health in world.health.values())


def _is_down_to_two(world: World) -> bool:
    starters = len(world.health) - sum(fate.began_as_ghost for fate in world.fates.values())
    if starters == 2:
        return _share_done(world) >= PAIR_FROM
    return starters > 2 and len(world.health) - len(world.fates) <= 2
