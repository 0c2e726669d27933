"""The phones that are here. Nothing listens, and no library is loaded, until it is turned on."""

from typing import TYPE_CHECKING

from game.input.device import Press

if TYPE_CHECKING:
    from game.input.phone import Phone
    from game.phones.addresses import Place
    from game.phones.guests import Guest
    from game.phones.server import PhoneServer


class Phones:
    def __init__(self) -> None:
        self.place: Place | None = None
        """If it is set, nothing ever listens anywhere else."""
        self.server: PhoneServer | None = None
        self.present: dict[Guest, Phone] = {}
        self.have_changed = False
        """Whether one has come or gone. Whoever acts on that clears it."""
        self.seconds_on = 0.0
        self.has_had_visitor = False

    def turn_on(self, wanted: "Place | None" = None) -> None:
        """With a new secret. It raises BadInputError if there is nowhere to listen."""
        from game.phones.addresses import likeliest_place
        from game.phones.server import PhoneServer

        self.turn_off()
        self.server = PhoneServer(self.place or wanted or likeliest_place())
        self.seconds_on, self.has_had_visitor = 0, False

    def turn_off(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        for guest in list(self.present):
            self._unplug(guest)

    def send_away(self, guest: "Guest") -> None:
        if self.server:
            self.server.send_away(guest)
        if guest in self.present:
            self._unplug(guest)

    def poll(self, seconds: float) -> list[Press]:
        if not self.server:
            return []
        self.seconds_on += seconds
        now, presses = self.seconds_on, []
        for guest, said in self.server.poll(now):
            presses += (self.present.get(guest) or self._plug_in(guest)).hear(said)
        for guest, phone in list(self.present.items()):
            if guest.is_quiet(now):
                self._unplug(guest)
            elif not guest.connection:
                # A page that reloads is usually back before it is missed.
                phone.touch(0)
        return presses

    def _plug_in(self, guest: "Guest") -> "Phone":
        from game.input.phone import Phone

        self.present[guest] = Phone(guest)
        self.have_changed = self.has_had_visitor = True
        return self.present[guest]

    def _unplug(self, guest: "Guest") -> None:
        self.present.pop(guest).close()
        self.have_changed = True
