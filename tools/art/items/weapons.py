"""The weapons, as icons and in the hand.

Each is drawn as an icon and as carried upright. Most get their other two poses by turning those.
One that bends, or that is not swung, has the drawn-back and thrust poses drawn as well.
"""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.items.drawings import Drawing, read
from tools.art.placing import paste_centred, trimmed
from tools.art.sheet import Animation, Sheet

FAMILIES = ("ranged", "melee", "magic")
ICON_SIZE = 16
REACH = 18
"""From the grip to the edge of a held frame, which is square so that it turns about the grip."""
POINTED = ("crossbow", "spear", "torrent", "wave")
"""Pulled straight back before the blow, where the others are raised over the shoulder."""
PULL_BACK = 4


def weapons() -> Sheet:
    sheet = {}
    for family in FAMILIES:
        for name, drawings in read(family).items():
            sheet[name] = Animation([_icon(drawings[0])], (ICON_SIZE // 2, ICON_SIZE // 2))
            sheet[f"{name}_held"] = Animation(_poses(name, drawings), (REACH, REACH))
    return sheet


def _icon(drawing: Drawing) -> Canvas:
    icon = Canvas(ICON_SIZE, ICON_SIZE)
    return paste_centred(icon, trimmed(drawing.picture), ICON_SIZE // 2, ICON_SIZE // 2).outlined()


def _poses(name: str, drawings: Sequence[Drawing]) -> list[Canvas]:
    slanted, upright, *drawn_poses = map(_gripped, drawings)
    if drawn_poses:
        return [upright, *drawn_poses]
    thrust = upright.turned(-1)
    pulled = thrust.cropped(PULL_BACK, 0, thrust.width, thrust.height)
    return [upright, pulled if name in POINTED else slanted.mirrored(), thrust]


def _gripped(drawing: Drawing) -> Canvas:
    x, y = drawing.grip
    return drawing.picture.cropped(x - REACH, y - REACH, 2 * REACH + 1, 2 * REACH + 1).outlined()
