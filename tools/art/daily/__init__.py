"""An icon for each of the daily challenge's twists, named after it, and the streak's flame."""

from tools.art.canvas import Canvas
from tools.art.grids import LEGEND, lettered
from tools.art.palette import GREEN
from tools.art.picker.icons import GRIDS as VARIANTS
from tools.art.placing import inked
from tools.art.sheet import Sheet, centred

COLOURS = LEGEND | lettered("vVl", GREEN[2:])
FLICKER_TICKS = 9
# A grid's rows are parted by spaces, and it leaves out the outline.
GRIDS = {
    "mirror": """
        .......WC....... ...Y...WC...L... ..YG...WC...LB.. .YGGYY.WC.LLBBB. YGGGGG.WC.BBBBBb
        .GGggg.WC.bbbBb. ..Gg...WC...Bb.. ...g...WC...b... .......WC....... .......CT.......
        .......Tt.......
    """,
    "lantern": """
        ...4443... ..4....3.. ..444333.. .44333322. .3GYYYYG2. .3YYWWYY2. .3YWWWWY2.
        .3YWWWWY2. .3GYWWYG2. .3gGYYGg2. 4443333222 .33222211.
    """,
    "blackouts": """
        ...YYY11... .YYWWY1112. .YWWYY1112. YYWYYG11112 YYYYYG11112 YYYYGG11112 .YYGGG1112.
        ..GGGg112.. ...Ggg12... ...44332... ...33221... ...44332... ....321....
    """,
    "glass": """
        .LLLL...LLLB. LWWLLL.#LLLBB LWLLLL#LLLLBB LWLLL#LLLLLBB LLLLLL##LLBBb .LLLLLLL#BBb.
        ..LLLLL#BBb.. ...LLL#BBb... ....LLBBb.... .....LBb..... ......b......
    """,
    "haunted": """
        ...WWWW4... .WWWWWWW44. .WWWWWWWW4. WW##WWW##43 WW##WWW##43 WWWWWWWWW43 WWWW###WW43
        WWWW###W443 WWWWWWWW443 WWWWWWW4443 W4.W44.443. 4...43..3..
    """,
    "moon": """
        ...YYYG..... .YYYG.....W. .YYG.....WWW YWYG......W. YWYG........ YYYG........
        YYYGG....... YYYYGG....Gg .YYGGGGGGGg. .YGGGGGGggg. ...GGgggg...
    """,
    "full_tilt": """
        LL...LL...WW... LBB..LBB..WLL.. .BBB..BBB..LLL. ..BBB..BBB..LLL ..BBb..BBb..LLB
        .BBb..BBb..LLB. BBb..BBb..LLB.. bb...bb...BB...
    """,
    "hot_breath": """
        ..ppRRRRRRRr.. .pRRRRRRRRRRr. pRWWmWWmmWWmrr RmWWmWWmmWWmWr RmWmmmWmmWmmmr
        Rmmmmmmmmmmmmr RmmmWmmRRmmWmr RWmWWmRppRmWWr .RmWWmRRRRmWr. ..Rrrrrrrrrr..
    """,
    "pinball": """
        .........W44. ........WW443 .....Y..W4433 ..Y..Y..44332 ...Y.....332. ..ppRRr......
        .pWWWWRr.YY.. pWWRRWWRr.... pWRppRWRr.... RWRRRRWrr.... RWWRRWWrr.... .RWWWWrr.....
        ..Rrrrr......
    """,
    "rationed": """
        .CCCCT...... .WWWW4...... .CTTTt...... .CTTTt...... .CTWWt...... .CTTTt......
        .CTWWTTC.... .CTTTTTTCC.. CTTTTTTTTTt. CTTTTTTTTTtt WWWWWWWW4444 .433..43333.
    """,
    "gaining": """
        ......44433... RR..44433332.. ...4433333322. ppp4#Y333Y#22. ..443##3##3221
        RR433333333221 ..43W#W#W#W221 ppp3#######21. ...32W#W#W211. RR..22222111..
        ......2111....
    """,
    "flat_tyres": """
        ....33322...W. ..332222211..W .3222111221.W. .322144312211. 32214WW431211.
        32214W4331211. 322214331221.. 3222211122211. 32222222222211 21111111111111
    """,
    "joyride": """
        .........ppR .......WWpRR ......WWWWRr .....WWLB44. ..pRWWWBb4.. .pRRWWW443..
        ....WW443... ...YG443r... ..YWYG.Rr... .GYYG..r.... .RGG........ R...........
    """,
    "overdrive": """
        ...lV..lV..lV.. ....lV..lV..lV. .....Vv..Vv..Vv ....Vv..Vv..Vv. ...Vv..Vv..Vv..
        ............... .4444444444443. 4#YG##YG##YG##3 4#Gg##Gg##Gg##2 .3333333333222.
    """,
}
FLAMES = (
    """
    .....R...... .....RR..... ....RRR..R.. ....RGRR.R.. .R.RRGGRRRr. .RRRGGGGRRr. RRRGGYGGGRRr
    RRGGYYYGGGRr RRGYYWYYGGRr RRGYWWWYYGrr .RGYWWWYGGr. .rRGYWYYGrr. ...rGGGGr...
    """,
    """
    ......R..... ..R..RR..... ..R.RRRR.... ...RRGRR.... .RRRRGGRR.r. .RRGGGGGRRr. RRRGGGYGGRRr
    RRGGGYYYGGRr RRGYYYWYYGRr RRGYYWWWYGrr .RGYWWWWYGr. .rRGYWWYGrr. ...rGGGGr...
    """,
)


def sheets() -> dict[str, Sheet]:
    icons = {name: centred([_drawn(grid)]) for name, grid in GRIDS.items()}
    icons["snap_orders"] = centred([_drawn(VARIANTS["orders"])])
    return {"daily": icons | {"flame": centred([_drawn(one) for one in FLAMES], FLICKER_TICKS)}}


def _drawn(grid: str) -> Canvas:
    return inked(Canvas.from_grid("\n".join(grid.split()), COLOURS))
