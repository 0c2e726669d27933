"""The courses that the picker offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

from game.levels.level import Level
from game.modes import MODES
from game.modes.mode import Ground
from game.storage.files import home
from game.storage.settings import Settings
from game.tiled.library import (
    Listing,
    chunks_among,
    listings,
    map_files,
    shipped_chunks,
    shipped_maps,
)

EVERY_MODE = "rotation"
EVERY_MAP = "all"
ROTATION_LAPS = 4
MOST_PROBLEMS = 3


@dataclass(frozen=True, slots=True)
class Offer:
    title: str
    about: str
    grounds: tuple[Ground, ...]
    """Played in turn. None, if the map is broken."""


@dataclass(frozen=True, slots=True)
class UsersMaps:
    whole: Sequence[Listing]
    chunks: Sequence[Level]


def maps_folder() -> Path:
    return home() / "maps"


def users_maps(settings: Settings) -> UsersMaps:
    dropped = [path for path in map(Path, settings.dropped_maps) if path.is_file()]
    paths = [*map_files(maps_folder()), *dropped]
    return UsersMaps(listings(paths), chunks_among(paths))


def offers(mode: str, users: UsersMaps) -> dict[str, Offer]:
    """By the key that settings remember each under. The first is the default."""
    if mode not in MODES:
        defaults = [cycle(next(iter(offers(each, users).values())).grounds) for each in MODES]
        turns = islice(zip(*defaults, strict=True), ROTATION_LAPS)
        about = "The cave, the bridge and the mine, one after another."
        return {"": Offer("All in turn", about, tuple(ground for lap in turns for ground in lap))}
    found: dict[str, Offer] = {}
    if ours := shipped_chunks(mode):
        theirs = [chunk for chunk in users.chunks if chunk.mode == mode]
        about = f"{ours.about} With {len(theirs)} of your chunks." if theirs else ours.about
        found[""] = Offer(ours.name, about, (replace(ours, chunks=(*ours.chunks, *theirs)),))
    shipped = {listing.path.name: listing for listing in listings(shipped_maps(mode))}
    levels = tuple(listing.level for listing in shipped.values() if listing.level)
    found[EVERY_MAP] = Offer("All in turn", "Each of our maps, one after another.", levels)
    for key, listing in (shipped | {str(one.path): one for one in users.whole}).items():
        if not listing.level:
            problems = "\n".join(listing.problems[:MOST_PROBLEMS])
            found[key] = Offer(f"{listing.path.name} (broken)", problems, ())
        elif listing.level.mode == mode:
            found[key] = Offer(listing.level.name, listing.level.about, (listing.level,))
    return found
