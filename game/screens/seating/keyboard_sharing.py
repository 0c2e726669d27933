"""Gives the sides of the keyboard that nobody chose to whoever can use them."""

from collections.abc import Sequence

from game.input.devices import Devices
from game.screens.seating.entrant import Entrant


def share_out_keyboard(entrants: Sequence[Entrant], devices: Devices) -> None:
    """The only human can always use the keyboard, and the only typist either side of it."""
    humans = [one for one in entrants if one.controls]
    if len(humans) == 1 and humans[0].device:
        humans[0].spare_keys = devices.keyboard
        humans[0].take_up(humans[0].device)
    else:
        give_lone_typist_both_sides(entrants, devices)


def give_lone_typist_both_sides(entrants: Sequence[Entrant], devices: Devices) -> None:
    typists = [one.controls for one in entrants if one.controls and one.device in devices.keyboard]
    if len(typists) == 1:
        [typist] = typists
        typist.devices += [side for side in devices.keyboard if side not in typist.devices]
