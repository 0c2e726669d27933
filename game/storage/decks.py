"""decks/: the player's own Heist decks, and which deck is chosen."""

from dataclasses import dataclass
from pathlib import Path

from game.campaigns.heist.deck import STARTERS, SUFFIX, Deck, parse_deck, read_deck, starter
from game.campaigns.heist.deck_writing import deck_text, revised_text
from game.errors import BadInputError
from game.storage.backlog import Backlog
from game.storage.document import Document
from game.storage.files import home, locked, unused_name, write_atomically
from game.storage.stored import Stored


@dataclass(frozen=True, slots=True)
class DeckFile:
    """A deck, or what is wrong with its file. A starting deck has no path."""

    key: str
    deck: Deck | None
    path: Path | None = None
    problem: str = ""


class Chosen(Document):
    key: str = STARTERS[0]


def folder() -> Path:
    return home() / "decks"


def open_chosen(backlog: Backlog) -> Stored[Chosen]:
    return backlog.open(folder() / "chosen.json", Chosen)


def entries() -> list[DeckFile]:
    paths = (path for path in folder().glob("[!.]*") if path.suffix.lower() == SUFFIX)
    return [*(DeckFile(key, starter(key)) for key in STARTERS), *map(_entry, sorted(paths))]


def save_deck(deck: Deck, over: DeckFile | None = None) -> DeckFile:
    """A file that has been changed or spoilt since it was opened is left alone for a new one."""
    with locked():
        if over and over.path and over.deck and _entry(over.path) == over:
            path = over.path
            text = path.read_bytes().decode()
            text = revised_text(text, parse_deck(text, path), deck)
        else:
            path, text = unused_name(folder() / f"deck{SUFFIX}"), deck_text(deck)
        write_atomically(path, text.encode())
    return _entry(path)


def _entry(path: Path) -> DeckFile:
    try:
        return DeckFile(path.name, read_deck(path), path)
    except BadInputError as error:
        return DeckFile(path.name, None, path, str(error).removeprefix(f"{path}: "))
