"""Who sits in each seat, and with what in their hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygame import Surface

from game.core.command import Command
from game.input.buttons import SOUTH
from game.input.controls import Controls
from game.input.device import Device, Press
from game.input.devices import Devices
from game.input.pads import Pad
from game.match.setup import HUMAN, Seat
from game.view.cast import CAST, Billing, Character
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
    """It was given keys for want of a pad, and has not touched them."""

    @property
    def player(self) -> str:
        return STAND_IN if self.stood_in_for else self.skill

    def seat(self) -> Seat:
        return Seat(self.skill, self.character.personality, self.handicap)

    def billing(self) -> Billing:
        return Billing(self.name, self.character, self.prompt if self.controls else None)

    def prompt(self, job: Command) -> Surface:
        return button_picture(self.controls.glyph(job) if self.controls else "?")

    def take_up(self, device: Device) -> None:
        assert self.controls
        self.controls.devices = [device]
        self.stood_in_for = self.provisional = False
        device.forget_presses()


class Party:
    def __init__(self, entrants: Iterable[Entrant], devices: Devices) -> None:
        self.entrants = list(entrants)
        self._devices = devices
        self._settled = set(devices.pads.values())
        """Pads that have a seat, or that no seat was waiting for when they came."""

    def humans(self) -> dict[int, Controls]:
        return {seat: one.controls for seat, one in enumerate(self.entrants) if one.controls}

    def holder_of(self, device: Device) -> Entrant | None:
        holders = (one for one in self.entrants if one.controls and device in one.controls.devices)
        return next(holders, None)

    def missing(self) -> list[Entrant]:
        """Those that the game must wait for, starting with any whose pad may be back."""
        back = {pad.model for pad in self._newcomers()}
        waited_for = [one for one in self._empty_handed() if not one.stood_in_for]
        return sorted(waited_for, key=lambda one: _last_model(one) not in back)

    def seat_new_pads(self) -> None:
        """A pad goes back to a seat unasked only when it can be nobody else's."""
        newcomers = self._newcomers()
        for pad in newcomers:
            lost = [one for one in self._empty_handed() if _last_model(one) == pad.model]
            twins = [other for other in newcomers if other.model == pad.model]
            waiting = [one for one in (*self.missing(), *self.entrants) if one.provisional]
            if len(lost) == len(twins) == 1:
                lost[0].take_up(pad)
            elif lost:
                continue
            elif waiting:
                waiting[0].take_up(pad)
            self._settled.add(pad)

    def reclaim(self, press: Press) -> bool:
        """Whether this was a free device's press of South, taking the seat likeliest its own."""
        device = press.device
        if holder := self.holder_of(device):
            holder.provisional = False
            return False
        empty = self.missing() + (self._empty_handed() if isinstance(device, Pad) else [])
        if press.button == SOUTH and empty:
            min(empty, key=lambda one: _last_model(one) != device.model).take_up(device)
            return True
        return False

    def _newcomers(self) -> list[Pad]:
        pads = self._devices.pads.values()
        return [pad for pad in pads if pad not in self._settled and not self.holder_of(pad)]

    def _empty_handed(self) -> list[Entrant]:
        return [one for one in self.entrants if one.controls and not one.controls.connected]


def _last_model(entrant: Entrant) -> str | None:
    return (
        entrant.controls.devices[0].model if entrant.controls and entrant.controls.devices else None
    )


def bot(character: Character, skill: str) -> Entrant:
    return Entrant(character.name, character, skill)


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def share_out_keyboard(entrants: Sequence[Entrant], devices: Devices) -> None:
    """Someone alone at the keyboard may use either side of it."""
    typists = [
        one.controls
        for one in entrants
        if one.controls and any(side in one.controls.devices for side in devices.keyboard)
    ]
    if len(typists) == 1:
        typists[0].devices += [side for side in devices.keyboard if side not in typists[0].devices]


def seat_party(seats: Sequence[Seat], devices: Devices) -> Party:
    """For the command line: humans take the pads in order, then the keyboard."""
    free, entrants = list(devices), []
    if sum(seat.player == HUMAN for seat in seats) == len(devices.pads) + 1:
        # A lone typist has both sides, and expects to be shown the arrows.
        free.remove(devices.keyboard[0])
    for number, seat in enumerate(seats):
        if seat.player == HUMAN:
            held = [free.pop(0)] if free else []
            entrant = Entrant(default_name(number), CAST[number], controls=Controls(*held))
            entrant.provisional = not any(isinstance(device, Pad) for device in held)
            entrants.append(entrant)
        else:
            entrants.append(bot(CAST[number], seat.player))
    share_out_keyboard(entrants, devices)
    return Party(entrants, devices)
