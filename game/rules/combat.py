"""What beats what, and what a blow does. The core, aiming, bots and the HUD all ask here."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple, TypeVar

from game.rules.figures import Combat
from game.rules.weapons import Effects, Item, Kind, Weapon

T = TypeVar("T")

_RANGED = (Kind.RANGED,)
# In each cycle an entry beats the next, and the last beats the first.
_MELEE = (Kind.REGULAR, Kind.SWIFT, Kind.HEAVY)
_MAGIC = (Kind.ICE, Kind.WATER, Kind.FIRE)
_TYPES = (_MAGIC, _RANGED, _MELEE)


def _each_with_the_next(cycle: tuple[T, ...]) -> Iterable[tuple[T, T]]:
    return pairwise((*cycle, cycle[0]))


_BEATS = {*_each_with_the_next(_MELEE), *_each_with_the_next(_MAGIC)}
_BEATS |= {pair for types in _each_with_the_next(_TYPES) for pair in product(*types)}

FAMILIES = dict.fromkeys(_MELEE, "Melee") | dict.fromkeys(_MAGIC, "Magic") | {Kind.RANGED: "Ranged"}
"""The name of each kind's corner of the triangle."""

BLOCKED, PLAIN, DOUBLED = 0, 1, 2
NO_EFFECTS = Effects()


class Blow(NamedTuple):
    weapon: Weapon
    frenzied: bool = False
    """Adrenaline's second attack, which the first one's immunity does not stop."""


class Defender(NamedTuple):
    """All that matters about whoever a blow falls on."""

    item: Item | None = None
    immune: bool = False
    sheltered: bool = False
    exposed: bool = False
    """A foe with its guard down, which takes double damage."""
    parrying: bool = False
    helpless: bool = False
    """Flying or stumbling already."""


class Landing(Enum):
    IGNORED = auto()
    """The defender is still immune from the last blow."""
    PARRIED = auto()
    SHELTERED = auto()
    BLOCKED = auto()
    PLAIN = auto()
    DOUBLED = auto()


class Impact(NamedTuple):
    landing: Landing
    effects: Effects = NO_EFFECTS
    """On the defender."""
    immunity: int = 0
    """Ticks for which the defender then cannot be hit."""
    stagger: int = 0
    """Ticks for which the attacker stumbles and is slowed."""
    daze: int = 0
    """Ticks for which the defender stumbles, if this is in an arena."""


def resolve(blow: Blow, defender: Defender, figures: Combat) -> Impact:
    if defender.immune and not blow.frenzied:
        return Impact(Landing.IGNORED)
    if defender.sheltered:
        return Impact(Landing.SHELTERED)
    factor, effects = multiplier_against(blow.weapon.kind, defender.item), blow.weapon.effects
    if factor == BLOCKED:
        return Impact(Landing.BLOCKED, immunity=figures.block_immunity, stagger=figures.stagger)
    if factor == DOUBLED:
        effects = effects.times(DOUBLED)
        effects = replace(effects, slow=max(effects.slow, figures.doubled_slow))
        return Impact(Landing.DOUBLED, effects, figures.immunity, daze=figures.doubled_daze)
    if defender.exposed:
        effects = replace(effects, damage=effects.damage * DOUBLED)
        return Impact(Landing.DOUBLED, effects, figures.immunity)
    return Impact(Landing.PLAIN, effects, figures.immunity)


def resolve_shove(defender: Defender, figures: Combat) -> Landing:
    if defender.parrying:
        return Landing.PARRIED
    if defender.helpless or (defender.immune and figures.shove_immunity):
        return Landing.IGNORED
    return Landing.SHELTERED if defender.sheltered else Landing.PLAIN


def beats(one: Kind, other: Kind) -> bool:
    return (one, other) in _BEATS


def multiplier(attack: Kind, held: Kind | None, *, guard: bool = False) -> int:
    if held is None:
        return PLAIN
    if guard and beats(held, attack):
        return BLOCKED
    return DOUBLED if beats(attack, held) else PLAIN


def multiplier_against(attack: Kind, item: Item | None) -> int:
    return multiplier(attack, item.kind, guard=item.guard) if item else PLAIN
