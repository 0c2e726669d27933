"""Nine-slice frames: the game repeats their edges and middle to fill any size."""

from tools.art.canvas import Canvas
from tools.art.interface.grids import drawn
from tools.art.palette import GOLD, STONE

SIZE = 24


def _symmetric(quarter: str) -> Canvas:
    corner = drawn(quarter)
    top = corner.cropped(0, 0, corner.width * 2, corner.height * 2)
    top.paste(corner.mirrored(), corner.width, 0)
    return top.paste(top.flipped(), 0, 0)


def panel() -> Canvas:
    """Stone, with a gold inlay and a jewel set in each corner."""
    frame = _symmetric("""
        .######.....
        #YYYYYG#####
        #Yoooog#3333
        #YoCTog#1111
        #YoTtog#####
        #Yoooo#ooooo
        #Gggg#onnnnn
        .####onnnnnn
        .#31#onnnnnn
        .#31#onnnnnn
        .#31#onnnnnn
        .#31#onnnnnn
    """)
    return _shaded(frame)


def _shaded(frame: Canvas) -> Canvas:
    """With the bottom half turned away from the light."""
    half = frame.height // 2
    lower = frame.cropped(0, half, frame.width, half)
    return frame.paste(
        lower.recoloured({GOLD[3]: GOLD[2], GOLD[2]: GOLD[1], STONE[3]: STONE[2]}), 0, half
    )


def _slab(top: str, middle: str, bottom: str) -> Canvas:
    """A 24x24 frame from its left edge, whose last column runs on across the middle."""
    rows = [*top.split(), *bottom.split()]
    rows[len(top.split()) : len(top.split())] = [middle] * (SIZE - len(rows))
    halves = (row.ljust(SIZE // 2, row[-1]) for row in rows)
    return drawn("\n".join(half + half[::-1] for half in halves))


def button() -> Canvas:
    return _slab("..# .#2 #210 #10", "#10", "#10 #110 #n1 .#n ..#")


def button_focus() -> Canvas:
    """Its face stays dark enough for white or gold words."""
    return _slab("..# .#YW #YYG #YG#B #G#Bb", "#G#b", "#Gg#b #gGg #oog .#o ..#")


def banner() -> Canvas:
    """A ribbon with gold piping and rolled ends."""
    return _slab(".###. #YGg# #Ggo#G #r#m#o #rmm#n", "#rmm#n", "#rmm#n #r#m#o #YGg#g #goo# .###.")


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
