"""What the App asks of a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from pygame import Surface

from game.input.device import Press

if TYPE_CHECKING:
    from game.screens.app import App
    from game.screens.seating.party import Party


class Screen(ABC):
    party: "Party | None" = None
    """The players whose pads must stay plugged in while this screen, or one over it, shows."""
    wipes = True
    """Whether it comes and goes with a transition, or at once like a pause."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def takes_text(self) -> bool:
        """Whether presses should also bring what is typed."""
        return False

    def enter(self) -> None:  # noqa: B027
        """It has come to the top: newly, or because the screen over it has closed."""

    def interrupt(self) -> None:  # noqa: B027
        """The window has lost focus, or a pad has been pulled out."""

    def close(self) -> None:  # noqa: B027
        """The game is closing with this screen open."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed."""

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def draw(self, target: Surface) -> None: ...
