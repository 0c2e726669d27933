"""What the vault's lights turn marble into. See `Scenery`."""

from tools.art.cave.scenery import Light
from tools.art.palette import EARTH, GREEN, INK, NIGHT, PURPLE, RED, SKIN, STEEL, STONE

LAMPLIGHT: Light = (
    (INK, NIGHT, STEEL[0], STEEL[1], STEEL[2], STEEL[3], STONE[4]),
    (INK, NIGHT, GREEN[0], GREEN[0], GREEN[1], STEEL[3], STONE[4]),
    (INK, GREEN[0], GREEN[1], GREEN[1], GREEN[2], GREEN[3], GREEN[4]),
)
ALARM_LIGHT: Light = (
    (INK, NIGHT, PURPLE[0], EARTH[1], STONE[2], STONE[3], STONE[4]),
    (INK, NIGHT, RED[0], RED[0], EARTH[2], SKIN[0], SKIN[1]),
    (INK, RED[0], RED[0], RED[1], RED[1], SKIN[0], SKIN[1]),
)
