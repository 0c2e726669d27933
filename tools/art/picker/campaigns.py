"""A poster for each campaign, put together from its own pictures."""

from tools.art.canvas import Canvas
from tools.art.heist.pictures import props
from tools.art.heist.scenery import street
from tools.art.hunted import hunter
from tools.art.hunted.town import fairground
from tools.art.lastday import pieces
from tools.art.lastday.ascension import ascension
from tools.art.light import glow
from tools.art.palette import INK, RED
from tools.art.placing import doubled, paste_centred, paste_standing, trimmed
from tools.art.sheet import Animation, Sheet

WIDTH, HEIGHT = 188, 176


def cards() -> Sheet:
    """The game stands a runner on each mark."""
    return {
        "lastday": Animation([_lastday()], marks={"runners": [(150, 168)]}),
        "hunted": Animation([_hunted()], marks={"runners": [(158, 168)]}),
        "heist": Animation([_heist()], marks={"runners": [(156, 170)]}),
    }


def _lastday() -> Canvas:
    poster = ascension().cropped(148, 0, WIDTH, HEIGHT)
    paste_centred(poster, glow((110, 110), RED[3], 120), 40, 140)
    return paste_standing(poster, doubled(pieces.palm(pieces.CRYSTALS["red"], 2)), 40, HEIGHT + 2)


def _hunted() -> Canvas:
    view = fairground().cropped(196, 0, WIDTH, 132)
    poster = Canvas(WIDTH, HEIGHT, INK).paste(view, 0, HEIGHT - view.height - 12)
    paste_centred(poster, glow((130, 150), RED[1], 130), 50, 70)
    walking = hunter.animations()["walk_2"].frames[0]
    return paste_standing(poster, doubled(trimmed(walking)), 50, HEIGHT - 2)


def _heist() -> Canvas:
    things = props()
    poster = street(things["bank"]).cropped(392, 44, WIDTH, HEIGHT + 60)
    # The sky is cut short, to bring the moon and the cobbles into one picture.
    poster = poster.cropped(0, 0, WIDTH, HEIGHT).paste(poster.cropped(0, 170, WIDTH, 66), 0, 110)
    paste_standing(poster, trimmed(things["bank"]), 62, 126)
    return paste_standing(poster, trimmed(things["loot"]), 68, HEIGHT - 2)
