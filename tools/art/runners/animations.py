"""Turns poses into the animations that the game asks for by name."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, sin, tau

from tools.art.canvas import Canvas, Point
from tools.art.runners import poses
from tools.art.runners.cast import Runner
from tools.art.runners.poses import Move
from tools.art.runners.rig import ANCHOR, BACK, FRAME_SIZE, FRONT, SIDE, Figure, posed
from tools.art.runners.warps import shortened, widened
from tools.art.sheet import Animation

VIEWS = {"up": BACK, "down": FRONT, "right": SIDE}
SWEAT_ARC = ((9, -14), (12, -17), (15, -15))
"""Where a drop flies, measured from the neck."""
STAR_ORBIT = (10, 3)
STAR_HEIGHT = 16
FALL_TICKS = 5
SQUASHED_TICKS = 10
PANCAKES = ((11, 5), (12, 4))
"""Each frame's height, and how far it spreads to each side."""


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
        "dizzy": _dizzy(runner),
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
    figure.picture.paste(prop, x - prop.width // 2, y - prop.height // 2)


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


def _fall(runner: Runner) -> Animation:
    figures = [posed(runner, poses.SPRAWL, FRONT)]
    for _ in range(3):
        last = figures[-1]
        x, y = last.hand
        figures.append(replace(last, picture=last.picture.turned(1), hand=(y, FRAME_SIZE - 1 - x)))
    return _animation(figures, FALL_TICKS)


def _squashed(runner: Runner) -> Animation:
    figure = posed(runner, replace(poses.SPRAWL, mood="dizzy"), FRONT)
    standing = int(figure.picture.solid.any(axis=1).sum())
    pancakes = [
        replace(
            figure,
            picture=widened(shortened(figure.picture, standing - height), spread),
            hand=(32, 32),
        )
        for height, spread in PANCAKES
    ]
    return _animation(pancakes, SQUASHED_TICKS)
