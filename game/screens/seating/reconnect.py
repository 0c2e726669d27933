"""Holds the game while a seat has no pad."""

from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.input.buttons import ESCAPE, WEST
from game.input.device import Press
from game.screens.screen import Screen
from game.screens.seating.party import Party
from game.view.panels import dimmed, panel
from game.view.prompts import button_picture, hint_row
from game.view.style import MIDDLE, PALE
from game.view.text import heading, label

if TYPE_CHECKING:
    from game.screens.app import App

BOX = Rect(MIDDLE - 170, 104, 340, 140)


class ReconnectScreen(Screen):
    wipes = False

    def __init__(self, app: "App", party: Party) -> None:
        super().__init__(app)
        self.party = self._party = party
        self._behind = dimmed(app.surface)

    def press(self, press: Press) -> None:
        if press.button in (WEST, ESCAPE) and (missing := self._party.missing()):
            missing[0].stood_in_for = True

    def update(self, seconds: float) -> None:
        if not self._party.missing():
            self.app.mixer.play("join")
            self.app.pop()

    def draw(self, target: Surface) -> None:
        target.blit(self._behind)
        for entrant in self._party.missing()[:1]:
            x, y, width = BOX.x + 10, BOX.y, BOX.width - 20
            claim = button_picture("pad_south"), f"on {entrant.name}'s pad, if it is in already"
            target.fblits(
                [
                    panel(BOX),
                    entrant.character.sprites["portrait_panic"].at(MIDDLE - 14, y + 10),
                    heading(
                        f"{entrant.name} has no pad",
                        (x, y + 40, width, 22),
                        entrant.character.colour,
                    ),
                    label(
                        f"Plug it in to take {entrant.character.name} back.",
                        (x, y + 66, width, 12),
                        PALE,
                    ),
                    *hint_row([claim], (x, y + 82, width, 14)),
                    *hint_row(
                        [self.app.hint(WEST, "Let a bot take over")], (x, y + 110, width, 14)
                    ),
                ]
            )
