"""How one round looks and sounds: a world's folder laid over those that it is based on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.scenery.folder import Folder, Strip
from game.scenery.roles import Look, outdated_by

MUSIC, RUMBLE, ROAR = "music", "rumble", "roar"

Sounds = Mapping[str, tuple[Path, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class Scenery:
    look: Look
    world_title: str
    title: str
    """Of a round in it."""
    about: str
    chaser: str
    drop: str
    tileset: str
    strips: Mapping[str, Strip]
    sounds: Sounds


def stacked_strips(folders: Sequence[Folder], look: Look) -> dict[str, Strip]:
    """The folders go from the base up."""
    strips: dict[str, Strip] = {}
    for folder in folders:
        for name in (*folder.table(look).without, *folder.strips[look]):
            for outdated in outdated_by(name):
                strips.pop(outdated, None)
        strips |= folder.strips[look]
    return strips


def stacked_sounds(folders: Sequence[Folder], look: Look) -> dict[str, tuple[Path, ...]]:
    sounds: dict[str, tuple[Path, ...]] = {}
    for folder in folders:
        sounds |= folder.sounds[look]
    return sounds
