"""The colours of effects. Glows run from rim to core; clouds are shadow, body and light."""

from tools.art.palette import BLUE, EARTH, GOLD, GREEN, INK, PURPLE, RED, STEEL, STONE, TEAL, WHITE

RANGED = (GREEN[1], GREEN[3], GREEN[4], WHITE)
REGULAR = (STEEL[1], STONE[4], WHITE)
SWIFT = (GOLD[0], GOLD[2], GOLD[3], WHITE)
HEAVY = (PURPLE[1], PURPLE[2], PURPLE[3], WHITE)
FIRE = (RED[1], RED[3], GOLD[1], GOLD[2], GOLD[2], GOLD[3], WHITE)
WATER = BLUE[1:4]
ICE = (TEAL[1], TEAL[3], WHITE)
WARD = BLUE[2:]
CRITICAL = (RED[1], RED[2], GOLD[2], GOLD[3], WHITE)

STEAM = (STONE[3], STONE[4], WHITE)
SMOKE = STONE[2:]
SOOT = STONE[1:4]
DUST = (EARTH[4], EARTH[5], WHITE)
BLAZE = (GOLD[1], GOLD[2], GOLD[3])
EMBERS = (RED[1], RED[3], GOLD[1])
FOAM = (BLUE[3], BLUE[4], WHITE)

# Crystals are rim, shaded face, lit face and ridge.
FROST = (TEAL[0], TEAL[2], TEAL[3], WHITE)
SPLINTERED = (INK, STONE[2], STONE[4], WHITE)
