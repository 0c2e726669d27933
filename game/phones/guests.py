"""Who may come in. The code on the screen is an invitation, and each phone then gets a key."""

import secrets
from dataclasses import dataclass, field

from game.phones import limits
from game.phones.connection import Connection

KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without those that look alike, since someone with no camera has to type it."""
KEY_LENGTH = 20
"""That is 99 bits."""


def new_key() -> str:
    return "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))


@dataclass(slots=True, eq=False)
class Guest:
    """One phone, through all its reloads and reconnections."""

    number: int
    key: str = field(default_factory=new_key)
    name: str = ""
    """As its player typed it."""
    connection: Connection | None = None
    joined_at: float = 0
    """When this connection began."""
    heard_at: float = 0

    @property
    def title(self) -> str:
        return f"Phone {self.number}"

    def is_quiet(self, now: float) -> bool:
        return now - self.heard_at > limits.QUIET_SECONDS

    def send(self, **message: object) -> None:
        if self.connection:
            self.connection.send(**message)

    def hang_up(self, goodbye: str = "") -> None:
        if self.connection:
            self.connection.hang_up(goodbye)
        self.connection = None


class GuestList:
    def __init__(self) -> None:
        self.invitation = new_key()
        self.guests: list[Guest] = []
        self._ever = 0

    @property
    def connected(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.connection]

    def admits(self, key: str) -> bool:
        return _same(key, self.invitation) or self._holder_of(key) is not None

    def guest_for(self, key: str, earlier_key: str) -> Guest | None:
        """A phone that scans the code again offers its earlier key. None if there is no room."""
        guest = self._holder_of(key)
        if guest and guest.connection:
            return guest
        if len(self.connected) >= limits.MOST_PHONES:
            return None
        guest = guest or self._holder_of(earlier_key)
        # Two pages that are both awake are two pads, even in one browser.
        return guest if guest and not guest.connection else self._new_guest()

    def strike_off(self, guest: Guest) -> None:
        """It knows the invitation too, so that changes. The others have keys of their own."""
        if guest in self.guests:
            self.guests.remove(guest)
        self.invitation = new_key()

    def _holder_of(self, key: str) -> Guest | None:
        return next((guest for guest in self.guests if _same(key, guest.key)), None)

    def _new_guest(self) -> Guest:
        if len(self.guests) >= limits.MOST_REMEMBERED:
            absent = (guest for guest in self.guests if not guest.connection)
            self.guests.remove(min(absent, key=lambda guest: guest.heard_at))
        self._ever += 1
        self.guests.append(Guest(self._ever))
        return self.guests[-1]


def _same(offered: str, key: str) -> bool:
    """It takes as long for a near miss as for any other."""
    return offered.isascii() and secrets.compare_digest(offered, key)
