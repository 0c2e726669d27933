"""Who sits in each seat, and with what in their hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pygame import Surface

from game.core.command import EVERYTHING, Command
from game.input.buttons import SOUTH
from game.input.controls import Controls
from game.input.device import Device, Press
from game.input.devices import Devices
from game.input.pads import Pad
from game.match.setup import HUMAN, Seat
from game.view.cast import CAST, Character, Identity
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
    spare_keys: Sequence[Device] = ()
    """The whole keyboard, for the only human in the game. It works whatever else they hold."""

    @property
    def player(self) -> str:
        return STAND_IN if self.stood_in_for else self.skill

    def seat(self) -> Seat:
        return Seat(self.skill, self.character.personality, self.handicap)

    def identity(self) -> Identity:
        return Identity(self.name, self.character, self.prompt if self.controls else None)

    def prompt(self, job: Command) -> Surface:
        return button_picture(self.controls.glyph(job) if self.controls else "?")

    def take_up(self, device: Device) -> None:
        assert self.controls
        self.controls.devices = list(dict.fromkeys([device, *self.spare_keys]))
        self.stood_in_for = self.provisional = False

    def holds_a_pad(self, *, awake: bool) -> bool:
        device = _main_device(self)
        return isinstance(device, Pad) and device.awake == awake


class Party:
    def __init__(self, entrants: Iterable[Entrant], devices: Devices) -> None:
        self.entrants = list(entrants)
        self._devices = devices
        self._began_on_guesses = any(one.provisional for one in self.entrants)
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
            waiting = [one for one in self._open_seats() if not one.holds_a_pad(awake=False)]
            if len(lost) == len(twins) == 1:
                if lost[0].holds_a_pad(awake=True):
                    pad.wake()
                _hand_over(lost[0], pad)
            elif lost:
                continue
            elif waiting and pad in self._devices.likely_pads():
                _hand_over(waiting[0], pad)
            self._settled.add(pad)

    def reclaim(self, press: Press) -> bool:
        """Lets a device find its seat. Says whether that used up the press."""
        device, holder = press.device, self.holder_of(press.device)
        if holder and holder.controls and holder.controls.connected:
            self._confirm(holder, press)
            return False
        empty = self.missing() + (self._empty_handed() if isinstance(device, Pad) else [])
        if press.button == SOUTH and empty:
            _hand_over(min(empty, key=lambda one: _last_model(one) != device.model), device)
            return True
        if press.button and not holder and not self.missing():
            self._find_a_seat(press)
        return False

    def _confirm(self, holder: Entrant, press: Press) -> None:
        """A seat that was given a pad on a guess goes by what is really pressed."""
        if isinstance(press.device, Pad):
            holder.take_up(press.device)
        elif press.button & EVERYTHING:
            holder.provisional = False
            if holder.holds_a_pad(awake=False):
                _put_first(holder, press.device)

    def _find_a_seat(self, press: Press) -> None:
        device = press.device
        if isinstance(device, Pad):
            lone = [e for e in self.entrants if e.spare_keys and not e.holds_a_pad(awake=True)]
            for entrant in [*self._open_seats(), *lone][:1]:
                entrant.take_up(device)
        elif press.button & EVERYTHING:
            # The pad stays behind the keys, in case it is real and wakes after all.
            for entrant in self.entrants:
                if entrant.provisional and entrant.holds_a_pad(awake=False):
                    entrant.provisional = False
                    _put_first(entrant, device)
                    return
            if self._began_on_guesses:
                _share_sides(self.entrants, self._devices)

    def _open_seats(self) -> list[Entrant]:
        """Those that nobody has played in yet, starting with any that has no device at all."""
        guessed = [e for e in self.entrants if e.provisional and not e.holds_a_pad(awake=True)]
        return sorted(guessed, key=lambda one: _main_device(one) is not None)

    def _newcomers(self) -> list[Pad]:
        pads = self._devices.pads.values()
        return [pad for pad in pads if pad not in self._settled and not self.holder_of(pad)]

    def _empty_handed(self) -> list[Entrant]:
        return [one for one in self.entrants if one.controls and not one.controls.connected]


def _main_device(entrant: Entrant) -> Device | None:
    return entrant.controls.devices[0] if entrant.controls and entrant.controls.devices else None


def _last_model(entrant: Entrant) -> str | None:
    device = _main_device(entrant)
    return device.model if device else None


def _put_first(entrant: Entrant, device: Device) -> None:
    assert entrant.controls
    entrant.controls.devices = list(dict.fromkeys([device, *entrant.controls.devices]))


def _hand_over(entrant: Entrant, device: Device) -> None:
    entrant.take_up(device)
    entrant.provisional = not device.awake
    device.forget_presses()


def bot(character: Character, skill: str) -> Entrant:
    return Entrant(character.name, character, skill)


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def share_out_keyboard(entrants: Sequence[Entrant], devices: Devices) -> None:
    """The only human can always use the keyboard, and the only typist either side of it."""
    humans = [one for one in entrants if one.controls]
    if len(humans) == 1 and (device := _main_device(humans[0])):
        humans[0].spare_keys = devices.keyboard
        humans[0].take_up(device)
    else:
        _share_sides(entrants, devices)


def _share_sides(entrants: Sequence[Entrant], devices: Devices) -> None:
    typists = [one.controls for one in entrants if _main_device(one) in devices.keyboard]
    if len(typists) == 1 and typists[0]:
        typists[0].devices += [side for side in devices.keyboard if side not in typists[0].devices]


def seat_party(seats: Sequence[Seat], devices: Devices) -> Party:
    """For the command line: humans take the pads in order, then the keyboard."""
    pads, entrants = devices.likely_pads(), []
    humans = sum(seat.player == HUMAN for seat in seats)
    awake = [pad for pad in pads if pad.awake]
    free: list[Device] = [*(awake if len(awake) >= humans else pads), *devices.keyboard]
    if humans == len(pads) + 1:
        # A lone typist has both sides, and expects to be shown the arrows.
        free.remove(devices.keyboard[0])
    for number, seat in enumerate(seats):
        if seat.player == HUMAN:
            held = [free.pop(0)] if free else []
            entrants.append(Entrant(default_name(number), CAST[number], controls=Controls(*held)))
        else:
            entrants.append(bot(CAST[number], seat.player))
    # While a pad sleeps, the free side of the keyboard may be all that its seat really has.
    if humans == 1 or awake == pads:
        share_out_keyboard(entrants, devices)
    for entrant in entrants:
        entrant.provisional = bool(entrant.controls) and not entrant.holds_a_pad(awake=True)
    return Party(entrants, devices)
