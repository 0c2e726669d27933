"""The shape of manual.toml, and its checked contents."""

from dataclasses import dataclass

from game.campaigns.frame import Difficulty, Style
from game.campaigns.hunted.content import Risk, load
from game.rules.schema import Checked


@dataclass(frozen=True, slots=True)
class Entry(Checked):
    heading: str
    picture: str
    text: str


@dataclass(frozen=True, slots=True)
class Page(Checked):
    title: str
    rules: tuple[Risk | Entry, ...]
    style: Style | None = None
    """If it is for only one."""


@dataclass(frozen=True, slots=True)
class Manual(Checked):
    tips: dict[str, str]
    second_wound: dict[Difficulty, str]
    pages: tuple[Page, ...]


MANUAL = load(Manual, "manual")
