"""What traps and ghosts bring down on the street: a flowerpot from somebody's sill."""

import math

from tools.art.canvas import Canvas
from tools.art.masks import shrunk
from tools.art.palette import GOLD, INK, RED, WHITE, faded
from tools.art.patterns import twinkle
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import mould
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation, centred
from tools.art.streets.colours import SOIL, drawn

SIZE, IMPACT = (68, 64), (34, 48)
FRAMES = 6

POT = inked(
    drawn("""
    ....PQP...PP......
    ...PQYQP.PQYP.....
    ....PpP.H.pP.HG...
    ..HG.G.HG.G.HGh...
    ...GhG.Gh.GGhh....
    ....hGhGhGhh......
    XXXXXXOOOOoooooooc
    XOOOOOooooooooocc.
    .bbbbbbbbbbbbbbb..
    ..XOOOoooooooccc..
    ..XOOOoooooooccc..
    ...XOOooooooccc...
    ...XOOooooooccc...
    ....OOoooooccc....
    ....ooooocccc.....
""")
)
SHARDS = ("XOOo\n.ooc", "..XO\nOooc", ".PQ\nPp.", "HG.\n.Gh")


def strike_sheet() -> dict[str, Animation]:
    shards = [inked(drawn(shard)).cropped(0, -1, 6, 6) for shard in SHARDS]
    frames = [_smash(age, shards) for age in range(FRAMES)]
    return {"trap_strike": Animation(frames, IMPACT, 3), "debris": centred(shards)}


def _smash(age: int, shards: list[Canvas]) -> Canvas:
    canvas, (x, y) = Canvas(*SIZE), IMPACT
    canvas.ellipse(x, y, 12 + age, 4, faded(INK, 200 - 30 * age))
    if not age:
        for across in (-7, 0, 7):
            canvas.rect(x + across, 4 + abs(across), 1, 22, WHITE)
        return paste_standing(canvas, POT, x, y)
    ring = oval_mask(canvas, x, y, 18 + 3 * age, 6 + age)
    canvas.fill(ring & ~shrunk(ring, 2 if age < 3 else 1), RED[2])
    for side in (-1, 1, 0):
        puff = oval_mask(canvas, x + side * (5 + 3 * age), y - 3 - age, 10 - age, 8 - age)
        mould(canvas, puff, SOIL[1:])
    if age < 3:
        paste_centred(canvas, twinkle(16 // age, GOLD[3]), x, y - 5)
    for number in range(8):
        angle = math.pi * (number + 0.5) / 8
        aside, up = math.cos(angle) * (8 + 4.5 * age), math.sin(angle) * 12 * age - 1.5 * age**2
        paste_centred(canvas, shards[number % len(shards)], x + round(aside), y - 4 - round(up))
    return canvas
