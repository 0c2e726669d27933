"""The outlined pieces that obstacles are built from."""

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.placing import inked


def _part(grid: str) -> Canvas:
    return inked(drawn(grid))


BOTTLE = _part("""
    w.......
    wm....m.
    wL.w..mB
    wLmwL.LB
    wLLmLLLB
    wLLLLLBB
    m44433Bl
    m4ww43Bl
    m44433Bl
    mLLLLBBl
    .LBBBll.
""")
CHIP = _part("""
    .w..
    wmLB
""")
SPIKE = _part("""
    ..X..
    ..R..
    ..R..
    .XRx.
    .XRx.
    .w43.
    .w43.
    .w42.
    .w42.
    w4432
    w4432
    w4321
""")
DRUM = _part("""
    ..77877787776..
    .7787778777655.
    .66766676665kk5
    .667yy676665ko5
    .556oO565555kO5
    .55655565555kOy
    ..55555555555oO
""")
TYRE = _part("""
    ...33333322...
    .332kkkkkk222.
    332kknnnnkk221
    3332kkkkkk2221
    23333222222210
    21212121101010
    .121212101010.
    ...11100000...
""")
WHITE_TYRE = _part("""
    ...wwwww444...
    .ww4kkkkkk444.
    ww4kknnnnkk443
    www4kkkkkk4443
    4wwww444444432
    43434343323232
    .343434323232.
    ...33322222...
""")
HYDRANT = _part("""
    .....w4.....
    ...XXXRRx...
    ..XYXRRRRx..
    ..XXRRRRxx..
    .w444433322.
    ..rrrrrrrr..
    w4XXRRRRxx32
    43XXRw4Rxx21
    ..XXR43Rxx..
    ..XXRRRRxx..
    ..XXRRRRxx..
    ..XRRRRxxr..
    .XXRRRRRxxr.
    .xxxxxxrrrr.
""")
INSULATOR = _part("""
    ..www..
    ..w43..
    ...2...
    .w4432.
    ..211..
    w444332
    ..211..
    w444332
    ..211..
    .87765.
    8777655
    7666555
""")
BOLT = _part("""
    ......wYYYy.
    .....wYYYy..
    ....wYYYy...
    ...wYYYy....
    ..wYYYy.....
    .wYYYYYYYYYy
    wYYYYYYYYYy.
    yyyyyYYYYy..
    ....wYYYy...
    ....YYYy....
    ...YYYy.....
    ...YYy......
    ..YYy.......
    ..Yy........
    .Yy.........
""")
