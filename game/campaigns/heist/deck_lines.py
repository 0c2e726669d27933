"""Reads single lines of a deck file, forgiving what typists differ over."""

import re
import unicodedata
from typing import NamedTuple

from game.campaigns.heist.cards import BOX, CARDS
from game.errors import unknown

LONGEST = {"name": 20, "about": 120}
LONGEST_CARD_LINE = 60

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""Unseen, but part of the spelling in Persian and in emoji."""
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]+) ?x? (?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+) x ?(?P<count>[0-9]+)", re.IGNORECASE)


class NumberedLine(NamedTuple):
    number: int
    text: str


class DeckDetail(NamedTuple):
    """A line such as "name: Long Con"."""

    word: str
    value: str


class CardCopies(NamedTuple):
    key: str
    copies: int


def meaningful_lines(text: str) -> list[NumberedLine]:
    """Tidied and numbered from 1, without the blank ones and the comments."""
    lines = enumerate(map(tidied, text.splitlines()), 1)
    return [NumberedLine(n, line) for n, line in lines if line and not line.startswith("#")]


def tidied(line: str) -> str:
    """With single spaces, and none of the invisible characters that pasted text brings."""
    words = ("".join(filter(_is_text, word)).strip(_JOINERS) for word in line.split())
    return " ".join(filter(None, words))


def _is_text(character: str) -> bool:
    return character.isprintable() or character in _JOINERS


def plain_name(name: str) -> str:
    """Without the capitals, accents, spaces and hyphens that typists differ over."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


_KEYS = {plain_name(card.name): key for key, card in CARDS.items()}


def detail_in(line: str) -> DeckDetail | None:
    """None if the tidied line is of another sort."""
    word, colon, rest = (part.strip() for part in line.partition(":"))
    if not colon or word.lower() not in LONGEST:
        return None
    return DeckDetail(word.lower(), rest)


def cards_in(line: str) -> CardCopies:
    """What a tidied line names."""
    line = line.partition("#")[0].strip()[:LONGEST_CARD_LINE]
    counted = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    name, count = (counted["name"], int(counted["count"])) if counted else (line, 1)
    key = _KEYS.get(plain_name(name))
    if key is None:
        raise ValueError(unknown("card", name.title(), (card.name for card in BOX.yours.values())))
    if key not in BOX.yours:
        raise ValueError(f'"{CARDS[key].name}" belongs to the Bursar; take it out')
    return CardCopies(key, count)
