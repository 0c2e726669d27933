"""decks/: the player's own Heist decks, and which deck is chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.campaigns.heist.deck import STARTERS, SUFFIX, Deck, deck_text, read_deck, starter
from game.errors import BadInputError
from game.storage.files import home, unused_name, write_atomically
from game.storage.stored import Document, Stored


@dataclass(frozen=True, slots=True)
class Entry:
    """A deck, or what is wrong with its file. A starting deck has no path."""

    key: str
    deck: Deck | None
    path: Path | None = None
    problem: str = ""


class Chosen(Document):
    key: str = STARTERS[0]


def folder() -> Path:
    return home() / "decks"


def open_chosen(notify: Callable[[str], None]) -> Stored[Chosen]:
    return Stored(folder() / "chosen.json", Chosen, notify)


def entries() -> list[Entry]:
    paths = (path for path in folder().glob("[!.]*") if path.suffix.lower() == SUFFIX)
    return [*(Entry(key, starter(key)) for key in STARTERS), *map(_entry, sorted(paths))]


def save_deck(deck: Deck, over: Path | None = None) -> Path:
    """A file that has since become unreadable is left alone, and a new one is made."""
    path = over if over and _entry(over).deck else unused_name(folder() / f"deck{SUFFIX}")
    write_atomically(path, deck_text(deck).encode())
    return path


def _entry(path: Path) -> Entry:
    try:
        return Entry(path.name, read_deck(path), path)
    except BadInputError as error:
        return Entry(path.name, None, path, str(error).removeprefix(f"{path}: "))
