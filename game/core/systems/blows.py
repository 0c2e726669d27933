"""Lands shoves and attacks whose wind-up is over. What an attack does is for rules/combat.py."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.components import Swing, WindUp
from game.core.events import Happening
from game.core.harm import blame, hurt, push
from game.core.queries import as_defender, is_helpless, offset_between, rivals
from game.core.store import Entity
from game.core.world import World
from game.rules.combat import Blow, Impact, Landing, resolve
from game.rules.grid import HERE, Cell, steps
from game.rules.outcome import Cause
from game.rules.weapons import Weapon, area


@dataclass(frozen=True, slots=True)
class Hit:
    attacker: Entity
    victim: Entity
    impact: Impact


class Shove(NamedTuple):
    shover: Entity
    victim: Entity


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
    shoves: dict[Shove, Cell] = {}
    for runner in world.dice.shuffled(due):
        wind_up = world.wind_ups[runner]
        if wind_up.weapon:
            hits += _judge_attack(world, runner, wind_up, wind_up.weapon)
        else:
            shoves |= _judge_shove(world, runner, wind_up)
    for runner in due:
        if world.wind_ups.pop(runner).weapon:
            _wear(world, runner, Happening.WEAPON_SPENT)
    for hit in hits:
        _apply(world, hit)
    for shove, direction in shoves.items():
        push(world, shove.shover, shove.victim, direction)


def _judge_attack(world: World, attacker: Entity, wind_up: WindUp, weapon: Weapon) -> list[Hit]:
    blow, covered = Blow(weapon, wind_up.frenzied), area(weapon.shape, weapon.reach, wind_up.aim)
    world.tell(Happening.ATTACKED, attacker, detail=weapon.name, cells=(wind_up.aim, *covered))
    if world.foes:
        world.swings.append(Swing(attacker, blow, covered))
    return [
        Hit(attacker, rival, resolve(blow, as_defender(world, rival), world.rules.combat))
        for rival in rivals(world, attacker)
        if offset_between(world, attacker, rival) in covered
    ]


def _judge_shove(world: World, shover: Entity, wind_up: WindUp) -> dict[Shove, Cell]:
    """With its direction. If the victim is about to shove back, both fly."""
    victim = wind_up.target
    if victim is not None and victim in world.in_play and not is_helpless(world, victim):
        offset = offset_between(world, shover, victim)
        if steps(offset) <= 1:
            across, along = wind_up.aim if offset == HERE else offset
            shoves = {Shove(shover, victim): (across, along)}
            answer = world.wind_ups.get(victim)
            if answer and not answer.weapon and answer.target == shover:
                shoves[Shove(victim, shover)] = -across, -along
            return shoves
    world.tell(Happening.WHIFFED, shover, cells=(wind_up.aim,))
    return {}


def _apply(world: World, hit: Hit) -> None:
    attacker, victim, impact = hit.attacker, hit.victim, hit.impact
    match impact.landing:
        case Landing.SHELTERED:
            world.tell(Happening.SHELTERED, victim)
        case Landing.BLOCKED:
            world.tell(Happening.BLOCKED, victim, culprit=attacker)
            _wear(world, victim, Happening.GUARD_BROKE)
            if impact.stagger:
                world.stumbling[attacker] = impact.stagger
                _slow(world, attacker, impact.stagger)
        case Landing.PLAIN | Landing.DOUBLED:
            blame(world, victim, attacker)
            world.immune[victim] = impact.immunity
            _apply_effects(world, hit)


def _apply_effects(world: World, hit: Hit) -> None:
    victim, effects = hit.victim, hit.impact.effects
    hurt(world, victim, effects.damage, Cause.WEAPON)
    if hit.impact.landing is Landing.DOUBLED:
        world.tell(Happening.DOUBLED, victim, culprit=hit.attacker)
    if effects.slow:
        _slow(world, victim, effects.slow)
        world.tell(Happening.SLOWED, victim, culprit=hit.attacker)


def _slow(world: World, runner: Entity, ticks: int) -> None:
    world.slowed[runner] = max(ticks, world.slowed.get(runner, 0))


def _wear(world: World, runner: Entity, broken: Happening) -> None:
    item = world.items.get(runner)
    if item and (left := item.worn()):
        world.items[runner] = left
    elif item:
        del world.items[runner]
        world.tell(broken, runner, detail=item.weapon.name)
