"""How one round looks and sounds: a world's folder laid over those that it is based on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.scenery.folder import Folder, Strip
from game.scenery.roles import CARTS, Look, outdated_by

MUSIC, RUMBLE, ROAR = "music", "rumble", "roar"
MUSIC_LAYERS = tuple(f"{MUSIC}.{layer}" for layer in ("last_stretch", "last_two", "match_point"))


@dataclass(frozen=True, slots=True, eq=False)
class Scenery:
    look: Look
    title: str
    """Of a round in it."""
    about: str
    chaser: str
    caught: str
    drop: str
    tileset: str
    """One of ours, for what a map has no picture of."""
    repainted_from: str
    """For a campaign's place: the tileset whose pictures go over a map's own."""
    strips: Mapping[str, Strip]
    sounds: Mapping[str, tuple[Path, ...]]


def stacked_strips(folders: Sequence[Folder], look: Look) -> dict[str, Strip]:
    """The folders go from the base up."""
    strips: dict[str, Strip] = {}
    for folder in folders:
        own = folder.strips[look]
        for name in (*folder.table(look).without, *own):
            for outdated in outdated_by(name):
                strips.pop(outdated, None)
        if "cart" in own:
            # It faces right, and serves for every heading that has no picture of its own.
            strips |= {name: replace(own["cart"], mirrored=name.endswith("w")) for name in CARTS}
        strips |= own
    return strips


def stacked_sounds(folders: Sequence[Folder], look: Look) -> dict[str, tuple[Path, ...]]:
    """Without a tune's layers, which are found beside it."""
    sounds = (sound for folder in folders for sound in folder.sounds[look].items())
    return {name: takes for name, takes in sounds if name not in MUSIC_LAYERS}
