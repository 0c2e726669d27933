"""The pause menu at a campaign's table."""

from functools import partial

from game.screens.app import App
from game.screens.menus.confirm import guarded
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.menus.row_view import icon
from game.screens.options import OptionsScreen


class CampaignPauseScreen(MenuScreen):
    title = "Paused"

    def __init__(self, app: App, depth: int, *, saved: bool) -> None:
        loss = "" if saved else "Your game could not be saved."
        self._quit = guarded(app, "Quit", loss, partial(app.unwind, depth), icon("door"))
        self._quit.about = "Your game is saved after every step." if saved else ""
        super().__init__(app)

    def rows(self) -> list[Action]:
        app = self.app
        return [
            Action("Resume", app.pop, icon=icon("resume")),
            Action("Options", lambda: app.push(OptionsScreen(app)), icon=icon("cog")),
            self._quit,
        ]
