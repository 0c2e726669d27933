"""What the runners do only on the podium."""

from dataclasses import replace

from tools.art.runners.cast import CAST
from tools.art.runners.poses import Move, Pose
from tools.art.runners.rig import ANCHOR, FRONT, posed
from tools.art.sheet import Animation, Sheet

_APART = Pose(((4, 2, 0), (4, 2, 0)), mood="happy", sway=(1, 0))
_TOGETHER = Pose(((-3, 4, 0), (-3, 4, 0)), rise=-1, mood="happy", sway=(-1, 1))
_SLUMPED = Pose(
    hands=((3, 0, -5), (3, 0, -5)),
    feet=((4, 4, 0), (4, 4, 0)),
    rise=-3,
    tilt=2,
    nod=2,
    sway=(3, 3),
    mood="hurt",
)
MOVES = {
    "clap": Move(9, (_APART, _TOGETHER)),
    "slump": Move(36, (_SLUMPED, replace(_SLUMPED, nod=3, squash=1, mood="blink"))),
}


def poses() -> Sheet:
    return {
        f"{name}_{runner.name}": Animation(
            [posed(runner, pose, FRONT).picture.outlined() for pose in move.poses],
            ANCHOR,
            move.ticks,
        )
        for runner in CAST
        for name, move in MOVES.items()
    }
