"""What each kind of event looks like."""

from dataclasses import dataclass

from game.core.events import Event, Happening
from game.rules.outcome import Cause
from game.view.style import GOLD, GREEN, ICE, WHITE, Colour

CHEST = 10
"""Pixels above a runner's feet at which blows land."""


@dataclass(frozen=True, slots=True)
class EventLook:
    effect: str = ""
    """The name of an animation in the effects sheet."""
    height: int = CHEST
    word: str = ""
    colour: Colour = WHITE
    shake: float = 0
    sparks: int = 0
    underfoot: bool = False


LOOKS = {
    Happening.HOPPED: EventLook("step", height=-4),
    Happening.LANDED: EventLook("dust", height=-4),
    Happening.BUMPED: EventLook("spark"),
    Happening.SHOVED: EventLook("shove", shake=1.5),
    Happening.PARRIED: EventLook("parry", word="PARRY!", colour=ICE, shake=4, underfoot=True),
    Happening.FEINTED: EventLook("dust", height=-4, word="FEINT", colour=GOLD),
    Happening.LOST_BALANCE: EventLook(word="MISS"),
    Happening.THROWN_BACK: EventLook("shove", shake=2),
    Happening.HURT: EventLook("hit", shake=2, sparks=4),
    Happening.DOUBLED: EventLook("hit_double", word="x2", colour=GOLD, shake=3, sparks=6),
    Happening.BLOCKED: EventLook("block", word="BLOCK", colour=ICE, shake=2, sparks=8),
    Happening.SLOWED: EventLook(word="SLOW", colour=ICE),
    Happening.SHELTERED: EventLook("shelter", height=-6, word="SAFE", colour=GREEN),
    Happening.CONVERTED: EventLook("convert"),
    Happening.GUARD_BROKE: EventLook("guard_break"),
    Happening.WEAPON_SPENT: EventLook("smoke"),
    Happening.PICKED_UP: EventLook("pickup"),
    Happening.DROPPED: EventLook("dust", height=-4),
    Happening.STASH_APPEARED: EventLook("pickup", height=4),
    Happening.TRAP_SPRUNG: EventLook("dust", height=0),
    Happening.STRUCK: EventLook(height=0, shake=2, sparks=3),
    Happening.SLIPSTREAMED: EventLook("smoke", height=-4, word="BOOST"),
    Happening.MOUNTED: EventLook("smoke", height=-4),
    Happening.DISMOUNTED: EventLook("smoke", height=-4),
    Happening.CART_ENTERED: EventLook("dust", height=0, shake=0.7),
    Happening.WENT_OUT: EventLook("knockout", shake=5, sparks=10, underfoot=True),
    Happening.FOE_HIT: EventLook("hit_double", height=36, shake=2, sparks=8),
    Happening.FOE_FELL: EventLook("knockout", height=30, shake=5, sparks=30),
}
# A cloud would hide a runner who falls, or is squashed flat.
WENT_OUT_LOOKS: dict[str, EventLook] = {
    Cause.EDGE: EventLook(shake=2),
    Cause.CART: EventLook("hit", shake=5, sparks=10),
}


def look_of(event: Event) -> EventLook | None:
    if event.kind is Happening.WENT_OUT and event.detail in WENT_OUT_LOOKS:
        return WENT_OUT_LOOKS[event.detail]
    return LOOKS.get(event.kind)
