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
PICTURE_SUFFIXES = (".png",)
SOUND_SUFFIXES = (".ogg", ".wav")


@dataclass(frozen=True, slots=True, eq=False)
class Strip:
    """A picture's file, with all that its world says about it."""

    path: Path
    table: PictureTable
    props: Mapping[str, tuple[Point, ...]]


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


def is_a_world(path: Path) -> bool:
    return any((path / name).exists() for name in (FILE_NAME, SOUNDS_FOLDER, *Look))


def read_folder(path: Path) -> Folder:
    """Nothing is decoded."""
    file = path / FILE_NAME
    manifest = check(Manifest, read_toml(file), file) if file.is_file() else Manifest()
    tables = {Look.RACE: manifest.race, Look.ARENA: manifest.arena}
    strips = {look: _strips(path / look, tables[look]) for look in Look}
    sounds = {look: _sounds(path / SOUNDS_FOLDER) | _sounds(path / look) for look in Look}
    return Folder(path, manifest, strips, sounds)


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in suffixes)


def _strips(folder: Path, table: LookTable) -> dict[str, Strip]:
    paths = {path.stem.lower(): path for path in _files(folder, PICTURE_SUFFIXES)}
    return {
        name: Strip(path, table.pictures.get(name, PictureTable()), table.props.get(name, {}))
        for name, path in paths.items()
    }


def _sounds(folder: Path) -> dict[str, tuple[Path, ...]]:
    """roar_0.ogg and roar_1.ogg are two takes of roar."""
    takes: defaultdict[str, tuple[Path, ...]] = defaultdict(tuple)
    for path in _files(folder, SOUND_SUFFIXES):
        takes[re.sub(r"_\d$", "", path.stem.lower())] += (path,)
    return dict(takes)
