"""A phone with no browser: it says what the page would, or whatever a test tells it to."""

import json
import socket
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

from tools.couch import Couch

FRAMES_TO_ANSWER = 4
HEARTBEAT_SECONDS = 0.1


def phones_on(couch: Couch) -> str:
    """Gives the address."""
    phones = couch.app.devices.phones
    if not phones.server:
        phones.turn_on()
    assert phones.server
    return phones.server.url


def dial(url: str) -> socket.socket:
    peer = socket.create_connection(("127.0.0.1", urlsplit(url).port or 0))
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    peer.setblocking(False)
    return peer


class SocketPhone:
    def __init__(
        self, couch: Couch, url: str = "", *, origin: str | None = "", earlier_key: str = ""
    ) -> None:
        """Unless it is told otherwise, it has scanned the code and comes from our page."""
        url = url or phones_on(couch)
        self._couch, self.socket = couch, dial(url)
        self._site = f"http://{urlsplit(url).netloc}"
        self.protocol = ClientProtocol(
            parse_uri(f"{url.replace('http', 'ws', 1)}socket?{earlier_key}"),
            origin=None if origin is None else Origin(origin or self._site),
        )
        self.heard: list[dict[str, Any]] = []
        self.is_awake = True
        """If so it keeps saying what it holds, as the page does."""
        self._held: tuple[str, ...] = ()
        self._silent_for = 0.0
        couch.app.before_frame.append(self._beat)
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        self.listen()
        if self.heard:
            self.hold()
            self.listen()

    @property
    def key(self) -> str:
        return str(self.heard[0]["key"])

    @property
    def own_url(self) -> str:
        """What the page's address has become, and so what a reload asks for."""
        return f"{self._site}/{self.key}/"

    @property
    def view(self) -> dict[str, Any]:
        self.listen()
        return next(dict(one["view"]) for one in reversed(self.heard) if "view" in one)

    @property
    def goodbye(self) -> str | None:
        self.listen()
        return self.heard[-1].get("goodbye")

    def say(self, message: object) -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.send_text(json.dumps(message).encode())
            self.flush()

    def hold(self, *buttons: str) -> None:
        self._held = buttons
        self.say({"buttons": buttons})
        self._couch.frames()

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            self.hold()

    def flush(self) -> None:
        with suppress(OSError):
            self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def listen(self, frames: int = FRAMES_TO_ANSWER) -> None:
        self._couch.frames(frames)
        with suppress(OSError):
            while data := self.socket.recv(1 << 16):
                self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.heard.append(json.loads(bytes(event.data)))

    def _beat(self, seconds: float) -> None:
        self._silent_for += seconds
        if self.is_awake and self._silent_for >= HEARTBEAT_SECONDS:
            self._silent_for = 0
            self.say({"buttons": self._held})
