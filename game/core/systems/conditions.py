"""Counts down the passing states: slowed, stumbling, rushing and the rest."""

from game.core.queries import is_last
from game.core.world import World


def wear_off(world: World) -> None:
    if not any(world.conditions):
        return
    were_super_rushing = list(world.super_rushing)
    for condition in filter(None, world.conditions):
        for runner, left in list(condition.items()):
            if left > 1:
                condition[runner] = left - 1
            else:
                del condition[runner]
    for runner in were_super_rushing:
        if runner not in world.super_rushing and not is_last(world, runner):
            world.winded[runner] = world.rules.timing.turn
