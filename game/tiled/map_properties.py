"""The properties that an author can give to a whole map."""

import re
from itertools import combinations

from pydantic import Field, field_validator

from game.errors import unknown
from game.levels.random_course import HARDEST
from game.modes import DUEL, MODES
from game.modes.map_rules import FASTEST, NOT_FOR_MAPS, SLOWEST
from game.modes.race import RaceMode
from game.rules.book import load_variants
from game.tiled.property_model import Properties, one_of

MAP_MODES = {**MODES, DUEL.name: DUEL}
"""Those that a map file can name."""
CHUNKED_MODES = [name for name, mode in MODES.items() if isinstance(mode, RaceMode)]
VARIANTS = [name for name in load_variants() if name not in NOT_FOR_MAPS]


class MapProperties(Properties):
    mode: one_of("mode", list(MAP_MODES))  # type: ignore[valid-type]
    title: str = Field("", max_length=200)
    about: str = Field("", max_length=2000)
    difficulty: int = Field(0, ge=0, le=HARDEST)
    """Above 0, the map is a chunk for random courses."""
    world: str = ""
    """One of ours, or a folder beside the map."""
    variants: str = Field(
        "", max_length=2000, json_schema_extra={"enum": [*VARIANTS], "flags": True}
    )
    """With commas between them, as Tiled saves a list of ticked choices."""
    chaser_speed: float = Field(0, allow_inf_nan=False)
    """0 leaves it as the mode has it."""

    @field_validator("variants")
    @classmethod
    def _are_variants_that_agree(cls, written: str) -> str:
        known = load_variants()
        parts = (re.sub(r"[\s-]+", "_", part.strip()) for part in written.lower().split(","))
        names = list(dict.fromkeys(filter(None, parts)))
        for name in names:
            if name in NOT_FOR_MAPS:
                raise ValueError(
                    f'"{name}" is not for a map, since {NOT_FOR_MAPS[name]}; remove it'
                )
            if name not in known:
                raise ValueError(unknown("variant", name, VARIANTS))
        for one, other in combinations(names, 2):
            if known[one].clashes_with(known[other]):
                raise ValueError(f'"{one}" and "{other}" contradict each other; keep one')
        return ",".join(names)

    @field_validator("chaser_speed")
    @classmethod
    def _is_playable(cls, speed: float) -> float:
        if speed and not SLOWEST <= speed <= FASTEST:
            raise ValueError(f"use {SLOWEST} to {FASTEST} tiles a turn, or 0 for the mode's own")
        return speed
