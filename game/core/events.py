"""What happened in a tick. Effects, sound and statistics follow these and never the reverse."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.core.store import Entity
from game.rules.grid import Cell


class Happening(StrEnum):
    HOPPED = auto()
    LANDED = auto()
    BUMPED = auto()
    """Against a wall or railing."""
    REFUSED = auto()
    """`cells` holds the direction, if it was a hop."""
    WOUND_UP = auto()
    """`detail` is the weapon, or empty for a shove."""
    ATTACKED = auto()
    """`detail` is the weapon and `cells` the offsets that it covered, the aim first."""
    WHIFFED = auto()
    GLANCED_OFF = auto()
    """A blow met a runner who is immune."""
    LOST_BALANCE = auto()
    RAISED_GUARD = auto()
    PARRIED = auto()
    """`culprit` is the shover."""
    FEINTED = auto()
    SHOVED = auto()
    THROWN_BACK = auto()
    HURT = auto()
    """`detail` is the cause and `amount` the HP lost."""
    DOUBLED = auto()
    BLOCKED = auto()
    SLOWED = auto()
    SHELTERED = auto()
    CONVERTED = auto()
    GUARD_BROKE = auto()
    WEAPON_SPENT = auto()
    PICKED_UP = auto()
    """`detail` is the weapon."""
    DROPPED = auto()
    STASH_APPEARED = auto()
    TRAP_SPRUNG = auto()
    STRUCK = auto()
    BOOSTED = auto()
    CARRIED = auto()
    """By a belt. `cells` holds the direction."""
    TIMED_ON = auto()
    """A timed hazard near a runner has come on."""
    SWITCHED = auto()
    GATE_OPENED = auto()
    GATE_SHUT = auto()
    SLIPSTREAMED = auto()
    HIT_STRIDE = auto()
    USED_ABILITY = auto()
    """`detail` is the ability."""
    MOUNTED = auto()
    """`detail` is the vehicle."""
    DISMOUNTED = auto()
    CART_ANNOUNCED = auto()
    CART_ENTERED = auto()
    CART_CRASHED = auto()
    WENT_OUT = auto()
    """`detail` is the cause."""
    FINISHED = auto()
    CHOSE_WEAPON = auto()
    ORDERED = auto()
    HAUNTED = auto()
    FOE_HIT = auto()
    """`amount` is the damage, and `runner` who dealt it."""
    FOE_AIMED = auto()
    FOE_FELL = auto()
    HELPED = auto()
    """By one of a getaway's crew. `detail` is how."""
    AMBUSHED = auto()
    """`runner` is the guard who has left its post."""
    ALARMED = auto()


@dataclass(slots=True)
class Event:
    kind: Happening
    x: int
    y: int
    runner: Entity | None = None
    culprit: Entity | None = None
    amount: int = 0
    detail: str = ""
    cells: tuple[Cell, ...] = ()
