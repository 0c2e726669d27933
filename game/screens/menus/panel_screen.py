"""A screen that opens at once, over a dimmed picture of what came before."""

from pygame import Surface

from game.screens.app import App
from game.screens.screen import Screen


class PanelScreen(Screen):
    wipes = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.behind = app.backdrop()

    def backdrop(self, showing: Surface) -> Surface:
        """Menus opened from menus share one, so that panels never show through each other."""
        return self.behind
