"""A risk at a glance: its name and edge, and what each face of a die is worth on it."""

from collections.abc import Mapping

from pygame import Rect

from game.campaigns.hunted.content import FACES, Band, Risk
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.wording import title_of
from game.screens.campaigns.hunted.layout import SIGN_RADIUS, sign
from game.screens.campaigns.parts import indented
from game.view.sprites import Blit, sheet
from game.view.style import GREEN, RED, WHITE
from game.view.text import label, width_of

TITLE_INDENT, TITLE_TO_EDGE = 16, 2
FACE_WIDTH, BETWEEN_BANDS = 13, 4


def risk_label(state: Hunted, risk: Risk, box: Rect) -> list[Blit]:
    title, words = title_of(risk), indented(box, TITLE_INDENT)
    blits = [sign(risk).at(box.x + SIGN_RADIUS, box.centery), label(title, words, WHITE, "left")]
    if pips := edge(state, risk):
        rest = indented(words, width_of(title) + TITLE_TO_EDGE)
        blits.append(label(f"{pips:+}", rest, GREEN if pips > 0 else RED, "left"))
    return blits


def ruler(bands: Mapping[int, Band], x: int, y: int) -> list[Blit]:
    """Each face in the colour of its band, with a space between bands."""
    blits = []
    for face in FACES:
        if face > FACES[0] and bands[face] is not bands[face - 1]:
            x += BETWEEN_BANDS
        blits.append(sheet("hunted")[f"face_{bands[face].tone}"].frame_at(x, y, face - 1))
        x += FACE_WIDTH
    return blits
