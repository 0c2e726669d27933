"""The sizes that all of the streets' art shares. Tiles are the size of the bridge's."""

from tools.art.bridge.layout import SIDE_WIDTH

NEAR_HEIGHT = 1080
PAVEMENT = 38
"""From the track to the houses, railing and all."""
HOUSES_END = SIDE_WIDTH - PAVEMENT
