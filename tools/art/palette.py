"""The game's colours. Each ramp runs dark to light, with cool shadows and warm lights."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def _ramp(codes: str) -> Ramp:
    return tuple((r, g, b, 255) for r, g, b in map(bytes.fromhex, codes.split()))


CLEAR: Colour = (0, 0, 0, 0)
INK, NIGHT, WHITE = _ramp("0d0a1a 1b1530 f6f3ee")

STONE = _ramp("2c2547 433b63 615a84 8a86a8 b9b8d0")
STEEL = _ramp("20263a 343f56 52647a 8299a8")
EARTH = _ramp("33202b 52323a 7a4c43 a56f50 cf9c68 ecc98e")
SKIN = _ramp("d98c74 f5bf9d")
GOLD = _ramp("c45a1e f58f29 ffc93c fff29a")
GREEN = _ramp("12352f 1d5c42 35944a 7ccf52 c9f08a")
TEAL = _ramp("0f3d52 14707e 22b0a8 7cecd6")
BLUE = _ramp("141c4a 1f3585 2f62cf 4fa0f5 a8dcff")
PURPLE = _ramp("3a1758 66288f a34ad1 dd8cf5")
PINK = _ramp("b02f75 f2629f ffb0cc")
# RED[2] and GOLD[2]-on-INK stripes mean "this hurts", so scenery never uses them.
RED = _ramp("5c1630 9e2036 e8343a ff7a5c")

RAMPS = (STONE, STEEL, EARTH, SKIN, GOLD, GREEN, TEAL, BLUE, PURPLE, PINK, RED)
COLOURS = (INK, NIGHT, WHITE, *(colour for ramp in RAMPS for colour in ramp))

# Only Flop, Bram and Dusk wear these, so that no scenery is ever their colour.
SNOW = (*STONE[2:], *_ramp("dfe4f2"), WHITE)
COCOA = _ramp("24120e 451f10 6b3214 964e1e dba566")
INDIGO = _ramp("181440 2c2478 463ab8 685cf4 b4aeff")


def faded(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)
