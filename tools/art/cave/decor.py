"""Harmless litter: small, flat, dull and off centre, so it passes for neither hazard nor item."""

from tools.art.canvas import Canvas
from tools.art.cave.layout import blank_tile
from tools.art.palette import EARTH, GREEN, NIGHT, STEEL, faded
from tools.art.sheet import Animation

LEGEND = {
    "s": faded(NIGHT, 110),
    "h": faded(EARTH[5], 90),
    "b": faded(EARTH[5], 175),
    "m": GREEN[1],
    "M": faded(GREEN[2], 190),
    "w": STEEL[1],
    "W": STEEL[2],
    "g": STEEL[3],
}
PEBBLES = """
    ..bbh.......
    .bhhhs...bh.
    .hhhss...sss
    ..sss.......
    ......bh....
    ......sss...
"""
GRAVEL = """
    .....b........
    bh...ss....bh.
    sss........sss
    .......bh.....
    ..b....sss....
    ..ss..........
"""
MOSS = """
    ....MM.........
    .MMMmMM...M....
    MmMmmmmMMmm..M.
    mmmm.mmmmm...m.
    .mm....mm......
"""
TUFTS = """
    ..M.......
    M.M.M.....
    .mMm....M.
    .mmm..M.m.
    .......mm.
"""
BONES = """
    ...b..b..b.....
    ..b..b..b...bb.
    bbbbbbbbbbbbbsb
    ssbssbssbsssbbs
    ...b..b..b...s.
    ...s..s..s.....
"""
FOSSIL = """
    ..sssss..
    .shhhhhs.
    sh.sss.hs
    s.shhs..s
    s.s.sh.sh
    h.hs..sh.
    ...hssh..
"""
CRACK = """
    ss...............
    hhss......ss.....
    ..hhsss.sshhss...
    ....hhsshh..hhsss
    ......sh......hhh
    .....sh..........
"""
PUDDLE = """
    ....sssssss.....
    .ssswwwwwwwsss..
    swwWWggWWWWwwws.
    hWWWWWWWWgWWWWh.
    .hhWWWWWWhhhhh..
    ...hhhhhh....WW.
"""
PLACES = (
    (PEBBLES, 5, 13),
    (GRAVEL, 29, 5),
    (MOSS, 1, 18),
    (TUFTS, 35, 17),
    (BONES, 27, 14),
    (FOSSIL, 7, 5),
    (CRACK, 22, 12),
    (PUDDLE, 6, 12),
)


def tiles() -> dict[str, Animation]:
    return {
        f"decor_{number}": Animation([blank_tile().paste(Canvas.from_grid(grid, LEGEND), x, y)])
        for number, (grid, x, y) in enumerate(PLACES)
    }
