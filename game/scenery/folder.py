"""Reads one world's folder: its file, and which pictures and sounds lie in it."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.rules.schema import check, read_toml
from game.scenery.manifest import FILE_NAME, LookTable, Manifest, PictureTable
from game.scenery.roles import Look, Point

SOUNDS_FOLDER = "sounds"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
SOUND_SUFFIXES = (".ogg", ".wav")


@dataclass(frozen=True, slots=True, eq=False)
class Strip:
    """A picture's file, with all that its world says about it."""

    path: Path
    table: PictureTable
    props: Mapping[str, tuple[Point, ...]]
    mirrored: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Folder:
    path: Path
    manifest: Manifest
    strips: Mapping[Look, Mapping[str, Strip]]
    sounds: Mapping[Look, Mapping[str, tuple[Path, ...]]]
    """Each name's takes."""

    @property
    def title(self) -> str:
        return self.manifest.title or self.path.name

    def table(self, look: Look) -> LookTable:
        return self.manifest.race if look is Look.RACE else self.manifest.arena


def entries(folder: Path) -> dict[str, Path]:
    """By their names in lower case. Hidden ones are editors' drafts, or macOS's notes."""
    return {path.name.lower(): path for path in sorted(folder.glob("[!.]*"))}


def is_a_world(path: Path) -> bool:
    return not entries(path).keys().isdisjoint((FILE_NAME, SOUNDS_FOLDER, *Look))


def files_in(path: Path) -> list[Path]:
    """All that lies where a world's files do, whether or not the game has a use for it."""
    top = entries(path)
    folders = (top[name] for name in (*Look, SOUNDS_FOLDER) if name in top)
    return [*top.values(), *(file for folder in folders for file in entries(folder).values())]


def read_folder(path: Path) -> Folder:
    """Nothing is decoded, and only the shape of its file is checked."""
    top, manifest = entries(path), Manifest()
    if file := top.get(FILE_NAME):
        manifest = check(Manifest, read_toml(file), file)
    shared_sounds = _sounds(top.get(SOUNDS_FOLDER))
    tables = {Look.RACE: manifest.race, Look.ARENA: manifest.arena}
    strips = {look: _strips(top.get(look), tables[look]) for look in Look}
    sounds = {look: shared_sounds | _sounds(top.get(look)) for look in Look}
    return Folder(path, manifest, strips, sounds)


def files_among(folder: Path | None, suffixes: tuple[str, ...]) -> list[Path]:
    found = entries(folder).values() if folder else ()
    return [path for path in found if path.suffix.lower() in suffixes and path.is_file()]


def _strips(folder: Path | None, table: LookTable) -> dict[str, Strip]:
    paths = {path.stem.lower(): path for path in files_among(folder, PICTURE_SUFFIXES)}
    return {
        name: Strip(path, table.pictures.get(name, PictureTable()), table.props.get(name, {}))
        for name, path in paths.items()
    }


def _sounds(folder: Path | None) -> dict[str, tuple[Path, ...]]:
    """roar_0.ogg and roar_1.ogg are two takes of roar."""
    takes: defaultdict[str, tuple[Path, ...]] = defaultdict(tuple)
    for path in files_among(folder, SOUND_SUFFIXES):
        takes[re.sub(r"_\d$", "", path.stem.lower())] += (path,)
    return dict(takes)
