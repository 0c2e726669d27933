"""The secret pick before a duel. A direction names a kind; each press takes its next weapon."""

from game.core.command import FACE_BUTTONS, NOTHING, direction_of
from game.core.events import Happening
from game.core.world import World
from game.rules.grid import COMPASS
from game.rules.weapons import Item, Kind

WHEEL = dict(
    zip(
        (*COMPASS[:4], *COMPASS[5:]),
        (Kind.RANGED, Kind.REGULAR, Kind.SWIFT, Kind.HEAVY, Kind.ICE, Kind.WATER, Kind.FIRE),
        strict=True,
    )
)
"""Ranged at the top, Melee down the right and Magic down the left."""


def pick_weapons(world: World, settle: int, truce: int) -> None:
    """It closes `settle` ticks after everyone has picked, and a truce follows."""
    if not world.picks:
        return
    for runner, pick in world.picks.items():
        intent = world.intents[runner]
        intent.button = NOTHING
        if intent.pressed & FACE_BUTTONS and (kind := WHEEL.get(direction_of(intent.held))):
            weapons = world.rules.weapons_of(kind)
            following = weapons.index(pick.weapon) + 1 if pick.weapon in weapons else 0
            pick.weapon = weapons[following % len(weapons)]
            world.tell(Happening.CHOSE_WEAPON, runner)
    picks = world.picks.values()
    if all(pick.weapon for pick in picks):
        for pick in picks:
            pick.closes_at = min(pick.closes_at, world.tick + settle)
    if all(world.tick >= pick.closes_at for pick in picks):
        _hand_out(world, truce)


def _hand_out(world: World, truce: int) -> None:
    for runner, pick in world.picks.items():
        weapon = pick.weapon or world.dice.pick(world.rules.weapons)
        world.items[runner] = Item.unbreakable(weapon)
        world.stamina[runner].action_at = world.tick + truce
        world.tell(Happening.PICKED_UP, runner, detail=weapon.name)
    world.picks.clear()
    world.began_at = world.tick
