"""Pictures of gamepad controls that belong to no brand."""

from tools.art.canvas import Canvas
from tools.art.interface.symbols import sign
from tools.art.palette import INK

SIZE = 13
FACE_BUTTONS = {"south": (4, 8), "west": (0, 4), "east": (8, 4), "north": (4, 0)}
UNLIT = """
    .2.
    222
    .2.
"""
LIT = """
    WWY
    WYY
    YYG
"""
CONTROLS = {
    "shoulder": """
        ...........
        ....WWWWWWY
        ..WWYYYYYYG
        .WYYYYYYYYG
        .YGGGGGGGGg
        ...........
        ..333333333
        .3222222222
        32222222222
        32222222222
        ...........
    """,
    "start": """
        ...........
        ..WWWWWWW..
        .WWW#WWWW4.
        WWWW##WWWW4
        WWWW###WWW4
        WWWW####WW4
        WWWW###WWW4
        4WWW##WWW43
        .444#44443.
        ..3333333..
        ...........
    """,
    "stick": """
        ...WWWW4...
        ..WW444W4..
        ..WW444W4..
        ..4WWWW43..
        ...33333...
        ....221....
        ..2#432#1..
        .32#432#21.
        3222###2221
        .222222211.
        ...11111...
    """,
}


def prompts() -> dict[str, Canvas]:
    controls = {name: sign(grid) for name, grid in CONTROLS.items()}
    buttons = {name: _diamond(name) for name in FACE_BUTTONS}
    return {**buttons, **controls, "back": controls["start"].mirrored()}


def _diamond(lit: str) -> Canvas:
    diamond = Canvas(SIZE, SIZE).ellipse(6, 6, 5.5, 5.5, INK)
    for name, place in FACE_BUTTONS.items():
        diamond.paste(sign(LIT if name == lit else UNLIT), *place)
    return diamond
