"""Orders mode: what a bot does with its action in a race. It strikes only when that pays."""

from game.ai.mind import Mind
from game.ai.orders_feuds import Feuds
from game.ai.orders_routes import Routes
from game.ai.traits import Skill
from game.core.command import ATTACK, CONVERT, SHOVE
from game.core.components import Order
from game.core.queries import cell_of, offset_between, rivals, weapon_of
from game.core.store import Entity
from game.core.targeting import FATAL, LOST_ROW, Opening, attack_options, shove_options
from game.core.world import World
from game.rules.combat import beats
from game.rules.grid import Cell, heading
from game.rules.weapons import Weapon, area, can_reach

LOST_RIDE = FATAL
"""In one turn the leader's ride drags the truck up to whoever has missed theirs."""
NEEDS_RIDES = 1.25
"""A chaser this many times as fast as a runner cannot be escaped on foot."""

# The part of a rival's loss that is this runner's gain. The other rivals share the rest.
STAKE_IN_A_THREAT = 0.75
STAKE_IN_A_LOSER = 0.35
LEAST_BOLDNESS = 0.1

ATTACKED = 0.7
"""The chance that an armed rival within reach attacks."""
GUARDED = 0.5
"""The chance that a rival who could block an attack does."""
FORESEEN = 0.7
"""The chance that a shoved runner has chosen moves that allow for it."""


def best_action(mind: Mind, world: World, feuds: Feuds, routes: Routes) -> Order:
    """An order with no moves yet."""
    seat, tastes = mind.seat, mind.personality
    choices = [(mind.skill.picky, Order())]
    for opening in shove_options(world, seat):
        harm = _shove_harm(world, routes, opening.target, opening.aim)
        gain = tastes.shoving * harm * _stake_in(mind, world, opening.target)
        gain -= _price_of_a_feud(world, seat, feuds, opening.target)
        choices.append((gain, Order(action=SHOVE, aim=opening.aim)))
    if weapon := weapon_of(world, seat):
        openings = attack_options(world, seat, weapon)
        for opening in openings:
            covered = area(weapon.shape, weapon.reach, opening.aim)
            hits = [one for one in openings if one.aim in covered]
            gain = sum(_hit_gain(mind, world, feuds, weapon, hit) for hit in hits)
            choices.append((gain, Order(action=ATTACK, aim=heading(opening.aim))))
        # Converting is done at once, so the guard is up before this turn's attacks land.
        gain = tastes.guarding * ATTACKED * _damage_to_block(world, seat)
        choices.append((gain, Order(action=CONVERT)))
    _, best = max(choices, key=lambda choice: choice[0])
    return best


def boldness(skill: Skill) -> float:
    """A cunning bot knows what a blow or a weapon is worth. A simple one undervalues them."""
    return LEAST_BOLDNESS + (1 - LEAST_BOLDNESS) * skill.guile / 100


def setback(world: World) -> float:
    """What it costs to be shoved back or slowed."""
    on_foot = world.plain_pace
    needs_rides = any(chaser.pace >= NEEDS_RIDES * on_foot for chaser in world.chasers.values())
    return LOST_RIDE if needs_rides else LOST_ROW


def _hit_gain(mind: Mind, world: World, feuds: Feuds, weapon: Weapon, hit: Opening) -> float:
    harm, price = hit.harm, 0.0
    if weapon.effects.slow and harm > 0:
        harm = min(FATAL, harm + setback(world))
        price += _price_of_a_feud(world, mind.seat, feuds, hit.target)
    if _could_block(world, hit.target, weapon):
        price += GUARDED * setback(world)
    return mind.personality.attacking * harm * _stake_in(mind, world, hit.target) - price


def _could_block(world: World, rival: Entity, weapon: Weapon) -> bool:
    """With a guard, or by making one. Whoever is blocked is slowed."""
    item = world.items.get(rival)
    return item is not None and beats(item.kind, weapon.kind)


def _stake_in(mind: Mind, world: World, target: Entity) -> float:
    """There is less to gain from harming someone who is losing to it anyway."""
    if target in world.foes:
        return 1.0
    is_losing = _standing(world, target) < _standing(world, mind.seat)
    return boldness(mind.skill) * (STAKE_IN_A_LOSER if is_losing else STAKE_IN_A_THREAT)


def _standing(world: World, runner: Entity) -> tuple[int, int]:
    """As the finish is judged: by rows, and then by HP."""
    return cell_of(world, runner)[1], world.health[runner].hp


def _price_of_a_feud(world: World, seat: Entity, feuds: Feuds, rival: Entity) -> float:
    """What a shove in return would cost. The nearer the finish, the less time there is for one."""
    if feuds.owes_a_shove(rival):
        return 0.0
    finish = world.course.finish_row
    share_left = 1 - cell_of(world, seat)[1] / finish if finish else 1.0
    return share_left * setback(world)


def _shove_harm(world: World, routes: Routes, victim: Entity, direction: Cell) -> float:
    """The landing hurts, and then the victim's moves begin from the wrong tile."""
    start = cell_of(world, victim)
    landing = routes.shoved(start, direction)
    if not landing or landing.damage >= world.health[victim].hp:
        return FATAL
    moves = routes.likely_moves(start)
    surprised = routes.merit(landing.end, moves)
    prepared = routes.merit(landing.end, routes.likely_moves(landing.end))
    spoilt = routes.merit(start, moves) - FORESEEN * prepared - (1 - FORESEEN) * surprised
    return min(FATAL, landing.damage + LOST_ROW * (start[1] - landing.end[1]) + spoilt)


def _damage_to_block(world: World, seat: Entity) -> int:
    """What rivals in reach could deal, that its weapon would stop if it were made a guard."""
    damage = 0
    for rival in rivals(world, seat):
        weapon = weapon_of(world, rival)
        if not weapon or not can_reach(weapon, offset_between(world, rival, seat)):
            continue
        if _could_block(world, seat, weapon):
            damage += weapon.effects.damage
    return damage
