"""The small pictures that stand before a menu's rows. The grids leave out the outline."""

from tools.art.canvas import Canvas
from tools.art.grids import LEGEND, lettered
from tools.art.interface.symbols import hollow
from tools.art.palette import GREEN
from tools.art.placing import inked

COLOURS = LEGEND | lettered("vVl", GREEN[2:])
# A grid's rows are parted by spaces.
GRIDS = {
    "music": """
        ......LLLLB ...LLLBBBBb ...LBBBbbbb ...Lbb...Bb ...Lb....Bb ...Lb....Bb
        ...Lb..LLBb .LLBb.LWBBb LWBBb.LBBbb LBBbb..bbb. .bbb.......
    """,
    "effects": """
        .....W...C.. ....W4....C. ...W44.C...T WW4443..C..T W44443..T..T 444433..T..T
        333333..T..T ...332.T...T ....32....t. .....2...t..
    """,
    "speed": """
        ...WWWWW4... ..WlVGGgg4.. .WlVnnnnpR4. WlVnnnnWnpR3 WVnnnnWWnnR3 WVnnnWWnnnr3
        4nnnWW4nnnn3 4nnn443nnnn3 .3333333332.
    """,
    "full_screen": """
        WWWWWWWWWWW4 WYYbbbbbbYY3 WYbBBBBBBbY3 WbBLLBBBBBb3 WbBBBBBBBBb3 WYbBBBBBBbY3
        WYYbbbbbbYY3 433333333332 .....21..... ...443332...
    """,
    "high_contrast": """
        ...WWW44... .WWWWWnn44. .WWWWWnnn4. WWWWWWnnnn4 WWWWWWnnnn3 WWWWWWnnnn3
        WWWWWWnnnn3 WWWWW4nnnn3 .WWWW4nnn3. .44W44nn33. ...44433...
    """,
    "shake": """
        ....FFFFf.... .G.FFffffE.G. G..Fff#ffE..G G..Fff#fEE..G .G.Ff#ffEE.G. .G.fff#EEe.G.
        G..ffE#EEe..G G..fEEE#ee..G .G..Eeeee..G.
    """,
    "flashes": """
        ....WWWYG ...WWYYG. ..WYYYG.. .WYYYG... WYYYYYYYG YGGGYYGg. ....YGg..
        ...YGg... ..YGg.... ..Gg..... .g.......
    """,
    "rumble": """
        p.p.......p.p .p.........p. ..WW4...444.. .WW444444443. .W4#44444R43. W4###444B4V33
        W44#44444G433 4444333334433 4433.....3332 .32.......22.
    """,
    "resume": """
        lV....... llVV..... lVVVVV... lVVVVVVV. lVVVVVVVv VVVVVvvv. VVVvvv... Vvvv..... vv.......
    """,
    "book": """
        .WWWW..WWWW. WWWWWW4WWWW4 WW33WW4W33W4 WWWWWW4WWWW4 WW333W4W33W4 WWWWWW4WWWW4
        WW33WW4WWWW4 B4444W34444b BBBBBBbbbbbb .....bb.....
    """,
    "cog": """
        ....WW4.... .WW.W44.44. .WW4444443. ..4443343.. WW443..4433 W443...4432 4443..44332
        ..4444433.. .443333332. .33.332.22. ....322....
    """,
    "again": """
        ...LLLLB..L ..LBBBBBBLB .LBb...bLBB LBb....LBBb LB....LBbbb LB......... LB.........
        BBB.....LBb .BBB...LBb. ..bBBBBBb.. ...bbbbb...
    """,
    "skip": """
        Y....Y....WY YG...YG...YG YGG..YGG..YG YGGG.YGGG.YG YGGGgYGGGgYG GGgg.GGgg.Gg
        Ggg..Ggg..Gg gg...gg...Gg g....g....gg
    """,
    "door": """
        ..44443.. .4ffEEe3. 4fEeEEeE2 4fEeEEeE2 411111112 4fEeEEeE2 4fEeEEYG2
        3fEeEEgo2 311111112 3fEeEEeE2 3Eedeede1
    """,
    "star": """
        .....W..... ....WYG.... ....WYG.... WWWWYYGGGGg .YYYYGGGGg. ..YYGGGGg..
        ...YGGGg... ..YGGgGGg.. ..Ggo.oGg.. .Go.....og.
    """,
    "lock": """
        ..W443.. .W3..43. .4....3. .4....3. YYYYGGGg YGGGGGgo YGG##Ggo YGG##Ggo GGGG#ggo gggggooo
    """,
    "cart": """
        ...YG.Y.... .YYGGYGGg.. WW444444433 .322222221. .324222421. .322222211. ..2111111..
        ..43...43.. ..32...32..
    """,
    "film": """
        44444444443 4#4#4#4#4#3 33333333332 3LLB3LLB3L2 3LBb3LBb3L2 3Bbb3Bbb3B2 33333333332
        3#3#3#3#3#2 22222222221
    """,
}


def icons() -> dict[str, Canvas]:
    grids = {name: "\n".join(grid.split()) for name, grid in GRIDS.items()}
    drawn = {name: inked(Canvas.from_grid(grid, COLOURS)) for name, grid in grids.items()}
    return drawn | {"star_empty": hollow(grids["star"])}
