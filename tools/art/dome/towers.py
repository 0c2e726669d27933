"""The city's landmarks, each of which stands out of the haze below the walkway."""

import math

from tools.art.canvas import Canvas
from tools.art.dome.colours import BLOSSOM, BRASS, GLASS, LAMP, LEAF, NEON, SHELL, WATER
from tools.art.dome.garden import palm, tree
from tools.art.dome.lathe import SQUASH, Band, coved, domed, turn
from tools.art.light import tint
from tools.art.masks import edge, shrunk
from tools.art.palette import WHITE
from tools.art.placing import paste_standing
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask

FINGERS = (
    ((19, 50), (14, 30), (12, 17)),
    ((27, 46), (25, 22), (24, 7)),
    ((36, 46), (37, 20), (37, 4)),
    ((44, 48), (48, 26), (50, 12)),
    ((44, 66), (56, 55), (62, 42)),
)
"""Each one's root, knuckle and tip."""
PALM = 32, 54
"""Where the monument's crystal goes."""


def storey(radius: int, rise: int = 6) -> tuple[Band, ...]:
    """A ribbon of windows under a white floor."""
    windows = Band(rise, radius, GLASS, ribs=radius, rib_colour=GLASS[0])
    return windows, Band(1, radius + 2, SHELL), Band(2, radius + 2, SHELL), Band(0, radius, SHELL)


def needle() -> Canvas:
    """A saucer on a stalk."""
    stalk = Band(50, 7, SHELL, coved, ribs=8, rib_colour=SHELL[1]), Band(24, 30, SHELL, domed)
    rim = Band(2, 37, SHELL), Band(2, 37, NEON[1:4]), Band(1, 35, SHELL)
    lounge = Band(8, 31, GLASS, ribs=26, rib_colour=LAMP), Band(1, 34, SHELL), Band(2, 33, SHELL)
    roof = Band(7, 14, SHELL, ribs=12, rib_colour=SHELL[2]), Band(2, 13, BRASS)
    mast = Band(8, 3, GLASS, domed), Band(20, 0, BRASS, coved)
    return turn(Canvas(81, 140), 40, 133, 17, *stalk, *rim, *lounge, *roof, *mast)


def flats(storeys: int, radius: int) -> Canvas:
    """With a swimming pool on the roof."""
    tower = Canvas(2 * radius + 15, 9 * storeys + radius + 22)
    middle, foot = tower.width // 2, tower.height - radius // 2
    floors = [band for _ in range(storeys) for band in storey(radius)]
    pool = Band(0, radius - 4, SHELL), Band(0, radius - 6, WATER[:2]), Band(0, 0, WATER[:3])
    turn(tower, middle, foot, radius, Band(1, radius, SHELL), *floors, *pool)
    roof = foot - 9 * storeys - 1
    for across, down in ((-8, -2), (1, 3), (3, -4), (-6, 4)):
        tower.rect(middle + across, roof + down, 4, 1, WATER[3])
    parasol = Band(6, 0, BRASS), Band(0, 7, NEON), Band(3, 0, NEON, ribs=6, rib_colour=WHITE)
    return turn(tower, middle + radius - 6, roof - 3, 0, *parasol)


def terraces() -> Canvas:
    """Hanging gardens, which step back as they rise."""
    hill, foot = Canvas(105, 150), 128
    turn(hill, 52, foot, 30, Band(20, 44, SHELL, domed, ribs=16, rib_colour=SHELL[1]))
    foot -= 20
    for tier, radius in enumerate((46, 33, 20)):
        lawn = Band(0, 0, LEAF[:3])
        turn(hill, 52, foot, radius, Band(3, radius, SHELL), *storey(radius, 8), lawn)
        foot -= 14
        count = radius // 4
        for step in sorted(range(count + 1), key=lambda one: -abs(one - count / 2)):
            angle = (1.3 * step / count - 0.15) * math.pi
            x = 52 + round((radius - 5) * math.cos(angle))
            y = foot + round((radius - 5) * math.sin(angle) * SQUASH)
            bush = tree(4, BLOSSOM if (step + tier) % 3 == 0 else LEAF, step)
            paste_standing(hill, bush, x, y + 4)
        foot -= 3
    return turn(
        hill,
        52,
        foot + 2,
        9,
        Band(4, 9, SHELL),
        Band(9, 2, BRASS, domed),
        Band(12, 0, BRASS, coved),
    )


def palm_house() -> Canvas:
    """A jungle under a dome of its own."""
    house, floor = Canvas(97, 140), 64
    stalk = Band(36, 10, SHELL, coved), Band(24, 42, SHELL, domed), Band(2, 44, BRASS)
    rim = Band(4, 44, SHELL), Band(0, 40, SHELL), Band(0, 0, LEAF[:2])
    turn(house, 48, floor + 66, 18, *stalk, *rim)
    for x, down, radius in ((30, -6, 8), (62, -8, 9), (74, 6, 6), (20, 8, 6)):
        paste_standing(house, tree(radius, BLOSSOM if radius == 9 else LEAF, x), x, floor + down)
    house.ellipse(50, floor + 11, 16, 6, WATER[1]).ellipse(51, floor + 12, 14, 4.5, WATER[2])
    paste_standing(house, palm(28, 17, 3), 42, floor + 5)
    _, y = house.coordinates()
    bubble = oval_mask(house, 48, floor, 40, 48) & (y < floor) | oval_mask(house, 48, floor, 40, 22)
    house.fill(bubble & ~house.solid, GLASS[1])
    tint(house, bubble, GLASS[3], 60)
    for across in (14, 29):
        rib = oval_mask(house, 48, floor + 14, across, 62)
        tint(house, rib & ~shrunk(rib) & bubble, GLASS[4], 150)
    for up, across in ((14, 38), (30, 29)):
        tint(
            house,
            edge(oval_mask(house, 48, floor - up, across, across * SQUASH), 0, 1) & bubble,
            GLASS[4],
            150,
        )
    shine = oval_mask(house, 48, floor, 35, 43) & ~oval_mask(house, 52, floor + 3, 36, 44)
    tint(house, shine & (y < floor - 8), WHITE, 200)
    return house.fill(bubble & ~shrunk(bubble), GLASS[4])


def monument() -> Canvas:
    """The open hand that every citizen knows, less the crystal in its palm."""
    statue = Canvas(69, 170)
    plinth = Band(46, 15, SHELL, coved, ribs=10, rib_colour=SHELL[1]), Band(12, 27, SHELL, domed)
    pond = Band(3, 28, BRASS), Band(0, 25, SHELL), Band(0, 0, WATER[:3])
    turn(statue, 32, 156, 22, *plinth, *pond)
    hand = Canvas(69, 100)
    for finger in FINGERS:
        hand.line(finger, WHITE, 8).ellipse(*finger[-1], 3.6, 3.6, WHITE)
    flesh = hand.solid | oval_mask(hand, *PALM, 18, 20) | box_mask(hand, 22, 60, 21, 39, corner=3)
    mould(hand, flesh, SHELL, roundness=4)
    for _, (x, y), _ in FINGERS:
        hand.rect(x - 2, y, 4, 1, SHELL[1])
    mould(hand, box_mask(hand, 20, 82, 25, 6, corner=1), BRASS, roundness=2)
    hand.ellipse(*PALM, 11, 12, BRASS[1]).ellipse(*PALM, 9.5, 10.5, NEON[0])
    return statue.paste(hand.outlined(SHELL[0]), 0, 0)
