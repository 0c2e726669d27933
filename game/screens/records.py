"""Every profile's Master of Games points and records."""

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, DOWN, ESCAPE, UP
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.menu_screen import backdrop
from game.screens.screen import Screen
from game.storage.profiles import CAMPAIGN_POINTS, CUP_POINTS, ROUND_POINTS
from game.view.cast import character_named
from game.view.panels import HINT_BAR, hint_bar, panel
from game.view.prompts import hint_row
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import heading, label

BOX = Rect(70, 24, 500, 296)
RULE = f"Points: a round {ROUND_POINTS}, a cup {CUP_POINTS} more, a campaign {CAMPAIGN_POINTS}."
SHOWN = 11
COLUMNS = {
    "Points": "points",
    "Cups": "cups",
    "Wins": "wins",
    "Rounds": "rounds",
    "Knockouts": "knockouts",
    "Streak": "best_streak",
}


class RecordsScreen(Screen):
    wipes = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.behind = backdrop(app)
        players = app.profiles.value.players
        played = [(name, one) for name, one in players.items() if one.rounds or one.points]
        self._ranking = sorted(played, key=lambda entry: -entry[1].points)
        self._first = 0

    def press(self, press: Press) -> None:
        if press.button & (ACCEPT | CANCEL):
            self.app.pop()
        elif press.button in (UP, DOWN):
            moved = self._first + (1 if press.button == DOWN else -1)
            self._first = max(0, min(moved, len(self._ranking) - SHOWN))

    def draw(self, target: Surface) -> None:
        blits = [
            (self.behind, (0, 0)),
            panel(BOX),
            heading("Masters of Games", (BOX.x, BOX.y + 8, BOX.width, 22), GOLD),
            label(RULE, (BOX.x, BOX.bottom - 24, BOX.width, 12), DIM),
            hint_bar(),
            *hint_row([self.app.hint(ESCAPE, "Back")], HINT_BAR),
        ]
        target.fblits(blits + (self._table() or [label("Nobody has run yet.", BOX, PALE)]))

    def _table(self) -> list[Blit]:
        blits = []
        for line, (name, profile) in enumerate(self._ranking[self._first : self._first + SHOWN]):
            y, character = BOX.y + 58 + 19 * line, character_named(profile.runner)
            blits.append(character.sprites["pin"].at(BOX.x + 46, y + 6))
            blits.append(label(name, (BOX.x + 56, y, 84, 12), character.colour, "left"))
            if self._first + line:
                blits.append(label(str(self._first + line + 1), (BOX.x + 12, y, 26, 12), PALE))
            else:
                blits.append(sheet("interface")["crown"].at(BOX.x + 25, y + 11))
            for number, (title, field) in enumerate(COLUMNS.items()):
                cell = Rect(BOX.x + 140 + 58 * number, y, 58, 12)
                blits.append(label(str(getattr(profile, field)), cell, WHITE if number else GOLD))
                if not line:
                    blits.append(label(title, cell.move(0, -20), DIM))
        return blits
