"""What a campaign's screen says to teach its game: pages of rules, and a guide's tips."""

from typing import NamedTuple

from pygame import Rect, Surface


class Rule(NamedTuple):
    heading: str
    text: str
    """Up to about 200 letters."""
    picture: Surface | None = None
    """Shown beside the words. Up to 96 pixels wide and 56 high, or taller on a shorter page."""


class RulesPage(NamedTuple):
    title: str
    """A word or two, for its tab. A campaign has up to six pages."""
    rules: tuple[Rule, ...]
    """Up to four."""


class Tip(NamedTuple):
    """One idea, in a call-out that points at the thing on screen."""

    key: str
    """A tip is shown once in a game, the first time that its key is offered."""
    words: str
    """Up to about 140 letters."""
    box: Rect
    """What it points at, which stays lit while the rest of the table is dimmed."""
    last: bool = False
    """Whoever reads it has been through the first turn, so later games start unguided."""
