"""The movements that all runners share, written once for every view."""

from dataclasses import dataclass, replace

from tools.art.canvas import Point

Reach = tuple[int, int, int]
"""Pixels outward (away from the spine), forward and up."""


@dataclass(frozen=True)
class Pose:
    """Pairs list the free side first, then the side that holds the item."""

    hands: tuple[Reach, Reach] = ((2, 0, -2), (2, 1, -2))
    feet: tuple[Reach, Reach] = ((0, 0, 0), (0, 0, 0))
    rise: int = 0
    lunge: int = 0
    """How far forward the hips go."""
    lean: int = 0
    """How much further the head goes."""
    tilt: int = 0
    """How far the head rocks to the side."""
    nod: int = 0
    squash: int = 0
    """Stretch when negative."""
    sway: Point = (0, 0)
    """Where tails, hair and hats trail to, on screen."""
    mood: str = "calm"
    looks_back: bool = False
    thrusting: tuple[bool, bool] = (False, False)
    """Hands drawn oversized, to sell an impact."""


@dataclass(frozen=True)
class Move:
    ticks: int
    poses: tuple[Pose, ...]


def _both(outward: int, forward: int, up: int) -> tuple[Reach, Reach]:
    return (outward, forward, up), (outward, forward, up)


def _other_foot(pose: Pose) -> Pose:
    return replace(
        pose,
        hands=pose.hands[::-1],
        feet=pose.feet[::-1],
        tilt=-pose.tilt,
        sway=(-pose.sway[0], pose.sway[1]),
    )


def _cycle(*half: Pose) -> tuple[Pose, ...]:
    return (*half, *map(_other_foot, half))


_STRIDE = _cycle(
    Pose(((2, -3, -1), (2, 3, -1)), ((0, 3, 0), (0, -5, 4)), lean=1, sway=(-2, -1)),
    Pose(((2, 0, -2), (2, 1, -2)), ((0, 0, 0), (0, -2, 3)), -1, lean=1, tilt=-1, sway=(-1, 1)),
    Pose(((2, 4, 0), (3, -4, 0)), ((0, -5, 2), (0, 4, 2)), 1, lean=1, sway=(1, 2)),
)
_FLAILS = (
    ((5, 0, 7), (6, 0, 0)),
    ((6, 0, 4), (6, 0, 4)),
    ((6, 0, 0), (5, 0, 7)),
)
_BRACED = ((1, 3, 0), (1, -3, 0))
_SURF = Pose(((6, 0, 2), (6, 0, -1)), ((2, 3, 0), (2, -1, 0)), -1, tilt=-1, sway=(-1, 1))
_SIT = Pose(_both(4, 4, 0), _both(4, 1, 1), -2, sway=(-1, 1))
_GUARD = Pose(((-1, 6, -1), (-1, 8, 0)), _BRACED, -1, nod=1, mood="fierce")
_SLUMP = Pose(_both(2, 1, -4), _both(2, 3, 0), -3, nod=1, mood="dizzy")
SPRAWL = Pose(((5, 0, 4), (5, 0, 2)), ((3, 0, 1), (3, 0, 0)), sway=(1, -2), mood="scared")

FACING_MOVES = {
    "idle": Move(
        12,
        (
            Pose(sway=(0, -1)),
            Pose(sway=(1, 0)),
            Pose(rise=-1, sway=(0, 0)),
            Pose(rise=-1, sway=(-1, 1)),
        ),
    ),
    "run": Move(4, _STRIDE),
    "hop": Move(
        3,
        (
            Pose(_both(2, -3, -3), ((0, -1, 0), (0, -2, 0)), 1, lean=1, squash=-1, sway=(0, 2)),
            Pose(_both(5, 1, 2), ((1, 3, 3), (1, -3, 2)), 1, sway=(0, -1)),
            Pose(_both(4, 1, -2), _both(1, 0, 0), -2, squash=1, sway=(0, -2), mood="blink"),
        ),
    ),
    "shove": Move(
        5,
        (
            Pose(_both(2, -2, -1), _BRACED, -2, -2, -1, squash=1, sway=(2, 0), mood="fierce"),
            Pose(
                ((1, 10, 1), (1, 12, 0)),
                ((0, 5, 0), (1, -4, 1)),
                lunge=3,
                lean=1,
                sway=(-2, -2),
                mood="fierce",
                thrusting=(True, True),
            ),
            Pose(_both(1, 5, -1), _BRACED, -1, 1, 1, sway=(1, 1)),
        ),
    ),
    "attack": Move(
        5,
        (
            Pose(((2, 4, -1), (7, -6, 7)), _BRACED, 0, -1, -1, tilt=1, sway=(2, 1), mood="fierce"),
            Pose(
                ((3, -4, -1), (1, 13, 1)),
                ((1, -3, 1), (0, 5, 0)),
                rise=-1,
                lunge=3,
                lean=1,
                tilt=-1,
                sway=(-2, -2),
                thrusting=(False, True),
                mood="fierce",
            ),
            Pose(((2, -2, -2), (1, 5, -3)), _BRACED[::-1], -1, 1, 1, sway=(1, 1)),
        ),
    ),
    "guard": Move(10, (_GUARD, replace(_GUARD, rise=-2, sway=(1, 1)))),
    "hurt": Move(
        6,
        (
            Pose(_both(5, 4, 3), ((1, 4, 3), (1, 0, 0)), 1, -2, -2, sway=(3, -2), mood="hurt"),
            Pose(_both(3, 2, -1), _BRACED, -2, -1, -1, squash=1, sway=(-1, 2), mood="hurt"),
        ),
    ),
}

PANIC = Move(
    3,
    tuple(
        replace(pose, hands=hands, lean=0, mood="scared", looks_back=True)
        for pose, hands in zip(_STRIDE, _FLAILS * 2, strict=True)
    ),
)
RIDE_STAND = Move(8, (_SURF, replace(_SURF, hands=((6, 0, 1), (6, 0, 0)), rise=-2, sway=(1, -1))))
RIDE_SIT = Move(5, (_SIT, replace(_SIT, nod=1, sway=(1, -1))))
CHEER = Move(
    8,
    (
        Pose(_both(2, 1, -1), _both(1, 0, 0), -2, squash=1, sway=(0, -1), mood="happy"),
        Pose(_both(6, 0, 5), _both(0, 0, 1), 1, sway=(-1, 2), mood="happy"),
        Pose(_both(8, 0, 7), _both(3, 0, 4), 2, sway=(1, 0), mood="happy"),
        Pose(_both(6, 0, 3), _both(1, 0, 1), 1, sway=(0, -2), mood="happy"),
    ),
)
_TIPTOE = Pose(feet=((4, 0, 5), (-1, 0, 0)), mood="scared", sway=(-2, -1))
_WINDMILL = (
    replace(_TIPTOE, hands=((6, 0, 7), (6, 0, -2))),
    replace(_TIPTOE, hands=((7, 0, 2), (5, 0, 4))),
)
TEETER = Move(3, _cycle(*_WINDMILL))
DIZZY = Move(
    10,
    (
        replace(_SLUMP, tilt=-1, sway=(1, 1)),
        replace(_SLUMP, nod=2, sway=(-2, 2)),
        replace(_SLUMP, tilt=1, sway=(-1, 1)),
        replace(_SLUMP, sway=(2, 2)),
    ),
)
_APART = Pose(_both(4, 2, 0), mood="happy", sway=(1, 0))
_TOGETHER = Pose(_both(-3, 4, 0), rise=-1, mood="happy", sway=(-1, 1))
CLAP = Move(9, (_APART, _TOGETHER))
_BEATEN = Pose(_both(3, 0, -5), _both(4, 4, 0), -3, tilt=2, nod=2, sway=(3, 3), mood="hurt")
SULK = Move(36, (_BEATEN, replace(_BEATEN, nod=3, squash=1, mood="blink")))
