"""A second player takes up a device, and picks a runner."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE, LEFT, RIGHT, SOUTH
from game.input.device import Device, Press
from game.input.mouse import MOUSE
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.earning.unlocks import Unlocks, as_last_dressed
from game.screens.menus.panel_screen import PanelScreen
from game.screens.spots import Spot
from game.screens.tour.travellers import JOIN, Travellers
from game.view.cast import RUNNERS
from game.view.frame_time import capped
from game.view.layout import GAP, MARGIN, Column, TextBlock, card, centred, repeated
from game.view.panels import panel
from game.view.prompts import hint_for
from game.view.sprites import Blit, doubled, sheet
from game.view.style import MIDDLE, PALE

BOX = Rect(MIDDLE - 190, 56, 380, 232)
STAGE = 84
FEET_ABOVE = 8
FACE = 36


def joins_or_leaves(app: App, travellers: Travellers, press: Press) -> bool:
    """For the screens on which a second player may come or go. Says whether that was the press."""
    if press.button != JOIN:
        if press.button and not travellers.pair:
            travellers.device = press.device
        return False
    if travellers.pair:
        travellers.part()
    else:
        app.push(JoinScreen(app, travellers, press))
    return True


class JoinScreen(PanelScreen):
    def __init__(self, app: App, travellers: Travellers, press: Press) -> None:
        super().__init__(app)
        self._travellers, self._seconds = travellers, 0.0
        self.device: Device | None = None
        """The second player's. If the first player asked, it has yet to be pressed."""
        self._take_up(press)
        unlocks, profile = (
            Unlocks(app.profiles.value),
            travellers.profile_of(travellers.partner_name(self.device)),
        )
        free = [one for one in RUNNERS if one != travellers.player.character]
        self._runners = [as_last_dressed(one, profile) for one in free if unlocks.is_open(one)]
        usual = profile.runner
        self.runner = next((one for one in self._runners if one.name == usual), self._runners[0])
        first = Rect(
            MIDDLE - FACE * len(self._runners) // 2, BOX.bottom - FACE - MARGIN, FACE, FACE
        )
        self._faces = repeated(first, len(self._runners), across=FACE)

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)
        if self.device and not self.device.connected:
            self.device = None

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.go_back()
        elif not self.device:
            self._take_up(press)
        elif press.device is self.device or press.control == MOUSE:
            if press.button & ACCEPT:
                self._join()
            elif press.button in (LEFT, RIGHT):
                self._pick(self._runners.index(self.runner) + (1 if press.button == RIGHT else -1))

    def spots(self) -> list[Spot]:
        faces = enumerate(self._faces if self.device else ())
        return [Spot(box, self._join, partial(self._pick, number)) for number, box in faces]

    def draw(self, target: Surface) -> None:
        name, owner = self._travellers.partner_name(self.device), self._travellers.player.name
        blits, column = card(BOX, f"{name} joins in")
        terms = f"You play on {owner}'s side, and what you do counts toward the goals.\n"
        terms += f"The stars and the progress are {owner}'s."
        blits += column.text(TextBlock(terms, PALE, "centre"), gap=GAP)
        hints = [self.app.hint(ESCAPE, "Back")]
        if self.device:
            blits += self._choice_blits(column)
            hints.insert(0, hint_for(self.device.glyph(SOUTH), "Join", SOUTH))
        else:
            blits += self._invitation_blits(column)
        target.blit(self.behind)
        target.fblits([*blits, *self.app.hint_bar(hints)])

    def _take_up(self, press: Press) -> None:
        if (
            press.button & (JOIN | SOUTH)
            and press.control != MOUSE
            and press.device is not self._travellers.device
        ):
            self.device = press.device
            self.app.mixer.play("menu_accept")

    def _pick(self, number: int) -> None:
        runner = self._runners[number % len(self._runners)]
        if runner is not self.runner:
            self.runner = runner
            self.app.mixer.play("menu_move")

    def _join(self) -> None:
        assert self.device
        self._travellers.join(self.device, self.runner)
        self.app.pop()

    def _invitation_blits(self, column: Column) -> list[Blit]:
        sides = [one for one in self.app.devices.keyboard if one is not self._travellers.device]
        hints = [hint_for("pad_south", "on another pad")]
        hints += [hint_for(side.glyph(SOUTH), "on the keyboard") for side in sides]
        pad = sheet("menus")["gamepad"].frames[0]
        return [
            (pad, centred(pad.size, column.take(STAGE, GAP).center).topleft),
            column.heading("Second player, press"),
            *column.hints(hints, gap=GAP),
        ]

    def _choice_blits(self, column: Column) -> list[Blit]:
        age, stage = round(self._seconds * TICKS_PER_SECOND), column.take(STAGE, GAP)
        blits = [
            doubled(self.runner.sprites["idle_down"]).at(MIDDLE, stage.bottom - FEET_ABOVE, age),
            column.heading(self.runner.name, self.runner.colour),
            column.line(self.runner.motto, PALE),
        ]
        for runner, box in zip(self._runners, self._faces, strict=True):
            blits.append(panel(box, "button_focus" if runner is self.runner else "button"))
            blits.append((runner.face, centred(runner.face.size, box.center).topleft))
        return blits
