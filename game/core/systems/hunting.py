"""The Hunter: what weapons do to it, how it gives chase, and when a hunt is over."""

from game.core.components import Hunter
from game.core.events import Event, Happening
from game.core.queries import offset_between
from game.core.store import Entity
from game.core.world import World
from game.errors import BadInputError
from game.rules.combat import DOUBLED, PLAIN
from game.rules.grid import offset_to, steps
from game.rules.outcome import NO_WINNER, End, Verdict

SIDESTEP = 8
"""Position units a tick."""


def add_hunter(world: World, entity: Entity, *, bulk: int) -> Hunter:
    figures = world.rules.hunt
    if not figures or not figures.targets or not set(figures.targets) <= world.health.keys():
        raise BadInputError("a hunt needs a Target in one of its seats")
    world.unarmed |= dict.fromkeys(figures.unarmed, True)
    hunter = world.hunters[entity] = Hunter(figures, bulk)
    return hunter


def quarry_of(world: World, hunter: Hunter) -> list[Entity]:
    """The Targets who are still in play."""
    return [seat for seat in hunter.figures.targets if seat in world.in_play]


def wound_hunter(world: World) -> None:
    for attack in [event for event in world.events if event.kind is Happening.ATTACKED]:
        for entity, hunter in world.hunters.items():
            assert attack.runner is not None
            offset, covered = offset_between(world, attack.runner, entity), attack.cells[1:]
            if any(steps(offset_to(cell, offset)) <= hunter.bulk for cell in covered):
                weapon = next(one for one in world.rules.weapons if one.name == attack.detail)
                damage = weapon.damage * (DOUBLED if hunter.is_open(world.tick) else PLAIN)
                hunter.damage += damage
                hunter.hit_at = world.tick
                hunter.staggered_until = world.tick + hunter.figures.stagger + weapon.slow
                body = world.bodies[entity]
                hit = Event(Happening.HUNTER_HIT, body.x, body.y, attack.runner, amount=damage)
                world.events.append(hit)


def give_chase(world: World) -> None:
    """It keeps to the lane of the hindmost Target, but catches anyone whom it draws level with."""
    for entity, hunter in world.hunters.items():
        if world.tick >= hunter.staggered_until:
            body = world.bodies[entity]
            body.y += world.chasers[entity].pace
            targets = (world.bodies[seat] for seat in quarry_of(world, hunter))
            hindmost = min(targets, key=lambda target: target.y, default=body)
            body.x += max(-SIDESTEP, min(SIDESTEP, hindmost.x - body.x))


def call_the_hunt(world: World) -> None:
    """Everyone loses with any Target, and wins once all the Targets are home."""
    for hunter in world.hunters.values():
        targets = hunter.figures.targets
        if any(seat in world.fates for seat in targets):
            world.outcome = NO_WINNER
        elif all(seat in world.finished_at for seat in targets):
            world.outcome = Verdict(targets[0], End.FINISH)
