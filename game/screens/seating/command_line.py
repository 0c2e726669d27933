"""Seats a party with no lobby, by guessing who holds what. Presses put wrong guesses right."""

from collections.abc import Sequence

from game.input.controls import Controls
from game.input.device import Device
from game.input.devices import Devices
from game.match.setup import HUMAN, Seat
from game.screens.seating.entrant import Entrant, bot, default_name
from game.screens.seating.keyboard_sharing import share_out_keyboard
from game.screens.seating.party import Party
from game.storage.profiles import LONGEST_NAME
from game.view.cast import CAST


def seat_party(seats: Sequence[Seat], devices: Devices) -> Party:
    humans = [seat.player for seat in seats].count(HUMAN)
    free = _devices_to_deal(humans, devices)
    entrants = []
    for number, seat in enumerate(seats):
        if seat.player == HUMAN:
            controls = Controls(free.pop(0)) if free else Controls()
            entrants.append(Entrant(default_name(number), CAST[number], controls=controls))
        elif seat.script:
            name = seat.script.path.stem[:LONGEST_NAME]
            entrants.append(Entrant(name, CAST[number], seat.player))
        else:
            entrants.append(bot(CAST[number], seat.player))
    # While a pad sleeps, the free side of the keyboard may be all that its seat really has.
    if humans == 1 or all(pad.awake for pad in devices.likely_pads()):
        share_out_keyboard(entrants, devices)
    for entrant in entrants:
        entrant.provisional = bool(entrant.controls) and not entrant.has_awake_pad
    return Party(entrants, devices)


def _devices_to_deal(humans: int, devices: Devices) -> list[Device]:
    """The pads in order, then the keyboard. Sleeping pads are left out if there are enough."""
    pads = devices.likely_pads()
    awake = [pad for pad in pads if pad.awake]
    if len(awake) >= humans:
        return list(awake)
    if humans == len(pads) + 1:
        # A lone typist has both sides, and expects to be shown the arrows.
        return [*pads, devices.keyboard[-1]]
    return [*pads, *devices.keyboard]
