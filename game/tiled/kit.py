"""The game's own files that an author's kit holds copies of."""

import re
from functools import cache
from pathlib import Path, PurePath

from game.paths import SPRITES
from game.tiled.files import TEMPLATES, TILESETS, read_document

KIT = "runaway-kit"
SUCCESSORS = {"cave": "cave_wide", "bridge": "bridge_wide", "mine": "mine_arena"}
"""The tilesets of Runaway 0.1.0, which never change, and those that now have their pictures."""
_RETIRED = re.compile(r"(cave|bridge|truck|mine|minecart)(?![-_](wide|arena))[-_.]")


@cache
def kit_files() -> dict[str, Path]:
    """Each of ours, by its path in a kit. A tileset's image lies beside it there."""
    files = {f"{TEMPLATES.name}/{path.name}": path for path in sorted(TEMPLATES.glob("*.tx"))}
    for tileset in sorted(TILESETS.glob("*.tsx")):
        files[f"{TILESETS.name}/{tileset.name}"] = tileset
        for image in read_document(tileset, "tileset").iter("image"):
            name = Path(image.attrib["source"]).name
            files[f"{TILESETS.name}/{name}"] = SPRITES / name
    return files


def is_retired(ours: Path) -> bool:
    """Whether it is from 0.1.0. Only older maps use those, so new kits go without."""
    return bool(_RETIRED.match(ours.name))


def original_of(copy: PurePath) -> Path | None:
    """Our file, if this is the place of its copy in a kit."""
    # Letter case does not matter on Windows, where the map may have been made.
    if copy.parent.parent.name.lower() != KIT:
        return None
    return kit_files().get(f"{copy.parent.name}/{copy.name}".lower())


def original_at(folder: str, name: str) -> Path | None:
    """Our file, if the game itself keeps one of the kit's in a folder of that name."""
    for path in kit_files().values():
        if (path.parent.name, path.name) == (folder, name):
            return path
    return None
