"""Strikes, shots, impacts, particles, and the marks on runners and tiles."""

from tools.art.effects import magic, melee, ranged
from tools.art.effects.cel import animate
from tools.art.effects.conditions import conditions
from tools.art.effects.impacts import impacts
from tools.art.effects.markers import markers
from tools.art.effects.parrying import parrying
from tools.art.effects.particles import particles
from tools.art.effects.shots import shots
from tools.art.light import glow
from tools.art.palette import GOLD
from tools.art.sheet import Animation, Sheet

STRIKE_SIZE = (44, 36)
STRIKE_FRAMES = 6
FLARE_SIZE, FLARE_MIDDLE = (112, 72), (56, 36)
FLARE_ALPHAS = (130, 90, 55, 25)


def sheets() -> dict[str, Sheet]:
    strikes = {
        f"{weapon}_strike": animate(painter, STRIKE_SIZE, STRIKE_FRAMES)
        for weapon, painter in (ranged.STRIKES | melee.STRIKES | magic.STRIKES).items()
    }
    flare = Animation([glow(FLARE_SIZE, GOLD[3], alpha) for alpha in FLARE_ALPHAS], FLARE_MIDDLE, 3)
    return {
        "effects": {
            "flare": flare,
            **strikes,
            **shots(),
            **impacts(),
            **particles(),
            **conditions(),
            **markers(),
            **parrying(),
        }
    }
