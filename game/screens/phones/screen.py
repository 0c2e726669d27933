"""The code at its largest, who has scanned it, and the way to turn phones off."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.errors import BadInputError
from game.input.buttons import ACCEPT
from game.input.device import WHOLE_NAME, Device, Press
from game.screens.app import App
from game.screens.menus.confirm import ask_first
from game.screens.menus.letters import as_name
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
    from game.phones.guests import Guest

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
        self._lobby = app.top
        self._listed: dict[Guest, str] = {}
        self._addresses = [] if self._phones.place else local_addresses()
        super().__init__(app)

    def rows(self) -> list[Row]:
        self._listed = self._guests()
        rows: list[Row] = [Action("Done", self.app.pop, "Phones stay on until you quit the game.")]
        for guest, name in self._listed.items():
            send = partial(self._ask_to_send_away, guest, name)
            rows.append(Action(f"Send {name} away", send, "It cannot come back by the old code."))
        in_use = self._phones.server.address if self._phones.server else ""
        for address in self._addresses:
            if address != in_use and not self._listed:
                about = "This computer is on more than one network, and the Wi-Fi may be this one."
                rows.append(Action(f"Try {address}", partial(self._move_to, address), about))
        return [*rows, Action("Turn phones off", self._ask_to_turn_off, "Nothing listens then.")]

    def press(self, press: Press) -> None:
        """A phone with no seat is joining the lobby, and has no say in this menu."""
        is_newcomer = press.device.is_personal and not self._holder_of(press.device)
        if press.control == WHOLE_NAME or (is_newcomer and press.button & ACCEPT):
            self._lobby.press(press)
        elif not is_newcomer:
            super().press(press)

    def takes_name_from(self, device: Device) -> bool:
        return self._lobby.takes_name_from(device)

    def update(self, seconds: float) -> None:
        if self._listed != self._guests():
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

    def _guests(self) -> dict["Guest", str]:
        """With the name that each goes by. Those that are asleep could wake, so they count too."""
        names = {}
        for guest in self._phones.server.guests if self._phones.server else ():
            phone = self._phones.present.get(guest)
            holder = self._holder_of(phone) if phone else None
            names[guest] = holder.name if holder else as_name(guest.name) or guest.title
        return names

    def _holder_of(self, device: Device) -> Entrant | None:
        return self.app.party.holder_of(device) if self.app.party else None

    def _ask_to_send_away(self, guest: "Guest", name: str) -> None:
        loss = f"{name} will be shut out, and the code will change."
        ask_first(self.app, "Send away", loss, partial(self._send_away, guest))

    def _send_away(self, guest: "Guest") -> None:
        if phone := self._phones.present.get(guest):
            self._give_up_seat(phone)
        self._phones.send_away(guest)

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
