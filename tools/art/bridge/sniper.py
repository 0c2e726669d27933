"""The Sniper at the wheel: a wide hat, a turned-up collar, one scope for an eye and a rifle."""

from tools.art.bridge.grids import drawn
from tools.art.canvas import Canvas
from tools.art.palette import EARTH, INK, RED, STEEL, STONE
from tools.art.patterns import twinkle
from tools.art.placing import inked

WIDTH, HEIGHT = 76, 36

_BUST = """
    ..............1111....1110..............
    .............122211111100nn.............
    .............1221110000000n.............
    ............12211100000000nn............
    ............12111000000000nn............
    .11.........xRRRRRxxxxxxxrrr.........0n.
    .1221.......xRRRxxxxxxxxrrrr.......100n.
    ..12222111111111000000000000000000000n..
    ...01111111100000000000000000000nnnnn...
    .....nn00000000000nnnnnnnnnnnnnnnnn.....
    ..........kkkkkkkkkkkk88887kkk..........
    ...........k1kkkkkkkk8xRRRx6k...........
    ...........k22kkk11k8xRXXXRx6...........
    ......11...k3kwwkk2k8RXYwYXR6...0n......
    ......121..k332kk3327RXwwwXR5..00n......
    ......1221.k443333327RXYwYXR5.000n......
    ......12221k4k3344326xRXXXRx5000nn......
    .......1221k3kkk332216xRRRx5k000n.......
    .......12211k3kwkkkkkk66555k000nn.......
    ....1111122113kwwkwwkwwkwkk000nn0000....
    ..112222112211kkwkwwkw4kk1000nn00000nn..
    .122221111121113kkkkkkk21000nn0000000nn.
    .12211111111111k33322211k00nn00000000nn.
    1221111111110011kkkkkkkk00nn0000000000nn
    12111111110000011xRRxxr00nn00000000000nn
    121111110000000011xRxr00nn000000000000nn
    1111110000000000011xr00nn0000000000000nn
    11110000000000000011000n00000000000000nn
"""
_GLOVE = """
    .ddc.
    ddccb
    dcbcb
    .bbb.
"""


def sniper(frame: int) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    nod = frame // 2
    canvas.paste(inked(drawn(_BUST)), 17, 2 + nod).rect(18, 30, 40, 6, STONE[0])
    canvas.paste(_rifle(), 50, nod)
    wheel = Canvas(WIDTH, HEIGHT).ellipse(36, 37, 17, 10.4, INK).ellipse(36, 37, 16, 9.4, STONE[3])
    canvas.paste(wheel.ellipse(36, 38, 14, 8.4, INK).rect(35, 30, 3, 6, STONE[2]), 0, 0)
    glove = inked(drawn(_GLOVE))
    canvas.paste(glove, 21, 27 - nod).paste(glove, 55, 22 + nod)
    return canvas.paste(twinkle(frame + 1, RED[3]), 39, 14 + nod)


def _rifle() -> Canvas:
    canvas = Canvas(26, HEIGHT)
    canvas.line([(4, 33), (12, 17)], EARTH[2], 4).line([(3, 32), (11, 16)], EARTH[3])
    canvas.line([(12, 17), (19, 3)], STEEL[2], 2).line([(11, 17), (18, 3)], STONE[4])
    canvas.line([(14, 21), (17, 15)], STEEL[1], 3).rect(17, 1, 4, 3, STEEL[3])
    return canvas.dot(17, 14, RED[3]).outlined()
