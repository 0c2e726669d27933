"""Every colour that belongs to the city. Change these, and the whole place changes.

Each ramp has five steps, dark to light, unless it says otherwise. The reds and stripes that mean
"this hurts" are not here, since they are the same in every world.
"""

from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    SKIN,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)

SHELL = (*STONE[1:], WHITE)
"""The white ceramic that everything is built of."""
GLASS = BLUE
BRASS = (*EARTH[2:], GOLD[3])
METAL = (INK, *STEEL)
NEON = (PURPLE[0], *PINK, WHITE)
VELVET = (NIGHT, *PURPLE)
LEAF = GREEN
BLOSSOM = (PURPLE[0], PURPLE[1], *PINK)
WATER = (BLUE[1], *TEAL[1:], WHITE)
EYE = (*TEAL, WHITE)
"""The Computer's."""

LAMP = GOLD[3]
HAZE = BLUE[1]
"""What things fade into, the further below the walkway they are."""
FLESH = SKIN[1]

DECK = (INK, *STEEL, STONE[4], WHITE)
"""Seven steps. Each elevation takes four of them: joint, shade, face and light."""
GLAZE = BLUE[1]
"""A thin coat over the deck."""
HALL_FLOOR = (NIGHT, *STONE[:4])

AGES = (
    (STONE[3], STONE[4], WHITE, WHITE),
    (GOLD[0], GOLD[1], GOLD[3], WHITE),
    (GREEN[1], GREEN[2], GREEN[3], WHITE),
    (PURPLE[1], PINK[0], PINK[1], WHITE),
)
"""A life-clock's four steps at each age. Citizens dress to match."""

BELTS = {
    "n": (NIGHT, GREEN[0], GREEN[2], GREEN[3]),
    "s": (NIGHT, PURPLE[0], PINK[1], PINK[2]),
    "e": (NIGHT, BLUE[0], BLUE[3], BLUE[4]),
    "w": (NIGHT, BLUE[0], BLUE[3], BLUE[4]),
}
"""By the way that a walkway runs: its groove, its tread, and two steps for its arrows."""
HALL_BELTS = dict.fromkeys(BELTS, (BLUE[0], BLUE[1], BLUE[2], BLUE[3]))
"""No way is better than another in an arena, and the cars' arrows must be the louder."""
