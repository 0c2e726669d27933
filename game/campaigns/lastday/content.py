"""Reads the story from data/: a file of scenes for each stage of life, and the lore."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.campaigns.lastday.terms import LONGEST_WORDS, Resource, Stage
from game.rules.schema import Checked, check, read_toml

DATA = Path(__file__).parent / "data"
FEWEST_SCENES = 4

Words = Annotated[str, Field(min_length=1, max_length=LONGEST_WORDS)]
Prose = Annotated[str, Field(min_length=1, max_length=240)]
Saying = Annotated[Prose, Field(pattern=r"^[^{}]*\{\}[^{}]*$")]
"""With a {} for the words on the sheet."""


def require_all(wanted: Iterable[object], present: Collection[object]) -> None:
    if missing := [str(one) for one in wanted if one not in present]:
        raise ValueError(f"nothing is given for {', '.join(missing)}")


@dataclass(frozen=True, slots=True)
class Script(Checked):
    title: Words
    text: Prose
    success: Prose
    failure: Prose
    asset: Words
    liability: Words


@dataclass(frozen=True, slots=True)
class Passage(Checked):
    title: Words
    text: Prose


@dataclass(frozen=True, slots=True)
class Chapter(Checked):
    title: Words
    arrival: Prose
    """Told when its bubble is filled."""
    aloud: Prose
    """A prompt for those who tell their own scenes."""
    deaths: Annotated[tuple[Passage, ...], Field(min_length=1)]
    scenes: dict[Resource, Annotated[tuple[Script, ...], Field(min_length=FEWEST_SCENES)]]

    def __post_init__(self) -> None:
        require_all(Resource, self.scenes)


@dataclass(frozen=True, slots=True)
class Flavour(Checked):
    about: Prose
    keepsakes: Annotated[tuple[Words, ...], Field(min_length=1)]
    helps: Annotated[tuple[Saying, ...], Field(min_length=1)]
    hinders: Annotated[tuple[Saying, ...], Field(min_length=1)]


@dataclass(frozen=True, slots=True)
class Lore(Checked):
    names: Annotated[tuple[Words, ...], Field(min_length=12)]
    resources: dict[Resource, Flavour]
    laps: Annotated[tuple[Passage, ...], Field(min_length=12)]
    """Enough to offer each of four runners three of their own."""

    def __post_init__(self) -> None:
        require_all(Resource, self.resources)


@cache
def chapter(stage: Stage, folder: Path = DATA) -> Chapter:
    path = folder / f"{stage}.toml"
    return check(Chapter, read_toml(path), path)


@cache
def lore(folder: Path = DATA) -> Lore:
    path = folder / "lore.toml"
    return check(Lore, read_toml(path), path)


@cache
def scripts() -> dict[str, Script]:
    """By title, which is how a save names them."""
    lists = (scenes for stage in Stage for scenes in chapter(stage).scenes.values())
    return {script.title: script for scenes in lists for script in scenes}
