"""The pause menu at a campaign's table, and the rows that a chase's shares with it."""

from collections.abc import Callable, Sequence
from typing import Any

from game.screens.app import App
from game.screens.campaigns.guide import Guide
from game.screens.campaigns.rule_book import RuleBookScreen
from game.screens.campaigns.seats import Seats
from game.screens.campaigns.teaching import RulesPage
from game.screens.menus.confirm import ask_first
from game.screens.menus.menu import Action, Row
from game.screens.menus.menu_screen import MenuScreen
from game.screens.menus.row_view import icon
from game.screens.options import OptionsScreen
from game.screens.seating.entrant import Entrant
from game.storage.saves import SaveSlot


class CampaignPauseScreen(MenuScreen):
    title = "Paused"

    def __init__(
        self, app: App, seats: Seats, guide: Guide, rules: Sequence[Action], quit_game: Action
    ) -> None:
        self._seats, self._guide, self._rules, self._quit = seats, guide, rules, quit_game
        super().__init__(app)

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Action("Resume", app.pop, icon=icon("resume")),
            *map(self._seat_row, self._seats.stood_in_for.values()),
            *self._rules,
            self._guide.row(),
            Action("Options", lambda: app.open(OptionsScreen), icon=icon("cog")),
            self._quit,
        ]

    def _seat_row(self, person: Entrant) -> Action:
        def call_back() -> None:
            self._seats.call_back(person)
            self.app.pop()

        about = "A bot has it. Play it with a pad, or a free side of the keyboard."
        return Action(f"Take {person.name}'s seat", call_back, about, icon=icon("again"))


def rules_rows(app: App, campaign: str, pages: Sequence[RulesPage]) -> list[Action]:
    """No row, for a campaign with no pages."""
    title = f"Rules of {campaign.capitalize()}"
    row = Action(title, lambda: app.open(RuleBookScreen, title, pages), icon=icon("book"))
    return [row] if pages else []


def quit_row(app: App, save: SaveSlot[Any], leave: Callable[[], None]) -> Action:
    """It asks first only if something would be lost."""

    def quit_game() -> None:
        ask_first(app, "Quit", "Your game could not be saved." if save.at_risk else "", leave)

    about = "" if save.at_risk else "Your game is saved, and will go on from here."
    return Action("Quit", quit_game, about, icon=icon("door"))
