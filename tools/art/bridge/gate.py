"""The toll gantry over the finish line."""

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import LANES, Track
from tools.art.canvas import Canvas
from tools.art.palette import EARTH, GOLD, GREEN, INK, STEEL, STONE, TEAL, WHITE
from tools.art.patterns import chequer, down_chevron
from tools.art.placing import inked, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

HEIGHT = 76
BOOTH_WIDTH, SIGN_WIDTH = 24, 54

_WORD = """
    wwwwww.www.ww...ww.www..wwwww.ww..ww
    wwwwww.www.www..ww.www.wwwwww.ww..ww
    ww.....www.wwww.ww.www.ww.....ww..ww
    wwwww..www.wwwwwww.www.wwwww..wwwwww
    iiiii..iii.ii.iiii.iii..iiiii.iiiiii
    ii.....iii.ii..iii.iii.....ii.ii..ii
    ii.....iii.ii...ii.iii.iiiiii.ii..ii
    ii.....iii.ii...ii.iii.iiiii..ii..ii
"""


def finish_gate(track: Track) -> Animation:
    frames = [_gate(track, frame) for frame in range(2)]
    return Animation(frames, (frames[0].width // 2, HEIGHT), 14)


def _gate(track: Track, frame: int) -> Canvas:
    width = track.width + 2 * BOOTH_WIDTH
    canvas = Canvas(width, HEIGHT)
    for left in (0, width - BOOTH_WIDTH):
        panel(canvas, box_mask(canvas, left + 7, 12, 10, 40), STEEL[1:], 2)
        for y in range(24, 48, 5):
            canvas.line([(left + 9, y), (left + 13, y + 4)], STEEL[0])
        canvas.paste(_booth(), left, HEIGHT - 30).paste(_flag(frame), left + 8, 0)
    canvas.rect(BOOTH_WIDTH - 1, 19, track.width + 2, 12, INK)
    chequer(canvas, box_mask(canvas, BOOTH_WIDTH, 20, track.width, 10), 8, 5)
    panel(canvas, box_mask(canvas, 3, 13, width - 6, 8, 1), STEEL[1:], 2)
    for number, x in enumerate(range(8, width - 8, 10)):
        canvas.rect(x + 1, 16, 2, 2, GOLD[3] if (number + frame) % 2 else GOLD[0])
    for lane in range(LANES):
        x = BOOTH_WIDTH + lane * track.lane_width + track.lane_width // 2
        if abs(x - width // 2) > SIGN_WIDTH // 2:
            paste_standing(canvas, _signal(frame), x, 27)
    panel(canvas, box_mask(canvas, (width - SIGN_WIDTH) // 2, 6, SIGN_WIDTH, 22, 2), GREEN[1:4], 2)
    return paste_standing(canvas, inked(drawn(_WORD)), width // 2, 22)


def _flag(frame: int) -> Canvas:
    cloth = Canvas(12, 6)
    chequer(cloth, ~cloth.solid, 3, 3)
    flag = Canvas(14, 12).rect(0, 0, 1, 12, STONE[4])
    for x in range(0, cloth.width, 3):
        flag.paste(cloth.cropped(x, 0, 3, 6), 1 + x, (x // 3 + frame) % 2)
    return inked(flag)


def _signal(frame: int) -> Canvas:
    """A lane's green light."""
    canvas = Canvas(19, 16)
    panel(canvas, box_mask(canvas, 0, 0, 19, 16, 1), STEEL[:3]).rect(2, 2, 15, 12, INK)
    for number in range(2):
        colour = WHITE if number == frame else GREEN[3]
        canvas.paste(down_chevron(11, 2, colour).flipped(), 4, 3 + 5 * number)
    return canvas


def _booth() -> Canvas:
    canvas = Canvas(BOOTH_WIDTH, 30)
    panel(canvas, box_mask(canvas, 1, 7, 22, 23), STONE[2:], 3)
    canvas.rect(4, 12, 15, 9, INK).rect(5, 13, 13, 7, EARTH[5]).rect(5, 13, 13, 2, GOLD[1])
    canvas.rect(11, 13, 1, 7, INK).rect(2, 24, 20, 2, TEAL[1])
    return panel(canvas, box_mask(canvas, 0, 0, BOOTH_WIDTH, 10, 2), TEAL[1:], 2)
