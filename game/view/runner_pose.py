"""Chooses a runner's pose from what it is doing, or has just done."""

from dataclasses import dataclass
from functools import cache

from game.core.command import DOWN
from game.core.components import Hop
from game.core.events import Event, Happening
from game.core.store import Entity
from game.core.world import World
from game.match.stand_ins import vehicle_shown
from game.rules.grid import Cell, heading
from game.rules.outcome import Verdict

FEET = 5
"""Pixels below a tile's middle at which a runner stands."""
HEAD = 31
"""Pixels from its feet to the top of its head."""
GESTURE_TICKS = 12
OVERREACH_TICKS = 4
"""How long a blow that has missed is held, before its runner begins to teeter."""

# Frames of the hop, of any gesture, and of a held item. A negative one counts from the end.
TAKING_OFF, IN_THE_AIR, LANDING = range(3)
WINDING_UP, FOLLOWING_THROUGH, RECOVERING = 0, -2, -1
CARRIED, RAISED, SWUNG = range(3)

_FACINGS = {(0, 1): "up", (0, -1): "down"}
_GESTURES = {
    Happening.ATTACKED: "attack",
    Happening.WHIFFED: "shove",
    Happening.HURT: "hurt",
    Happening.BLOCKED: "guard",
    Happening.CONVERTED: "guard",
}


@dataclass(frozen=True, slots=True)
class Pose:
    animation: str
    frame: int | None = None
    """None lets the animation loop."""


RUNNING = Pose("run_up")
TEETERING = Pose("teeter")
GUARDING = Pose("guard_down")
PANICKING = Pose("panic")
WAITING = Pose("idle_down")
STANDING_ON_A_RIDE = Pose("ride_stand")
SITTING_ON_A_RIDE = Pose("ride_sit")


def has_won(world: World, seat: Entity) -> bool:
    if not isinstance(world.outcome, Verdict) or world.outcome.winner is None:
        return False
    return world.teams[world.outcome.winner] == world.teams[seat]


class PoseChooser:
    """A gesture is the pose that follows an event, which the world itself does not remember."""

    def __init__(self, world: World, seat: Entity) -> None:
        self._world, self._seat = world, seat
        self._gesture = ""
        self._gesture_until = 0
        self._gesture_facing: Cell | None = None

    def notice(self, event: Event, age: int) -> None:
        if event.runner == self._seat and event.kind in _GESTURES:
            self._begin_gesture(_GESTURES[event.kind], age, event)
        elif event.culprit == self._seat and event.kind is Happening.SHOVED:
            self._begin_gesture("shove", age, event)

    def pose(self, age: int, in_peril: bool) -> Pose:
        """The first that applies wins."""
        world, seat = self._world, self._seat
        if world.outcome:
            return self._after_the_round()
        facing = world.bodies[seat].facing
        if seat in world.flights or seat in world.stumbling:
            return _turned("hurt", facing)
        if seat in world.wind_ups:
            return _turned("attack" if world.wind_ups[seat].weapon else "shove", facing, WINDING_UP)
        if seat in world.hops and not world.hops[seat].carried:
            return _turned("hop", facing, _hop_frame(world.hops[seat]))
        if seat in world.stances:
            return GUARDING
        ticks_left = self._gesture_until - age
        if seat in world.off_balance and ticks_left <= GESTURE_TICKS - OVERREACH_TICKS:
            return TEETERING
        if ticks_left > 0:
            frame = FOLLOWING_THROUGH if ticks_left > GESTURE_TICKS // 2 else RECOVERING
            return _turned(self._gesture, self._gesture_facing or facing, frame)
        return self._between_actions(in_peril)

    def held_item_frame(self, age: int) -> int:
        wind_ups = self._world.wind_ups
        if self._seat in wind_ups and wind_ups[self._seat].weapon:
            return RAISED
        if self._gesture == "attack" and age < self._gesture_until:
            return SWUNG
        return CARRIED

    def _begin_gesture(self, gesture: str, age: int, event: Event) -> None:
        self._gesture, self._gesture_until = gesture, age + GESTURE_TICKS
        # A racer faces forward again at once, but a shove should be seen to go its own way.
        self._gesture_facing = heading(event.cells[0]) if gesture == "shove" else None

    def _after_the_round(self) -> Pose:
        if has_won(self._world, self._seat):
            return Pose("cheer")
        return Pose("dizzy") if self._seat in self._world.in_play else WAITING

    def _between_actions(self, in_peril: bool) -> Pose:
        world, seat = self._world, self._seat
        if seat in world.rides:
            standing = vehicle_shown(world.rides[seat].vehicle, world.rules) == "skateboard"
            return STANDING_ON_A_RIDE if standing else SITTING_ON_A_RIDE
        if world.tick == world.began_at or world.picks:
            return WAITING
        braking = seat in world.in_play and world.intents[seat].steering & DOWN
        if braking or seat in world.stopped or world.turn or not world.is_race:
            return _turned("idle", world.bodies[seat].facing)
        return PANICKING if in_peril else RUNNING


@cache
def _turned(action: str, facing: Cell, frame: int | None = None) -> Pose:
    """The version of an action that faces that way."""
    sideways = "left" if facing[0] < 0 else "right"
    return Pose(f"{action}_{_FACINGS.get(facing, sideways)}", frame)


def _hop_frame(hop: Hop) -> int:
    just_begun, nearly_over = hop.elapsed <= 1, hop.elapsed >= hop.ticks - 1
    if just_begun and not nearly_over:
        return TAKING_OFF
    if nearly_over and not just_begun:
        return LANDING
    return IN_THE_AIR
