"""The arena's backdrop: a tram depot's yard, with the street on either side of it."""

from collections import defaultdict

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.mine.layout import MINE_ARENA, TILE_HEIGHT, TILE_WIDTH
from tools.art.palette import INK, WHITE
from tools.art.placing import doubled, paste_centred, paste_standing
from tools.art.screen import SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.shading import panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation
from tools.art.streets import furniture, shops
from tools.art.streets.blocks import LEFT, blocks_on, house_of
from tools.art.streets.brickwork import bricks, tenement
from tools.art.streets.colours import (
    BROWN_BRICK,
    COLD_NEON,
    LAMPLIGHT,
    MASONRY,
    PAINTS,
    PAVING,
    RED_BRICK,
    SLATE,
    TIMBER,
)
from tools.art.streets.lighting import neon, reflect, spill, words
from tools.art.streets.paving import STREET_DEPTH, stones, terrace
from tools.art.streets.props import RAIN_SIZE, street_lamp
from tools.art.streets.sheds import DEPTH
from tools.art.streets.skyline import far_city

YARD = MINE_ARENA
WALLS = YARD.grown(DEPTH)
GROUND = 250
"""Where the houses beside the depot stand."""
OFFICE_X, DINER_X = 76, 556

Marks = dict[str, list[Point]]


def depot() -> Animation:
    scene, marks = far_city(), defaultdict[str, list[Point]](list)
    _add_streets(scene)
    _add_office(scene, marks)
    _add_diner(scene, marks)
    _add_walls(scene)
    _add_shed_front(scene)
    _add_shed_roof(scene)
    for number, y in enumerate(range(RAIN_SIZE[1] // 2, SCREEN_HEIGHT, RAIN_SIZE[1])):
        marks["rain"] += [(40 + number * 23 % 40, y), (SCREEN_WIDTH - 50 - number * 17 % 40, y)]
    return Animation([scene], marks=marks)


def _add_streets(scene: Canvas) -> None:
    for seed, (left, light) in enumerate(((0, COLD_NEON), (WALLS.right, LAMPLIGHT))):
        street = terrace(WALLS.left, seed)
        _, y = street.coordinates()
        spill(street, (street.width // 2 - 12 * seed, 2), (60, 20), light)
        for x in (40, 70, 104):
            reflect(street, y < STREET_DEPTH - 5, (x, 18), (24, 30), light)
        scene.paste(street, left, GROUND - 4)


def _add_office(scene: Canvas, marks: Marks) -> None:
    office = Canvas(112, 124).paste(tenement(112, 2, RED_BRICK, 7, lit=0.6), 0, 0)
    office.paste(shops.shutter(112, "LAST STOP", PAINTS["cream"]), 0, 90).rect(0, 72, 112, 22, INK)
    spill(office, (56, 84), (70, 44), COLD_NEON)
    panel(office, box_mask(office, 0, 71, 112, 24), PAINTS["teal"][1:]).rect(3, 74, 106, 18, INK)
    paste_centred(office, neon(doubled(words("DEPOT", WHITE)), COLD_NEON), 56, 83)
    paste_standing(scene, office, OFFICE_X, GROUND)
    roof = GROUND - office.height + 13
    paste_standing(scene, _clock_tower(), OFFICE_X - 14, roof)
    paste_standing(scene, furniture.CHIMNEY, OFFICE_X + 36, roof)
    paste_standing(scene, furniture.skip(), 28, GROUND + 30)
    paste_standing(scene, furniture.phone_box(), 126, GROUND + 14)
    marks["steam"].append((OFFICE_X + 40, roof - furniture.CHIMNEY.height))
    marks["grey_cat"].append((OFFICE_X + 16, roof + 2))


def _clock_tower() -> Canvas:
    """It says five to midnight."""
    tower = Canvas(44, 80).rect(4, 24, 36, 56, INK).paste(bricks(34, 56, RED_BRICK), 5, 24)
    x, y = tower.coordinates()
    spill(tower, (22, 47), (24, 26), LAMPLIGHT)
    spire = polygon_mask(tower, [(21, 0), (22, 0), (32, 16), (43, 24), (0, 24), (11, 16)])
    panel(tower, spire, PAINTS["teal"][1:], 5)
    for top in (24, 66):
        panel(tower, box_mask(tower, 2, top, 40, 6), MASONRY[1:4])
    panel(tower, oval_mask(tower, 21.5, 47, 15, 15), MASONRY[2:])
    tower.ellipse(21.5, 47, 12, 12, TIMBER[4]).ellipse(21.5, 47, 11, 11, LAMPLIGHT[5])
    hours = np.abs((np.arctan2(y - 47, x - 21.5) / np.pi * 6 + 0.5) % 1 - 0.5) < 0.13
    tower.fill(hours & (np.abs(np.hypot(x - 21.5, y - 47) - 9.5) < 1), TIMBER[2])
    return tower.rect(21, 41, 2, 8, INK).line([(21, 47), (17, 39)], INK)


def _add_diner(scene: Canvas, marks: Marks) -> None:
    house = house_of(blocks_on(LEFT)[0], 3, LEFT)
    paste_standing(scene, tenement(70, 4, BROWN_BRICK, 12, lit=0.3), 630, GROUND - 2)
    paste_standing(scene, house, DINER_X, GROUND)
    paste_standing(scene, furniture.billboard(), DINER_X - 4, GROUND - house.height + 13)
    paste_standing(scene, street_lamp(-1), 626, GROUND + 8)
    paste_standing(scene, furniture.UMBRELLA, 614, GROUND + 9)
    paste_standing(scene, furniture.car(PAINTS["blue"]), 590, GROUND + 42)
    marks["neon_eat"].append((DINER_X + 54, GROUND - 74))
    marks["ginger_cat"].append((DINER_X - 40, GROUND + 8))


def _add_walls(scene: Canvas) -> None:
    """Platforms, with a length of wall behind each row, which a doorway may take the place of."""
    scene.rect(WALLS.left - 1, YARD.top, WALLS.width + 2, SCREEN_HEIGHT, INK)
    bay = stones((DEPTH, TILE_HEIGHT), (11, 10), PAVING, 3)
    panel(bay, box_mask(bay, 0, -1, 9, TILE_HEIGHT + 1), MASONRY[1:4])
    bay.rect(DEPTH - 4, 0, 3, TILE_HEIGHT - 1, MASONRY[3]).rect(DEPTH - 1, 0, 1, TILE_HEIGHT, INK)
    for y in range(YARD.top, YARD.bottom + DEPTH, TILE_HEIGHT):
        scene.paste(bay, WALLS.left, y).paste(bay.mirrored(), YARD.right, y)


def _add_shed_front(scene: Canvas) -> None:
    """A gable and a lit round window over each column."""
    scene.rect(WALLS.left - 1, 17, WALLS.width + 2, YARD.top - 17, INK)
    scene.paste(bricks(WALLS.width, YARD.top - 19, RED_BRICK, 1), WALLS.left, 18)
    panel(scene, box_mask(scene, WALLS.left - 2, 14, WALLS.width + 4, 6), MASONRY[1:4])
    for left in range(YARD.left, YARD.right, TILE_WIDTH):
        scene.paste(_gable(left), left, 0)
    for x in (WALLS.left + 14, WALLS.right - 14):
        spill(scene, (x, 40), (17, 22), LAMPLIGHT)
        scene.rect(x - 3, 34, 7, 10, INK).rect(x - 2, 36, 5, 7, LAMPLIGHT[5])


def _gable(seed: int) -> Canvas:
    gable = Canvas(TILE_WIDTH, YARD.top - 1)
    x, y = gable.coordinates()
    below_ridge = y - np.abs(x - 23.5) * 0.6
    wall = below_ridge > 0
    gable.pixels[wall] = bricks(gable.width, gable.height, RED_BRICK, seed).pixels[wall]
    spill(gable, (24, 21), (20, 17), LAMPLIGHT)
    panel(gable, wall & (below_ridge < 6), MASONRY[1:4])
    panel(gable, oval_mask(gable, 23.5, 21, 9, 9), MASONRY[1:4])
    gable.shade(oval_mask(gable, 23.5, 21, 6.4, 6.4), (29 - y) / 13, LAMPLIGHT[3:], 0.6)
    gable.rect(23, 15, 2, 13, INK).rect(17, 21, 14, 1, INK)
    doors = box_mask(gable, 8, 39, 32, 30, 4)
    panel(gable, doors, PAINTS["teal"][:3]).fill(doors & (x % 4 == 3), INK)
    return gable


def _add_shed_roof(scene: Canvas) -> None:
    scene.paste(stones((YARD.width, DEPTH), (12, 8), PAVING, 5), YARD.left, YARD.bottom)
    scene.rect(YARD.left, YARD.bottom, YARD.width, 2, MASONRY[3])
    top = WALLS.bottom - 6
    scene.paste(stones((WALLS.width, SCREEN_HEIGHT - top), (6, 4), SLATE, 2), WALLS.left, top)
    panel(scene, box_mask(scene, WALLS.left - 2, top - 2, WALLS.width + 4, 8), MASONRY[1:4])
    for left in range(YARD.left, YARD.right, TILE_WIDTH):
        paste_standing(scene, furniture.skylight(), left + TILE_WIDTH // 2, SCREEN_HEIGHT - 5)
