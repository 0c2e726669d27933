"""Nine-slice frames: the game repeats their edges and middle to fill any size."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import GOLD

SIZE = 24
CORNER = 8
PANEL_QUARTER = """
    .######.....
    #YYYYYG#####
    #YooooG#2333
    #YoCTog#0122
    #YoTtog#0111
    #Yoooog#####
    #GGggg#ooooo
    .#####oGnnnn
    .#200#onnnnn
    .#311#onnnnn
    .#321#onnnnn
    .#321#onnnnn
"""


def panel() -> Canvas:
    """Carved stone, with a gold inlay and a jewel set in each corner."""
    frame = Canvas(SIZE, SIZE).paste(drawn(PANEL_QUARTER), 0, 0)
    frame.paste(frame.mirrored(), 0, 0)
    return _shaded(frame.paste(frame.flipped(), 0, 0))


def _shaded(frame: Canvas) -> Canvas:
    """With the bottom corners turned away from the light."""
    top = SIZE - CORNER
    foot = frame.cropped(0, top, SIZE, CORNER).recoloured({GOLD[2]: GOLD[1], GOLD[3]: GOLD[2]})
    return frame.paste(foot, 0, top)


def _slab(top: str, middle: str, bottom: str) -> Canvas:
    """A 24x24 frame from its left edge, whose last column runs on across the middle."""
    above, below = top.split(), bottom.split()
    rows = [*above, *[middle] * (SIZE - len(above) - len(below)), *below]
    halves = (row.ljust(SIZE // 2, row[-1]) for row in rows)
    return drawn("\n".join(half + half[::-1] for half in halves))


def button() -> Canvas:
    return _slab("..# .#23 #210", "#20", "#210 .#1 ..#")


def button_focus() -> Canvas:
    """Its face stays dark enough for white or gold words."""
    return _slab("..# .#YW #YGB #GBb", "#Gb", "#Ggb .#og ..#")


def banner() -> Canvas:
    """A ribbon with gold piping, whose swallow-tailed ends fold behind it."""
    return _slab(
        ".....# .....#YG ######mo #rrrm#0n .#rmm#0n ..#rm#0n ...#m#0n ...#m#0n",
        "...#m#0n",
        "...#m#0n ...#m#0n ..#rm#0n .#rmm#0n #mmmm#0n ######mo .....#Gg .....#",
    )


def key() -> Canvas:
    return drawn("""
        .##########.
        #4WWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #WWWWWWWWW4#
        #4WWWWWWW44#
        #3333333332#
        .##########.
    """)
