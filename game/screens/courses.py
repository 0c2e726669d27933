"""The courses that the picker offers."""

from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from game.modes import MODES
from game.modes.mode import Ground
from game.storage.files import home
from game.storage.settings import Settings
from game.tiled.library import Listing, listings, map_files, shipped_chunks, shipped_maps

EVERY_MODE = "rotation"
EVERY_MAP = "all"
ROTATION_LAPS = 4


@dataclass(frozen=True, slots=True)
class Offer:
    title: str
    about: str
    grounds: tuple[Ground, ...]
    """Played in turn. None, if the map is broken."""


def users_maps(settings: Settings) -> list[Listing]:
    dropped = [path for path in map(Path, settings.dropped_maps) if path.is_file()]
    return listings([*map_files(home() / "maps"), *dropped])


def offers(mode: str, users: list[Listing]) -> dict[str, Offer]:
    """By the key that settings remember each under. The first is the default."""
    if mode not in MODES:
        defaults = [cycle(next(iter(offers(each, []).values())).grounds) for each in MODES]
        turns = islice(zip(*defaults, strict=True), ROTATION_LAPS)
        about = "The cave, the bridge and the mine, one after another."
        return {"": Offer("All in turn", about, tuple(ground for lap in turns for ground in lap))}
    shipped = [listing for listing in listings(shipped_maps(mode)) if listing.level]
    found: dict[str, Offer] = {}
    if chunks := shipped_chunks(mode):
        found[""] = Offer(chunks.name, chunks.about, (chunks,))
    levels = tuple(listing.level for listing in shipped if listing.level)
    found[EVERY_MAP] = Offer("All in turn", "Each of our maps, one after another.", levels)
    for listing in (*shipped, *users):
        key = listing.path.name if listing in shipped else str(listing.path)
        if not listing.level:
            found[key] = Offer(f"{listing.path.name} (broken)", "\n".join(listing.problems), ())
        elif listing.level.mode == mode:
            found[key] = Offer(listing.level.name, listing.level.about, (listing.level,))
    return found
