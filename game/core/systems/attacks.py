"""Attacks with weapons: whom they cover, and applying what rules/combat.py says they do."""

from dataclasses import dataclass

from game.core.components import Swing, WindUp
from game.core.events import Happening
from game.core.harm import blame, give_burst, hurt
from game.core.queries import as_defender, offset_between, rivals
from game.core.store import Entity
from game.core.systems.foes import foes_under
from game.core.systems.guarding import convert_in_time
from game.core.terrain import can_see, unscreened
from game.core.world import World
from game.rules.combat import Blow, Impact, Landing, resolve
from game.rules.outcome import Cause
from game.rules.weapons import area


@dataclass(frozen=True, slots=True)
class Hit:
    attacker: Entity
    victim: Entity
    impact: Impact


def judge_attack(world: World, attacker: Entity, wind_up: WindUp, hits: list[Hit]) -> bool:
    """Adds its hits to the others, and says whether it found a mark."""
    weapon = wind_up.weapon
    assert weapon
    blow, covered = Blow(weapon, wind_up.frenzied), area(weapon.shape, weapon.reach, wind_up.aim)
    shown = unscreened(world, attacker, covered)
    world.tell(Happening.ATTACKED, attacker, detail=weapon.name, cells=(wind_up.aim, *shown))
    landed = False
    if world.foes:
        world.swings.append(Swing(attacker, blow, shown))
        landed = bool(foes_under(world, world.swings[-1]))
    for rival in rivals(world, attacker):
        if offset_between(world, attacker, rival) in covered and can_see(world, attacker, rival):
            convert_in_time(world, rival, weapon)
            impact = resolve(blow, as_defender(world, rival), world.rules.combat)
            hits.append(Hit(attacker, rival, impact))
            if impact.landing not in (Landing.IGNORED, Landing.SHELTERED):
                landed = True
    return landed


def apply_hit(world: World, hit: Hit) -> None:
    attacker, victim, impact = hit.attacker, hit.victim, hit.impact
    match impact.landing:
        case Landing.IGNORED:
            world.tell(Happening.GLANCED_OFF, victim, culprit=attacker)
        case Landing.SHELTERED:
            world.tell(Happening.SHELTERED, victim)
        case Landing.BLOCKED:
            world.tell(Happening.BLOCKED, victim, culprit=attacker)
            _wear(world, victim, Happening.GUARD_BROKE)
            give_burst(world, victim, world.rules.combat.block_burst)
            if impact.immunity:
                world.immune[victim] = impact.immunity
            if impact.stagger:
                world.stumbling[attacker] = impact.stagger
                _slow(world, attacker, impact.stagger)
        case Landing.PLAIN | Landing.DOUBLED:
            blame(world, victim, attacker)
            world.immune[victim] = impact.immunity
            _apply_effects(world, hit)


def wear_weapon(world: World, attacker: Entity) -> None:
    _wear(world, attacker, Happening.WEAPON_SPENT)


def _apply_effects(world: World, hit: Hit) -> None:
    victim, effects = hit.victim, hit.impact.effects
    hurt(world, victim, effects.damage, Cause.WEAPON)
    if hit.impact.landing is Landing.DOUBLED:
        world.tell(Happening.DOUBLED, victim, culprit=hit.attacker)
    if hit.impact.daze and not world.is_race:
        world.stumbling[victim] = hit.impact.daze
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
