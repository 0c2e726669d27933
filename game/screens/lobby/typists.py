"""Whose press it was, in a lobby where two players may share one keyboard."""

from collections.abc import Mapping

from game.input.buttons import ENTER, ESCAPE
from game.input.device import Press
from game.input.keyboard import ENTER_KEYS
from game.screens.lobby.player import LobbyPlayer

Players = Mapping[int, LobbyPlayer]


def player_for(press: Press, players: Players) -> LobbyPlayer | None:
    own = next((player for player in players.values() if player.device is press.device), None)
    if press.device.is_handheld or not typists(players):
        return own
    if busy := busy_typist(players):
        return busy
    # Escape and unassigned keys belong to neither side, and Enter does not mean to join twice.
    if press.button in (0, ESCAPE, ENTER) or (not own and press.control in ENTER_KEYS):
        return min(typists(players), key=lambda player: player.ready)
    return own


def busy_typist(players: Players) -> LobbyPlayer | None:
    """Typing a name or choosing keys takes the whole keyboard."""
    return next((player for player in typists(players) if player.task), None)


def typists(players: Players) -> list[LobbyPlayer]:
    return [player for player in players.values() if not player.device.is_handheld]
