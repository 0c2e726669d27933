"""What a menu is made of: things to do, and things to choose."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.view.sprites import Animation

ON_OFF = {False: "Off", True: "On"}
"""A choice between these is shown as a switch."""


@dataclass(slots=True)
class Action:
    title: str
    do: Callable[[], object]
    about: str = ""
    note: str = ""
    """A word or two at the right."""
    enabled: bool = True
    badge: str = ""
    """An interface sprite at the right, in place of a note."""
    icon: Animation | None = None


@dataclass(slots=True)
class Choice:
    title: str
    options: Mapping[Any, str]
    """Each value, and its words."""
    value: Any
    choose: Callable[[Any], object]
    about: str = ""
    icon: Animation | None = None
    is_bar: bool = False
    """Whether its values run from least to most, and are shown as a bar."""

    @property
    def place(self) -> int:
        """Of its value, among the options."""
        return list(self.options).index(self.value) if self.value in self.options else 0


Row = Action | Choice
