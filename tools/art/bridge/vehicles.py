"""The three rides, seen from behind as they head up the road."""

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import FRAMES
from tools.art.canvas import Canvas
from tools.art.palette import BLUE, INK, WHITE, faded
from tools.art.placing import inked, paste_standing
from tools.art.sheet import Animation

FLAME_LENGTHS = (3, 5, 4, 6)

_SKATEBOARD = """
    .....zzSS.....
    ....zSSSSs....
    ...zSSwwSSs...
    .43zSwSSwSs32.
    .32zSSwwSSs21.
    ...zSwSSwSs...
    ...zSSSSSSs...
    .X.zSSSSSSs.X.
    w43zSSSSSSsw43
    w43zSSSSSSsw43
    w32zSSSSSSsw32
    432.sSSSSs.432
    766..ssss..766
"""
_MOTORBIKE = """
    .......22.......
    ......2321......
    ......mwwL......
    .w...mwYYwL...4.
    .4..mwwwmmLL..3.
    ..4.LmmmmmLB.3..
    22w4444444333311
    11..LwmLLLBB..00
    ...LmwmLLLLBB...
    ...LmwLLLLLBB...
    ...BLLLLLLBBl...
    ....BBdeddBl....
    ...w4deeddc43...
    ..w44deddcc433..
    ..w4LcddccbB43..
    ..w4mwmLLLBB43..
    ..w3LLXXXXBl42..
    ..43.B2221l.32..
    ..76..3321..76..
    ......1110......
    ......3221......
    .......10.......
"""
_TAXI = """
    .......YYYYYYYYYYYYYYYYyy.......
    .....wwYyyyyyyywkyyyyyyyyww.....
    ..11YwwyyyyyyyykwyyyyyyyywwO11..
    ..21YyyyyyyyyyywkyyyyyyyyyyO10..
    ..11Yyy444444444444444333yyO00..
    ..21Yy4mwwmLLLLLLLLLmLLLB3yO10..
    ..11Y4mwmLLLLLLLLLLmLLLBBB3O00..
    ..YyY4333333333333333333322OyO..
    ....Yyknnnnnn122221nnnnnnkyO....
    ....wkknnnnn1nnnnnn1nnnnnkkw....
    ....kwkaaaaaaaaaaaaaaaaaakwk....
    ....wkkabbbbbbbbbbbbbbbbakkw....
    ....kwkabccbccbccbccbccbakwk....
    ..11YykabccbccbccbccbccbakyO11..
    .121YykcddddddddddddddccbkyO100.
    .111YyykkkkkkkkkkkkkkkkkkyyO000.
    .121YYYYYYYYwwwwwwwwYYYYYyyO100.
    .111yyyyyyyyw1w11w1wyyyyyyOO000.
    .121OOOOOOOO44444444OOOOOOOo100.
    .111OXXOwkwkwkwkwkwkwkwkOXXo000.
    .000oxxokwkwkwkwkwkwkwkwoxxo000.
    .00w44444444444433333333333320n.
    ..n.22276222222222222227611.nn..
"""


def vehicle_sheet() -> dict[str, Animation]:
    return {
        "skateboard": _vehicle(_SKATEBOARD, height=20, jets=(2, 13), jet_y=14, ground=9, seat=9),
        "motorbike": _vehicle(_MOTORBIKE, height=28, jets=(3, 14), jet_y=20, ground=16, seat=15),
        "taxi": _vehicle(_TAXI, height=30, jets=(8, 25), jet_y=24, ground=16, seat=14),
    }


def _vehicle(
    letters: str, *, height: int, jets: tuple[int, int], jet_y: int, ground: int, seat: int
) -> Animation:
    body = inked(drawn(letters))
    middle = body.width // 2
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(body.width, height)
        canvas.ellipse(middle - 0.5, body.height - 5, middle, 6.5, faded(INK, 110))
        paste_standing(canvas, body, middle, body.height)
        for number, x in enumerate(jets):
            length = FLAME_LENGTHS[(frame + number) % FRAMES]
            canvas.rect(x - 1, jet_y, 3, length - 2, BLUE[3]).rect(x, jet_y, 1, length, BLUE[3])
            canvas.rect(x, jet_y, 1, length - 2, WHITE)
        frames.append(canvas)
    return Animation(frames, (middle, ground), 3, {"seat": [(middle, seat)]})
