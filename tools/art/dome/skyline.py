"""The middle layer: towers, and the tubes that carry maze-cars between them."""

from tools.art.canvas import Canvas
from tools.art.dome import towers
from tools.art.dome.colours import BRASS, GLASS, HAZE, SHELL
from tools.art.dome.layers import LEFT, RIGHT, Layer, beside, sunk_in_haze
from tools.art.light import tint
from tools.art.screen import SCREEN_WIDTH
from tools.art.shading import bevel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation

HEIGHT = 630
TUBES = (168, 478)
TUBE_HEIGHT = 15
HOOP_SPACING = 40
DISTANCE = 10
"""How thick the haze is over it all."""
FADE = 50


def layer() -> Animation:
    scene = Layer(HEIGHT)
    for y in TUBES:
        scene.put(tube(SCREEN_WIDTH), SCREEN_WIDTH // 2, y - TUBE_HEIGHT // 2)
        for side in (LEFT, RIGHT):
            scene.mark("tube_car", beside(side, 100), y)
    landmarks = (
        (towers.needle(), LEFT, 112, 14),
        (towers.monument(), LEFT, 102, 196),
        (towers.flats(6, 22), LEFT, 138, 366),
        (towers.palm_house(), LEFT, 98, 490),
        (towers.flats(8, 24), LEFT, 204, 230),
        (towers.terraces(), RIGHT, 92, 0),
        (towers.flats(7, 24), RIGHT, 104, 190),
        (towers.needle(), RIGHT, 84, 330),
        (towers.flats(5, 18), RIGHT, 108, 510),
        (towers.palm_house(), RIGHT, 196, 250),
    )
    for piece, side, distance, top in landmarks:
        scene.put(sunk_in_haze(piece.outlined(GLASS[0]), FADE), beside(side, distance), top)
    scene.mark("great_clock", beside(LEFT, 102) - 2, 196 + towers.PALM[1])
    scene.mark("beacon", beside(LEFT, 112), 14 + 6)
    scene.mark("beacon", beside(RIGHT, 84), 330 + 6)
    for side, y in ((LEFT, 150), (RIGHT, 300), (RIGHT, 600)):
        scene.mark("doves", beside(side, 70), y)
    tint(scene.canvas, scene.canvas.solid, HAZE, DISTANCE)
    return scene.finished()


def tube(length: int) -> Canvas:
    """Glass on a white beam. Its hoops show only above and below, so that cars pass inside."""
    piece = Canvas(length, TUBE_HEIGHT + 5)
    stripes = (GLASS[3], GLASS[4], GLASS[3], *[GLASS[2]] * 3, *[GLASS[1]] * 6, GLASS[2], GLASS[3])
    beam = (SHELL[4], SHELL[3], SHELL[2], SHELL[1], GLASS[0])
    for y, colour in enumerate((*stripes, *beam), start=1):
        piece.rect(0, y, length, 1, colour)
    for x in range(10, length, HOOP_SPACING):
        piece.rect(x + 1, 2, 2, 12, GLASS[3]).rect(x + 9, 2, 14, 1, SHELL[4])
        bevel(piece, box_mask(piece, x, 0, 4, 3), SHELL[2:])
        bevel(piece, box_mask(piece, x - 1, 13, 6, 7, corner=1), BRASS[1:4])
    return piece
