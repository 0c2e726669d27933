"""One socket that never blocks. The websockets library does the protocol, and we move the bytes."""

import json
import socket
from contextlib import suppress

from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event, State
from websockets.server import ServerProtocol
from websockets.typing import Origin

from game.phones import limits


class Connection:
    def __init__(self, peer: socket.socket, origin: str, now: float) -> None:
        """Only a page from that origin may make a websocket of it."""
        peer.setblocking(False)
        # Otherwise a small message waits for the one before it to be acknowledged.
        peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.socket = peer
        self.opened_at = self._read_at = now
        self.is_over = False
        """Whether it has nothing more to give or to take, and may be closed."""
        self._protocol = ServerProtocol(origins=[Origin(origin)], max_size=limits.LONGEST_MESSAGE)
        self._unsent = b""
        self._is_last_word = False
        self._request_bytes = 0
        self._allowance = float(limits.MESSAGES_A_SECOND)

    @property
    def is_websocket(self) -> bool:
        return self._protocol.state is State.OPEN and not self.is_over

    def read(self, now: float) -> list[Request | bytes]:
        """The request, or the messages, that a little more of what has arrived completes."""
        is_request = self._protocol.state is State.CONNECTING
        most = limits.REQUEST_BYTES_A_FRAME if is_request else limits.MESSAGE_BYTES_A_FRAME
        try:
            data = self.socket.recv(most)
        except BlockingIOError:
            return []
        except OSError:
            data = b""
        if is_request:
            self._request_bytes += len(data)
        if not data or self._request_bytes > limits.LONGEST_REQUEST:
            self.is_over = True
            return []
        self._protocol.receive_data(data)
        events = self._protocol.events_received()
        self.flush()
        if self._is_flooding(len(events), now):
            self.hang_up()
            return []
        return [heard for event in events if (heard := _content_of(event))]

    def respond(self, response: Response) -> None:
        if self._protocol.state is State.CONNECTING and not self._is_last_word:
            self._protocol.send_response(response)
            self.flush()

    def handshake(self, request: Request) -> None:
        """It is then a websocket, unless the request was no proper one from our own page."""
        self.respond(self._protocol.accept(request))

    def send(self, **message: object) -> None:
        if self.is_websocket:
            self._protocol.send_text(json.dumps(message).encode())
            self.flush()

    def hang_up(self, goodbye: str = "") -> None:
        """With no goodbye, the page will try again."""
        if goodbye:
            self.send(goodbye=goodbye)
        self.is_over = True

    def close(self) -> None:
        # Closing with bytes unread resets the connection, which could lose our last words.
        with suppress(OSError):
            self.socket.recv(limits.LONGEST_BACKLOG)
        self.socket.close()

    def flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._unsent += data
            # No bytes at all is how the protocol says that it has finished.
            self._is_last_word = self._is_last_word or not data
        try:
            with suppress(BlockingIOError):
                if self._unsent:
                    self._unsent = self._unsent[self.socket.send(self._unsent) :]
        except OSError:
            self.is_over = True
        if (self._is_last_word and not self._unsent) or len(self._unsent) > limits.LONGEST_BACKLOG:
            self.is_over = True

    def _is_flooding(self, messages: int, now: float) -> bool:
        """A second's worth may come at once, as it does after the Wi-Fi has stalled."""
        earned = (now - self._read_at) * limits.MESSAGES_A_SECOND
        self._allowance = min(self._allowance + earned, limits.MESSAGES_A_SECOND) - messages
        self._read_at = now
        return self._allowance < 0


def _content_of(event: Event) -> Request | bytes | None:
    """Our page sends only whole messages of text."""
    if isinstance(event, Frame):
        return bytes(event.data) if event.opcode is Opcode.TEXT and event.fin else None
    return event if isinstance(event, Request) else None
