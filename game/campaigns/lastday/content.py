"""Reads the story from data/: a file of scenes for each stage of life, and the lore."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from game.campaigns.extras import load_extras
from game.campaigns.lastday.terms import LONGEST_WORDS, MOST_DARING, Resource, Stage
from game.campaigns.places import Place
from game.rules.schema import Checked, Count, check, read_toml

DATA = Path(__file__).parent / "data"
FEWEST_SCENES = 4
PEOPLE = 2
"""In each scene, and so on the track in its trial."""

Words = Annotated[str, Field(min_length=1, max_length=LONGEST_WORDS)]
Prose = Annotated[str, Field(min_length=1, max_length=240)]
Saying = Annotated[Prose, Field(pattern=r"^[^{}]*\{\}[^{}]*$")]
"""With a {} for the words on the sheet."""


def require_all(wanted: Iterable[object], present: Collection[object]) -> None:
    if missing := [str(one) for one in wanted if one not in present]:
        raise ValueError(f"nothing is given for {', '.join(missing)}")


def _known_extra(key: str) -> str:
    if key not in load_extras():
        raise ValueError(f"there is no {key!r} in extras.toml")
    return key


People = dict[Words, Annotated[str, AfterValidator(_known_extra)]]
"""By name, the extra that each looks like."""


@dataclass(frozen=True, slots=True)
class Telling(Checked):
    """One way of going about a scene, and what may come of it."""

    approach: Words
    success: Prose
    failure: Prose
    asset: Words
    liability: Words


@dataclass(frozen=True, slots=True)
class BoldTelling(Telling):
    resource: Resource
    daring: Annotated[Count, Field(le=MOST_DARING)]
    """It is added both to the margin and to the cost of failure."""


@dataclass(frozen=True, slots=True)
class Script(Telling):
    """A scene. Its own telling is the steady one, which is all that Table style has."""

    title: Words
    text: Prose
    bold: BoldTelling
    people: Annotated[People, Field(max_length=PEOPLE)] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Passage(Checked):
    title: Words
    text: Prose


@dataclass(frozen=True, slots=True)
class Chapter(Checked):
    title: Words
    place: Place
    """The look of its trials."""
    arrival: Prose
    """Told when its bubble is filled."""
    aloud: Prose
    """A prompt for those who tell their own scenes."""
    people: Annotated[People, Field(min_length=PEOPLE)]
    """They make up the number in a scene that names too few."""
    stalking: Annotated[tuple[Prose, ...], Field(min_length=1)]
    """What a hunter says as a scene opens."""
    deaths: Annotated[tuple[Passage, ...], Field(min_length=1)]
    scenes: dict[Resource, Annotated[tuple[Script, ...], Field(min_length=FEWEST_SCENES)]]

    def __post_init__(self) -> None:
        require_all(Resource, self.scenes)
        for resource, written in self.scenes.items():
            for script in written:
                if script.bold.resource is resource:
                    raise ValueError(f"both approaches to {script.title} are {resource}")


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
    gloating: Annotated[tuple[Prose, ...], Field(min_length=1)]
    fuming: Annotated[tuple[Prose, ...], Field(min_length=1)]
    """What a hunter says after a failure, and after a success."""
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
