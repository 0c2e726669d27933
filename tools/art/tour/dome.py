"""The domed city: a white walkway through a garden, where it is always day."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.dome import towers
from tools.art.dome.colours import BLOSSOM, GLASS, LEAF, NEON, SHELL
from tools.art.dome.garden import palm, tree
from tools.art.dome.ground import flood, low_flats, pavilion
from tools.art.dome.props import race_props, shared_props
from tools.art.dome.skyline import tube
from tools.art.fields import noise
from tools.art.light import tint
from tools.art.masks import edge, grown, moved, shrunk
from tools.art.palette import BLUE, INK, NIGHT, PURPLE, WHITE
from tools.art.placing import inked, paste_standing
from tools.art.screen import SCREEN, SCREEN_WIDTH
from tools.art.shading import bevel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import centred
from tools.art.tour.land import HALF_ROAD, Land
from tools.art.tour.sky import night_sky

HORIZON = 150
MIDDLE, FOOT, ACROSS, UP = 320, 236, 322, 226
"""Of the dome."""
TUBE = 112
LAGOONS = ((300, 286, 92, 26), (452, 190, 56, 14), (120, 186, 44, 11))


def land() -> Land:
    city = Land((100, 240), (200, 246), (320, 218), (450, 250), (550, 228))
    water = _garden(city)
    _skyline(city, water)
    _glass(city)
    for x in range(40, SCREEN_WIDTH, 62):
        paste_standing(city.front, _pier(), x, city.level(x) + HALF_ROAD + 26)
    deck = Canvas(*SCREEN, SHELL[3]).fill(city.x % 20 == 0, SHELL[2])
    deck.fill(np.abs(city.below) == HALF_ROAD - 3, NEON[2])
    city.pave(deck, (SHELL[1], SHELL[2], WHITE))
    life = shared_props() | race_props()
    city.enliven("sail", life["sail"], (280, 288), (452, 190))
    city.enliven("fountain", life["fountain"], (344, 286), (120, 186))
    city.enliven("doves", life["doves"], (250, 62), (420, 56))
    city.enliven("citizens", life["citizens"], (246, 208), (140, 296), (520, 292))
    city.enliven("great_clock", life["great_clock"], (317, 84))
    city.enliven("watcher", life["watcher"], (388, 78))
    city.shuttle("car", centred([_car()]), (410, TUBE + 6), 40)
    return city


def _garden(city: Land) -> Mask:
    back, x, y = city.back, city.x, city.y
    back.shade(y >= 0, 0.1 + y / HORIZON * 0.85, GLASS[1:], dither=0.6)
    clouds = (
        noise(*SCREEN, 9, 24, 3) + 0.3 * noise(*SCREEN, 60, 50, 1) - np.abs(y - 90) / 110 > 0.82
    )
    back.fill(clouds, WHITE).fill(edge(clouds, 0, 2), GLASS[4])
    hills = y > HORIZON - 22 * noise(SCREEN_WIDTH, 1, 9, 1, 4)
    back.fill(hills, GLASS[3])
    lawn = y > HORIZON + 4 * np.sin(x / 60)
    back.fill(lawn, LEAF[2]).fill(edge(lawn, 0, -2) & (y < HORIZON + 9), LEAF[3])
    tint(back, lawn & ((x + 2 * y) % 28 < 14), LEAF[3], 50)
    water: Mask = np.any([oval_mask(back, *lagoon) for lagoon in LAGOONS], axis=0)
    water |= lawn & (y > 286) & (np.abs(x - 300 - 30 * np.sin(y / 17)) < 22)
    flood(back, water)
    tint(back, moved(city.road, 5, 24), LEAF[0], 120)
    return water


def _skyline(city: Land, water: Mask) -> None:
    random = Random(4)
    city.back.paste(tube(400), 130, TUBE)
    things = [
        (towers.monument(), 320, 204),
        (towers.needle(), 214, 186),
        (towers.palm_house(), 520, 200),
        (towers.flats(6, 20), 134, 172),
        (towers.flats(3, 17), 386, 178),
        (towers.terraces().cropped(0, 0, 105, 138), 84, 350),
        (towers.flats(3, 22), 574, 346),
        *(
            (pavilion(n), x, y)
            for n, (x, y) in enumerate(((70, 198), (268, 184), (432, 172), (470, 318), (184, 322)))
        ),
        *((low_flats(3 + x % 3), x, y) for x, y in ((172, 170), (462, 166), (584, 204), (40, 206))),
        *(
            (palm(26, 13, lean), x, y)
            for lean, x, y in ((3, 196, 300), (-3, 408, 300), (2, 176, 216))
        ),
    ]
    kinds = [tree(4 + seed % 4, BLOSSOM if seed > 4 else LEAF, seed) for seed in range(7)]
    taken = grown(grown(grown(water)))
    for _ in range(330):
        x, y = random.randrange(SCREEN_WIDTH), random.randrange(HORIZON + 6, SCREEN[1])
        if not taken[y, x] and noise(16, 9, 8, 5, 2)[y // 40, x // 40] > 0.35:
            city.back.ellipse(x + 3, y - 1, 6, 2.6, LEAF[1])
            things.append((random.choice(kinds), x, y))
    city.stand(*things)


def _glass(city: Land) -> None:
    """The ribs, and the night outside."""
    back, x, y = city.back, city.x, city.y
    inside = oval_mask(back, MIDDLE, FOOT, ACROSS, UP) | (y > FOOT)
    ribs = np.zeros_like(inside)
    for across in (70, 150, 220, 280):
        ring = oval_mask(back, MIDDLE, FOOT, across, UP)
        ribs |= ring & ~shrunk(ring)
    for height in (34, 70, 112):
        ribs |= np.abs(y - height - 12 * np.cos((x - MIDDLE) / 170)) < 0.5
    tint(back, ribs & inside & (y < HORIZON), WHITE, 70)
    night = night_sky((INK, NIGHT, BLUE[0], PURPLE[0]), FOOT)
    back.pixels[~inside] = night.pixels[~inside]
    rim = inside & ~oval_mask(back, MIDDLE, FOOT, ACROSS - 6, UP - 6) & (y <= FOOT)
    frame = bevel(Canvas(*SCREEN), rim, SHELL[2:])
    frame.fill(rim & (np.arctan2(FOOT - y, x - MIDDLE) * 40 % 4 < 0.3), SHELL[1])
    back.paste(frame.outlined(GLASS[0]), 0, 0)


def _pier() -> Canvas:
    pier = Canvas(20, 24)
    x, y = pier.coordinates()
    body = np.abs(x - 9.5) < 3 + ((y - 14) / 5.4) ** 2
    return pier.shade(body, 0.9 - x / 26 - 0.4 * (y < 6), SHELL)


def _car() -> Canvas:
    car = Canvas(26, 8)
    bevel(car, box_mask(car, 0, 0, 26, 8, corner=2), SHELL[2:])
    return inked(car.rect(4, 2, 18, 2, GLASS[1]).rect(2, 5, 22, 1, NEON[2]))
