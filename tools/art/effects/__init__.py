"""Strikes, shots, impacts, particles, and the marks on runners and tiles."""

from tools.art.effects import magic, melee, ranged
from tools.art.effects.cel import animate
from tools.art.effects.conditions import conditions
from tools.art.effects.impacts import impacts
from tools.art.effects.markers import markers
from tools.art.effects.particles import particles
from tools.art.effects.shots import shots
from tools.art.sheet import Sheet

STRIKE_SIZE = (44, 36)
STRIKE_FRAMES = 6


def sheets() -> dict[str, Sheet]:
    strikes = {
        f"{weapon}_strike": animate(painter, STRIKE_SIZE, STRIKE_FRAMES)
        for weapon, painter in (ranged.STRIKES | melee.STRIKES | magic.STRIKES).items()
    }
    return {
        "effects": {**strikes, **shots(), **impacts(), **particles(), **conditions(), **markers()}
    }
