"""Deck files: plain text that people type and send. docs/campaigns/heist.md gives the format."""

import os
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.campaigns.heist.cards import BOX, CARDS
from game.campaigns.heist.figures import DATA, FIGURES
from game.errors import BadInputError, unknown

FORMAT = 1
SUFFIX = ".deck"
MOST_BYTES = 32_000
LONGEST = {"name": 20, "about": 120}
LONGEST_CARD_LINE = 60
STARTERS = ("velvet-glove", "front-door", "long-con")

_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""Unseen, but part of the spelling in Persian and in emoji."""
_HEADER = re.compile(r"runaway deck ([0-9]{1,9})", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]+) ?x? (?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+) x ?(?P<count>[0-9]+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    cards: tuple[str, ...]
    """A key for each copy, in the box's order, so that the order of lines changes no shuffle."""
    about: str = ""


def in_order(counts: Counter[str]) -> tuple[str, ...]:
    return tuple(key for key in BOX.yours for _ in range(counts[key]))


def size_problem(size: int) -> str | None:
    least, most = FIGURES.deck
    if least <= size <= most:
        return None
    mend = f"add {least - size}" if size < least else f"take out {size - most}"
    return f"a deck has {least} to {most} cards, and this has {size}; {mend}"


def meaningful_lines(text: str) -> list[tuple[int, str]]:
    """Tidied and numbered from 1, without the blank ones and the comments."""
    tidied = map(_tidied, text.splitlines())
    return [(n, line) for n, line in enumerate(tidied, 1) if line and not line.startswith("#")]


def parse_deck(text: str, source: Path) -> Deck:
    lines = meaningful_lines(text)
    header = _HEADER.fullmatch(lines[0][1]) if lines else None
    if not header:
        raise BadInputError(f'{source}: a deck begins with the line "runaway deck {FORMAT}"')
    if int(header[1]) > FORMAT:
        raise BadInputError(f"{source}: it is from a newer Runaway (deck format {header[1]})")
    details = {"name": _tidied(source.stem[: LONGEST["name"]]) or "Deck"}
    counts: Counter[str] = Counter()
    for number, line in lines[1:]:
        try:
            _take_line(line, details, counts)
        except ValueError as error:
            raise BadInputError(f"{source}: line {number}: {error}") from None
    if problem := size_problem(counts.total()):
        raise BadInputError(f"{source}: {problem}")
    return Deck(details["name"], in_order(counts), details.get("about", ""))


def read_deck(path: Path) -> Deck:
    try:
        if path.exists() and not path.is_file():
            raise BadInputError(f"{path}: it is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadInputError(f"{path}: it is over {MOST_BYTES // 1000} kB, too big for a deck")
        return parse_deck(data.decode("utf-8-sig"), path)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInputError(f"{path}: it is not UTF-8 text; save it again as UTF-8") from None


@cache
def starter(key: str) -> Deck:
    return read_deck(DATA / f"{key}{SUFFIX}")


def find_deck(path: Path) -> Deck:
    """A file or, if there is none, the starting deck of that name."""
    wanted = str(path)
    if path.suffix or len(path.parts) != 1 or os.path.lexists(path):
        return read_deck(path)
    for key in STARTERS:
        if _plain(key) == _plain(wanted):
            return starter(key)
    raise BadInputError(f"{path}: no such file, and {unknown('starting deck', wanted, STARTERS)}")


def _tidied(line: str) -> str:
    """With single spaces, and none of the invisible characters that pasted text brings."""
    words = ("".join(filter(_is_text, word)).strip(_JOINERS) for word in line.split())
    return " ".join(filter(None, words))


def _is_text(character: str) -> bool:
    return character.isprintable() or character in _JOINERS


def _plain(name: str) -> str:
    """Without the capitals, accents, spaces and hyphens that typists differ over."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


_KEYS = {_plain(card.name): key for key, card in CARDS.items()}


def detail_in(line: str) -> tuple[str, str] | None:
    """The word and the rest of a tidied line such as "name: Long Con"."""
    word, colon, rest = (part.strip() for part in line.partition(":"))
    if not colon or word.lower() not in LONGEST:
        return None
    return word.lower(), rest


def cards_in(line: str) -> tuple[str, int]:
    """The key and the number of the card that a tidied line names."""
    line = line.partition("#")[0].strip()[:LONGEST_CARD_LINE]
    counted = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    name, count = (counted["name"], int(counted["count"])) if counted else (line, 1)
    key = _KEYS.get(_plain(name))
    if key is None:
        raise ValueError(unknown("card", name.title(), (card.name for card in BOX.yours.values())))
    if key not in BOX.yours:
        raise ValueError(f'"{CARDS[key].name}" belongs to the Bursar; take it out')
    return key, count


def _take_line(line: str, details: dict[str, str], counts: Counter[str]) -> None:
    if detail := detail_in(line):
        word, rest = detail
        if not 0 < len(rest) <= LONGEST[word]:
            raise ValueError(f'"{word}" takes 1 to {LONGEST[word]} characters')
        details[word] = rest
        return
    key, count = cards_in(line)
    counts[key] += count
    if counts[key] > FIGURES.copies:
        raise ValueError(f'{counts[key]} of "{CARDS[key].name}"; {FIGURES.copies} is the most')
