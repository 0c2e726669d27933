"""Deck files: plain text that people type and send. docs/campaigns/heist.md gives the format."""

import os
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game.campaigns.heist.cards import BOX, CARDS
from game.campaigns.heist.deck_lines import (
    LONGEST,
    cards_in,
    detail_in,
    meaningful_lines,
    plain_name,
    tidied,
)
from game.campaigns.heist.figures import DATA, FIGURES
from game.errors import BadInputError, unknown

FORMAT = 1
SUFFIX = ".deck"
MOST_BYTES = 32_000
STARTERS = ("velvet-glove", "front-door", "long-con")

_HEADER = re.compile(r"runaway deck ([0-9]{1,9})", re.IGNORECASE)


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


def parse_deck(text: str, source: Path) -> Deck:
    lines = meaningful_lines(text)
    header = _HEADER.fullmatch(lines[0].text) if lines else None
    if not header:
        raise BadInputError(f'{source}: a deck begins with the line "runaway deck {FORMAT}"')
    if int(header[1]) > FORMAT:
        raise BadInputError(f"{source}: it is from a newer Runaway (deck format {header[1]})")
    details = {"name": tidied(source.stem[: LONGEST["name"]]) or "Deck"}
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
    """A player's own. Under a starting deck's name it would pass for that, so it gets another."""
    deck = _read(path)
    return as_your_own(deck) if is_starters_name(deck.name) else deck


def as_your_own(deck: Deck) -> Deck:
    return replace(deck, name=f"My {deck.name}"[: LONGEST["name"]].strip())


def is_starters_name(name: str) -> bool:
    return any(plain_name(name) == plain_name(starter(key).name) for key in STARTERS)


def _read(path: Path) -> Deck:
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
    return _read(DATA / f"{key}{SUFFIX}")


def find_deck(path: Path) -> Deck:
    """A file or, if there is none, the starting deck of that name."""
    wanted = str(path)
    if path.suffix or len(path.parts) != 1 or os.path.lexists(path):
        return read_deck(path)
    for key in STARTERS:
        if plain_name(key) == plain_name(wanted):
            return starter(key)
    raise BadInputError(f"{path}: no such file, and {unknown('starting deck', wanted, STARTERS)}")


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
