"""Choosing a deck to play with, or one to edit."""

from functools import partial

from game.campaigns.heist.deck import STARTERS, Deck, starter
from game.screens.app import App
from game.screens.campaigns.heist.editor import EditorScreen
from game.screens.menus.menu import Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen
from game.storage.decks import DeckFile, entries, open_chosen


def _playable() -> dict[str, Deck]:
    return {entry.key: entry.deck for entry in entries() if entry.deck}


def chosen_deck(app: App) -> Deck:
    return _playable().get(open_chosen(app.backlog).value.key) or starter(STARTERS[0])


def deck_rows(app: App) -> list[Row]:
    decks, stored = _playable(), open_chosen(app.backlog)

    def choose(key: str) -> None:
        with stored.editing() as chosen:
            chosen.key = key

    key = stored.value.key if stored.value.key in decks else STARTERS[0]
    names = {key: deck.name for key, deck in decks.items()}
    return [
        Choice("Deck", names, key, choose, decks[key].about or "One of your own."),
        Action(
            "Deck editor",
            lambda: app.open(DecksScreen),
            "Build a deck, and have the bots report how often it wins.",
        ),
    ]


class DecksScreen(MenuScreen):
    title = "Decks"
    width = 380

    def rows(self) -> list[Action]:
        empty = DeckFile("", Deck("My Deck", ()))
        blank = Action("New deck", partial(self._edit, empty), "Start from nothing.")
        return [*map(self._row, entries()), blank]

    def _row(self, entry: DeckFile) -> Action:
        edit = partial(self._edit, entry)
        if not entry.deck:
            return Action(entry.key, edit, entry.problem, "Unreadable", enabled=False)
        about = f"In your decks folder as {entry.key}." if entry.path else "You edit a copy."
        return Action(
            entry.deck.name, edit, f"{entry.deck.about} {about}", f"{len(entry.deck.cards)} cards"
        )

    def _edit(self, entry: DeckFile) -> None:
        assert entry.deck
        self.app.open(EditorScreen, entry.deck, entry.path)
