"""What every screen starts from."""

from game.screens.app import App
from game.screens.base_screen import BaseScreen


class Screen(BaseScreen):
    def __init__(self, app: App) -> None:
        self.app = app

    def go_back(self) -> None:
        self.app.mixer.play("menu_back")
        self.app.pop()
