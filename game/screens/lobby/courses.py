"""The courses that the picker offers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from random import sample
from threading import Event

from game.errors import BadInputError
from game.levels.level import Level
from game.levels.packed import PackedLevel
from game.modes import MODES
from game.modes.map_rules import rules_in_words
from game.modes.mode import Ground
from game.packs.opening import is_pack, pack_files
from game.packs.pack import Pack, load_pack
from game.scenery.library import scenery_of
from game.scenery.ours import modes_of
from game.scenery.scenery import Scenery
from game.storage.files import home
from game.storage.settings import Settings
from game.tiled.library import (
    Listing,
    chunks_among,
    courses_among,
    default_ground,
    joins,
    listings,
    map_files,
    shelf_of,
    shelves,
    shipped_chunks,
    shipped_maps,
)

EVERY_MODE = "rotation"
EVERY_MAP = "all"
ROTATION_LAPS = 4
MOST_PROBLEMS = 3

Held = Ground | PackedLevel


@dataclass(frozen=True, slots=True)
class Offer:
    title: str
    about: str
    held: tuple[Held, ...]
    """Played in turn. None, if the map is broken."""
    shuffled: bool = False

    @property
    def grounds(self) -> tuple[Ground, ...]:
        return tuple(map(unpacked, self.held))

    def in_order(self) -> Sequence[Ground]:
        return sample(self.grounds, len(self.held)) if self.shuffled else self.grounds


@dataclass(frozen=True, slots=True)
class UsersMaps:
    whole: Sequence[Listing]
    chunks: Sequence[Level]
    packs: Sequence[Pack] = ()
    examples: Sequence[Pack] = ()
    """Ours. Each is only a cup, so that no world's own courses change."""


def unpacked(held: Held) -> Ground:
    return held.whole if isinstance(held, PackedLevel) else held


def outline_of(held: Held) -> Ground:
    return held.outline if isinstance(held, PackedLevel) else held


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


def read_each(files: Iterable[Path], stopped: Event) -> Iterator[UsersMaps]:
    """One file at a time, so that a search can stop between any two."""
    for file in files:
        if stopped.is_set():
            return
        yield users_maps([file])


def offers(shelf: str, users: UsersMaps) -> dict[str, Offer]:
    """By the key that settings remember each under. The first is the default."""
    if shelf not in shelves():
        return _mixed_cups(users) | _cups([*users.examples, *users.packs])
    found = _random_courses(shelf, [chunk for chunk in users.chunks if _is_on(shelf, chunk)])
    shipped = {listing.path.name: listing for listing in listings(shipped_maps(shelf))}
    levels = tuple(listing.packed for listing in shipped.values() if listing.packed)
    if shipped:
        found[EVERY_MAP] = Offer("All in turn", "Each of our maps, one after another.", levels)
    elif not found:
        found[""] = _starter(shelf)
    for key, listing in (shipped | {str(one.path): one for one in users.whole}).items():
        if not listing.packed:
            found[key] = _broken(listing.path, listing.problems)
        elif key in shipped or _is_on(shelf, listing.packed.outline):
            found[key] = one_map(listing.packed)
    packs = (pack for pack in users.packs if all(_is_on(shelf, level) for level in pack.cup))
    return found | _cups(packs)


def one_map(held: Level | PackedLevel) -> Offer:
    """Its rules come first, since a long description is cut short."""
    level = outline_of(held)
    rules = ", ".join(rules_in_words(level).values())
    about = f"Rules: {rules}. {level.about}".strip() if rules else level.about
    return Offer(level.name, about, (held,))


def _is_on(shelf: str, level: Level) -> bool:
    return shelf_of(level.scenery, level.mode) == shelf


def _random_courses(shelf: str, chunks: Sequence[Level]) -> dict[str, Offer]:
    found = {}
    if ours := shipped_chunks(shelf):
        theirs = [chunk for chunk in chunks if joins(chunk, ours)]
        about = f"{ours.about} With {len(theirs)} of your chunks." if theirs else ours.about
        found[""] = Offer(ours.name, about, (replace(ours, chunks=(*ours.chunks, *theirs)),))
    for course in courses_among(chunk for chunk in chunks if not joins(chunk, ours)):
        key = f"{course.scenery} {course.ends.columns} lanes".strip()
        about = f"{course.about} From {len(course.chunks)} of your chunks."
        found[key] = Offer(course.name, about, (course,))
    return found


def _cups(packs: Iterable[Pack]) -> dict[str, Offer]:
    cups = {}
    for pack in packs:
        if pack.cup:
            about = pack.about or ", ".join(level.name for level in pack.cup)
            title = pack.title if "cup" in pack.title.lower().split() else f"Cup: {pack.title}"
            cups[str(pack.path)] = Offer(title, about, pack.cup)
        elif pack.problems:
            cups[str(pack.path)] = _broken(pack.path, pack.problems)
    return cups


def _broken(path: Path, problems: Sequence[str]) -> Offer:
    return Offer(f"{path.name} (broken)", "\n".join(problems[:MOST_PROBLEMS]), ())


def _mixed_cups(users: UsersMaps) -> dict[str, Offer]:
    """Of our own courses, and whatever chunks of the user's join them."""
    defaults: dict[str, tuple[Held, ...]] = {}
    everything: list[Held] = []
    for shelf in shelves():
        found = offers(shelf, UsersMaps((), users.chunks))
        if grounds := next(iter(found.values())).held:
            defaults[shelf] = grounds
            for key in ("", EVERY_MAP):
                everything += found[key].held if key in found else ()
    races = [held for held in everything if _is_race(held)]
    arenas = [held for held in everything if not _is_race(held)]
    originals = {shelf: grounds for shelf, grounds in defaults.items() if shelf in MODES}
    return {
        "": _in_turn("All in turn", defaults),
        "shuffle": Offer("Shuffle", "Every course of every world.", (*everything,), shuffled=True),
        "races": Offer("Races", "Every world's races, shuffled.", (*races,), shuffled=True),
        "arenas": Offer("Arenas", "Every world's arenas, shuffled.", (*arenas,), shuffled=True),
        "originals": _in_turn("Originals", originals),
    }


def _is_race(held: Held) -> bool:
    return MODES[outline_of(held).mode].movement.is_race


def _in_turn(title: str, by_shelf: Mapping[str, Sequence[Held]]) -> Offer:
    laps = islice(zip(*map(cycle, by_shelf.values()), strict=True), ROTATION_LAPS)
    # Modes may share their world.
    worlds = (MODES[shelf].scenery if shelf in MODES else shelf for shelf in by_shelf)
    *others, last = dict.fromkeys(f"the {world}" for world in worlds)
    about = f"{', '.join(others)} and {last}, one after another.".capitalize()
    return Offer(title, about, tuple(ground for lap in laps for ground in lap))


def shelf_scenery(shelf: str) -> Scenery:
    """Whose title and card stand for it."""
    return scenery_of("", shelf) if shelf in MODES else scenery_of(shelf, modes_of(shelf)[0])


def _starter(mode: str) -> Offer:
    """For a mode that is still being made."""
    try:
        return Offer("Starter map", "This mode has no maps yet.", (default_ground(mode),))
    except BadInputError:
        return Offer("No maps yet", f"Put one in maps/{mode}/.", ())
