"""Press to join. Everyone chooses at once, and those who are ready try the controls."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.audio.cues import play_events
from game.input.buttons import ACCEPT, CANCEL, ENTER, ESCAPE, SOUTH, START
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
from game.screens.lobby.booth import Booth
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.menus.text_entry import TextEntry
from game.screens.rounds.clock import TickClock
from game.screens.screen import Screen
from game.screens.seating.party import Entrant, Party, default_name
from game.tiled.library import duel_ring
from game.view.cast import CAST, Identity, character_named
from game.view.panels import panel
from game.view.prompts import button_picture, hint_row
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, MIDDLE, PALE
from game.view.text import heading, label

BOXES = [Rect(x, y, 200, 166) for y in (8, 186) for x in (6, 434)]
BANNER = Rect(MIDDLE - 106, 300, 212, 44)

Onward = Callable[[App, dict[int, Entrant]], Screen]


class LobbyScreen(Screen):
    def __init__(
        self,
        app: App,
        onward: Onward = CupSetupScreen,
        seats: int = MOST_RUNNERS,
        *,
        handicaps: bool = True,
    ) -> None:
        super().__init__(app)
        self._onward, self._seats, self._handicaps = onward, seats, handicaps
        self.booths: dict[int, Booth] = {}
        self.party = self._party = Party([], app.devices)
        self._practice, self._clock = Practice(load_rules(), duel_ring(), fresh_seed()), TickClock()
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
        booth = self._booth_for(press)
        if booth and booth.ready and press.button in (START, ENTER):
            if self._all_ready():
                entrants = {seat: self.booths[seat].entrant for seat in sorted(self.booths)}
                self.app.push(self._onward(self.app, entrants))
            else:
                self.app.mixer.play("refuse")
        elif booth:
            booth.press(press)
        elif press.button == ESCAPE or (press.button & CANCEL and not self.booths):
            self.app.pop()
        elif press.button & ACCEPT or (
            isinstance(press.device, UnknownPad) and not press.device.mapped
        ):
            self._join(press.device)

    def takes_text(self) -> bool:
        return any(isinstance(booth.task, TextEntry) for booth in self._typists())

    def update(self, seconds: float) -> None:
        world = self._practice.world
        for seat, booth in list(self.booths.items()):
            booth.update(seconds)
            if booth.left or booth.entrant.stood_in_for:
                booth.ready = False
                del self.booths[seat]
                self._party.entrants.remove(booth.entrant)
            if booth.ready != (seat in world.in_play):
                (self._practice.enter if booth.ready else self._practice.leave)(seat)
                self._set_scene()
        for _ in range(self._clock.due(seconds)):
            self._scene.camera.remember()
            controls = ((seat, booth.entrant.controls) for seat, booth in self.booths.items())
            events = self._practice.step({seat: one.command() for seat, one in controls if one})
            self._scene.tick(events)
            play_events(self.app.mixer, world, events)

    def draw(self, target: Surface) -> None:
        self._scene.draw(target, self._clock.between)
        blits = [panel(BANNER, "banner"), *self._banner()]
        for seat, box in enumerate(BOXES[: self._seats]):
            booth = self.booths.get(seat)
            blits += booth.blits(box, self._scene.age) if booth else self._invitation(box)
        target.fblits(blits)

    def _booth_for(self, press: Press) -> Booth | None:
        own = next((booth for booth in self.booths.values() if booth.device is press.device), None)
        if not isinstance(press.device, KeyboardSide) or not (typists := self._typists()):
            return own
        if busy := self._busy_typist():
            return busy
        # Escape and unassigned keys belong to neither side, and Enter does not mean to join twice.
        if press.button in (0, ESCAPE, ENTER) or (not own and press.control in ENTER_KEYS):
            return min(typists, key=lambda booth: booth.ready)
        return own

    def _busy_typist(self) -> Booth | None:
        """Typing a name or choosing keys takes the whole keyboard."""
        return next((booth for booth in self._typists() if booth.task), None)

    def _typists(self) -> list[Booth]:
        return [booth for booth in self.booths.values() if isinstance(booth.device, KeyboardSide)]

    def _join(self, device: Device) -> None:
        seat = next((seat for seat in range(self._seats) if seat not in self.booths), None)
        if seat is None or not device.connected:
            return
        present = self._party.entrants
        names = (self.app.settings.value.names.get(seat), *map(default_name, range(seat, seat + 5)))
        name = next(name for name in names if name and all(one.name != name for one in present))
        profile = self.app.profiles.value.players.get(name)
        liked = profile.runner if profile and profile.runner else CAST[seat].name
        character = character_named(liked, [other.character for other in present])
        entrant = Entrant(name, character, controls=Controls(device))
        present.append(entrant)
        self.booths[seat] = Booth(
            self.app,
            seat,
            entrant,
            lambda: [e for e in present if e is not entrant],
            handicaps=self._handicaps,
        )
        self.app.mixer.play("join")

    def _all_ready(self) -> bool:
        return bool(self.booths) and all(booth.ready for booth in self.booths.values())

    def _set_scene(self) -> None:
        identities = [
            self.booths[seat].entrant.identity()
            if seat in self.booths
            else Identity("", CAST[seat])
            for seat in range(MOST_RUNNERS)
        ]
        self._scene = Scene(self._practice.world, DUEL, identities, self.app.comfort)

    def _banner(self) -> list[Blit]:
        title, line = (
            (BANNER.x + 8, BANNER.y + 3, BANNER.width - 16, 22),
            BANNER.inflate(-16, -30).move(0, 11),
        )
        if self._all_ready():
            glyphs = dict.fromkeys(booth.device.glyph(START) for booth in self.booths.values())
            hints = [(button_picture(glyph), "") for glyph in glyphs]
            return [
                heading("All ready", title, GOLD),
                *hint_row([*hints[:-1], (hints[-1][0], "Go on")], line),
            ]
        if self.booths:
            words = "Waiting for everyone to be ready"
            if len(self._typists()) > 1 and (busy := self._busy_typist()):
                words = f"{busy.entrant.name} has the keyboard"
            return [heading("Who's running?", title), label(words, line, PALE)]
        return [heading("Who's running?", title), *hint_row([self.app.hint(ESCAPE, "Back")], line)]

    def _invitation(self, box: Rect) -> list[Blit]:
        box = box.inflate(-40, -70)
        free = [side for side in self.app.devices.keyboard if not self._party.holder_of(side)]
        hints = [(button_picture("pad_south"), "Any pad")]
        hints += [(button_picture(side.glyph(SOUTH)), side.name) for side in free]
        colour = PALE if self._scene.age // 30 % 2 else DIM
        blits = [
            panel(box, "banner"),
            heading("Join in", (box.x, box.y + 10, box.width, 22), colour),
        ]
        for line, hint in enumerate(hints):
            blits += hint_row(
                [hint], (box.x + 44, box.y + 38 + 16 * line, box.width - 50, 16), "left"
            )
        return blits
