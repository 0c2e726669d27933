"""Turns poses into the animations that the game asks for by name."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, sin, tau

from tools.art.canvas import Canvas, Point
from tools.art.placing import paste_centred
from tools.art.runners import poses
from tools.art.runners.cast import Runner
from tools.art.runners.faces import with_face
from tools.art.runners.poses import Move
from tools.art.runners.rig import ANCHOR, BACK, FRAME_SIZE, FRONT, SIDE, Figure, placed, posed
from tools.art.runners.warps import tipped, widened
from tools.art.sheet import Animation

VIEWS = {"up": BACK, "down": FRONT, "right": SIDE}
SWEAT_ARC = ((11, -15), (14, -17), (16, -13))
"""Where a drop flies, measured from the neck."""
STAR_ORBIT = (10, 3)
STAR_HEIGHT = 18
FALL_TICKS = 5
SQUASHED_TICKS = 10
PANCAKE_HAND = (33, 31)
TEETER_SLOPES = (0.18, 0.28, -0.18, -0.28)
"""Pixels to the right for each pixel above the feet."""


def animations(runner: Runner) -> dict[str, Animation]:
    sheet = {}
    for name, move in poses.FACING_MOVES.items():
        for facing, view in VIEWS.items():
            sheet[f"{name}_{facing}"] = _performed(runner, move, view)
        sheet[f"{name}_left"] = _mirrored(sheet[f"{name}_right"])
    return sheet | {
        "panic": _panic(runner),
        "ride_stand": _performed(runner, poses.RIDE_STAND, BACK),
        "ride_sit": _performed(runner, poses.RIDE_SIT, BACK),
        "fall": _fall(runner),
        "squashed": _squashed(runner),
        "cheer": _performed(runner, poses.CHEER, FRONT),
        "clap": _performed(runner, poses.CLAP, FRONT),
        "slump": _performed(runner, poses.SULK, FRONT),
        "dizzy": _dizzy(runner),
        "teeter": _teeter(runner),
    }


def _figures(runner: Runner, move: Move, view: str) -> list[Figure]:
    return [posed(runner, pose, view) for pose in move.poses]


def _animation(figures: Sequence[Figure], ticks: int) -> Animation:
    frames = [figure.picture.outlined() for figure in figures]
    return Animation(frames, ANCHOR, ticks, {"hand": [figure.hand for figure in figures]})


def _performed(runner: Runner, move: Move, view: str) -> Animation:
    return _animation(_figures(runner, move, view), move.ticks)


def _mirrored(animation: Animation) -> Animation:
    return replace(
        animation,
        frames=[frame.mirrored() for frame in animation.frames],
        marks={"hand": [(FRAME_SIZE - 1 - x, y) for x, y in animation.marks["hand"]]},
    )


def _sprinkle(figure: Figure, prop: Canvas, offset: Point) -> None:
    x, y = figure.neck[0] + offset[0], figure.neck[1] + offset[1]
    paste_centred(figure.picture, prop, x, y)


def _panic(runner: Runner) -> Animation:
    figures = _figures(runner, poses.PANIC, BACK)
    drop = runner.parts["sweat"].picture
    for number, figure in enumerate(figures):
        for side in (-1, 1):
            x, y = SWEAT_ARC[(number + side) % len(SWEAT_ARC)]
            _sprinkle(figure, drop, (x * side, y))
    return _animation(figures, poses.PANIC.ticks)


def _dizzy(runner: Runner) -> Animation:
    figures = _figures(runner, poses.DIZZY, FRONT)
    star = runner.parts["star"].picture
    for number, figure in enumerate(figures):
        # Two stars opposite each other need only half a lap to loop.
        angle = tau / 2 * number / len(figures)
        x, y = round(STAR_ORBIT[0] * cos(angle)), round(STAR_ORBIT[1] * sin(angle))
        for side in (-1, 1):
            _sprinkle(figure, star, (x * side, y * side - STAR_HEIGHT))
    return _animation(figures, poses.DIZZY.ticks)


def _teeter(runner: Runner) -> Animation:
    figures = []
    for upright, slope in zip(_figures(runner, poses.TEETER, FRONT), TEETER_SLOPES, strict=True):
        x, y = upright.hand
        hand = x + round((ANCHOR[1] - y) * slope), y
        figures.append(Figure(tipped(upright.picture, ANCHOR[1], slope), hand, upright.neck))
    return _animation(figures, poses.TEETER.ticks)


def _fall(runner: Runner) -> Animation:
    sprawl = posed(runner, poses.SPRAWL, FRONT)
    # Centred in the frame, so that it spins about its middle and does not wobble.
    rows, _ = sprawl.picture.solid.nonzero()
    lift = int(rows[0] + rows[-1] + 1 - FRAME_SIZE) // 2
    centred = sprawl.picture.cropped(0, lift, FRAME_SIZE, FRAME_SIZE)
    figures = [replace(sprawl, picture=centred, hand=(sprawl.hand[0], sprawl.hand[1] - lift))]
    for _ in range(3):
        last = figures[-1]
        x, y = last.hand
        figures.append(replace(last, picture=last.picture.turned(1), hand=(y, FRAME_SIZE - 1 - x)))
    return _animation(figures, FALL_TICKS)


def _squashed(runner: Runner) -> Animation:
    part = runner.part("pancake", FRONT)
    flat = placed(part, ANCHOR, with_face(runner, part, "dizzy"))
    pictures = (widened(flat, 1), flat)
    return _animation(
        [Figure(picture, PANCAKE_HAND, ANCHOR) for picture in pictures], SQUASHED_TICKS
    )
