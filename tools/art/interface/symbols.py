"""Small signs for menus and for the field."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import EARTH, GOLD, STONE, WHITE
from tools.art.placing import inked

CURSOR_NUDGES = (0, 1, 2, 1)
# These grids leave out the outline.
CURSOR = """
    WY.......
    YWWY.....
    .YYYWY...
    .YYYYYWY.
    ..GGGGGGY
    .ggggggo.
    .ggggo...
    gggo.....
    oo.......
"""
ARROW_RIGHT = """
    WY.....
    WYY....
    YYYY...
    YGYYY..
    YGGYYY.
    YGGGGGY
    Gggggo.
    Ggggo..
    Gggo...
    Ggo....
    go.....
"""
CROWN = """
    ......W......
    W....YYG....Y
    YG...YGg...Gg
    YYG.YYGGg.GGg
    YYGGYGGGGGGgg
    YGGGGGWRGGGgg
    .GCGGGRrGGTg.
    .ooooooooooo.
    .YYGGGGGgggg.
"""
MEDAL = """
    .BBb...Bbb.
    ..BBb.Bbb..
    ...BBBbb...
    ...YYYYG...
    .YYGGGGGGg.
    .YGGGGGGGg.
    YGGGGGGGGgo
    YGGGGGGGGgo
    YGGGGGGGGgo
    GGGGGGGGGgo
    .GGGGGGGgo.
    .gggggggoo.
    ...ooooo...
"""
BADGES = {
    "skull": """
        .WWWW4.
        WWWWWW4
        W##W##4
        W##W##4
        4WW#W43
        .WWW43.
        .W#4#3.
    """,
    "mark_double": """
        .......WWWWW.
        .......YY..YY
        WW..WW.....YY
        .YYYY...GGGG.
        ..GG...GGG...
        .GGGG..GGGGGG
        gg..gg.gggggg
    """,
    "mark_blocked": """
        444444444
        4222222W3
        422222WW3
        42222WW13
        4222WW113
        442WW1133
        .4WW1133.
        ..43333..
        ....3....
    """,
}
MEDAL_DIGITS = {1: ".#. ##. .#. .#. ###", 2: "### ..# ### #.. ###", 3: "### ..# .## ..# ###"}


def sign(grid: str) -> Canvas:
    return inked(drawn(grid))


def medals() -> dict[str, Canvas]:
    """The place is stamped on each, so that colour is not all that tells them apart."""
    metals = {"gold": GOLD, "silver": (*STONE[2:], WHITE), "bronze": EARTH[2:]}
    return {
        name: inked(
            drawn(MEDAL)
            .recoloured(dict(zip(GOLD, ramp, strict=True)))
            .paste(drawn(MEDAL_DIGITS[place].replace(" ", "\n")), 4, 6)
        )
        for place, (name, ramp) in enumerate(metals.items(), 1)
    }


def hollow(grid: str) -> Canvas:
    """The empty place where a sign will go."""
    shape = drawn(grid)
    return inked(shape.fill(shape.solid, STONE[1]))


def cursor() -> list[Canvas]:
    pointer = sign(CURSOR)
    width = pointer.width + max(CURSOR_NUDGES)
    return [pointer.cropped(-nudge, 0, width, pointer.height) for nudge in CURSOR_NUDGES]
