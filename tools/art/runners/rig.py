"""Assembles one runner's parts in one pose."""

from dataclasses import dataclass
from functools import cache

from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import grown
from tools.art.palette import (
    COCOA,
    EARTH,
    GOLD,
    INDIGO,
    INK,
    PINK,
    RAMPS,
    RED,
    SKIN,
    SNOW,
    STONE,
    WHITE,
    Colour,
)
from tools.art.runners.cast import Runner
from tools.art.runners.faces import with_face
from tools.art.runners.parts import Part
from tools.art.runners.poses import Pose, Reach
from tools.art.runners.warps import bent, shortened, widened

FRAME_SIZE = 40
ANCHOR = (20, 36)
FRONT, BACK, SIDE = "front", "back", "side"
FREE, ARMED = 0, 1
SHOULDER_DROP = 3
LIMB_WIDTH = 2

FORWARD = {FRONT: (0.0, 0.45), BACK: (0.0, -0.7), SIDE: (1.0, 0.0)}
"""Where one pixel forward lands on screen."""
OUTWARD = {FRONT: (1.0, 0.0), BACK: (1.0, 0.0), SIDE: (-0.3, 0.0)}
"""The same for one pixel out on the armed side."""

_RAMPS = (*RAMPS, COCOA, INDIGO)
SEAMS = {
    **{colour: ramp[max(step - 2, 0)] for ramp in _RAMPS for step, colour in enumerate(ramp)},
    **{ramp[0]: INK for ramp in _RAMPS},
    **dict.fromkeys((*SKIN, *GOLD[:2]), EARTH[2]),
    **dict.fromkeys(PINK[:2], RED[0]),
    **dict.fromkeys((SNOW[3], WHITE), STONE[3]),
}
"""What a colour darkens to beside a part in front. Ink there would clog so small a figure."""


@dataclass(frozen=True)
class Figure:
    picture: Canvas
    """Not yet outlined."""
    hand: Point
    neck: Point


def posed(runner: Runner, pose: Pose, view: str) -> Figure:
    return _Rig(runner, pose, view).assemble()


def _blank() -> Canvas:
    return Canvas(FRAME_SIZE, FRAME_SIZE)


def placed(part: Part, joint: Point, picture: Canvas | None = None) -> Canvas:
    """The part hung on its joint in an empty frame, or `picture` hung in its stead."""
    x, y = joint[0] + part.corner[0], joint[1] + part.corner[1]
    return _blank().paste(picture or part.picture, x, y)


def _limb(start: Point, end: Point, colour: Colour) -> Canvas:
    return _blank().fill(_limb_shape(start, end), colour)


@cache
def _limb_shape(start: Point, end: Point) -> Mask:
    line = _blank().line((start, end), INK)
    limb = _blank()
    for x in range(LIMB_WIDTH):
        for y in range(LIMB_WIDTH):
            limb.paste(line, -x, -y)
    return limb.solid


def _stacked(layers: list[Canvas]) -> Canvas:
    picture = _blank()
    for layer in layers:
        seam = grown(layer.solid) & picture.solid
        if seam.any():
            colours = picture.pixels[seam].tolist()
            picture.pixels[seam] = [SEAMS.get(tuple(colour), INK) for colour in colours]
        picture.paste(layer, 0, 0)
    return picture


class _Rig:
    def __init__(self, runner: Runner, pose: Pose, view: str) -> None:
        self.runner, self.pose, self.view = runner, pose, view
        self.body = runner.part("body", view)
        self.hips = self._moved(ANCHOR, (0, pose.lunge, runner.hip_height + pose.rise))
        self.collar = (self.hips[0], self.hips[1] - self.body.picture.height)
        tilt = 0 if view == SIDE else pose.tilt
        self.neck = self._moved(self.collar, (tilt, pose.lean, -1 - pose.nod))
        self.head = self._head()

    def assemble(self) -> Figure:
        legs = [self._leg(FREE), self._leg(ARMED)]
        free_arm, armed_arm = self._arm(FREE), self._arm(ARMED)
        body = placed(self.body, self.hips)
        trail, load = self._trail(), self._load()
        arms = [free_arm, armed_arm]
        soles = [legs[side] for side in (FREE, ARMED) if self._shows_sole(side)]
        layers = {
            FRONT: [*trail, *legs, body, self.head, *arms],
            # The hand with the item shows even in front of a cape or hair.
            BACK: [*legs, *arms, body, *load, self.head, *trail, *soles, self._fist(ARMED)],
            SIDE: [free_arm, *trail, *legs, body, *load, self.head, armed_arm],
        }
        order = layers[self.view]
        if self.pose.looks_back:
            order.remove(self.head)
            order.append(self.head)
        return Figure(_stacked(order), self._hand(ARMED), self.neck)

    def _moved(self, start: Point, reach: Reach, side: int = ARMED) -> Point:
        outward, forward, up = reach
        if side == FREE:
            outward = -outward
        x, y = (
            round(outward * across + forward * ahead)
            for across, ahead in zip(OUTWARD[self.view], FORWARD[self.view], strict=True)
        )
        return start[0] + x, start[1] + y - up

    def _head(self) -> Canvas:
        view = SIDE if self.pose.looks_back else self.view
        part = self.runner.part("head", view)
        head = placed(part, self.neck, with_face(self.runner, part, self.pose.mood))
        if plume := self.runner.find("plume", view):
            root = (self.neck[0], self.neck[1] + part.corner[1])
            (x, y), (across, down) = self.pose.sway, self.runner.plume_give
            sway = (round(x * across), round(y * down))
            head = bent(placed(plume, self.neck), root, sway).paste(head, 0, 0)
        if hat := self.runner.find("hat", view):
            head = _stacked([head, placed(hat, self.neck)])
        spread = max(self.pose.squash, 0) if view != SIDE else 0
        return widened(shortened(head, self.pose.squash), spread)

    def _trail(self) -> list[Canvas]:
        part = self.runner.find("trail", self.view)
        root = self.hips if self.runner.has_tail else self.collar
        return [bent(placed(part, self.hips), root, self.pose.sway)] if part else []

    def _load(self) -> list[Canvas]:
        part = self.runner.find("load", self.view)
        jolt = max(-1, min(self.pose.sway[1], 0))
        return [placed(part, (self.hips[0], self.hips[1] + jolt))] if part else []

    def _shows_sole(self, side: int) -> bool:
        _, forward, up = self.pose.feet[side]
        return self.view == BACK and forward < 0 < up

    def _leg(self, side: int) -> Canvas:
        outward, forward, up = self.pose.feet[side]
        if self.view != SIDE:
            # Seen end on, a full stride would lose one foot behind the body.
            forward = round(forward / 2)
        hip = self._moved(self.hips, (self.runner.stance - 1, 0, 0), side)
        x, y = self._moved(ANCHOR, (self.runner.stance + outward, forward, up), side)
        if self._shows_sole(side):
            return placed(self.runner.parts["sole"], (x, y))
        foot = self.runner.part("foot", self.view)
        leg = _limb(hip, (x, y - foot.picture.height), self.runner.leg_colour)
        return leg.paste(placed(foot, (x + (self.view == SIDE), y)), 0, 0)

    def _shoulder(self, side: int) -> Point:
        return self._moved(self.collar, (self.runner.shoulder_reach, 0, -SHOULDER_DROP), side)

    def _hand(self, side: int) -> Point:
        x, y = self._moved(self._shoulder(side), self.pose.hands[side], side)
        if self.view == BACK:
            # From behind, a hand slides outward until neither head nor body hides it.
            cover = self.head.solid | placed(self.body, self.hips).solid
            step = 1 if side == ARMED else -1
            while cover[y, x - side - step]:
                x += step
        return x, y

    def _fist(self, side: int) -> Canvas:
        x, y = self._hand(side)
        hand = self.runner.parts["palm" if self.pose.thrusting[side] else "hand"]
        return placed(hand, (x, y + hand.picture.height // 2))

    def _arm(self, side: int) -> Canvas:
        arm = _limb(self._shoulder(side), self._hand(side), self.runner.sleeve_colour)
        return arm.paste(self._fist(side), 0, 0)
