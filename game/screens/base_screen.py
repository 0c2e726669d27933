"""What the App asks of a screen. It does not know the App, so that the App can import it."""

from abc import ABC, abstractmethod

from pygame import Surface

from game.input.device import Device, Press
from game.match.round import Round
from game.screens.seating.party import Party
from game.screens.spots import Spot
from game.view.panels import dimmed


class BaseScreen(ABC):
    party: Party | None = None
    """The players whose pads must stay plugged in while this screen, or one over it, shows."""
    wipes = True
    """Whether it comes and goes with a transition, or at once like a pause."""
    takes_mouse = True
    """If not, the pointer is hidden and no click does anything."""
    celebrates = False
    """Whether a newly opened runner or outfit may take a bow over it."""
    celebrates_after = 1.0
    """Seconds, so that its own news is seen first."""

    @property
    def moves(self) -> bool:
        """One that takes no notice of time is drawn again only when something happens."""
        return type(self).update is not BaseScreen.update

    def backdrop(self, showing: Surface) -> Surface:
        """The picture behind a menu that opens over it."""
        return dimmed(showing)

    def spots(self) -> list[Spot]:
        """What can be pointed at. It is asked only when the mouse does something."""
        return []

    def takes_text(self) -> bool:
        """Whether presses should also bring what is typed."""
        return False

    def played_round(self) -> Round | None:
        """The one that its party is playing, in which each has the seat of their place in it."""
        return None

    def takes_name_from(self, device: Device) -> bool:
        """Whether a whole name, typed on that device's own keyboard, would be used now."""
        return False

    def enter(self) -> None:  # noqa: B027
        """It has come to the top: newly, or because the screen over it has closed."""

    def cover(self) -> None:  # noqa: B027
        """Another screen hides all of it, and will leave by a transition."""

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
