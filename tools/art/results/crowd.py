"""The people and beasts who have come to cheer."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.masks import edge
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SKIN,
    STONE,
    TEAL,
)
from tools.art.placing import inked

# Each is a shadow and a light.
SHIRTS = BLUE[1:3], PURPLE[1:3], TEAL[1:3], GREEN[1:3], RED[:2], STONE[1:3], (EARTH[2], GOLD[0])
FACES = (EARTH[3], SKIN[0]), EARTH[2:4], EARTH[3:5], EARTH[3:5], GREEN[1:3], STONE[2:4]
HAIRS = EARTH[1], EARTH[2], STONE[1], GOLD[0], PINK[0], BLUE[1], STONE[3]
FLAGS = BLUE[3], GOLD[2], GREEN[3], PINK[1], TEAL[3], PURPLE[3]
HEADS = (
    "....... ..hhh.. .hhhhh. .hFFFh. .F#F#f. .FFFff. ..fff..",
    "..SSs.. .SSSss. SSSSsss .FFFFf. .F#F#f. .FFFff. ..fff..",
    ".F...f. .FF.ff. .FFFFf. .FFFFf. .F#F#f. .FFFff. ..fff..",
    "....... .hhhhh. hhhhhhh hhFFFhh hF#F#fh hFFFffh h.fff.h",
)
BODY = ".SSSSs. SSSSSss SSSSSss SsSSsss SsSSsss SsSSsss SsSSsss"


def fan(dice: Random, beat: int) -> Canvas:
    """The same dice give the same fan on every beat."""
    (shirt_shadow, shirt), (face_shadow, face) = dice.choice(SHIRTS), dice.choice(FACES)
    legend = {"s": shirt_shadow, "S": shirt, "f": face_shadow, "F": face, "#": NIGHT}
    grid = f"{dice.choice(HEADS)} {BODY}".replace(" ", "\n")
    figure = Canvas.from_grid(grid, legend | {"h": dice.choice(HAIRS)})
    lift = (0, 2, 1)[(beat + dice.randrange(3)) % 3]
    keenness, flag = dice.random(), dice.choice(FLAGS)
    canvas, top = Canvas(17, 22), 9 - lift
    canvas.paste(figure, 5, top)
    if keenness > 0.45 and lift:
        for x in (4, 12):
            canvas.rect(x, top + 4 - lift, 1, 5 + lift, shirt).rect(x, top + 2 - lift, 1, 2, face)
    if keenness > 0.9:
        canvas.rect(12, top - 6, 1, 14, EARTH[3])
        canvas.polygon([(12, top - 6), (16, top - 5 + lift), (12, top - 2)], flag)
    return inked(canvas)


def near_fan(dice: Random, beat: int) -> Canvas:
    """Seen from behind, dark against the stage."""
    lift = (0, 3, 1)[(beat + dice.randrange(3)) % 3]
    figure = Canvas(48, 70).ellipse(24, 30 - lift, 9, 10, INK).ellipse(24, 66, 19, 27 + lift, INK)
    for side in dice.sample((-1, 1), dice.randrange(3)):
        elbow, fist = (24 + side * 18, 33 - lift), (24 + side * (16 + lift), 15 - 2 * lift)
        figure.line([(24 + side * 12, 48), elbow, fist], INK, 6).ellipse(*fist, 4.2, 4.2, INK)
    if dice.random() < 0.4:
        for side in (-1, 1):
            ear = (24 + side * 9, 28), (24 + side * 9, 14), (24 + side * 2, 22)
            figure.polygon([(x, y - lift) for x, y in ear], INK)
    shape = figure.solid
    return figure.fill(edge(shape, 0, -2), PURPLE[0]).fill(edge(shape, 0, -1), GOLD[0])
