"""Asks before something is thrown away. No one button, however often pressed, can say yes."""

from collections.abc import Callable
from dataclasses import replace

from game.input.buttons import ACCEPT, CANCEL
from game.input.device import Device, Press
from game.screens.app import App
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.spots import Spot
from game.view.sprites import Animation


class ConfirmScreen(MenuScreen):
    def __init__(self, app: App, action: str, loss: str, do: Callable[[], object]) -> None:
        self.title = f"{action}?"
        self._action, self._loss, self._do = action, loss, do
        self._asker = app.devices.last_used
        self._asked_at = app.pointer.mouse.position
        super().__init__(app)

    def rows(self) -> list[Action]:
        return [
            Action("No, go back", self.app.pop, self._loss),
            Action(f"Yes, {self._action.lower()}", self._agree, self._loss),
        ]

    def press(self, press: Press) -> None:
        """Anyone may say no, but other people's stray presses must not add up to a yes."""
        if _same_hands(press.device, self._asker):
            super().press(press)
        elif press.button & (ACCEPT | CANCEL):
            self.app.pop()

    def spots(self) -> list[Spot]:
        """The click that asked may have been where Yes now is, so the mouse must move first."""
        if self.app.pointer.mouse.position == self._asked_at:
            return [replace(spot, hover=None) for spot in super().spots()]
        return super().spots()

    def _agree(self) -> None:
        self.app.pop()
        self._do()


def ask_first(app: App, action: str, loss: str, do: Callable[[], object]) -> None:
    """If there is nothing to lose, it is done at once."""
    if loss:
        app.push(ConfirmScreen(app, action, loss, do))
    else:
        do()


def guarded(
    app: App, action: str, loss: str, do: Callable[[], object], icon: Animation | None = None
) -> Action:
    return Action(action, lambda: ask_first(app, action, loss, do), icon=icon)


def _same_hands(one: Device, other: Device) -> bool:
    return one is other or not (one.is_handheld or other.is_handheld)
