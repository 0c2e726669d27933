"""The Hunter's head, from in front and behind, at each stage of its undoing."""

from tools.art.canvas import Canvas
from tools.art.grids import LEGEND, lettered
from tools.art.palette import SKIN, STEEL

_LEGEND = LEGEND | {"s": SKIN[0], "S": SKIN[1]} | lettered("wxyz", STEEL)

HAT = """
    ......3333221......
    .....343222211.....
    .....343222211.....
    .....332222211.....
    .....nnnnnnnnn.....
    .33443333222222211.
    ..122221111111110..
"""
MAN = """
    ...ddeeddd...
    ..deeEedddd..
    .deSSSSSsddd.
    .dSSSSSSSssd.
    .dsssssssssd.
    .s####s####s.
    SS#WL###LL#ss
    SS#LL#S#LB#ss
    .SS##SSs##ss.
    .SSSSSsssSss.
    .SSSdddddsss.
    ..SSSSSSSss..
    ..sSSeeesss..
    ...sSSSsss...
    ....sssss....
    ....Sssss....
"""
MACHINE = """
    ...4444zzy...
    ..4W4zzzyyx..
    .444zzzzyyyx.
    .44zz###yyxx.
    .4zz#rRr#yxx.
    .zz#rRpRr#xx.
    Gzz#RpYpR#xxo
    gzz#rRpRr#xxo
    .zzy#rRr#yxx.
    .4zzy###yyxx.
    .zzzzzyyyyxw.
    ..z#4#z#y#x..
    ..z#z#y#y#w..
    ...zyyyxxw...
    ....#y#x#....
    ....ozowo....
"""
HAIR = """
    ...ddeeddd...
    ..deEEeeddd..
    .deEeeeedddd.
    .deeeeeddddd.
    .deeedeedddd.
    .deeeedddddd.
    Sdeedeeddddds
    Sddeeddddddds
    .ddeddddddds.
    .Sddddddddss.
    .SSdddddssss.
    ..SSSSSssss..
    .44SSSssss22.
    4443333322221
    4333333222211
    .33322222211.
"""
CASING = """
    ...4444zzy...
    ..4W4zzzyyx..
    .444zzyzyyyx.
    .44zzzxyyyxx.
    .4zzzzxyyyxx.
    .zz#######xx.
    Gzz#RpRRr#xxo
    gzz#######xxo
    .zzzzzxyyyxx.
    .4z#z#x#y#xx.
    .zz#z#x#y#xw.
    ..zzyyxyxxx..
    ...o#zyx#o...
    ...o#4zy#o...
    ...o#zyx#o...
    ...o#4zy#o...
"""


def head(stage: int, *, front: bool) -> Canvas:
    disguise, machine = (
        Canvas.from_grid(grid, _LEGEND) for grid in ((MAN, MACHINE) if front else (HAIR, CASING))
    )
    x, y = machine.coordinates()
    bared = (x < 0, (x + y % 2 > 8) & (y > 7), x + y % 3 > 5, x >= 0)[stage]
    disguise.pixels[bared] = machine.pixels[bared]
    result = Canvas(19, 20).paste(disguise, 3, 4)
    return result.paste(Canvas.from_grid(HAT, _LEGEND), 0, 1) if stage < 2 else result
