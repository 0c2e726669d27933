"""Holds the game while a seat has no pad."""

from pygame import Rect, Surface

from game.input.buttons import ESCAPE, WEST
from game.input.device import Device, Press
from game.screens.app import App
from game.screens.phones.code import code_blit
from game.screens.screen import Screen
from game.screens.seating.entrant import Entrant
from game.screens.seating.party import Party
from game.view.layout import GAP, HINT_LINE, Column
from game.view.panels import dimmed, panel
from game.view.prompts import hint_for
from game.view.sprites import Blit
from game.view.style import MIDDLE, PALE

BOX = Rect(MIDDLE - 170, 104, 340, 140)
PORTRAIT = MIDDLE - 14, BOX.y + 10
CODE = Rect(BOX.right + 8, BOX.y, BOX.height - 8, BOX.height)
TEXT = Rect(BOX.x + 10, BOX.y + 40, BOX.width - 20, BOX.height - 50)


class ReconnectScreen(Screen):
    wipes = False

    def __init__(self, app: App, party: Party) -> None:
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
        if missing := self._party.missing():
            target.fblits(self._blits(missing[0]))
        if server := self.app.devices.phones.server:
            target.blit(*code_blit(server.url, CODE))

    def _blits(self, entrant: Entrant) -> list[Blit]:
        character = entrant.character
        lost = entrant.device or Device
        claim = hint_for("pad_south", f"on {entrant.name}'s pad, if it is in already")
        if lost.is_personal:
            claim = hint_for("pad_south", f"on a pad, or on another {lost.noun} once a bot has it")
        column = Column(TEXT)
        return [
            panel(BOX),
            character.sprites["portrait_panic"].at(*PORTRAIT),
            column.heading(f"{entrant.name} has no {lost.noun}", character.colour),
            column.line(f"{lost.way_back} to take {character.name} back.", PALE, gap=GAP),
            *column.hints([claim], gap=GAP),
            *column.hints([self.app.hint(WEST, "Let a bot take over")], gap=HINT_LINE),
        ]
