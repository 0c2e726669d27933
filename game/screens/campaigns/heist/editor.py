"""The deck editor."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Surface

from game.campaigns.heist.cards import BOX
from game.campaigns.heist.deck import Deck, as_your_own, in_order, is_starters_name, size_problem
from game.campaigns.heist.deck_lines import LONGEST
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.trial import DeckTrial
from game.core.command import DIRECTIONS
from game.input.buttons import ACCEPT, CANCEL, ESCAPE, NORTH, WEST
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.heist import editor_view
from game.screens.campaigns.heist.editor_view import BOXES, DELETE, RENAME, SAVE, TEST
from game.screens.campaigns.heist.navigation import neighbour
from game.screens.menus.confirm import ask_first
from game.screens.menus.text_entry import TextEntry
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.storage.decks import DeckFile, open_chosen, save_deck
from game.view.keyed_cache import KeyedCache


class EditorScreen(Screen):
    def __init__(self, app: App, deck: Deck, path: Path | None) -> None:
        super().__init__(app)
        if deck.cards and not path:
            deck = as_your_own(Deck(deck.name, deck.cards))
        self.deck = self._saved = deck
        self.at = next(iter(BOXES))
        self.message = ""
        self.trial: DeckTrial | None = None
        self._file = DeckFile(path.name, deck, path) if path else None
        self._to_write: Deck | None = None
        self._naming: TextEntry | None = None
        self._picture: KeyedCache[Surface] = KeyedCache()

    def press(self, press: Press) -> None:
        button = press.button
        self.message = ""
        if self._naming:
            self._spell(self._naming, press)
        elif button & DIRECTIONS:
            self._point_at(neighbour(BOXES, self.at, button))
        elif button & CANCEL:
            self._leave()
        elif button == NORTH:
            self._test()
        elif button == WEST and self.at in BOX.yours:
            self._change(-1)
        elif button & ACCEPT:
            self._choose()

    def spots(self) -> list[Spot]:
        if self._naming:
            return self._naming.spots(editor_view.NAMING_KEYS, self.press)
        spots = [Spot(box, self._choose, partial(self._point_at, at)) for at, box in BOXES.items()]
        if self.at in BOX.yours:
            spots.append(Spot(editor_view.minus_box(BOXES[self.at]), partial(self._change, -1)))
        return spots

    def takes_text(self) -> bool:
        return self._naming is not None and self._naming.is_typed

    def draw(self, target: Surface) -> None:
        jobs = (ACCEPT, "Add"), (WEST, "Take out"), (NORTH, "Test"), (ESCAPE, "Back")
        if self._naming:
            hints = self._naming.hints()
        elif self.at not in BOX.yours:
            hints = [self.app.hint(ACCEPT, "Choose"), self.app.hint(ESCAPE, "Back")]
        else:
            hints = [self.app.hint(*job) for job in jobs]
        shown = self.deck, self.at, self.message, self._naming is not None
        target.blit(self._picture.get(shown, lambda: editor_view.picture_of(*shown)))
        if self._naming:
            target.fblits(self._naming.blits(editor_view.NAMING_KEYS))
        target.fblits([*editor_view.trial_blits(self.trial), *self.app.hint_bar(hints)])

    def _point_at(self, at: str) -> None:
        if at != self.at:
            self.at, self.message = at, ""
            self.app.mixer.play("menu_move")

    def _choose(self) -> None:
        buttons = {TEST: self._test, RENAME: self._rename, SAVE: self._save, DELETE: self._delete}
        if self.at in buttons:
            buttons[self.at]()
        else:
            self._change(1)

    def _refuse(self, message: str) -> None:
        self.message = message
        self.app.mixer.play("refuse")

    def _is_legal(self) -> bool:
        if problem := size_problem(len(self.deck.cards)):
            self._refuse(f"{problem.capitalize()}.")
        return not problem

    def _change(self, by: int) -> None:
        counts, most = Counter(self.deck.cards), FIGURES.deck.most
        counts[self.at] += by
        if counts[self.at] < 0:
            self._refuse("There are none to take out.")
        elif counts[self.at] > FIGURES.copies:
            self._refuse(f"{FIGURES.copies} of one card is the most.")
        elif counts.total() > most:
            self._refuse(f"{most} cards is the most. Take one out first.")
        else:
            self.deck = replace(self.deck, cards=in_order(counts))
            self.trial, self.message = None, ""
            self.app.mixer.play("card")

    def _test(self) -> None:
        if self.trial or not self._is_legal():
            return
        try:
            self.trial = DeckTrial(self.deck)
        except OSError as error:
            self._refuse(f"The test could not start: {error.strerror}.")
        else:
            self.app.jobs.append(self._trying(self.trial))
            self.app.mixer.play("menu_accept")

    def _trying(self, trial: DeckTrial) -> Iterator[None]:
        """It gives up once the deck has changed, or there is nobody left to tell."""
        try:
            while trial is self.trial and self.app.running and self in self.app.screens:
                trial.catch_up()
                if trial.finished:
                    self.app.mixer.play("pickup")
                    return
                yield
        except (EOFError, BrokenPipeError):
            self.trial = None
            self._refuse("The test stopped early. Try it again.")
        finally:
            trial.close()

    def _rename(self) -> None:
        self._naming = TextEntry(self.app.devices.last_used, LONGEST["name"])

    def _spell(self, naming: TextEntry, press: Press) -> None:
        naming.press(press)
        self.app.mixer.play("menu_move")
        if not naming.finished:
            return
        self._naming = None
        if is_starters_name(naming.text):
            self._refuse("A starting deck has that name. Choose another.")
        elif naming.text:
            self.deck = replace(self.deck, name=naming.text)

    def _save(self) -> None:
        if not self._is_legal():
            return
        self._to_write = self.deck
        if self.app.backlog.write("the deck", self._write):
            self.message = "Saved, and chosen for your next game."
            self.app.mixer.play("menu_accept")
        else:
            self._refuse("Not saved yet. The game keeps trying.")

    def _write(self) -> None:
        """A try that comes late writes the deck as it was last saved, and only once."""
        if self._to_write:
            self._file = save_deck(self._to_write, self._file)
            self._saved, self._to_write = self._to_write, None
            with open_chosen(self.app.backlog).editing() as chosen:
                chosen.key = self._file.key

    def _delete(self) -> None:
        if self._file and self._file.path:
            loss = "Its file will be gone for good."
            ask_first(self.app, "Delete the deck", loss, partial(self._remove, self._file.path))
        else:
            self._refuse("It has not been saved, so there is nothing to delete.")

    def _remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.notices.add(f"Could not delete {path.name}: {error.strerror}.")
        else:
            self._to_write = None
            self.app.pop()

    def _leave(self) -> None:
        self.app.mixer.play("menu_back")
        loss = "" if self.deck == self._saved else "Your changes have not been saved."
        ask_first(self.app, "Leave", loss, self.app.pop)
