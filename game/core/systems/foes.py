"""Lands attacks on foes: the things, other than runners, that a mode gives runners to fight."""

from game.core.components import Foe, Swing
from game.core.events import Event, Happening
from game.core.queries import offset_between
from game.core.store import Entity
from game.core.world import World
from game.rules.combat import Defender, resolve
from game.rules.grid import offset_to, steps


def hit_foes(world: World) -> None:
    """A mode with foes runs this first among its threats, once the runners have moved."""
    for swing in world.swings:
        for entity in foes_under(world, swing):
            _hit(world, swing, entity, world.foes[entity])
    world.swings.clear()


def foes_under(world: World, swing: Swing) -> list[Entity]:
    under = []
    for entity, foe in world.foes.items():
        offset = offset_between(world, swing.attacker, entity)
        if any(steps(offset_to(cell, offset)) <= foe.bulk for cell in swing.covered):
            under.append(entity)
    return under


def _hit(world: World, swing: Swing, entity: Entity, foe: Foe) -> None:
    defender = Defender(exposed=foe.is_exposed(world.tick))
    effects = resolve(swing.blow, defender, world.rules.combat).effects
    foe.damage += effects.damage
    foe.hit_at = world.tick
    foe.staggered_until = world.tick + foe.stagger + effects.slow
    body = world.bodies[entity]
    hit = Event(Happening.FOE_HIT, body.x, body.y, swing.attacker, amount=effects.damage)
    world.events.append(hit)
