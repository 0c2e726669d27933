"""Whoever sits in one seat, and what is in their hands."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface

from game.core.command import Command
from game.input.controls import Controls
from game.input.device import Device
from game.match.setup import HUMAN, Seat
from game.view.cast import Character, Identity
from game.view.prompts import button_picture

STAND_IN = "normal"


@dataclass(slots=True, eq=False)
class Entrant:
    name: str
    """A human's is also their profile's."""
    character: Character
    skill: str = HUMAN
    controls: Controls | None = None
    handicap: int = 0
    stood_in_for: bool = False
    """A bot has the seat until its pad comes back."""
    provisional: bool = False
    """Its device is only a guess, since nobody has pressed anything for it yet."""
    owners_model: str = ""
    """Of the first personal device to have the seat, which can always have it back."""
    spare_keys: Sequence[Device] = ()
    """The whole keyboard, for the only human in the game. It works whatever else they hold."""

    @property
    def player(self) -> str:
        return STAND_IN if self.stood_in_for else self.skill

    @property
    def device(self) -> Device | None:
        """The one in hand, even if it has been unplugged."""
        return self.controls.devices[0] if self.controls and self.controls.devices else None

    @property
    def is_empty_handed(self) -> bool:
        """A human whose pad has gone, or who has not had one yet."""
        return self.controls is not None and not self.controls.connected

    @property
    def has_awake_pad(self) -> bool:
        return self.device is not None and self.device.is_handheld and self.device.awake

    @property
    def has_sleeping_pad(self) -> bool:
        return self.device is not None and self.device.is_handheld and not self.device.awake

    def had_one_like(self, device: Device) -> bool:
        return self.device is not None and self.device.model == device.model

    def waits_for_other_than(self, device: Device) -> bool:
        """Whether it had a personal device, and that is not this one."""
        return self.device is not None and self.device.is_personal and not self.had_one_like(device)

    def seat(self) -> Seat:
        return Seat(self.skill, self.character.personality, self.handicap)

    def identity(self) -> Identity:
        return Identity(self.name, self.character, self.prompt if self.controls else None)

    def prompt(self, job: Command) -> Surface:
        return button_picture(self.controls.glyph(job) if self.controls else "?")

    def take_up(self, device: Device) -> None:
        """In place of whatever they held."""
        assert self.controls
        if self.device and self.device.is_personal and not self.owners_model:
            self.owners_model = self.device.model
        self.controls.devices = list(self.spare_keys)
        self.put_first(device)
        self.stood_in_for = self.provisional = False

    def put_first(self, device: Device) -> None:
        """Whatever they held goes on working, but hints now show this one."""
        assert self.controls
        others = [other for other in self.controls.devices if other is not device]
        self.controls.devices = [device, *others]


def bot(character: Character, skill: str) -> Entrant:
    return Entrant(character.name, character, skill)


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"
