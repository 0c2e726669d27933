"""The Hunter: a machine, with as much of a man in a coat drawn over it as is left."""

from dataclasses import dataclass, replace
from math import cos, pi, sin

from game.view.track_pictures import NARROW_TRACK, WIDE_TRACK
from tools.art.canvas import Canvas, Mask, Point
from tools.art.fields import noise
from tools.art.hunted.heads import head
from tools.art.light import wash
from tools.art.masks import edge, moved
from tools.art.palette import EARTH, GOLD, INK, NIGHT, RED, SKIN, STEEL, STONE, WHITE
from tools.art.patterns import warning_stripes
from tools.art.sheet import Animation

STAGES = 4
WIDTH, HEIGHT = 72, 84
MIDDLE, GROUND = 36, 81
TORN = (0.0, 0.2, 0.31, 0.55)
"""How much of the coat is gone at each stage."""


@dataclass(frozen=True)
class Pose:
    lifts: tuple[int, int] = (0, 0)
    hands: tuple[Point, Point] = ((-16, 54), (16, 54))
    lean: int = 0
    sink: int = 0
    sway: int = 0
    core: bool = False
    """Whether the furnace in its chest is open."""


def _stride(phase: float, reach: int) -> Pose:
    swing = sin(2 * pi * phase)
    return Pose(
        lifts=(round(max(0, swing) * reach), round(max(0, -swing) * reach)),
        hands=((-17, round(49 + reach * swing)), (17, round(49 - reach * swing))),
        sink=round(1 + cos(4 * pi * phase)),
        sway=round(3 * swing),
    )


FRONT_POSES = {
    "stand": ([Pose(), Pose(sway=1), Pose(sway=2, sink=1), Pose(sway=1, sink=1)], 16),
    "walk": ([_stride(frame / 6, 5) for frame in range(6)], 6),
    "aim": ([Pose(hands=((-27, 20 + n), (27, 20 + n)), sway=2 - 4 * n) for n in (0, 1)], 5),
    "vent": ([Pose(hands=((-19, 62), (19, 62)), sink=6 + n, core=True) for n in (0, 1)], 6),
}
BACK_POSES = {
    "wait": FRONT_POSES["stand"],
    "run": ([_stride(frame / 8, 11) for frame in range(8)], 4),
    "reel": (
        [Pose((0, 5), ((-25, 30 + n), (26, 44 - n)), lean=n - 3, sink=4, sway=-n) for n in (0, 6)],
        7,
    ),
}


def animations() -> dict[str, Animation]:
    sheet = {
        f"{name}_{stage}": Animation(
            [figure(stage, pose, front=poses is FRONT_POSES) for pose in frames],
            (MIDDLE, GROUND),
            ticks,
        )
        for poses in (FRONT_POSES, BACK_POSES)
        for name, (frames, ticks) in poses.items()
        for stage in range(STAGES)
    }
    for stage in range(STAGES):
        sheet[f"ride_{stage}"] = Animation(
            [_on_a_motorbike(stage, jolt) for jolt in (0, 1)], (MIDDLE, GROUND), 4
        )
        sheet[f"shoot_{stage}"] = Animation(
            [_shooting(stage, step) for step in range(4)], (MIDDLE, GROUND), 8
        )
    return sheet | {
        "coat": Animation([empty_coat()], (MIDDLE, 28)),
        "wreck": Animation([wreck()], (MIDDLE, 28)),
        "kill_line": _kill_line(WIDE_TRACK),
        "kill_line_narrow": _kill_line(NARROW_TRACK),
    }


def figure(stage: int, pose: Pose, *, front: bool) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    x, y = MIDDLE + pose.lean, pose.sink
    for side, lift in zip((-1, 1), pose.lifts, strict=True):
        hip, foot = (MIDDLE + 4 * side, 52 + y), (MIDDLE + 6 * side, GROUND - 3 - lift)
        bare = stage >= (2 if side > 0 else 3)
        _limb(canvas, hip, foot, side, bare=bare, cloth=STEEL[:3])
        canvas.rect(foot[0] - 3, foot[1], 7, 3, STEEL[2] if bare else EARTH[0])
        canvas.rect(foot[0] - 3, foot[1], 4, 1, STONE[4] if bare else EARTH[2])
    _chassis(canvas, x, y)
    canvas.paste(_coat(stage, pose, front=front), 0, 0)
    if pose.core:
        for radius, colour in ((7, INK), (6, GOLD[0]), (4.5, GOLD[2]), (2.5, WHITE)):
            canvas.ellipse(x, 36 + y, radius, radius, colour)
    for side, (across, down) in zip((-1, 1), pose.hands, strict=True):
        arm, hand = Canvas(WIDTH, HEIGHT), (x + across, down)
        bare = stage >= (2 if side < 0 else 3)
        _limb(
            arm,
            (x + 12 * side, 29 + y),
            hand,
            side,
            bare=bare,
            cloth=STONE[2:] if side < 0 else STONE[1:4],
        )
        arm.ellipse(*hand, 2.6, 2.9, STONE[4] if bare or (stage and side < 0) else SKIN[side < 0])
        canvas.paste(arm.outlined(NIGHT), 0, 0)
    face = head(stage, front=front)
    return canvas.paste(face, x - face.width // 2 + pose.lean // 2, 26 + y - face.height).outlined()


def _limb(
    canvas: Canvas,
    start: Point,
    end: Point,
    side: int,
    *,
    bare: bool,
    cloth: tuple[tuple[int, int, int, int], ...],
) -> None:
    joint = (start[0] + end[0]) // 2 + 2 * side, (start[1] + end[1]) // 2
    limb = Canvas(WIDTH, HEIGHT).line(
        [start, joint, end], STEEL[2] if bare else cloth[1], 3 if bare else 6
    )
    limb.ellipse(*start, 3, 3, STEEL[2] if bare else cloth[1])
    limb.ellipse(*joint, 2.5, 2.5, GOLD[0] if bare else cloth[1])
    solid = limb.solid
    limb.fill(edge(solid, 1, 0), STEEL[1] if bare else cloth[0])
    canvas.paste(limb.fill(edge(solid, -1, 0), STONE[4] if bare else cloth[2]), 0, 0)


def _chassis(canvas: Canvas, x: int, y: int) -> None:
    canvas.polygon([(x - 11, 26 + y), (x + 11, 26 + y), (x + 5, 46 + y), (x - 5, 46 + y)], INK)
    canvas.ellipse(x, 35 + y, 5, 6, GOLD[0]).ellipse(x, 35 + y, 3, 4, GOLD[2])
    for rib, half in enumerate((11, 10, 9, 7, 5)):
        top = 26 + y + 4 * rib
        canvas.rect(x - half, top, 2 * half + 1, 2, STEEL[2]).rect(x - half, top, half, 1, STONE[4])
    canvas.rect(x - 1, 22 + y, 3, 30, STEEL[2]).rect(x - 1, 22 + y, 1, 30, STEEL[3])
    canvas.polygon([(x - 7, 49 + y), (x + 7, 49 + y), (x + 3, 55 + y), (x - 3, 55 + y)], STEEL[2])
    canvas.rect(x - 7, 49 + y, 9, 1, STONE[4])


def _coat(stage: int, pose: Pose, *, front: bool) -> Canvas:
    coat, x, y, hem = Canvas(WIDTH, HEIGHT), MIDDLE + pose.lean, pose.sink, MIDDLE + pose.sway
    left, right = (66 + y // 2 - lift // 2 for lift in pose.lifts)
    outline = [(x - 6, 23 + y), (x + 6, 23 + y), (x + 14, 27 + y), (x + 9, 45 + y)]
    outline += [(hem + 15, right), (hem, 67), (hem - 15, left), (x - 9, 45 + y), (x - 14, 27 + y)]
    cloth = coat.polygon(outline, STONE[2]).solid
    across, down = coat.coordinates()
    coat.shade(cloth, 0.58 - (across - x) / 38 - (down - 40) / 190, STONE[1:], dither=0.3)
    for fold in (-9, -4, 5, 10):
        coat.line([(x + fold // 2, 48 + y), (hem + fold, 63)], STONE[1 if fold > 0 else 2])
    coat.polygon([(x, 52 + y), (hem + 3, 67), (hem - 3, 67)], NIGHT)
    if front:
        coat.polygon([(x - 4, 24 + y), (x + 4, 24 + y), (x, 36 + y)], WHITE)
        coat.rect(x, 26 + y, 1, 10, RED[1]).rect(x - 1, 25 + y, 3, 2, RED[0])
        for side in (-1, 1):
            lapel = [(x + 5 * side, 23 + y), (x + 9 * side, 29 + y), (x + side, 39 + y)]
            coat.line(lapel, STONE[1 if side > 0 else 2])
            coat.dot(x + 4 * side, 40 + y, INK).dot(x + 4 * side, 51 + y, INK)
    else:
        coat.line([(x - 11, 32 + y), (x, 35 + y), (x + 11, 32 + y)], STONE[1])
        coat.line([(x, 35 + y), (x, 52 + y)], STONE[2])
    coat.rect(x - 9, 44 + y, 19, 3, STONE[0]).rect(
        x - 1, 44 + y, 3, 3, GOLD[1] if front else STONE[2]
    )
    holes = moved(_holes(stage), pose.lean, y) & cloth
    coat.fill(cloth & (moved(holes, 0, 1) | moved(holes, 1, 0)), EARTH[0])
    coat.pixels[holes] = 0
    return coat


def _holes(stage: int) -> Mask:
    """They only ever grow, and the chest goes first."""
    across, down = Canvas(WIDTH, HEIGHT).coordinates()
    strength = noise(WIDTH, HEIGHT, 13, 11, 5) * 0.7 + abs(down - 36) / 90 + abs(across - 39) / 70
    holes: Mask = strength < (TORN[stage] + 0.2 if stage else 0)
    return holes


def _on_a_motorbike(stage: int, jolt: int) -> Canvas:
    """From behind."""
    canvas, bike = Canvas(WIDTH, HEIGHT), Canvas(WIDTH, HEIGHT)
    canvas.line([(9, 31), (22, 37), (50, 37), (63, 31)], STONE[4], 3)
    for x in (8, 64):
        canvas.line([(x, 31), (x, 24)], STEEL[3]).ellipse(x, 22, 3, 2.5, STONE[4])
    rider = Pose((8, 8), ((-24, 33), (24, 33)), sink=jolt, sway=4 - 8 * jolt)
    canvas = canvas.outlined().paste(figure(stage, rider, front=False), 0, 0)
    bike.rect(MIDDLE - 6, 62, 13, 20, NIGHT)
    for tread in range(64 + 2 * jolt, 82, 4):
        bike.rect(MIDDLE - 5, tread, 11, 1, STEEL[2])
    for side in (-1, 1):
        x = MIDDLE + 15 * side
        bike.rect(x - 6, 55, 13, 14, RED[1]).rect(x - 6, 55, 13, 3, RED[2]).rect(
            x - 6, 62, 13, 1, RED[0]
        )
        bike.ellipse(x - 2 * side, 74, 4, 4, STONE[4]).ellipse(
            x - 2 * side, 74, 2, 2, GOLD[1 + 2 * jolt]
        )
    bike.ellipse(MIDDLE, 60, 9, 8, RED[1]).rect(MIDDLE - 5, 56, 11, 3, RED[3])
    bike.rect(MIDDLE - 4, 62, 9, 4, GOLD[2])
    return canvas.paste(bike.outlined(), 0, 0)


def _shooting(stage: int, step: int) -> Canvas:
    """At a run, with a long gun at its shoulder."""
    gun = Canvas(WIDTH, HEIGHT).line([(MIDDLE + 17, 34), (MIDDLE + 20, 6)], STEEL[3], 4)
    gun.line([(MIDDLE + 16, 38), (MIDDLE + 18, 22)], EARTH[3], 5)
    if step % 2:
        gun.ellipse(MIDDLE + 20, 5, 4, 4, GOLD[2]).ellipse(MIDDLE + 20, 5, 2, 2, WHITE)
    pose = replace(_stride(step / 4, 11), hands=((-15, 44), (18, 26)))
    return gun.outlined().paste(figure(stage, pose, front=False), 0, 0)


def empty_coat() -> Canvas:
    """All that is left when it turns out never to have been built."""
    canvas = _heap()
    canvas.rect(46, 25, 20, 3, STONE[1]).rect(50, 17, 12, 8, STONE[2]).rect(50, 23, 12, 2, INK)
    return canvas.outlined()


def _heap() -> Canvas:
    canvas = Canvas(WIDTH, 32)
    canvas.polygon([(8, 28), (20, 19), (44, 16), (62, 28)], STONE[2])
    return canvas.polygon([(8, 28), (20, 19), (30, 18), (22, 28)], STONE[3])


def wreck() -> Canvas:
    canvas = _heap()
    for rib in range(5):
        canvas.line([(27 + 4 * rib, 26), (29 + 4 * rib, 12 + abs(rib - 2))], STEEL[3 - rib % 2], 2)
    canvas.line([(48, 25), (56, 14), (64, 9)], STEEL[2], 3).ellipse(56, 14, 2.5, 2.5, GOLD[0])
    skull = head(STAGES - 1, front=True).recoloured(
        {RED[2]: NIGHT, RED[3]: STEEL[1], GOLD[3]: STEEL[3]}
    )
    return canvas.paste(skull.turned(1).outlined(), 0, 10).outlined()


def _kill_line(width: int) -> Animation:
    return Animation([_kill_zone(width, 2 * n) for n in range(4)], (width // 2, 12), 3)


def _kill_zone(width: int, phase: int) -> Canvas:
    """Everything below the stripes is its own."""
    canvas = Canvas(width, 116)
    _, y = canvas.coordinates()
    wash(canvas, (y < 12) * y / 12, RED[2], 110)
    wash(canvas, (y >= 12) * (0.55 + (y - 12) / 90), RED[0], 210)
    warning_stripes(canvas, (y >= 12) & (y < 17), GOLD[2], phase)
    return (
        canvas.rect(0, 10, width, 2, RED[2])
        .rect(0, 11, width, 1, WHITE)
        .rect(0, 17, width, 1, RED[2])
    )
