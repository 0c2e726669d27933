"""The options, saved as they change."""

from collections.abc import Mapping
from typing import Any

from game.screens.app import LOUDEST
from game.screens.menus.menu import ON_OFF, Choice
from game.screens.menus.menu_screen import MenuScreen

VOLUMES = {level: f"{level / LOUDEST:.0%}" if level else "Off" for level in range(LOUDEST + 1)}
SPEEDS = {percent: f"{percent}%" for percent in range(50, 151, 10)}


class OptionsScreen(MenuScreen):
    title = "Options"

    def rows(self) -> list[Choice]:
        return [
            self._option("Music", "music", VOLUMES),
            self._option("Sound effects", "effects", VOLUMES),
            self._option(
                "Full screen", "full_screen", ON_OFF, "F11 or Alt+Enter switches it anywhere."
            ),
            self._option("Game speed", "speed", SPEEDS, "Everything slows or quickens alike."),
            self._option("Screen shake", "shake", ON_OFF),
            self._option(
                "Flashes", "flashes", ON_OFF, "On hits, and on the card of a runner in peril."
            ),
            self._option("Rumble", "rumble", ON_OFF),
            self._option(
                "High contrast", "high_contrast", ON_OFF, "Dark scenery and outlined runners."
            ),
        ]

    def _option(self, title: str, name: str, options: Mapping[Any, str], about: str = "") -> Choice:
        def choose(value: object) -> None:
            with self.app.settings.editing() as settings:
                setattr(settings, name, value)
            self.app.apply_settings()

        return Choice(title, options, getattr(self.app.settings.value, name), choose, about)
