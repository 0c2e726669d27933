"""Every profile's Master of Games points and records."""

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, DOWN, ESCAPE, UP
from game.input.device import Press
from game.screens.app import App
from game.screens.menus.panel_screen import PanelScreen
from game.storage.profiles import CAMPAIGN_POINTS, CUP_POINTS, ROUND_POINTS, Profile
from game.view.cast import character_named
from game.view.layout import GAP, card, point_within, repeated, within
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import LINE, label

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
TITLES = Rect(BOX.x, BOX.y + 38, BOX.width, LINE)
ROWS = repeated(TITLES.move(0, 20), SHOWN, down=19)
# The parts of a row.
RANK = Rect(12, 0, 26, LINE)
CROWN = 25, 11
PIN = 46, 6
NAME = Rect(56, 0, 84, LINE)
FIGURES = repeated(Rect(140, 0, 58, LINE), len(COLUMNS), across=58)


class RecordsScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        players = self._players = app.profiles.value.players
        played = [name for name, profile in players.items() if profile.rounds or profile.points]
        self._ranking = sorted(played, key=lambda name: -players[name].points)
        self._first = 0

    def press(self, press: Press) -> None:
        if press.button & (ACCEPT | CANCEL):
            self.app.pop()
        elif press.button in (UP, DOWN):
            moved = self._first + (1 if press.button == DOWN else -1)
            self._first = max(0, min(moved, len(self._ranking) - SHOWN))

    def draw(self, target: Surface) -> None:
        blits, column = card(BOX, "Masters of Games")
        blits.append(label(RULE, column.take_last(LINE, GAP), DIM))
        blits += self.app.hint_bar([self.app.hint(ESCAPE, "Back")])
        blits += self._table() if self._ranking else [label("Nobody has run yet.", BOX, PALE)]
        target.blit(self.behind)
        target.fblits(blits)

    def _table(self) -> list[Blit]:
        blits = [
            label(title, within(TITLES, cell), DIM)
            for title, cell in zip(COLUMNS, FIGURES, strict=True)
        ]
        for index, row in zip(range(self._first, len(self._ranking)), ROWS, strict=False):
            name = self._ranking[index]
            blits += _row_blits(index + 1, name, self._players[name], row)
        return blits


def _row_blits(rank: int, name: str, profile: Profile, row: Rect) -> list[Blit]:
    character = character_named(profile.runner)
    blits = [
        character.sprites["pin"].at(*point_within(row, PIN)),
        label(name, within(row, NAME), character.colour, "left"),
    ]
    if rank == 1:
        blits.append(sheet("interface")["crown"].at(*point_within(row, CROWN)))
    else:
        blits.append(label(str(rank), within(row, RANK), PALE))
    for field, cell in zip(COLUMNS.values(), FIGURES, strict=True):
        colour = GOLD if field == "points" else WHITE
        blits.append(label(str(getattr(profile, field)), within(row, cell), colour))
    return blits
