"""The code at its largest, who has scanned it, and the way to turn phones off."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.errors import BadInputError
from game.input.device import Device
from game.screens.app import App
from game.screens.menus.confirm import ask_first
from game.screens.menus.menu import Action, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.phones.code import code_blit
from game.screens.phones.invitation import address_blits
from game.screens.seating.entrant import Entrant
from game.view.layout import GAP, TextBlock, card
from game.view.sprites import Blit
from game.view.style import PALE
from game.view.text import LINE

if TYPE_CHECKING:
    from game.input.phone import Phone

CARD = Rect(16, 8, 280, 326)
CODE_SIDE = 185
MENU_MIDDLE = 464
ADVICE = (
    "If it will not open, check that:\n"
    "the phone is on the same Wi-Fi as this computer,\n"
    "it is not a guest network, and no VPN is on,\n"
    "and this computer's firewall lets Runaway in."
)


class PhonesScreen(MenuScreen):
    title = "Phones"

    def __init__(self, app: App) -> None:
        from game.phones.addresses import local_addresses

        self._phones = app.devices.phones
        self._listed: list[Phone] = []
        self._addresses = [] if self._phones.place else local_addresses()
        super().__init__(app)

    def rows(self) -> list[Row]:
        self._listed = list(self._phones.present.values())
        rows: list[Row] = [Action("Done", self.app.pop, "Phones stay on until you quit the game.")]
        for phone in self._listed:
            holder = self._holder_of(phone)
            name = holder.name if holder else phone.name
            send = partial(self._ask_to_send_away, phone, name)
            rows.append(Action(f"Send {name} away", send, "It cannot come back by the old code."))
        in_use = self._phones.server.address if self._phones.server else ""
        for address in self._addresses:
            if address != in_use and not self._listed:
                about = "This computer is on more than one network, and the Wi-Fi may be this one."
                rows.append(Action(f"Try {address}", partial(self._move_to, address), about))
        return [*rows, Action("Turn phones off", self._ask_to_turn_off, "Nothing listens then.")]

    def update(self, seconds: float) -> None:
        if self._listed != list(self._phones.present.values()):
            self.menu.refresh()
            # Whatever was in focus may now be somebody else's row.
            self.menu.focus = 0

    def draw(self, target: Surface) -> None:
        target.blit(self.behind)
        target.fblits(
            [*self._card_blits(), *self.menu_blits(MENU_MIDDLE), *standard_hints(self.app)]
        )

    def _card_blits(self) -> list[Blit]:
        assert self._phones.server
        url = self._phones.server.url
        blits, column = card(CARD, "Scan to join")
        code = Rect(0, 0, CODE_SIDE, CODE_SIDE).move_to(center=column.take(CODE_SIDE, GAP).center)
        return [
            *blits,
            code_blit(url, code),
            *address_blits(url, column.take(2 * LINE, GAP)),
            *column.text(TextBlock(ADVICE, PALE, "centre"), gap=2 * GAP),
        ]

    def _holder_of(self, device: Device) -> Entrant | None:
        return self.app.party.holder_of(device) if self.app.party else None

    def _ask_to_send_away(self, phone: "Phone", name: str) -> None:
        loss = "That phone will be shut out, and the code will change."
        ask_first(self.app, "Send away", f"{name}: {loss}", partial(self._send_away, phone))

    def _send_away(self, phone: "Phone") -> None:
        self._give_up_seat(phone)
        self._phones.send_away(phone)

    def _ask_to_turn_off(self) -> None:
        loss = "Everyone on a phone will lose their seat." if self._listed else ""
        ask_first(self.app, "Turn off", loss, self._turn_off)

    def _turn_off(self) -> None:
        for phone in self._phones.present.values():
            self._give_up_seat(phone)
        self._phones.turn_off()
        self.app.pop()

    def _give_up_seat(self, phone: Device) -> None:
        """So that the game does not wait for it to come back."""
        if holder := self._holder_of(phone):
            holder.stood_in_for = True

    def _move_to(self, address: str) -> None:
        from game.phones.addresses import Place

        try:
            self._phones.turn_on(Place(address))
        except BadInputError as error:
            self.app.notices.add(str(error))
            self.app.pop()
