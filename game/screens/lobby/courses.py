"""The courses that the picker offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

from game.errors import BadInputError
from game.levels.level import Level
from game.modes import MODES
from game.modes.mode import Ground
from game.storage.files import home
from game.storage.settings import Settings
from game.tiled.library import (
    Listing,
    chunks_among,
    default_ground,
    listings,
    map_files,
    shipped_chunks,
    shipped_maps,
)

EVERY_MODE = "rotation"
EVERY_MAP = "all"
ROTATION_LAPS = 4
MOST_PROBLEMS = 3
COUNTS_IN_WORDS = {3: "three", 4: "four", 5: "five", 6: "six"}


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


def users_files(settings: Settings) -> list[Path]:
    dropped = [path for path in map(Path, settings.dropped_maps) if path.is_file()]
    return [*map_files(maps_folder()), *dropped]


def users_maps(settings: Settings) -> UsersMaps:
    paths = users_files(settings)
    return UsersMaps(listings(paths), chunks_among(paths))


def offers(mode: str, users: UsersMaps) -> dict[str, Offer]:
    """By the key that settings remember each under. The first is the default."""
    if mode not in MODES:
        return {"": _every_mode_in_turn(users)}
    found: dict[str, Offer] = {}
    if ours := shipped_chunks(mode):
        theirs = [chunk for chunk in users.chunks if chunk.mode == mode]
        about = f"{ours.about} With {len(theirs)} of your chunks." if theirs else ours.about
        found[""] = Offer(ours.name, about, (replace(ours, chunks=(*ours.chunks, *theirs)),))
    shipped = {listing.path.name: listing for listing in listings(shipped_maps(mode))}
    levels = tuple(listing.level for listing in shipped.values() if listing.level)
    if shipped:
        found[EVERY_MAP] = Offer("All in turn", "Each of our maps, one after another.", levels)
    elif not found:
        found[""] = _starter(mode)
    for key, listing in (shipped | {str(one.path): one for one in users.whole}).items():
        if not listing.level:
            problems = "\n".join(listing.problems[:MOST_PROBLEMS])
            found[key] = Offer(f"{listing.path.name} (broken)", problems, ())
        elif listing.level.mode == mode:
            found[key] = Offer(listing.level.name, listing.level.about, (listing.level,))
    return found


def every_mode_title() -> str:
    count = len(MODES)
    return f"All {COUNTS_IN_WORDS.get(count, count)}"


def _every_mode_in_turn(users: UsersMaps) -> Offer:
    defaults, places = [], []
    for name, mode in MODES.items():
        default = next(iter(offers(name, users).values()))
        if default.grounds:
            defaults.append(cycle(default.grounds))
            places.append(f"the {mode.scenery}")
    laps = islice(zip(*defaults, strict=True), ROTATION_LAPS)
    # Modes may share their scenery.
    *others, last = dict.fromkeys(places)
    about = f"{', '.join(others)} and {last}, one after another.".capitalize()
    return Offer("All in turn", about, tuple(ground for lap in laps for ground in lap))


def _starter(mode: str) -> Offer:
    """For a mode that is still being made."""
    try:
        return Offer("Starter map", "This mode has no maps yet.", (default_ground(mode),))
    except BadInputError:
        return Offer("No maps yet", f"Put one in maps/{mode}/.", ())
