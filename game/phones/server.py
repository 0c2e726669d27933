"""The server has no thread. The game polls it once a frame, and it does only so much each time.

A thread would share the interpreter with the frame, and so a flood would slow the game.
"""

import socket
from contextlib import suppress
from enum import StrEnum
from select import select
from time import perf_counter

from websockets.http11 import Request

from game.errors import BadInputError
from game.phones import limits
from game.phones.addresses import USUAL_PORT, Place, is_local
from game.phones.connection import Connection
from game.phones.guests import Guest, GuestList
from game.phones.site import Site

ANY_PORT = 0


class Goodbye(StrEnum):
    """The page shows these, and stops trying to reconnect."""

    TURNED_OFF = "Phones have been turned off. Thanks for playing!"
    OPENED_ELSEWHERE = "This pad is now open somewhere else. Reload to bring it back here."
    SENT_AWAY = "This phone has been sent away from the game."
    FULL = "The game has no room for another phone. Reload to try again."


class PhoneServer:
    def __init__(self, place: Place) -> None:
        self._listener = _listen(place)
        self._listener.setblocking(False)
        self.address, port = self._listener.getsockname()
        self._origin = f"http://{self.address}:{port}"
        self._site = Site(f"{self.address}:{port}")
        self._guests = GuestList()
        self._connections: dict[socket.socket, Connection] = {}

    @property
    def url(self) -> str:
        return f"{self._origin}/{self._guests.invitation}/"

    @property
    def guests(self) -> list[Guest]:
        """All that could connect without the code, awake or not."""
        return list(self._guests.guests)

    def poll(self, now: float) -> list[tuple[Guest, bytes]]:
        """What phones have said since the last time, in order."""
        deadline = perf_counter() + limits.SECONDS_A_FRAME
        ready, _, _ = select([self._listener, *self._connections], [], [], 0)
        heard = self._hear_guests(ready, now, deadline)
        for stranger in self._strangers():
            # One is read however late it is, so that a slow computer still serves the page.
            if stranger.socket in ready:
                self._answer(stranger, now)
                if perf_counter() > deadline:
                    break
        if self._listener in ready:
            self._accept(now)
        self._tidy(now)
        return heard

    def send_away(self, guest: Guest) -> None:
        guest.hang_up(Goodbye.SENT_AWAY)
        self._guests.strike_off(guest)

    def close(self) -> None:
        for guest in self._guests.connected:
            guest.hang_up(Goodbye.TURNED_OFF)
        for connection in self._connections.values():
            connection.close()
        self._listener.close()

    def _hear_guests(
        self, ready: list[socket.socket], now: float, deadline: float
    ) -> list[tuple[Guest, bytes]]:
        heard = []
        # Whoever has waited longest goes first, so that nobody can talk over the others.
        for guest in sorted(self._guests.connected, key=lambda guest: guest.heard_at):
            connection = guest.connection
            if connection and connection.socket in ready:
                if perf_counter() > deadline and not guest.is_quiet(now):
                    continue
                guest.heard_at = now
                heard += [(guest, one) for one in connection.read(now) if isinstance(one, bytes)]
        return heard

    def _strangers(self) -> list[Connection]:
        """The oldest first."""
        phones = [guest.connection for guest in self._guests.guests]
        return [one for one in self._connections.values() if one not in phones and not one.is_over]

    def _accept(self, now: float) -> None:
        # There may be nobody left waiting, or they may have given up already.
        with suppress(OSError):
            for _ in range(limits.ARRIVALS_A_FRAME):
                peer, (address, _) = self._listener.accept()
                if is_local(address):
                    self._connections[peer] = Connection(peer, self._origin, now)
                else:
                    peer.close()

    def _answer(self, connection: Connection, now: float) -> None:
        for request in connection.read(now):
            if isinstance(request, Request):
                self._route(connection, request, now)

    def _route(self, connection: Connection, request: Request, now: float) -> None:
        path, _, query = request.path.partition("?")
        key, slash, name = path.lower().removeprefix("/").partition("/")
        if not self._guests.admits(key):
            connection.respond(self._site.not_found())
        elif not slash:
            connection.respond(self._site.redirect(f"/{key}/"))
        elif name == "socket":
            connection.handshake(request)
            if connection.is_websocket:
                self._welcome(connection, self._guests.guest_for(key, query), now)
        else:
            connection.respond(self._site.file(name))

    def _welcome(self, connection: Connection, guest: Guest | None, now: float) -> None:
        if not guest:
            connection.hang_up(Goodbye.FULL)
            return
        guest.hang_up(Goodbye.OPENED_ELSEWHERE)
        guest.connection = connection
        guest.joined_at = guest.heard_at = now
        guest.send(key=guest.key)

    def _tidy(self, now: float) -> None:
        for guest in self._guests.connected:
            # Presses that are stuck on their way must not arrive later, on some other screen.
            if guest.is_quiet(now) or not (guest.connection and guest.connection.is_websocket):
                guest.hang_up()
        for place, stranger in enumerate(reversed(self._strangers())):
            if place >= limits.MOST_STRANGERS or now - stranger.opened_at > limits.STRANGER_SECONDS:
                stranger.is_over = True
        for connection in list(self._connections.values()):
            connection.flush()
            if connection.is_over:
                self._connections.pop(connection.socket).close()


def _listen(place: Place) -> socket.socket:
    if place.port is None:
        # Another copy of the game may have it.
        with suppress(OSError):
            return socket.create_server((place.address, USUAL_PORT))
    try:
        return socket.create_server((place.address, place.port or ANY_PORT))
    except OSError:
        where = f"{place.address}:{place.port}" if place.port else place.address
        raise BadInputError(
            f"Cannot listen for phones at {where}."
            " It must be one of this computer's own addresses, and the port must be free."
        ) from None
