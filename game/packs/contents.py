"""What a folder of maps is called, and the order of its maps."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

from pydantic import Field

from game.errors import BadInputError, unknown
from game.rules.schema import Checked, check, read_toml
from game.tiled.library import map_files

INDEX = "pack.toml"
MOST_MAPS = 100


@dataclass(frozen=True, slots=True)
class _Index(Checked):
    title: Annotated[str, Field(max_length=60)] = ""
    about: Annotated[str, Field(max_length=200)] = ""
    maps: Annotated[tuple[str, ...], Field(max_length=MOST_MAPS)] = ()


@dataclass(frozen=True, slots=True)
class Contents:
    title: str
    about: str
    maps: tuple[Path, ...]
    """In the order of play. One may come round twice."""


def read_contents(folder: Path, name: str) -> Contents:
    """With no index, the pack has that name, and holds every map in the order of their names."""
    path, index = folder / INDEX, _Index()
    if path.is_file():
        index = check(_Index, read_toml(path), path)
    found = {_key(one.relative_to(folder).as_posix()): one for one in map_files(folder)}
    for written in index.maps:
        if _key(written) not in found:
            raise BadInputError(f"{path}: {unknown('map', written, found)}")
    order = [_key(written) for written in index.maps] or sorted(found, key=_as_people_count)
    if not order:
        raise BadInputError(f"{folder}: there is no .tmx or .tmj map in it")
    if len(order) > MOST_MAPS:
        raise BadInputError(f"{folder}: it has {len(order):,} maps; the limit is {MOST_MAPS}")
    return Contents(index.title or name, index.about, tuple(found[key] for key in order))


def _key(name: str) -> str:
    """The same however the name was typed, and on whichever system."""
    return normalize("NFC", name).replace("\\", "/").removeprefix("./").casefold()


def _as_people_count(name: str) -> str:
    """So that "2-lake" comes before "10-peak"."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), name)
