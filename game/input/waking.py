"""Decides which pads are in somebody's hands.

Pedals, sensors and lamps pose as joysticks, so a pad sleeps until a button is pressed on it.
Steam Input and DS4Windows show one pad twice, so it sleeps on while it only echoes another.
"""

from dataclasses import dataclass

from game.input.pads import KnownPad, Pad

ECHO_SECONDS = 0.05
"""How far apart a press and its echo can arrive."""


@dataclass(slots=True, eq=False)
class Click:
    """A button or a side of a hat, going down or coming up."""

    pad: Pad
    control: str
    down: bool
    age: float = 0
    """In seconds, as of the end of the frame before."""


class Waker:
    def __init__(self, pads: dict[int, Pad]) -> None:
        self._pads = pads
        self._originals: list[Click] = []
        """The latest clicks of pads that are awake. Each can explain one echo."""
        self._doubtful: list[Click] = []
        """Those of sleeping pads, held back until it is clear whether they are echoes."""
        self._echoing: set[Pad] = set()
        self._echo_models: set[str] = set()

    def echoes(self, pad: Pad) -> bool:
        return pad in self._echoing and not pad.awake

    def admit(self, click: Click) -> bool:
        """Whether it counts now. If not, `overdue` may yet give it back."""
        pad = click.pad
        if not pad.awake:
            if not click.down and pad not in self._echoing:
                return False
            if self._may_be_an_echo(click):
                self._echoing.add(pad)
                self._doubtful.append(click)
                return False
            pad.wake()
        if self._anyone_sleeps():
            self._originals.append(click)
        return True

    def overdue(self, seconds: float) -> list[Click]:
        """At the end of a frame: the clicks that have turned out to be a person's own."""
        if not self._originals and not self._doubtful:
            return []
        own = self._sift()
        for click in (*self._originals, *self._doubtful):
            click.age += seconds
        return own

    def _sift(self) -> list[Click]:
        for click in list(self._doubtful):
            if not self._is_a_crowd(click) and (original := self._original_of(click)):
                self._originals.remove(original)
                self._doubtful.remove(click)
                self._echo_models.add(click.pad.model)
        people = {c.pad for c in self._doubtful if c.age > ECHO_SECONDS or self._is_a_crowd(c)}
        own = [click for pad in people if pad.connected for click in self._wake_late(pad)]
        self._doubtful = [click for click in self._doubtful if click.pad not in people]
        self._originals = [click for click in self._originals if self._can_still_echo(click)]
        return own

    def _wake_late(self, pad: Pad) -> list[Click]:
        """Two people who press together let go apart, and the press is then owed to the second."""
        pad.wake()
        self._echoing.discard(pad)
        self._echo_models.discard(pad.model)
        clicks = [click for click in self._doubtful if click.pad is pad]
        if not clicks[0].down:
            clicks.insert(0, Click(pad, clicks[0].control, down=True))
        return clicks

    def _may_be_an_echo(self, click: Click) -> bool:
        if click.pad in self._echoing or self._original_of(click):
            return True
        # Plugged in again, an echo can be heard before the pad that has gone back to its seat.
        others = {pad.model for pad in self._pads.values() if pad.awake} - self._echo_models
        return click.pad.model in self._echo_models and bool(others)

    def _original_of(self, echo: Click) -> Click | None:
        return next((click for click in self._originals if self._match(click, echo)), None)

    def _match(self, click: Click, other: Click) -> bool:
        # A pad's double nearly always has another model, which tells it from a friend's pad.
        if click.pad.model == other.pad.model and len(self._pads) > 2:
            return False
        same_layout = isinstance(click.pad, KnownPad) and isinstance(other.pad, KnownPad)
        return click.down == other.down and (click.control == other.control or not same_layout)

    def _is_a_crowd(self, first: Click) -> bool:
        """One pad shows up as two kinds at most. Three at once are friends joining together."""
        if first.pad.model in self._echo_models:
            return False
        clicks = (*self._originals, *self._doubtful)
        models = {click.pad.model for click in clicks if self._match(click, first)}
        return len(models | {first.pad.model}) > 2

    def _can_still_echo(self, click: Click) -> bool:
        """An echo is down while its original is."""
        return click.age <= ECHO_SECONDS and click.down == (click.control in click.pad.clicked)

    def _anyone_sleeps(self) -> bool:
        return not all(pad.awake for pad in self._pads.values())
