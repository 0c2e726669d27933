"""Press to join. Everyone chooses at once, and those who are ready try the controls."""

from collections.abc import Callable
from functools import partial
from itertools import count

from pygame import Surface

from game.input.buttons import ACCEPT, CANCEL, ENTER, ESCAPE, START
from game.input.controls import Controls
from game.input.device import WHOLE_NAME, Device, Press
from game.input.keyboard import KeyboardSide
from game.input.pads import UnknownPad
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.earning.unlocks import Unlocks, as_last_dressed
from game.screens.lobby.banner import BANNER, banner_blits, teams_blits
from game.screens.lobby.bench import Bench
from game.screens.lobby.card_parts import CARD
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.lobby.line_up import LineUp
from game.screens.lobby.player import LobbyPlayer
from game.screens.lobby.player_card import player_blits, player_spots
from game.screens.lobby.practice_ring import PracticeRing
from game.screens.lobby.roster import Roster
from game.screens.lobby.typists import busy_typist, player_for, typists
from game.screens.lobby.vacant_card import (
    bot_figure_blits,
    bot_row_blits,
    bot_spots,
    invitation_blits,
    invitation_spots,
)
from game.screens.menus.text_entry import TextEntry
from game.screens.phones.invitation import code_card_blits
from game.screens.phones.screen import PhonesScreen
from game.screens.phones.starting import turn_phones_on
from game.screens.screen import Screen
from game.screens.seating.entrant import Entrant, default_name
from game.screens.seating.party import Party
from game.screens.spots import Spot
from game.storage.profiles import Profile
from game.view.cast import CAST, Character
from game.view.panels import dimmed
from game.view.prompts import hint_for
from game.view.sprites import Blit
from game.view.style import GOLD, WHITE

BOXES = [CARD.move(x, y) for y in (5, 186) for x in (5, 435)]

NextScreen = Callable[[App, dict[int, Entrant]], Screen]


class LobbyScreen(Screen):
    celebrates = True

    def __init__(
        self,
        app: App,
        next_screen: NextScreen = CupSetupScreen,
        seats: int = MOST_RUNNERS,
        *,
        for_cup: bool = True,
    ) -> None:
        """Only a cup has handicaps, teams and bots."""
        super().__init__(app)
        self._next_screen, self._seats = next_screen, seats
        self.players: dict[int, LobbyPlayer] = {}
        self.party = self._party = Party([], app.devices)
        self.roster, self.ring = (
            Roster(Unlocks(app.profiles.value)),
            PracticeRing(app, self.players),
        )
        self.bench = Bench(LineUp(app), self._vacant, app.mixer) if for_cup else None
        self._join(app.devices.last_used)

    def backdrop(self, showing: Surface) -> Surface:
        picture = showing.copy()
        self.ring.draw(picture)
        return dimmed(picture)

    def enter(self) -> None:
        self.app.mixer.music("title")
        self.roster.unlocks = Unlocks(self.app.profiles.value)
        for entrant in self._party.entrants:
            entrant.spare_keys = ()
        for controls in self._party.humans().values():
            # Back to one side of the keyboard each, so that a second typist can join.
            del controls.devices[1:]
            controls.devices[0].forget_presses()

    def press(self, press: Press) -> None:
        player = player_for(press, self.players)
        if player and player.ready and press.button in (START, ENTER):
            self._go_on()
        elif player:
            player.press(press)
        elif press.button == ESCAPE or (press.button & CANCEL and not self.players):
            self.app.pop()
        elif _asks_to_join(press):
            self._join(press.device)

    def takes_text(self) -> bool:
        return any(isinstance(player.task, TextEntry) for player in typists(self.players))

    def takes_name_from(self, device: Device) -> bool:
        holder = next((one for one in self.players.values() if one.device is device), None)
        return not holder.ready if holder else bool(self._vacant())

    def spots(self) -> list[Spot]:
        spots = [Spot(BANNER, self._click_banner)]
        for runner, cell in self.roster.cells.items():
            spots.append(Spot(cell, partial(self._click_portrait, runner)))
        for seat, player in self.players.items():
            spots += player_spots(player, BOXES[seat])
        for seat in self._vacant():
            if seat == self._seat_with_code():
                spots.append(Spot(BOXES[seat], self._use_phones))
            else:
                join = partial(self._join, seat=seat)
                spots += invitation_spots(self._free_sides(), BOXES[seat], join)
            if self.bench:
                spots += bot_spots(self.bench, seat, BOXES[seat])
        return spots

    def update(self, seconds: float) -> None:
        for player in list(self.players.values()):
            player.update(seconds)
            if player.left or player.entrant.stood_in_for:
                del self.players[player.seat]
                self._party.entrants.remove(player.entrant)
        if self.bench:
            self.bench.refresh()
        self.ring.update(seconds)

    def draw(self, target: Surface) -> None:
        self.ring.draw(target)
        players = self.players.values()
        cursors = {one.looking_at: one.seat for one in players}
        settled = [one.entrant.character for one in players if one.ready]
        blits = self.roster.blits(cursors, settled)
        for seat in range(self._seats):
            blits += self._card_blits(seat)
        if self.bench:
            blits += teams_blits(self.bench.line_up, self.bench.line_up.seats(self.players))
        target.fblits(blits + self._banner())

    def _card_blits(self, seat: int) -> list[Blit]:
        box, age, bench = BOXES[seat], self.ring.age, self.bench
        if seat in self.players:
            return player_blits(
                self.players[seat], bench.line_up.look(seat) if bench else None, box, age
            )
        has_code = seat == self._seat_with_code()
        if has_code:
            blits = code_card_blits(self.app.devices.phones, box)
        else:
            blits = invitation_blits(self._free_sides(), box, age)
        if bench and not has_code:
            blits += bot_figure_blits(bench, seat, box, age)
        if bench:
            mouse = self.app.pointer.mouse
            pointed_at = bool(mouse.in_use and mouse.position and box.collidepoint(mouse.position))
            visited = pointed_at or any(player.at_bench for player in self.players.values())
            blits += bot_row_blits(bench, seat, box, visited=visited)
        return blits

    def _go_on(self) -> None:
        if self._all_ready():
            entrants = {seat: self.players[seat].entrant for seat in sorted(self.players)}
            self.app.open(self._next_screen, entrants)
        else:
            self.app.mixer.play("refuse")

    def _click_banner(self) -> None:
        if self.players:
            self._go_on()
        else:
            self.go_back()

    def _click_portrait(self, runner: Character) -> None:
        """It is for the first who is still choosing, and a typist before anyone on a pad."""
        choosing = [
            one for one in (*typists(self.players), *self.players.values()) if not one.ready
        ]
        if choosing:
            choosing[0].pick(runner)

    def _vacant(self) -> list[int]:
        return [seat for seat in range(self._seats) if seat not in self.players]

    def _seat_with_code(self) -> int | None:
        """The last to be filled."""
        return max(self._vacant(), default=None) if self.app.devices.phones.server else None

    def _use_phones(self) -> None:
        if self.app.devices.phones.server:
            self.app.open(PhonesScreen)
        else:
            turn_phones_on(self.app, self._show_code_if_no_card_does)

    def _show_code_if_no_card_does(self) -> None:
        if self.app.top is self and not self._vacant():
            self._use_phones()

    def _free_sides(self) -> list[KeyboardSide]:
        return [side for side in self.app.devices.keyboard if not self._party.holder_of(side)]

    def _join(self, device: Device, seat: int | None = None) -> None:
        if seat is None:
            seat = next(iter(self._vacant()), None)
        if seat is None or not device.connected:
            return
        present = self._party.entrants
        name = self._free_name(seat)
        profile = self.app.profiles.value.players.get(name) or Profile()
        liked = profile.runner or CAST[seat].name
        free = self.roster.free([other.character for other in present])
        character = next((runner for runner in free if runner.name == liked), free[0])
        entrant = Entrant(name, as_last_dressed(character, profile), controls=Controls(device))
        present.append(entrant)
        self.players[seat] = LobbyPlayer(
            self.app,
            seat,
            entrant,
            lambda: [other for other in present if other is not entrant],
            self.roster,
            self.bench,
            self._use_phones,
        )
        if device.holder_name:
            self.players[seat].rename(device.holder_name)
        self.app.mixer.play("join")

    def _free_name(self, seat: int) -> str:
        """Whoever sat here last, or else the first default from this seat's on."""
        taken = [entrant.name for entrant in self._party.entrants]
        last = self.app.settings.value.names.get(seat)
        if last and last not in taken:
            return last
        return next(name for name in map(default_name, count(seat)) if name not in taken)

    def _all_ready(self) -> bool:
        return bool(self.players) and all(player.ready for player in self.players.values())

    def _banner(self) -> list[Blit]:
        if self._all_ready():
            *others, last = dict.fromkeys(one.device.glyph(START) for one in self.players.values())
            hints = [*(hint_for(glyph, "") for glyph in others), hint_for(last, "Go on")]
            return banner_blits("All ready", GOLD, hints)
        if not self.players:
            return banner_blits("Who's running?", WHITE, [self.app.hint(ESCAPE, "Back")])
        words = "Waiting for everyone to be ready"
        busy = busy_typist(self.players)
        if busy and len(typists(self.players)) > 1:
            words = f"{busy.entrant.name} has the keyboard"
        return banner_blits("Who's running?", WHITE, words)


def _asks_to_join(press: Press) -> bool:
    """Nobody knows yet which of an unmapped pad's buttons is South."""
    is_unmapped = isinstance(press.device, UnknownPad) and not press.device.mapped
    return bool(press.button & ACCEPT) or press.control == WHOLE_NAME or is_unmapped
