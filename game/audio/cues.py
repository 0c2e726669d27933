"""Which sound goes with which event, and how loud the threat is."""

from collections.abc import Collection, Iterable

from game.audio.mixer import Mixer
from game.core.events import Event, Happening
from game.core.queries import chaser_lead
from game.core.world import World
from game.match.stand_ins import detail_shown
from game.rules.figures import Rules
from game.rules.grid import HALF_TILE
from game.rules.outcome import Cause

CARTS_AT_LOUDEST = 12
QUIETEST_THREAT, LOUDEST_THREAT = 0.15, 0.7
"""Any louder, and its rumble would bury the low layers of the music."""

SOUNDS = {
    Happening.HOPPED: "hop",
    Happening.LANDED: "land",
    Happening.BUMPED: "bump",
    Happening.REFUSED: "not_yet",
    Happening.WOUND_UP: "windup",
    Happening.WHIFFED: "whiff",
    Happening.GLANCED_OFF: "glance",
    Happening.LOST_BALANCE: "teeter",
    Happening.RAISED_GUARD: "raise_guard",
    Happening.PARRIED: "parry",
    Happening.FEINTED: "feint",
    Happening.SHOVED: "shove",
    Happening.THROWN_BACK: "bounce",
    Happening.HURT: "hit",
    Happening.DOUBLED: "hit_double",
    Happening.BLOCKED: "block",
    Happening.SLOWED: "slowed",
    Happening.SHELTERED: "shelter",
    Happening.CONVERTED: "convert",
    Happening.GUARD_BROKE: "guard_break",
    Happening.WEAPON_SPENT: "item_spent",
    Happening.PICKED_UP: "pickup",
    Happening.DROPPED: "drop",
    Happening.STASH_APPEARED: "stash_appear",
    Happening.TRAP_SPRUNG: "trap_click",
    Happening.STRUCK: "trap_strike",
    Happening.BOOSTED: "boost",
    Happening.CARRIED: "belt",
    Happening.TIMED_ON: "timed_on",
    Happening.SWITCHED: "switch",
    Happening.GATE_OPENED: "gate_open",
    Happening.GATE_SHUT: "gate_shut",
    Happening.CART_CRASHED: "cart_crash",
    Happening.SLIPSTREAMED: "slipstream",
    Happening.HIT_STRIDE: "stride",
    Happening.DISMOUNTED: "land",
    Happening.CART_ANNOUNCED: "cart_warning",
    Happening.CART_ENTERED: "cart_enter",
    Happening.WENT_OUT: "out",
    Happening.FINISHED: "finish",
    Happening.CHOSE_WEAPON: "pick",
    Happening.ORDERED: "pick",
    Happening.HAUNTED: "haunt",
    Happening.FOE_HIT: "block",
    Happening.FOE_AIMED: "cart_warning",
    Happening.FOE_FELL: "guard_break",
    Happening.HELPED: "switch",
    Happening.AMBUSHED: "haunt",
    Happening.ALARMED: "cart_warning",
}
SOUNDS_BY_CAUSE: dict[Happening, dict[str, str]] = {
    Happening.HURT: {Cause.OBSTACLE: "obstacle", Cause.FALL: "fall", Cause.TIMED: "scorch"},
    Happening.WENT_OUT: {
        Cause.CHASER: "squash",
        Cause.CART: "run_over",
        Cause.EDGE: "splash",
        Cause.FALL: "plummet",
        Cause.GHOST: "spirited_away",
        Cause.TURNED_BACK: "turn_back",
    },
    Happening.STRUCK: {Cause.HUNTER: "flamejet"},
    Happening.HELPED: {"attack": "cart_crash", "rescue": "parry"},
    Happening.WOUND_UP: {"": "shove_windup"},
}
ONLY_FOR_HUMANS = (Happening.REFUSED, Happening.HIT_STRIDE)
"""These come often, and matter only to whoever holds the pad."""
DROWNED_BY_A_PARRY = ("shove", "teeter")


def sound_of(event: Event, rules: Rules) -> str:
    """Weapons, abilities and vehicles have sounds of their own names."""
    by_cause = SOUNDS_BY_CAUSE.get(event.kind, {})
    return by_cause.get(event.detail) or SOUNDS.get(event.kind) or detail_shown(event, rules)


def play_events(
    mixer: Mixer, world: World, events: Iterable[Event], humans: Collection[int]
) -> None:
    middle = (world.course.columns - 1) * HALF_TILE
    # Two of one sound at once would only be louder.
    sounds = {
        sound_of(event, world.rules): event
        for event in events
        if event.kind not in ONLY_FOR_HUMANS or event.runner in humans
    }
    for name, event in sounds.items():
        if not ("parry" in sounds and name in DROWNED_BY_A_PARRY):
            mixer.play(name, event.x / middle - 1)


def threat_loudness(world: World) -> float:
    nearness = min(1, len(world.carts) / CARTS_AT_LOUDEST)
    for chaser in world.chasers.values():
        lead = min((chaser_lead(world, runner) or 0 for runner in world.in_play), default=0)
        nearness = 1 - min(1, lead / chaser.most_gap)
    return QUIETEST_THREAT + (LOUDEST_THREAT - QUIETEST_THREAT) * nearness
