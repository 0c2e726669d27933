"""An icon for each variant, named after it, and one for playing in real time."""

from tools.art import items
from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import INK, RED, STONE, WHITE
from tools.art.placing import inked, paste_centred
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Sheet, centred

SIZE = 18
WEAPONS = {"melee_only": "sword", "magic_only": "fireball", "ranged_only": "bow"}
GRIDS = {
    "plain": """
        ......44......
        ..44.4443.43..
        ..4444433333..
        ...44433333...
        ..4443..3332..
        44443....33322
        44433....33222
        ..4333..3322..
        ...33333322...
        ..3333332222..
        ..33.3222.22..
        ......22......
    """,
    "real_time": """
        .....YYYYG
        ....YYGGg.
        ...YYGGg..
        ..YYGGg...
        .YYGGGYYYG
        YGGGGGGGg.
        ....YGGg..
        ...YGGg...
        ...YGg....
        ..YGg.....
        ..Gg......
        .Gg.......
    """,
    "orders": """
        ....GGGg....
        .....gg...g.
        ...GGGGgg.g.
        ..GWWWWRRg..
        .GWWWW#RRRg.
        GWWWWW#RRRRo
        GWWWWW#RRRRo
        GWWWWW###W4o
        gWWWWWWWWW4o
        .gWWWWWWW4o.
        ..gWWWW44o..
        ...oooooo...
    """,
    "orders_untimed": """
        ..LLL....LLB..
        .LBBBL..LBBBB.
        LB...BLLB...Bb
        LB....LB....Bb
        LB...LBBb...Bb
        .BBBBb..bBBBb.
        ..bbb....bbb..
    """,
    "original": """
        ..FFFFFFFFFFff.
        .FFFFFFFFFFfEEf
        .FFFFFFFFFFfEEf
        .FFeeeeeeFFf...
        .FFFFFFFFFFf...
        .FFeeeFeeeFf...
        .FFFFFFFFFFf...
        .FFeeeeFFFFf...
        .FFFFFFFpRFf...
        .FFeeFFpRRrf...
        .FFFFFFRRRrf...
        EEEEEEEErrFf...
        ffffffffrErf...
        .EEEEEEEr.r....
    """,
    "one_hp": """
        ..ppp...RRR..
        .pWpRR.RRRRr.
        pWpRRRWRRRRRr
        ppRRRWWRRRRRr
        pRRRRRWRRRRRr
        .RRRRRWRRRRr.
        ..RRRRWRRRr..
        ...RRWWWRr...
        ....RRRRr....
        .....RRr.....
        ......r......
    """,
    "tough": """
        WW4444444444433
        W43333333333332
        433ppR333RRr332
        43pWpRR3RRRRr32
        43ppRRRRRRRRr32
        43pRRRRRRRRRr32
        433RRRRRRRRr332
        4333RRRRRRr3332
        .4333RRRRr3332.
        .43333RRr33332.
        ..43333r33332..
        ...433333332...
        .....33322.....
        .......2.......
    """,
    "fast_chaser": """
        ........44433...
        GGYYY.44443332..
        .....4444333322.
        ..gG44#4333#3221
        ....44Y#33#Y3221
        gGGY43YY33YY3221
        ....433333332221
        .gGY33########21
        .....3#W#W#W#21.
        .gGGY.2#####21..
        ........22111...
    """,
    "head_start": """
        CC.....CC......
        TCC....TCC.....
        .TCC....TCC....
        ..TCC....TCC...
        ...TCC....TCC..
        ....TCC....TCC.
        ....TTt....TTt.
        ...TTt....TTt..
        ..TTt....TTt...
        .TTt....TTt....
        TTt....TTt.....
        tt.....tt......
    """,
    "rush_hour": """
        ...Gg...........
        ...Gg...........
        ..GGgo..........
        ..WW44.....Gg...
        ..WW44.....Gg...
        .GGggoo...GGgo..
        .GGggoo...WW44..
        .WWW444...WW44..
        GGgggooo.GGggoo.
        22222211.GGggoo.
        .........WWW444.
        ........GGgggooo
        ........22222211
    """,
    "sprint": """
        GWW11WW11....
        gWW11WW11WW11
        g11WW11WWWW11
        g11WW11WW11WW
        gWW11WW1111WW
        gWW11WW11WW11
        g........WW11
        g............
        g............
        g............
        g............
        g............
        o............
    """,
    "marathon": """
        .........pRR..
        .........4RRRr
        .........4....
        ....FFFFFFf...
        ...Fff........
        ....fffFFFF...
        ..........Fff.
        ...FFFFFFFffE.
        .FFffffffEEE..
        FFffE.........
        FfffFFFFFF....
        .ffffffffFFF..
        ..EEEffffffff.
    """,
    "brawl": """
        ......ppppp...
        ....ppWWppRR..
        ...ppWppRRRRr.
        W4.ppRRRRRRRRr
        W4ppRRRRRRRRRr
        W4pRRRRRRRRRRr
        W4RRRmmmmRRRRr
        43RRRppRRmRRrr
        43rRRRRRRmRrr.
        33.rrRRRrmrr..
        .....rrrr.....
    """,
    "no_ghosts": """
        ...WWWWW...
        .WWWWWWWLL.
        .WWWWWWWWL.
        WW##WWW##LL
        WW##WWW##LL
        WWWWWWWWWLL
        WWWWW#WWWLL
        WWWWWWWWLLL
        WWWWWWWLLLB
        WLLLLLLLLBB
        LL.LL.LB.BB
        L..L...B..B
    """,
}


def icons() -> Sheet:
    things = items.sheets()["items"]
    pictures = {name: inked(drawn(grid)) for name, grid in GRIDS.items()}
    pictures |= {name: things[weapon].frames[0] for name, weapon in WEAPONS.items()}
    pictures["no_weapons"] = _struck_out(things["axe"].frames[0])
    pictures["no_ghosts"] = _struck_out(pictures["no_ghosts"])
    sheet = {f"icon_{name}": centred([picture]) for name, picture in pictures.items()}
    return sheet | {"die": centred([_die()])}


def _die() -> Canvas:
    """It marks a random course."""
    die = Canvas(25, 25)
    panel(die, box_mask(die, 0, 0, 25, 25, 2), (STONE[3], WHITE, WHITE), depth=2)
    for x, y in ((6, 6), (17, 6), (11.5, 11.5), (6, 17), (17, 17)):
        die.ellipse(x - 0.5, y - 0.5, 2.2, 2.2, INK)
    return die


def _struck_out(picture: Canvas) -> Canvas:
    icon = paste_centred(Canvas(SIZE, SIZE), picture, SIZE // 2, SIZE // 2)
    bar = Canvas(SIZE, SIZE).line([(2, 2), (SIZE - 3, SIZE - 3)], RED[2], 3)
    return icon.paste(bar.outlined(INK), 0, 0)
