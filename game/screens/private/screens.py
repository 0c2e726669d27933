"""Keeps the devices' own screens up to date."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from io import BytesIO

import pygame

from game.input.device import Device
from game.input.devices import Devices
from game.input.private_view import PrivateView
from game.rules.outcome import MOST_RUNNERS
from game.screens.base_screen import BaseScreen
from game.view.cast import character_named

SECONDS_BETWEEN = 0.05


class PrivateScreens:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._seconds_left = 0.0

    def update(self, screens: Sequence[BaseScreen], seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._seconds_left = SECONDS_BETWEEN
            for device in self._devices:
                if device.has_screen:
                    device.show(view_for(device, screens))


def view_for(device: Device, screens: Sequence[BaseScreen]) -> PrivateView:
    # Imported late: it needs all that draws a round, and most launches never see a phone.
    from game.screens.private.in_round import css_colour, view_in_round

    takes_name = screens[-1].takes_name_from(device)
    screen = next((one for one in reversed(screens) if one.party), None)
    party = screen.party if screen else None
    holder = party.holder_of(device) if party else None
    if not (screen and party and holder):
        return _without_a_seat(can_join=takes_name, others_play=party is not None)
    character, game = holder.character, screen.played_round()
    view = PrivateView(status=f"You are {character.title}", takes_name=takes_name)
    if game:
        colours = [one.character.colour for one in party.entrants]
        view = view_in_round(game, party.entrants.index(holder), colours)
    if screen is not screens[-1]:
        # A menu is open over the round, and it needs the plain pad.
        view = replace(view, orders=None, wheel=None)
    colour, face = css_colour(character.colour), _face_of(character.look)
    return replace(view, name=holder.name, colour=colour, face=face)


def _without_a_seat(*, can_join: bool, others_play: bool) -> PrivateView:
    """A name is always welcome, and is kept until there is a seat."""
    if can_join:
        return PrivateView(status="Press Shove to join in", takes_name=True)
    status = "You have no seat in this game" if others_play else "Look at the big screen"
    return PrivateView(status=status, takes_name=True)


@lru_cache(maxsize=2 * MOST_RUNNERS)
def _face_of(look: str) -> str:
    picture = BytesIO()
    pygame.image.save(character_named(look).face.convert_alpha(), picture, "face.png")
    return f"data:image/png;base64,{b64encode(picture.getvalue()).decode()}"
