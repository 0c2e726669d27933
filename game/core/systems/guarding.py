"""The Guard button: a press parries, a hold converts a weapon, and in a shove it is a feint."""

from game.core.command import CONVERT
from game.core.components import Stance, WindUp
from game.core.events import Happening
from game.core.harm import break_stride, unbalance
from game.core.queries import offset_between, rivals, weapon_of
from game.core.store import Entity
from game.core.world import World
from game.rules.combat import beats
from game.rules.grid import steps
from game.rules.weapons import Weapon

WARY_WITHIN = 2
"""Tiles."""


def raise_guard(world: World, runner: Entity) -> None:
    world.stances[runner] = Stance(converting=_may_convert(world, runner))
    world.tell(Happening.RAISED_GUARD, runner)


def hold_guards(world: World) -> None:
    if not world.stances:
        return
    figures = world.rules.parry
    for runner, stance in list(world.stances.items()):
        stance.elapsed += 1
        if not _may_convert(world, runner):
            stance.converting = False
        if stance.converting and stance.elapsed >= figures.convert_hold:
            convert(world, runner)
        elif not stance.converting and stance.elapsed >= figures.window:
            del world.stances[runner]
            unbalance(world, runner)
            break_stride(world, runner)


def convert(world: World, runner: Entity) -> None:
    world.stances.pop(runner, None)
    item = world.items[runner] = world.rules.as_guard(world.items[runner])
    world.tell(Happening.CONVERTED, runner, detail=item.weapon.name)


def convert_in_time(world: World, runner: Entity, incoming: Weapon) -> None:
    """Whoever is holding Guard as an attack lands need not hold it any longer, if it will block."""
    stance, weapon = world.stances.get(runner), weapon_of(world, runner)
    if stance and stance.converting and weapon and beats(weapon.kind, incoming.kind):
        convert(world, runner)


def warn_of_shove(world: World, shover: Entity) -> None:
    """Some will hold Guard down to parry it, and must not lose their weapons for that."""
    for rival in rivals(world, shover):
        if steps(offset_between(world, shover, rival)) <= WARY_WITHIN:
            world.stamina[rival].wary_until = world.tick + world.rules.timing.turn


def can_feint(world: World, wind_up: WindUp) -> bool:
    return not wind_up.weapon and wind_up.elapsed < world.rules.parry.feint


def feint(world: World, runner: Entity) -> None:
    del world.wind_ups[runner]
    world.stamina[runner].action_at = world.tick + world.rules.parry.feint_rest
    world.tell(Happening.FEINTED, runner)


def _may_convert(world: World, runner: Entity) -> bool:
    is_held = bool(world.intents[runner].held & CONVERT)
    is_wary = world.tick < world.stamina[runner].wary_until
    return is_held and not is_wary and weapon_of(world, runner) is not None
