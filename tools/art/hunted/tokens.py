"""Dice, and the little signs for risks, roles, wounds and results."""

from tools.art.canvas import Canvas
from tools.art.grids import LEGEND
from tools.art.masks import edge
from tools.art.palette import CLEAR, GOLD, GREEN, INK, NIGHT, RED, STONE, WHITE, Colour
from tools.art.placing import inked
from tools.art.sheet import Animation

PIPS = ("4", "26", "246", "0268", "02468", "023568")
"""For each face, the places that hold one, counted across a square of three by three."""
TONES = {"bad": RED[1:], "fair": GOLD[:3], "good": (*GREEN[3:], WHITE)}

# Side by side, eleven pixels each.
SIGNS = {
    "flee get_away discover fight weapons harm care chase": """
    ........... .eEEEEEEe.. ..4444..... W.........W ....G...... .....R..... ...vvvvv... ...........
    GG...GG.... .E#####dE.. .4LLLL4.... 4W.......W3 .g..Gg..g.. .....R..... ...vVVVv... ....333....
    .GG...GG... .E#####EE.. 4LWWLLB3... .4W.....W3. ..gGYYGg... ....RpR.... ...vVVVv... ...34322...
    ..GG...GG.. .E##Y##EE.. 4LWLLLB3... ..4W...W3.. ..GYWWYG... ...RpRRr... vvvvVVVvvvv ...34322...
    ...GG...GG. .E##YY#EE.. 4LLLLBB3... ...4W.W3... GGYWWWWYGG. ..RpWRRRr.. vVVVVWVVVVv ...nnnnn...
    ....GG...GG YYYYYYYEG.. 4LLLBBB3... ....4W3.... .gYWWWWYg.. ..RpRRRRr.. vVVVWWWVVVv 34433332221
    ...gg...gg. .E##YY#EE.. .3BBBB3.... ....W43.... ..GYWWYG... .RpRRRRRRr. vVVVVWVVVVv ..FFFFFff..
    ..gg...gg.. .E##Y##EE.. ..3333EE... .G.W3.4W.G. ..gGYYGg... .RRRRRRRrr. vvvvVVVvvvv ..#RR#RR#..
    .gg...gg... .E#####EE.. ......eEE.. ..G3...4G.. .g..gG..g.. .RRRRRRrrr. ...vVVVv... ..FFFFfff..
    gg...gg.... .E#####dE.. .......eEE. .e.G...G.e. .....G..... ..rRRrrrr.. ...vVVVv... ...Fddff...
    ........... .eeeeeeee.. ........eE. e.........e ........... ...rrrrr... ...vvvvv... ....fff....
    """,
    "corner terminate target protector scar": """
    ffEfffEfffE ..WWWWW44.. .....G..... LLLLLLBBBBB ...........
    EEdEEEdEEEd .WWWWWWW44. ...GGGGG... LWWLLLBBBBb .44.....44.
    fd......... WWWWWWWW443 ..G..G..G.. LWLLLLBBBBb .4W4...443.
    Ed......... W###WW###43 .G.......G. LLLLLLBBBBb ..4W4.443..
    ff..GGG.... W#R#WW#R#43 .G...W...G. LLLLLLBBBBb ...44443...
    Ed..GYG.... W###W4###43 GGG.WWW.GGG BBBBBBbbbbb ....443....
    fd..GGG.... .WWWW#4443. .G...W...G. .BBBBBbbbb. ...44333...
    Ed.GGGGg... ..WWW4443.. .G.......G. .BBBBBbbbb. ..443.333..
    ff..Ggg.... ..W#W#4#3.. ..G..G..G.. ..BBBBbbb.. .443...333.
    Ed..G.g.... ..W#4#4#3.. ...GGGGG... ...BBBbb... .33.....33.
    fd..G.g.... ...44433... .....G..... .....B..... ...........
    """,
    "good fair bad": """
    ........... ........... ...........
    .........VV ........... .pp.....pp.
    ........VVv ........... .ppp...ppR.
    .......VVv. ..GGG...... ..ppp.ppR..
    VV....VVv.. .GGGGG...GG ...ppppR...
    VVV..VVv... GGg.gGG.GGg ....ppR....
    .VVVVVv.... Gg...gGGGg. ...ppRRR...
    ..VVVv..... ......ggg.. ..ppR.RRR..
    ...Vv...... ........... .ppR...RRR.
    ........... ........... .pR.....RR.
    ........... ........... ...........
    """,
}
SIGN = 11


def animations() -> dict[str, Animation]:
    def faces(size: int, pip: int, ramp: tuple[Colour, ...], ink: Colour = INK) -> Animation:
        middle = size // 2 + 1
        return Animation([_die(places, size, pip, ramp, ink) for places in PIPS], (middle, middle))

    sheet = {
        "die": faces(22, 4, (STONE[4], WHITE, WHITE)),
        "die_spent": faces(22, 4, (NIGHT, STONE[0], STONE[1]), STONE[2]),
        "die_missing": faces(22, 4, RED[:3], WHITE),
        "mark": Animation([_mark(frame) for frame in range(4)], (22, 30), 8),
        "slot": Animation([_die("", 22, 0, (STONE[1], INK, NIGHT), INK)], (12, 12)),
        **{
            f"face_{tone}": faces(12, 2, ramp, WHITE if tone == "bad" else INK)
            for tone, ramp in TONES.items()
        },
    }
    for names, grid in SIGNS.items():
        strip = Canvas.from_grid(grid, LEGEND | {"v": GREEN[2], "V": GREEN[3]})
        for number, name in enumerate(names.split()):
            sign = inked(strip.cropped(number * (SIGN + 1), 0, SIGN, SIGN))
            sheet[f"sign_{name}"] = Animation([sign], (6, 6))
    return sheet


def _mark(frame: int) -> Canvas:
    """A ring on the ground, and a diamond that bobs over it."""
    ring, swell = Canvas(45, 43), frame % 2
    ring.ellipse(22, 30, 19 + swell, 10 + swell, GOLD[2]).ellipse(22, 30, 16, 7.5, CLEAR)
    ring.ellipse(22, 30, 8, 3.5, GOLD[1])
    diamond, y = Canvas(45, 43), 14 + (0, 1, 2, 1)[frame]
    diamond.polygon([(22, y - 11), (30, y), (22, y + 11), (14, y)], GOLD[1])
    diamond.polygon([(22, y - 11), (22, y + 11), (14, y)], GOLD[2])
    diamond.polygon([(21, y - 7), (21, y), (16, y)], WHITE)
    return ring.outlined().paste(diamond.outlined(), 0, 0)


def _die(places: str, size: int, pip: int, ramp: tuple[Colour, ...], ink: Colour) -> Canvas:
    shadow, body, shine = ramp
    die = Canvas(size, size, shadow if ink == WHITE else body)
    for x in (0, size - 1):
        die.dot(x, 0, CLEAR).dot(x, size - 1, CLEAR)
    solid = die.solid
    die.fill(edge(solid, -1, 0) | edge(solid, 0, -1), body if ink == WHITE else shine)
    die.fill(edge(solid, 1, 0) | edge(solid, 0, size // 11), shadow)
    step = pip * 3 // 2
    first = (size - 2 * step - pip) // 2
    for row, column in (divmod(int(place), 3) for place in places):
        x, y = first + column * step, first + row * step
        die.ellipse(x + (pip - 1) / 2, y + (pip - 1) / 2, pip / 2, pip / 2, ink)
    return inked(die)
