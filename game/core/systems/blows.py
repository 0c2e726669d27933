"""Lands shoves and attacks whose wind-up is over."""

from game.core.components import WindUp
from game.core.events import Happening
from game.core.harm import blame, hurt, push, shelters
from game.core.queries import is_helpless, offset_between, rivals
from game.core.store import Entity
from game.core.world import World
from game.rules.combat import BLOCKED, DOUBLED, multiplier_against
from game.rules.grid import HERE, Cell, steps
from game.rules.outcome import Cause
from game.rules.weapons import Weapon, area

Hit = tuple[Entity, Entity, Weapon, int]
Shoves = dict[tuple[Entity, Entity], Cell]
"""The direction for each shover and victim."""


def land_blows(world: World) -> None:
    due = []
    for runner, wind_up in world.wind_ups.items():
        wind_up.elapsed += 1
        if wind_up.elapsed > wind_up.ticks:
            due.append(runner)
    if not due:
        return
    # No seat strikes first: every blow is judged before any takes effect, and the dice order them.
    hits: list[Hit] = []
    shoves: Shoves = {}
    for runner in world.dice.shuffled(due):
        wind_up = world.wind_ups[runner]
        if wind_up.weapon:
            hits += _swing(world, runner, wind_up, wind_up.weapon)
        else:
            shoves |= _shove(world, runner, wind_up)
    for runner in due:
        if world.wind_ups.pop(runner).weapon:
            _wear(world, runner, Happening.WEAPON_SPENT)
    for hit in hits:
        _strike(world, *hit)
    for (shover, victim), direction in shoves.items():
        push(world, shover, victim, direction)


def _swing(world: World, attacker: Entity, wind_up: WindUp, weapon: Weapon) -> list[Hit]:
    covered = area(weapon.shape, weapon.reach, wind_up.aim)
    world.tell(Happening.ATTACKED, attacker, detail=weapon.name, cells=(wind_up.aim, *covered))
    return [
        (attacker, rival, weapon, multiplier_against(weapon.kind, world.items.get(rival)))
        for rival in rivals(world, attacker)
        if offset_between(world, attacker, rival) in covered
        and (wind_up.frenzied or rival not in world.immune)
    ]


def _shove(world: World, shover: Entity, wind_up: WindUp) -> Shoves:
    victim = wind_up.target
    if victim is not None and victim in world.in_play and not is_helpless(world, victim):
        offset = offset_between(world, shover, victim)
        if steps(offset) <= 1:
            across, along = wind_up.aim if offset == HERE else offset
            shoves = {(shover, victim): (across, along)}
            answer = world.wind_ups.get(victim)
            if answer and not answer.weapon and answer.target == shover:
                shoves[victim, shover] = -across, -along
            return shoves
    world.tell(Happening.WHIFFED, shover, cells=(wind_up.aim,))
    return {}


def _strike(world: World, attacker: Entity, victim: Entity, weapon: Weapon, factor: int) -> None:
    combat = world.rules.combat
    if shelters(world, victim):
        return
    if factor == BLOCKED:
        world.tell(Happening.BLOCKED, victim, culprit=attacker)
        _wear(world, victim, Happening.GUARD_BROKE)
        if combat.stagger:
            world.stumbling[attacker] = combat.stagger
            _slow(world, attacker, combat.stagger)
        return
    blame(world, victim, attacker)
    world.immune[victim] = combat.immunity
    hurt(world, victim, weapon.damage * factor, Cause.WEAPON)
    if factor == DOUBLED:
        world.tell(Happening.DOUBLED, victim, culprit=attacker)
    if weapon.slow:
        _slow(world, victim, weapon.slow * factor)
        world.tell(Happening.SLOWED, victim, culprit=attacker)


def _slow(world: World, runner: Entity, ticks: int) -> None:
    world.slowed[runner] = max(ticks, world.slowed.get(runner, 0))


def _wear(world: World, runner: Entity, broken: Happening) -> None:
    item = world.items.get(runner)
    if item and (left := item.worn()):
        world.items[runner] = left
    elif item:
        del world.items[runner]
        world.tell(broken, runner, detail=item.weapon.name)
