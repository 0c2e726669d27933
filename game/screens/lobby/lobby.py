"""Press to join. Everyone chooses at once, and those who are ready try the controls."""

from collections.abc import Callable
from itertools import count

from pygame import Rect, Surface

from game.audio.cues import play_events
from game.input.buttons import ACCEPT, CANCEL, ENTER, ESCAPE, START
from game.input.controls import Controls
from game.input.device import Device, Press
from game.input.keyboard import ENTER_KEYS, KeyboardSide
from game.input.pads import UnknownPad
from game.match.practice import Practice
from game.match.setup import fresh_seed
from game.modes import DUEL
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.lobby.cards import CARD, invitation_card, player_card
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.lobby.player import LobbyPlayer
from game.screens.menus.text_entry import TextEntry
from game.screens.rounds.clock import TickClock
from game.screens.screen import Screen
from game.screens.seating.entrant import Entrant, default_name
from game.screens.seating.party import Party
from game.tiled.library import duel_ring
from game.view.cast import CAST, Identity, character_named
from game.view.layout import HEADING, HINT_LINE, MARGIN, Column, inset
from game.view.panels import panel
from game.view.prompts import hint_for, hint_row
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import heading, label

BOXES = [CARD.move(x, y) for y in (8, 186) for x in (6, 434)]
BANNER = Rect(MIDDLE - 106, 300, 212, 44)
_column = Column(inset(BANNER, MARGIN, 3))
BANNER_TITLE = _column.take(HEADING)
BANNER_LINE = _column.take(HINT_LINE, gap=1)

NextScreen = Callable[[App, dict[int, Entrant]], Screen]


class LobbyScreen(Screen):
    def __init__(
        self,
        app: App,
        next_screen: NextScreen = CupSetupScreen,
        seats: int = MOST_RUNNERS,
        *,
        handicaps: bool = True,
    ) -> None:
        super().__init__(app)
        self._next_screen, self._seats, self._handicaps = next_screen, seats, handicaps
        self.players: dict[int, LobbyPlayer] = {}
        self.party = self._party = Party([], app.devices)
        self._practice = Practice(load_rules(), duel_ring(), fresh_seed())
        self._clock = TickClock()
        self._set_scene()
        self._join(app.devices.last_used)

    def enter(self) -> None:
        self.app.mixer.music("title")
        for entrant in self._party.entrants:
            entrant.spare_keys = ()
        for controls in self._party.humans().values():
            # Back to one side of the keyboard each, so that a second typist can join.
            del controls.devices[1:]
            controls.devices[0].forget_presses()

    def press(self, press: Press) -> None:
        player = self._player_for(press)
        if player and player.ready and press.button in (START, ENTER):
            if self._all_ready():
                entrants = {seat: self.players[seat].entrant for seat in sorted(self.players)}
                self.app.push(self._next_screen(self.app, entrants))
            else:
                self.app.mixer.play("refuse")
        elif player:
            player.press(press)
        elif press.button == ESCAPE or (press.button & CANCEL and not self.players):
            self.app.pop()
        elif press.button & ACCEPT or (
            isinstance(press.device, UnknownPad) and not press.device.mapped
        ):
            self._join(press.device)

    def takes_text(self) -> bool:
        return any(isinstance(player.task, TextEntry) for player in self._typists())

    def update(self, seconds: float) -> None:
        for player in list(self.players.values()):
            player.update(seconds)
            if player.left or player.entrant.stood_in_for:
                player.ready = False
                del self.players[player.seat]
                self._party.entrants.remove(player.entrant)
            self._keep_in_ring_while_ready(player)
        for _ in range(self._clock.due(seconds)):
            self._practise()

    def draw(self, target: Surface) -> None:
        self._scene.draw(target, self._clock.between)
        free_sides = [side for side in self.app.devices.keyboard if not self._party.holder_of(side)]
        blits = [panel(BANNER, "banner"), *self._banner()]
        for seat, box in enumerate(BOXES[: self._seats]):
            if seat in self.players:
                blits += player_card(self.players[seat], box, self._scene.age)
            else:
                blits += invitation_card(free_sides, box, self._scene.age)
        target.fblits(blits)

    def _keep_in_ring_while_ready(self, player: LobbyPlayer) -> None:
        if player.ready == (player.seat in self._practice.world.in_play):
            return
        if player.ready:
            self._practice.enter(player.seat)
        else:
            self._practice.leave(player.seat)
        self._set_scene()

    def _practise(self) -> None:
        self._scene.camera.remember()
        commands = {
            seat: player.entrant.controls.command()
            for seat, player in self.players.items()
            if player.entrant.controls
        }
        events = self._practice.step(commands)
        self._scene.tick(events)
        play_events(self.app.mixer, self._practice.world, events, self.players)

    def _player_for(self, press: Press) -> LobbyPlayer | None:
        own = next(
            (player for player in self.players.values() if player.device is press.device), None
        )
        if not isinstance(press.device, KeyboardSide) or not (typists := self._typists()):
            return own
        if busy := self._busy_typist():
            return busy
        # Escape and unassigned keys belong to neither side, and Enter does not mean to join twice.
        if press.button in (0, ESCAPE, ENTER) or (not own and press.control in ENTER_KEYS):
            return min(typists, key=lambda player: player.ready)
        return own

    def _busy_typist(self) -> LobbyPlayer | None:
        """Typing a name or choosing keys takes the whole keyboard."""
        return next((player for player in self._typists() if player.task), None)

    def _typists(self) -> list[LobbyPlayer]:
        return [
            player for player in self.players.values() if isinstance(player.device, KeyboardSide)
        ]

    def _join(self, device: Device) -> None:
        seat = next((seat for seat in range(self._seats) if seat not in self.players), None)
        if seat is None or not device.connected:
            return
        present = self._party.entrants
        name = self._free_name(seat)
        profile = self.app.profiles.value.players.get(name)
        liked = profile.runner if profile and profile.runner else CAST[seat].name
        character = character_named(liked, [other.character for other in present])
        entrant = Entrant(name, character, controls=Controls(device))
        present.append(entrant)
        self.players[seat] = LobbyPlayer(
            self.app,
            seat,
            entrant,
            lambda: [other for other in present if other is not entrant],
            handicaps=self._handicaps,
        )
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

    def _set_scene(self) -> None:
        identities = [
            self.players[seat].entrant.identity()
            if seat in self.players
            else Identity("", CAST[seat])
            for seat in range(MOST_RUNNERS)
        ]
        self._scene = Scene(self._practice.world, DUEL, identities, self.app.comfort)

    def _banner(self) -> list[Blit]:
        if self._all_ready():
            *others, last = dict.fromkeys(one.device.glyph(START) for one in self.players.values())
            hints = [*(hint_for(glyph, "") for glyph in others), hint_for(last, "Go on")]
            return [heading("All ready", BANNER_TITLE, GOLD), *hint_row(hints, BANNER_LINE)]
        title = heading("Who's running?", BANNER_TITLE)
        if not self.players:
            return [title, *hint_row([self.app.hint(ESCAPE, "Back")], BANNER_LINE)]
        words = "Waiting for everyone to be ready"
        busy = self._busy_typist()
        if busy and len(self._typists()) > 1:
            words = f"{busy.entrant.name} has the keyboard"
        return [title, label(words, BANNER_LINE, PALE)]
