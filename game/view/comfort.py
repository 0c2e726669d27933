"""What a player may turn off."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Comfort:
    shake: bool = True
    flashes: bool = True
    high_contrast: bool = False
