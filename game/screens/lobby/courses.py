"""The courses that the picker offers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

from game.errors import BadInputError
from game.levels.level import Level
from game.modes import MODES
from game.modes.map_rules import rules_in_words
from game.modes.mode import Ground
from game.packs.opening import is_pack, pack_files
from game.packs.pack import Pack, load_pack
from game.storage.files import home
from game.storage.settings import Settings
from game.tiled.library import (
    Listing,
    chunks_among,
    courses_of_other_widths,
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
    packs: Sequence[Pack] = ()


def maps_folder() -> Path:
    return home() / "maps"


def users_files(settings: Settings) -> list[Path]:
    """Maps, and packs."""
    dropped = [path for path in map(Path, settings.dropped_maps) if path.is_file()]
    return [*map_files(maps_folder()), *dropped, *pack_files(maps_folder())]


def users_maps(files: Sequence[Path]) -> UsersMaps:
    packs = [load_pack(path) for path in files if is_pack(path)]
    paths = [path for path in files if not is_pack(path)]
    paths += [path for pack in packs for path in pack.maps]
    return UsersMaps(listings(paths), chunks_among(paths), packs)


def offers(mode: str, users: UsersMaps) -> dict[str, Offer]:
    """By the key that settings remember each under. The first is the default."""
    if mode not in MODES:
        return {"": _every_mode_in_turn(users)} | _cups(users.packs)
    found: dict[str, Offer] = {}
    if ours := shipped_chunks(mode):
        chunks = [chunk for chunk in users.chunks if chunk.mode == mode]
        theirs = [chunk for chunk in chunks if chunk.columns == ours.ends.columns]
        about = f"{ours.about} With {len(theirs)} of your chunks." if theirs else ours.about
        found[""] = Offer(ours.name, about, (replace(ours, chunks=(*ours.chunks, *theirs)),))
        for lanes, course in courses_of_other_widths(ours, chunks).items():
            about = f"{course.about} From {len(course.chunks)} of your chunks."
            found[f"{lanes} lanes"] = Offer(course.name, about, (course,))
    shipped = {listing.path.name: listing for listing in listings(shipped_maps(mode))}
    levels = tuple(listing.level for listing in shipped.values() if listing.level)
    if shipped:
        found[EVERY_MAP] = Offer("All in turn", "Each of our maps, one after another.", levels)
    elif not found:
        found[""] = _starter(mode)
    for key, listing in (shipped | {str(one.path): one for one in users.whole}).items():
        if not listing.level:
            found[key] = _broken(listing.path, listing.problems)
        elif listing.level.mode == mode:
            found[key] = _one_map(listing.level)
    return found | _cups(pack for pack in users.packs if {one.mode for one in pack.cup} <= {mode})


def _one_map(level: Level) -> Offer:
    """Its rules come first, since a long description is cut short."""
    rules = ", ".join(rules_in_words(level).values())
    about = f"Rules: {rules}. {level.about}".strip() if rules else level.about
    return Offer(level.name, about, (level,))


def _cups(packs: Iterable[Pack]) -> dict[str, Offer]:
    cups = {}
    for pack in packs:
        if pack.cup:
            about = pack.about or ", ".join(level.name for level in pack.cup)
            cups[str(pack.path)] = Offer(f"Cup: {pack.title}", about, pack.cup)
        elif pack.problems:
            cups[str(pack.path)] = _broken(pack.path, pack.problems)
    return cups


def _broken(path: Path, problems: Sequence[str]) -> Offer:
    return Offer(f"{path.name} (broken)", "\n".join(problems[:MOST_PROBLEMS]), ())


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
