"""The button that a player could press just now, and might not think of."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.core.command import ABILITY, ATTACK, SHOVE, Command
from game.core.queries import abilities_on_offer, weapon_of
from game.core.store import Entity
from game.core.world import World
from game.rules.abilities import Ability
from game.view.badge import on_a_plate
from game.view.style import Colour
from game.view.text import rendered


class Offer(NamedTuple):
    button: Command
    words: str


HAUNT = Offer(SHOVE, "HAUNT")
_ABILITIES = {
    Ability.SUPER_RUSH: Offer(ABILITY, "SUPER RUSH"),
    Ability.RUSH: Offer(ATTACK, "RUSH"),
    Ability.ADRENALINE: Offer(ATTACK, "ATTACK TWICE"),
}
"""Only the first that is on offer is shown."""


def offer_to(world: World, seat: Entity) -> Offer | None:
    if world.outcome:
        return None
    if seat not in world.in_play:
        ghost = world.ghosts.get(seat)
        return HAUNT if ghost and ghost.marker and world.tick >= ghost.ready_at else None
    abilities = abilities_on_offer(world, seat)
    for ability, offer in _ABILITIES.items():
        if ability in abilities and (ability is not Ability.ADRENALINE or weapon_of(world, seat)):
            return offer
    return None


def offer_picture(offer: Offer, prompt: Callable[[Command], Surface], colour: Colour) -> Surface:
    return _button_and_words(prompt(offer.button), offer.words, colour)


@lru_cache(maxsize=16)
def _button_and_words(button: Surface, words: str, colour: Colour) -> Surface:
    text = rendered(words, colour)
    beside = button.width + 1, (button.height - text.height) // 2
    return on_a_plate((button, (0, 0)), (text, beside))
