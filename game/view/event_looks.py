"""What each kind of event looks like."""

from dataclasses import dataclass

from game.core.events import Event, Happening
from game.rules.outcome import Cause

CHEST = 10
"""Pixels above a runner's feet at which blows land."""


@dataclass(frozen=True, slots=True)
class EventLook:
    effect: str = ""
    """The name of an animation in the effects sheet."""
    height: int = CHEST
    word: str = ""
    """For the runner's caption. It is loud if the screen shakes."""
    shake: float = 0
    sparks: int = 0
    in_front: bool = False
    """Of the runners, which only something brief may be."""


LOOKS = {
    Happening.HOPPED: EventLook("step", height=-4),
    Happening.LANDED: EventLook("dust", height=-4),
    Happening.BUMPED: EventLook("spark"),
    Happening.SHOVED: EventLook("shove", shake=1.5),
    Happening.PARRIED: EventLook("parry", word="PARRY!", shake=4),
    Happening.FEINTED: EventLook("dust", height=-4, word="FEINT"),
    Happening.LOST_BALANCE: EventLook(word="MISS"),
    Happening.THROWN_BACK: EventLook("shove", shake=2),
    Happening.HURT: EventLook("hit", shake=2, sparks=4),
    Happening.DOUBLED: EventLook("hit_double", word="x2", shake=3, sparks=6),
    Happening.BLOCKED: EventLook("block", word="BLOCK", shake=2, sparks=8, in_front=True),
    Happening.SHELTERED: EventLook("shelter", height=-6, word="SAFE"),
    Happening.CONVERTED: EventLook("convert", in_front=True),
    Happening.GUARD_BROKE: EventLook("guard_break", in_front=True),
    Happening.WEAPON_SPENT: EventLook("smoke"),
    Happening.PICKED_UP: EventLook("pickup"),
    Happening.DROPPED: EventLook("dust", height=-4),
    Happening.STASH_APPEARED: EventLook("pickup", height=4),
    Happening.TRAP_SPRUNG: EventLook("dust", height=0),
    Happening.STRUCK: EventLook(height=0, shake=2, sparks=3),
    Happening.BOOSTED: EventLook("smoke", height=-4, word="BOOST"),
    Happening.SWITCHED: EventLook("dust", height=0),
    Happening.GATE_OPENED: EventLook("pickup", height=4),
    Happening.GATE_SHUT: EventLook("dust", height=0, shake=0.7),
    Happening.CART_CRASHED: EventLook("knockout", shake=2, sparks=8),
    Happening.SLIPSTREAMED: EventLook("smoke", height=-4),
    Happening.MOUNTED: EventLook("smoke", height=-4),
    Happening.DISMOUNTED: EventLook("smoke", height=-4),
    Happening.CART_ENTERED: EventLook("dust", height=0, shake=0.7),
    Happening.WENT_OUT: EventLook("knockout", word="OUT", shake=5, sparks=10),
    Happening.FOE_HIT: EventLook("hit_double", height=36, shake=2, sparks=8, in_front=True),
    Happening.FOE_FELL: EventLook("knockout", height=30, shake=5, sparks=30, in_front=True),
    Happening.HELPED: EventLook("pickup", word="THIS WAY!"),
    Happening.AMBUSHED: EventLook("dust", height=-4, word="HALT!", shake=1),
    Happening.ALARMED: EventLook(word="ALARM!", shake=2),
}
# A cloud would hide a runner who falls, or is squashed flat.
WENT_OUT_LOOKS: dict[str, EventLook] = {
    Cause.EDGE: EventLook(shake=2),
    Cause.FALL: EventLook(word="OUT", shake=3),
    Cause.CHASER: EventLook("dust", height=-4, word="OUT", shake=5, sparks=10),
    Cause.CART: EventLook("hit_double", word="OUT", shake=5, sparks=10),
}
HELPED_LOOKS = {
    "stealth": EventLook("pickup", word="Psst! This way"),
    "tech": EventLook("pickup", word="Lock picked"),
    "charm": EventLook("pickup", word="They're with me"),
    "attack": EventLook("hit_double", word="SMASH!", shake=3, sparks=8),
    "rescue": EventLook("block", word="RUN!", shake=3, sparks=6),
}


def look_of(event: Event) -> EventLook | None:
    if event.kind is Happening.HELPED and event.detail in HELPED_LOOKS:
        return HELPED_LOOKS[event.detail]
    if event.kind is Happening.WENT_OUT and event.detail in WENT_OUT_LOOKS:
        return WENT_OUT_LOOKS[event.detail]
    return LOOKS.get(event.kind)
