"""Moonlit snow and ice, dark to light."""

from tools.art.palette import BLUE, WHITE, Ramp

SNOW: Ramp = ((74, 88, 156, 255), (116, 138, 200, 255), (166, 190, 230, 255), (212, 228, 246, 255))
ICE: Ramp = ((36, 72, 132, 255), (48, 98, 160, 255), (58, 116, 176, 255), (92, 156, 204, 255))
DUSK: Ramp = ((16, 20, 54, 255), (24, 34, 80, 255), (36, 52, 108, 255), (54, 72, 134, 255))
FUR: Ramp = (*SNOW, WHITE)
GLASS: Ramp = (*BLUE[2:], WHITE)
