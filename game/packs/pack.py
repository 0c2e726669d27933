"""A pack with its maps read, ready to be played."""

from dataclasses import dataclass
from pathlib import Path

from game.levels.level import Level
from game.modes import MODES
from game.packs.contents import Contents
from game.packs.opening import PackError, open_pack
from game.tiled.library import listing_of
from game.tiled.limits import MOST_TILES


@dataclass(frozen=True, slots=True)
class Pack:
    path: Path
    title: str
    about: str
    maps: tuple[Path, ...]
    """Chunks and broken maps too."""
    cup: tuple[Level, ...]
    """The whole maps that can be played, in order."""
    problems: tuple[str, ...]


def load_pack(path: Path) -> Pack:
    """A pack that cannot be opened has no maps, and one problem."""
    try:
        return pack_of(path, open_pack(path))
    except PackError as error:
        return Pack(path, path.stem, "", (), (), (error.cause,))


def pack_of(path: Path, contents: Contents) -> Pack:
    levels, problems, painted = {}, [], 0
    for map_file in dict.fromkeys(contents.maps):
        listing = listing_of(map_file)
        problems += [f"{map_file.name}: {problem}" for problem in listing.problems]
        if level := listing.level:
            # All of a pack's levels are in memory at once.
            painted += sum(len(tile.all_art) for _, tile in level.tiles())
            if painted > MOST_TILES:
                raise PackError(path, f"its maps hold over the limit of {MOST_TILES:,} tiles")
            if level.mode in MODES and not level.difficulty:
                levels[map_file] = level
    cup = tuple(levels[one] for one in contents.maps if one in levels)
    return Pack(path, contents.title, contents.about, contents.maps, cup, tuple(problems))
