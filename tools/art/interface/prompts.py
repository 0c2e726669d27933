"""Pictures of gamepad controls: plain ones, and face buttons as common pads mark them."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.interface.symbols import sign
from tools.art.palette import BLUE, GOLD, GREEN, INK, PINK, RED, STONE, WHITE
from tools.art.placing import paste_centred

SIZE = 13
FACE_BUTTONS = {"south": (0, 1), "west": (-1, 0), "east": (1, 0), "north": (0, -1)}
LIT = """
    .WWY.
    WWYYG
    WYYYG
    YYYGG
    .GGG.
"""
UNLIT = """
    232
    333
    232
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
ARROW_UP = """
    ....W....
    ...WWW...
    ..WWWWW..
    .WWWWWWW.
    YYYYYYYYY
    ...YYY...
    ...YYY...
    ...GGG...
    .........
"""
QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
MARKS = {
    "A": "..W.. .W.W. W...W WWWWW W...W",
    "B": "WWWW. W...W WWWW. W...W WWWW.",
    "X": "W...W .W.W. ..W.. .W.W. W...W",
    "Y": "W...W .W.W. ..W.. ..W.. ..W..",
    "square": "WWWWW W...W W...W W...W WWWWW",
    "circle": ".WWW. W...W W...W W...W .WWW.",
    "triangle": "..W.. .W.W. .W.W. W...W WWWWW",
}
# South, west, east and north.
BRANDS = {
    "xbox": (("A", GREEN[3]), ("X", BLUE[3]), ("B", RED[3]), ("Y", GOLD[2])),
    "sony": (("X", BLUE[4]), ("square", PINK[2]), ("circle", RED[3]), ("triangle", GREEN[3])),
    "nintendo": (("B", WHITE), ("Y", WHITE), ("A", WHITE), ("X", WHITE)),
}


def lettered_buttons() -> dict[str, Canvas]:
    middle, buttons = SIZE // 2, {}
    for brand, marks in BRANDS.items():
        for place, (mark, colour) in zip(FACE_BUTTONS, marks, strict=True):
            button = Canvas(SIZE, SIZE).ellipse(middle, middle, 6.4, 6.4, INK)
            button.ellipse(middle, middle, 5.4, 5.4, STONE[3]).ellipse(
                middle, middle, 4.6, 4.6, INK
            )
            letter = drawn(MARKS[mark].replace(" ", "\n")).recoloured({WHITE: colour})
            buttons[f"{brand}_{place}"] = paste_centred(button, letter, middle, middle)
    return buttons


def prompts() -> dict[str, Canvas]:
    controls = {name: sign(grid) for name, grid in CONTROLS.items()}
    buttons = {name: _diamond(name) for name in FACE_BUTTONS}
    pushes = {name: _push(turns) for name, turns in QUARTER_TURNS.items()}
    return {**buttons, **controls, **pushes, "back": controls["start"].mirrored()}


def _push(quarter_turns: int) -> Canvas:
    """The top of a stick with an arrow on it."""
    middle = SIZE // 2
    stick = Canvas(SIZE, SIZE).ellipse(middle, middle, 6.4, 6.4, INK)
    stick.ellipse(middle, middle, 5.4, 5.4, STONE[2]).ellipse(middle, middle, 4.6, 4.6, STONE[0])
    arrow = sign(ARROW_UP)
    return paste_centred(stick, arrow, middle, middle).turned(quarter_turns)


def _diamond(lit: str) -> Canvas:
    """The lit button is larger too, so it sits a pixel nearer the middle."""
    middle = SIZE // 2
    diamond = Canvas(SIZE, SIZE).ellipse(middle, middle, 5.5, 5.5, INK)
    for name, (dx, dy) in FACE_BUTTONS.items():
        grid, reach = (LIT, 3) if name == lit else (UNLIT, 4)
        paste_centred(diamond, sign(grid), middle + dx * reach, middle + dy * reach)
    return diamond
