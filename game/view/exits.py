"""How a runner goes out. Each way has a beat of its own, a second or so long."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from math import sin
from typing import NamedTuple

from pygame import BLEND_RGB_MULT
from pygame.transform import scale_by

from game.core.store import Entity
from game.core.terrain import is_over_pit
from game.core.world import World
from game.rules.grid import TILE, cell_at
from game.rules.outcome import MOST_RUNNERS, Cause
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.sprites import Animation, Blit, doubled
from game.view.style import Point
from game.view.surfaces import editable
from game.view.tints import greyed

EXIT_TICKS = 70
"""By then every beat is over."""
BODY_TICKS = 170
"""How long a fallen runner lies there."""

TEETER_TICKS, DROP_TICKS = 20, 30
"""Over the edge it hangs in the air for a moment, as it must, before it falls."""
SPLASH_AT, SPLASH_DOWN = TEETER_TICKS + DROP_TICKS, 44

PEEL_TICKS, PEEL_HEIGHT = 12, 22
FLUTTER_ACROSS, FLUTTER_SLOWNESS, SINKING = 12, 7, 0.55
"""Flattened, it peels off the chaser and drifts down like a leaf: pixels, ticks, pixels a tick."""

PIT_TEETER_TICKS, PIT_TICKS, PIT_DEPTH = 14, 44, 6
SHRINKING_STEPS = 8
"""Over a pit it slides to the middle as it teeters, and then dwindles into the dark."""

TURNING_BACK_TICKS = 40


class Bounce(NamedTuple):
    ticks: int
    height: int


KNOCKED_OUT = Bounce(28, 26), Bounce(12, 7)
RUN_OVER = Bounce(42, 62), Bounce(18, 14)


class ExitPose(NamedTuple):
    animation: Animation
    offset: Point
    """Pixels from where the runner went out."""
    airborne: bool = True
    """If so it is over the chaser and the carts, which roll over it once it is down."""

    def at(self, x: int, y: int, since: int) -> Blit:
        image, corner = self.animation.at(x + self.offset[0], y + self.offset[1], since)
        return image if since < EXIT_TICKS else greyed(image), corner


def exit_pose(sprites: Mapping[str, Animation], cause: Cause, since: int) -> ExitPose | None:
    """So many ticks after going out, or None once there is nothing left to see."""
    if cause is Cause.EDGE:
        return _over_the_edge(sprites, since)
    if cause is Cause.CHASER:
        return _flattened(sprites, since)
    if cause is Cause.TURNED_BACK:
        return ExitPose(sprites["run_down"], (0, since)) if since < TURNING_BACK_TICKS else None
    if cause is Cause.CART:
        return _thrown(sprites, RUN_OVER, "squashed", since)
    return _thrown(sprites, KNOCKED_OUT, "dizzy", since)


def _over_the_edge(sprites: Mapping[str, Animation], since: int) -> ExitPose | None:
    if since < TEETER_TICKS:
        return ExitPose(sprites["teeter"], (0, 0))
    if since < SPLASH_AT:
        dropped = SPLASH_DOWN * (since - TEETER_TICKS) ** 2 // DROP_TICKS**2
        return ExitPose(sprites["fall"], (0, dropped))
    return None


def _down_a_pit(sprites: Mapping[str, Animation], since: int) -> ExitPose | None:
    if since < PIT_TEETER_TICKS:
        return ExitPose(sprites["teeter"], (0, 0), airborne=False)
    if since >= PIT_TICKS:
        return None
    step = SHRINKING_STEPS * (since - PIT_TEETER_TICKS) // (PIT_TICKS - PIT_TEETER_TICKS)
    down = PIT_DEPTH * step // SHRINKING_STEPS
    return ExitPose(_dwindled(sprites["fall"], step), (0, down), airborne=False)


@lru_cache(maxsize=MOST_RUNNERS * SHRINKING_STEPS)
def _dwindled(animation: Animation, step: int) -> Animation:
    """Smaller and darker with each step."""
    share = 1 - step / (SHRINKING_STEPS + 1)
    frames = tuple(scale_by(editable(frame), share) for frame in animation.frames)
    for frame in frames:
        frame.fill([round(255 * share)] * 3, special_flags=BLEND_RGB_MULT)
    x, y = animation.anchor
    return replace(animation, frames=frames, anchor=(round(x * share), round(y * share)))


def _flattened(sprites: Mapping[str, Animation], since: int) -> ExitPose | None:
    if since < PEEL_TICKS:
        return ExitPose(sprites["squashed"], (0, -PEEL_HEIGHT * since // PEEL_TICKS))
    if since >= EXIT_TICKS:
        return None
    drifted = since - PEEL_TICKS
    across = round(FLUTTER_ACROSS * sin(drifted / FLUTTER_SLOWNESS))
    return ExitPose(doubled(sprites["squashed"]), (across, round(SINKING * drifted) - PEEL_HEIGHT))


def _thrown(
    sprites: Mapping[str, Animation], bounces: tuple[Bounce, ...], lying: str, since: int
) -> ExitPose | None:
    elapsed = since
    for bounce in bounces:
        if elapsed < bounce.ticks:
            return ExitPose(sprites["fall"], (0, -arc(bounce.height, elapsed, bounce.ticks)))
        elapsed -= bounce.ticks
    return ExitPose(sprites[lying], (0, 0), airborne=False) if since < BODY_TICKS else None


def arc(peak: int, elapsed: int, ticks: int) -> int:
    """The height of a leap, which reaches its peak half way."""
    return 4 * peak * elapsed * (ticks - elapsed) // ticks**2


class Exit:
    """A runner who is out. In the air it keeps up with a race, and once down it is left behind."""

    def __init__(self, world: World, seat: Entity, sprites: Mapping[str, Animation]) -> None:
        self._world, self._sprites = world, sprites
        self._fate, self._body = world.fates[seat], world.bodies[seat]
        self.since = world.tick - self._fate.out_at
        self._chaser = next(iter(world.chasers), None)
        self._y = self._body.y
        self._in_a_pit = self._fate.cause is Cause.FALL and is_over_pit(
            world, self._body.x, self._y
        )
        self._lead = self._y - self._front()
        self._pose = self._pose_now()

    def tick(self) -> None:
        self.since += 1
        if self._pose and self._pose.airborne:
            self._y = self._front() + self._lead
        self._pose = self._pose_now()

    def ground(self, camera: Camera) -> Point:
        if self._in_a_pit:
            middle = cell_at(self._body.x, self._y)[1] * TILE
            slid = min(1, self.since / PIT_TEETER_TICKS)
            return camera.point(self._body.x, self._y + (middle - self._y) * slid)
        x, y = camera.point(self._body.x, self._y)
        if self._chaser is not None and self._pose and self._pose.airborne:
            y = camera.entity(self._chaser)[1] - self._lead * camera.tile_height // TILE
        return x, y

    def draw(self, layers: Layers, x: int, y: int) -> None:
        if self._pose:
            layer = layers.above if self._pose.airborne else layers.ground
            layer.append(self._pose.at(x, y, self.since))

    def _front(self) -> int:
        return 0 if self._chaser is None else self._world.bodies[self._chaser].y

    def _pose_now(self) -> ExitPose | None:
        if self._fate.began_as_ghost:
            return None
        if self._in_a_pit:
            return _down_a_pit(self._sprites, self.since)
        return exit_pose(self._sprites, self._fate.cause, self.since)
