"""What the rivals say, as banter.toml has it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.match.attempt import Attempt
from game.match.round import Round
from game.match.topics import Topic, topics_after, topics_before
from game.rules.schema import check, read_toml


class Mood(StrEnum):
    """Each rival has a portrait for each."""

    CALM = auto()
    GLOATING = auto()
    CROSS = auto()
    SHOCKED = auto()
    BEATEN = auto()
    FOND = auto()


class Line(NamedTuple):
    speaker: str
    text: str
    mood: Mood


_TOPICS_IN_MOOD = {
    Mood.CALM: (Topic.GREETING, Topic.REMATCH, Topic.PAIR, Topic.YOU_FAILED),
    Mood.CROSS: (Topic.SHOWDOWN, Topic.DECIDER, Topic.PAIR_PASSED, Topic.YOU_PASSED),
    Mood.SHOCKED: (Topic.YOU_WON_NARROWLY, Topic.YOU_WON_UNHURT, Topic.YOU_PARRIED_ME),
    Mood.BEATEN: (
        Topic.YOU_STRUCK_ME_OUT,
        Topic.YOU_PUT_ME_OUT,
        Topic.I_WAS_FLATTENED,
        Topic.I_FELL,
    ),
    Mood.FOND: (Topic.CONCEDED, Topic.FAREWELL),
}
_MOODS = {topic: mood for mood, topics in _TOPICS_IN_MOOD.items() for topic in topics}
"""On any other topic they gloat."""


@cache
def load_banter() -> dict[str, dict[Topic, tuple[str, ...]]]:
    path = Path(__file__).with_suffix(".toml")
    return check(dict[str, dict[Topic, tuple[str, ...]]], read_toml(path), path)


def pick_line(speaker: str, topics: Sequence[Topic], said: Sequence[Line] = ()) -> Line:
    """The first that is new, on the first topic that has one. Failing that, the longest unsaid."""
    lines = [
        Line(speaker, text, _MOODS.get(topic, Mood.GLOATING))
        for topic in topics
        for text in load_banter()[speaker][topic]
    ]
    last_said = {line: when for when, line in enumerate(said)}
    return min(lines, key=lambda line: last_said.get(line, -1))


def line_before(attempt: Attempt, losses: int = 0, said: Sequence[Line] = ()) -> Line:
    """For the next round of an event that has rivals. `losses` are its tries that failed."""
    return pick_line(attempt.rivals[0].name, topics_before(attempt, losses), said)


def line_after(attempt: Attempt, game: Round, losses: int = 0, said: Sequence[Line] = ()) -> Line:
    """For the round that the attempt has just judged."""
    return pick_line(attempt.rivals[0].name, topics_after(attempt, game, losses), said)


def farewell(speaker: str) -> Line:
    return pick_line(speaker, [Topic.FAREWELL])
