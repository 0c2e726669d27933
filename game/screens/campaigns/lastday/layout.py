"""Where things lie on Lastday's table."""

from pygame import Rect

from game.view.text import width_of

PICTURE = Rect(0, 0, 468, 204)
TRAY = Rect(2, 176, 464, 30)
"""Along the foot of the picture: the margin track, and what is being tested."""
STORY = Rect(0, 204, 468, 136)
SHEET = Rect(468, 0, 172, 340)

SPEECH = Rect(132, 4, 256, 44)
PRAISE = Rect(SPEECH.x, SPEECH.bottom + 1, SPEECH.width, 20)
FEET_Y = 168
PEOPLE_BOX = Rect(232, 70, 144, 102)
LUCKY_DRAW = Rect(378, 140, 88, 32)
ESCAPE_TRACK = Rect(SHEET.x + 6, 48, SHEET.width - 12, 36)
CELL_GRID = Rect(ESCAPE_TRACK.bottomleft, (ESCAPE_TRACK.width, 248))

TITLE = Rect(12, 211, 256, 22)
TEXT = Rect(12, 235, 256, 72)
CHOICES = Rect(279, 220, 183, 100)
ABOUT = Rect(12, 308, 260, 24)
KEYS_TITLE = Rect(134, 212, 200, 16)
KEYS = Rect(134, 230, 200, 100)

ENTRY_WIDTH = 128
"""The most pixels that words may take, so as to fit a cell and a row of the menu."""

TAG_HEIGHT, TAG_MARGIN = 17, 7


def tag_box(words: str, middle: int, top: int) -> Rect:
    """Just wide enough for a name or a caption that stands in the picture."""
    box = Rect(0, top, width_of(words) + 2 * TAG_MARGIN, TAG_HEIGHT)
    box.centerx = middle
    return box
