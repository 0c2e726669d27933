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
    ...bbbh...............
    ..bbhhhhs.......bbh...
    .bhhhhhhss.....bhhhs..
    .hhhhhhsss......ssss..
    ..sssssss.............
    ...........bbh........
    ...........hhss....bh.
    ....bh......ss.....sss
    ....sss...............
"""
POTSHERDS = """
    ....bbbbb................
    ..bbsssssbb......bb......
    .bhbsssssbhs....bhhbs....
    .bhhbbbbbhhs....hhhss....
    .bhshshshshs.....sss...b.
    ..hhhhhhhhss...........ss
    ...hhhhhsss...bbh........
    ....ssssss.....sss.......
"""
MOSS = """
    ......MMM...................
    ...MMMMmMMM.....MM..........
    .MMmMmmmmmMMM.MMmmM.....M...
    MmmmmmMmmmmmmMmmmmmm...Mmm..
    mmmMmmmmm.mmmmmm.mmmMM..m..M
    .mmmm.mm...mmm....mmmm.....m
    ..mm........m...............
"""
FERNS = """
    .....M.............
    .M..MM...M.........
    .MM.Mm..MM.........
    ..MMMm.MMm.....M...
    MM.mMmMMm...M..M.M.
    .mMMmmMm.MM.mM.mMm.
    ..mmmmmmmm...mmmm..
    ...sssssss....ssss.
"""
BONES = """
    .........b..b..............
    ......b..b..b..b....bbbb...
    bb...b..b..b..b....bbbbbb..
    .bb..b..b..b..b...bbbssbbb.
    ..bbbbbbbbbbbbbbbbbbbssbbbb
    .bbssbssbssbssbsssbbbbbbsss
    bbs..b..b..b..b...sbsbsbb..
    ss....b..b..b..b...sssssss.
    ......s..s..s..s...........
"""
FOSSIL = """
    ....sssssss....
    ..sshhshhshss..
    .shh..sssss.hs.
    sh..sshhhhhs.hs
    ss.shh.sss.hs.s
    sh.s..shhs..sss
    ss.ss.s.sh.sh.s
    sh.hs.hh..sh.sh
    hssshhssssh.sh.
    .hhh..hhhhssh..
"""
CRACK = """
    sss...........................
    hhhss.........sss.............
    ...hhssss..ssshhhss.......ss..
    .....hhhssshhh...hhssss.sshhss
    ........sshh.......hhhsshh..hh
    .......shh............hsh.....
    .....ssh...............hss....
    .....hh.................hh....
"""
PUDDLE = """
    ......ssssssssss..........
    ..sssswwwwwwwwwwssss......
    .swwwwWWWggggWWWwwwwsss...
    swWWWWWWWWWWWWWWWWWWwwws..
    hWWWggWWWWWWWWWgggWWWWWh..
    .hhWWWWWWWWWWWWWWWWhhhh...
    ...hhhhWWWWWWhhhhhh...sss.
    .......hhhhhh........hWWWh
    ......................hhh.
"""
PLACES = (
    (PEBBLES, 7, 14),
    (POTSHERDS, 49, 15),
    (MOSS, 1, 22),
    (FERNS, 58, 20),
    (BONES, 46, 14),
    (FOSSIL, 11, 12),
    (CRACK, 42, 13),
    (PUDDLE, 7, 14),
)


def tiles() -> dict[str, Animation]:
    return {
        f"decor_{number}": Animation([blank_tile().paste(Canvas.from_grid(grid, LEGEND), x, y)])
        for number, (grid, x, y) in enumerate(PLACES)
    }
