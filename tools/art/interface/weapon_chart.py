"""What beats what: a triangle of the three types, two of which hold a triangle of kinds."""

import math
from itertools import pairwise

from tools.art import items
from tools.art.canvas import Canvas, Point
from tools.art.lettering.font import SMALL, written
from tools.art.masks import edge
from tools.art.palette import GOLD, GREEN, INK, PURPLE, STEEL, STONE, WHITE, Colour
from tools.art.placing import inked, paste_centred, trimmed
from tools.art.sheet import Sheet

SIZE = (300, 130)
GROUP_SIZE = (124, 90)
RANGED_SIZE = (76, 36)
HEADING_HEIGHT = 12

# Each kind beats the next, and is shown with one of its weapons.
MAGIC = (("ice", "icicle"), ("water", "wave"), ("fire", "fireball"))
MELEE = (("regular", "sword"), ("swift", "dagger"), ("heavy", "hammer"))
KIND_PLACES = ((62, 23), (100, 68), (24, 68))
KIND_ARROWS = (((85, 41), (100, 56)), ((77, 69), (46, 69)), ((24, 56), (39, 41)))
# The path of each arrow between types, and where its word goes.
TYPE_ARROWS = (
    (((62, 37), (62, 26), (70, 18), (108, 18)), (83, 8)),
    (((191, 18), (230, 18), (238, 26), (238, 37)), (213, 8)),
    (((172, 88), (127, 88)), (151, 73)),
)


def weapon_chart() -> Canvas:
    icons = items.sheets()["items"]
    chart = Canvas(*SIZE)
    ranged = _plate("RANGED", RANGED_SIZE, GREEN[1])
    paste_centred(ranged, _kind_picture(icons, "ranged", "bow"), ranged.width // 2, 24)
    magic = _with_kinds(_plate("MAGIC", GROUP_SIZE, PURPLE[1]), icons, MAGIC)
    melee = _with_kinds(_plate("MELEE", GROUP_SIZE, STEEL[2]), icons, MELEE)
    chart.paste(ranged, (chart.width - ranged.width) // 2, 0)
    chart.paste(magic, 0, chart.height - magic.height)
    chart.paste(melee, chart.width - melee.width, chart.height - melee.height)
    for path, word_at in TYPE_ARROWS:
        chart.paste(_arrow(path, thickness=5, head=9), 0, 0)
        paste_centred(chart, _label("beats", GOLD[3]), *word_at)
    return chart


def _label(text: str, colour: Colour = WHITE) -> Canvas:
    return inked(written(text, SMALL, colour))


def _plate(heading: str, size: Point, trim: Colour) -> Canvas:
    width, height = size
    plate = Canvas(width - 2, height - 2, trim)
    plate.rect(1, HEADING_HEIGHT - 1, width - 4, height - HEADING_HEIGHT - 2, STONE[0])
    plate.rect(1, HEADING_HEIGHT - 1, width - 4, 1, INK)
    return inked(paste_centred(plate, trimmed(_label(heading)), plate.width // 2, 5))


def _kind_picture(icons: Sheet, kind: str, weapon: str) -> Canvas:
    badge, icon = icons[f"kind_{kind}"].frames[0], icons[weapon].frames[0]
    picture = Canvas(badge.width + 2 + icon.width, icon.height)
    picture.paste(badge, 0, (icon.height - badge.height) // 2)
    return picture.paste(icon, picture.width - icon.width, 0)


def _with_kinds(plate: Canvas, icons: Sheet, kinds: tuple[tuple[str, str], ...]) -> Canvas:
    for (kind, weapon), (x, y), path in zip(kinds, KIND_PLACES, KIND_ARROWS, strict=True):
        paste_centred(plate, _kind_picture(icons, kind, weapon), x, y)
        paste_centred(plate, _label(kind.title()), x, y + 12)
        plate.paste(_arrow(path, thickness=3, head=6), 0, 0)
    return plate


def _arrow(path: tuple[Point, ...], thickness: int, head: int) -> Canvas:
    arrow = Canvas(*SIZE)
    x, y = arrow.coordinates()
    for start, end in pairwise(path):
        length = math.dist(start, end)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        behind = (end[0] - x) * dx + (end[1] - y) * dy
        aside = abs((end[0] - x) * dy - (end[1] - y) * dx)
        last = end == path[-1]
        shaft = (behind >= (head if last else -1)) & (behind <= length + 1)
        arrow.fill(shaft & (aside <= thickness / 2), GOLD[2])
        if last:
            arrow.fill((aside <= behind + 0.1) & (behind <= head + 0.5), GOLD[2])
    shape = arrow.solid
    return arrow.fill(edge(shape, 0, 1), GOLD[1]).fill(edge(shape, 0, -1), GOLD[3]).outlined()
