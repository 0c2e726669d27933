"""The outlined pieces that obstacles are built from."""

from tools.art.canvas import Canvas
from tools.art.placing import inked
from tools.art.streets.colours import drawn


def _part(grid: str) -> Canvas:
    return inked(drawn(grid))


RAT = _part("""
    ......4.4.4..QQ...
    P....4444443QPQ...
    P...44443333QQ44..
    P..443333333344R4.
    .P.43333333333444Q
    .P.3333322223332w.
    ..P2222222222.....
    ....Q.Q...Q.Q.....
""")
BRAZIER = _part("""
    8888888777766
    .87777766655.
    .8OY77OY6oO5.
    .8oO77oO6oo5.
    .88888777665.
    .87OY77OY655.
    .87oO77oO655.
    .87777666555.
""")
SACK = _part("""
    ......4..3......
    .......43.......
    .....443322.....
    ...44w4333221...
    ..44ww43332221..
    .444w4333232221.
    .44443333232221.
    4433433332232211
    4333333322222111
    .33323222221111.
    ..222221111111..
""")
DOG = _part("""
    .....e..........e.....
    ....ee..........ed....
    ....edc........cdd....
    ....edceeeeeeddcdc....
    .....eeeeeeeedddc.....
    ....ee###eeed###dc....
    ....eeYR##ed##RYdc....
    ....eeeeef##eddddc....
    ....eeeff####eeddc....
    ..w.effffffeeeeedc.w..
    ..4weew#w####w#wdcw4..
    .w.8ed#rrrrrrrr#cc7.w.
    ..88ed#rrXXXXrr#cc77..
    ..e88ddw#wXXw#wcc77c..
    .eee88ddddddcccc77ccc.
    .eeed88w88w77w777cccc.
    feefe..........eddedd.
""")
TOOTH = _part("""
    w...w
    .w44.
    ..4..
    .443.
    w...3
""")
