"""Tunnel mouths and their warning lamp. Each lintel lies where the game cuts a cart off."""

from tools.art.canvas import Canvas, Field
from tools.art.light import tint
from tools.art.mine.grids import drawn
from tools.art.mine.layout import TILE_HEIGHT, TILE_WIDTH, TUNNEL_DEPTH
from tools.art.mine.rails import rails
from tools.art.mine.timber import beam, brace, iron_plate, post
from tools.art.palette import EARTH, GOLD, INK, RED, WHITE, faded
from tools.art.placing import inked
from tools.art.sheet import Animation

LINTEL = 8
DEPTH = TUNNEL_DEPTH + LINTEL
SPAN = 44
SIDE_RAIL_ROW = 25
"""Low in the picture, leaving headroom for a cart that is seen from the side."""
GLOOM_STEPS = ((-1, 50), (4, 80), (9, 110), (13, 150), (16, 255))
"""How deep in the tunnel each coat of darkness begins, and its alpha."""

# Split between the top and bottom of a side mouth, so that stacked mouths make it whole.
ROCK_LEDGE = drawn("""
    ######################.
    2222n2222221n22222n222#
    1110n2111110n21110n211#
    1100n1111100n11100n110#
    100n2221110n222110n110#
    00n2111100n2111100n100#
    nnnn00000nnn00000nnn00#
    ######################.
""")
SIGNAL = drawn("""
    ....777777....
    ..77pppppp66..
    .7ppRRWWRRRR6.
    .7pRRWWWWRRR6.
    7pRRRWWWWRRRR6
    7pRRRWWWWRRRR6
    7pRRRRWWRRRRr6
    7pRRRRWWRRRRr6
    7RRRRRRRRRRRr6
    6RRRRRWWRRRRr5
    .6RRRRWWRRRr5.
    .6RRRRRRRRrr5.
    ..66rrrrrr55..
    ....555555....
""")


def mouths() -> dict[str, Animation]:
    west = _west()
    return {
        "mouth_n": Animation([_north()], (SPAN // 2, DEPTH)),
        "mouth_s": Animation([_south()], (SPAN // 2, 0)),
        "mouth_e": Animation([west.mirrored()], (0, SIDE_RAIL_ROW)),
        "mouth_w": Animation([west], (DEPTH, SIDE_RAIL_ROW)),
    }


def signal() -> Animation:
    lamp = inked(SIGNAL)
    dim = lamp.recoloured({RED[3]: RED[1], RED[2]: RED[1], RED[1]: RED[0], WHITE: GOLD[2]})
    halo = Canvas(20, 20).ellipse(9.5, 9.5, 10, 10, faded(RED[2], 130))
    return Animation([halo.paste(lamp, 2, 2), Canvas(20, 20).paste(dim, 2, 2)], (10, 10), 6)


def _fade(tunnel: Canvas, depth: Field) -> None:
    x, y = tunnel.coordinates()
    for step, alpha in GLOOM_STEPS:
        tint(tunnel, depth + (x + y) % 2 > step, INK, alpha)


def _upright_tunnel() -> Canvas:
    return Canvas(SPAN, DEPTH, EARTH[2]).paste(rails(["ns"]), (SPAN - TILE_WIDTH) // 2, 0)


def _add_frame(tunnel: Canvas, lintel_top: int) -> Canvas:
    for x in (0, SPAN - 6):
        tunnel.paste(post(DEPTH), x, 0)
    tunnel.paste(beam(SPAN, LINTEL), 0, lintel_top)
    for x in (0, SPAN - LINTEL):
        tunnel.paste(iron_plate(LINTEL), x, lintel_top)
    return tunnel


def _north() -> Canvas:
    tunnel = _upright_tunnel()
    _fade(tunnel, (DEPTH - tunnel.coordinates()[1]) * 1.2)
    brace(tunnel, (3, 15), (12, 6))
    brace(tunnel, (SPAN - 4, 15), (SPAN - 13, 6))
    return _add_frame(tunnel, 0)


def _south() -> Canvas:
    tunnel = _upright_tunnel()
    _fade(tunnel, tunnel.coordinates()[1])
    return _add_frame(tunnel, TUNNEL_DEPTH)


def _west() -> Canvas:
    tunnel = Canvas(DEPTH, TILE_HEIGHT, EARTH[2])
    tunnel.paste(rails(["ew"]), DEPTH - TILE_WIDTH, SIDE_RAIL_ROW - TILE_HEIGHT // 2)
    # The far wall of the cutting is planked.
    tunnel.rect(0, 0, DEPTH, 14, EARTH[1]).rect(0, 13, DEPTH, 1, INK)
    for y in (6, 9):
        tunnel.rect(0, y, DEPTH, 1, EARTH[0])
    _fade(tunnel, DEPTH - tunnel.coordinates()[0])
    tunnel.paste(post(16, 6), DEPTH - 6, 2).paste(ROCK_LEDGE, LINTEL - 1, -3)
    tunnel.paste(ROCK_LEDGE, LINTEL - 1, TILE_HEIGHT - 3).paste(post(TILE_HEIGHT, LINTEL), 0, 0)
    for y in (0, TILE_HEIGHT - LINTEL):
        tunnel.paste(iron_plate(LINTEL), 0, y)
    return tunnel
