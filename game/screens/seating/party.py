"""Keeps the right device in each seat, while pads come and go.

A seat changes hands in two ways: a pad is plugged in (`seat_new_pads`), or a device is pressed
(`reclaim`). Plugging in is only a hint of whose a pad is, so a press has the last word.
"""

from collections.abc import Iterable

from game.core.command import EVERYTHING
from game.input.buttons import SOUTH
from game.input.controls import Controls
from game.input.device import Device, Press
from game.input.devices import Devices
from game.screens.seating.entrant import Entrant as Entrant
from game.screens.seating.keyboard_sharing import give_lone_typist_both_sides
from game.screens.seating.keyboard_sharing import share_out_keyboard as share_out_keyboard


class Party:
    def __init__(self, entrants: Iterable[Entrant], devices: Devices) -> None:
        self.entrants = list(entrants)
        self._devices = devices
        self._began_on_guesses = any(one.provisional for one in self.entrants)
        self._settled = set(devices.handhelds())
        """Pads that have a seat, or that no seat was waiting for when they came."""

    def humans(self) -> dict[int, Controls]:
        return {seat: one.controls for seat, one in enumerate(self.entrants) if one.controls}

    def holder_of(self, device: Device) -> Entrant | None:
        holders = (one for one in self.entrants if one.controls and device in one.controls.devices)
        return next(holders, None)

    def missing(self) -> list[Entrant]:
        """Those that the game must wait for, starting with any whose pad may be back."""
        new_pads = self._new_pads()
        waited_for = [one for one in self._empty_handed() if not one.stood_in_for]
        return sorted(waited_for, key=lambda one: not any(map(one.had_one_like, new_pads)))

    def seat_new_pads(self) -> None:
        """A pad goes back to a seat unasked only when it can be nobody else's."""
        new_pads = self._new_pads()
        for pad in new_pads:
            owners = [one for one in self._empty_handed() if one.had_one_like(pad)]
            owners = owners or [one for one in self.entrants if one.owners_model == pad.model]
            alike = [other for other in new_pads if other.model == pad.model]
            if not owners:
                self._offer_to_open_seat(pad)
            elif len(owners) == 1 and len(alike) == 1:
                self._give_back(pad, owners[0])

    def reclaim(self, press: Press) -> bool:
        """Lets a device find its seat. Says whether that used up the press."""
        device = press.device
        holder = self.holder_of(device)
        if holder and not holder.is_empty_handed:
            _confirm(holder, press)
            return False
        if press.button == SOUTH and (claimed := self._seat_claimed_by(device)):
            _hand_over(claimed, device)
            return True
        if press.button and not holder and not self.missing():
            if device.is_handheld:
                self._seat_spare_pad(device)
            elif press.button & EVERYTHING:
                self._seat_spare_keys(device)
        return False

    def _offer_to_open_seat(self, pad: Device) -> None:
        padless = [one for one in self._open_seats() if not one.has_sleeping_pad]
        if padless and pad in self._devices.likely_pads():
            _hand_over(padless[0], pad)
        self._settled.add(pad)

    def _give_back(self, pad: Device, owner: Entrant) -> None:
        if owner.has_awake_pad:
            pad.wake()
        _hand_over(owner, pad)
        self._settled.add(pad)

    def _seat_claimed_by(self, device: Device) -> Entrant | None:
        """One that had its model, if any did. Only a pad takes a seat back from a bot."""
        empty = self.missing()
        if device.is_personal:
            # Someone whose phone is only dozing must not lose their seat to a stray thumb.
            empty = [one for one in empty if not one.waits_for_other_than(device)]
        if device.is_handheld:
            empty += [one for one in self._empty_handed() if one.stood_in_for]
        return min(empty, key=lambda one: not one.had_one_like(device), default=None)

    def _seat_spare_pad(self, pad: Device) -> None:
        """It goes to a seat that nobody has played in, or else to the only human."""
        lone = [one for one in self.entrants if one.spare_keys and not one.has_awake_pad]
        takers = self._open_seats() if pad.is_personal else self._open_seats() + lone
        if takers:
            takers[0].take_up(pad)

    def _seat_spare_keys(self, side: Device) -> None:
        """They go to a seat whose pad has never been pressed, or else to the only typist."""
        for entrant in self.entrants:
            if entrant.provisional and entrant.has_sleeping_pad:
                entrant.provisional = False
                # The pad stays behind the keys, in case it is real and wakes after all.
                entrant.put_first(side)
                return
        if self._began_on_guesses:
            give_lone_typist_both_sides(self.entrants, self._devices)

    def _open_seats(self) -> list[Entrant]:
        """Those that nobody has played in yet, starting with any that has no device at all."""
        guessed = [one for one in self.entrants if one.provisional and not one.has_awake_pad]
        return sorted(guessed, key=lambda one: one.device is not None)

    def _new_pads(self) -> list[Device]:
        pads = self._devices.handhelds()
        return [pad for pad in pads if pad not in self._settled and not self.holder_of(pad)]

    def _empty_handed(self) -> list[Entrant]:
        return [one for one in self.entrants if one.is_empty_handed]


def _confirm(holder: Entrant, press: Press) -> None:
    """A seat that was given a pad on a guess goes by what is really pressed."""
    if press.device.is_handheld:
        holder.take_up(press.device)
    elif press.button & EVERYTHING:
        holder.provisional = False
        if holder.has_sleeping_pad:
            holder.put_first(press.device)


def _hand_over(entrant: Entrant, device: Device) -> None:
    entrant.take_up(device)
    entrant.provisional = not device.awake
    device.forget_presses()
