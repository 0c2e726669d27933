"""A risk at a glance: its name and edge, and what each face of a die is worth on it."""

from pygame import Rect

from game.campaigns.hunted.content import FACES, Risk
from game.campaigns.hunted.risks import bands_by_face, edge
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.wording import title_of
from game.screens.campaigns.hunted.layout import sign
from game.view.sprites import Blit, sheet
from game.view.style import GREEN, RED, WHITE
from game.view.text import label, width_of

LABEL_WIDTH = 86
FACE_WIDTH, BETWEEN_BANDS = 13, 4


def risk_label(state: Hunted, risk: Risk, box: Rect) -> list[Blit]:
    blits = [
        sign(risk).at(box.x + 6, box.centery),
        label(title_of(risk), (box.x + 16, box.y, box.width - 16, box.height), WHITE, "left"),
    ]
    if pips := edge(state, risk):
        after = box.x + 18 + width_of(title_of(risk))
        rest = after, box.y, box.right - after, box.height
        blits.append(label(f"{pips:+}", rest, GREEN if pips > 0 else RED, "left"))
    return blits


def ruler(state: Hunted, risk: Risk, x: int, y: int) -> list[Blit]:
    """Each face in the colour of its band, with a space between bands."""
    bands, blits = bands_by_face(state, risk), []
    for face in FACES:
        x += BETWEEN_BANDS * (bands[face] is not bands.get(face - 1, bands[face]))
        blits.append(sheet("hunted")[f"face_{bands[face].tone}"].frame_at(x, y, face - 1))
        x += FACE_WIDTH
    return blits
