"""What is noted while a round is played, so that it can be played again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.command import NOTHING, Command
from game.core.world import World
from game.rules.schema import Checked, Count

CHECK_EVERY = 120
"""Steps between checksums."""


class Change(NamedTuple):
    step: Count
    seat: Count
    command: Count


@dataclass(slots=True)
class Recording(Checked):
    steps: Count
    changes: list[Change]
    """One whenever a seat's command changes."""
    checksums: list[str]


class Recorder:
    def __init__(self) -> None:
        self.recording = Recording(steps=0, changes=[], checksums=[])
        self._held: dict[int, Command] = {}

    def note(self, world: World, commands: Sequence[Command]) -> None:
        """Call before each step, so that a step which crashes is on the record."""
        recording = self.recording
        if recording.steps % CHECK_EVERY == 0:
            recording.checksums.append(world.checksum())
        for seat, command in enumerate(commands):
            if command != self._held.get(seat, NOTHING):
                self._held[seat] = command
                recording.changes.append(Change(recording.steps, seat, command))
        recording.steps += 1
