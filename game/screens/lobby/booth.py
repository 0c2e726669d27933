"""One player's corner of the lobby."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from game.input.buttons import ACCEPT, BACK, CANCEL, EAST, ESCAPE, JOBS, NAMES, SOUTH, START, Button
from game.input.device import Device, Press
from game.input.keyboard import KeyboardSide
from game.input.mapping import Mapping
from game.input.pads import UnknownPad
from game.screens.app import App
from game.screens.lobby.remapping import keep_buttons, remap_of, usual_buttons
from game.screens.menus.menu import Action, Choice, Menu, Row
from game.screens.menus.text_entry import TextEntry
from game.screens.seating.party import Entrant, default_name
from game.storage.profiles import LONGEST_NAME
from game.storage.settings import Layout
from game.view.cast import CAST, Character
from game.view.panels import panel
from game.view.prompts import button_picture, hint_row
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, GREEN, PALE
from game.view.text import heading, label

NEW_NAME = ""
HANDICAPS = {hp: f"{hp:+} HP" if hp else "None" for hp in range(-6, 7, 2)}


class Booth:
    def __init__(
        self,
        app: App,
        seat: int,
        entrant: Entrant,
        others: Callable[[], list[Entrant]],
        *,
        handicaps: bool,
    ) -> None:
        self._app, self._seat, self.entrant, self._others = app, seat, entrant, others
        self._handicaps = handicaps
        self.ready = self.left = False
        self.task: TextEntry | Mapping | None = None
        self._wants_new_name = False
        self._take_name(entrant.name)
        if isinstance(self.device, UnknownPad) and not self.device.mapped:
            self._ask_for_buttons()
        self.menu = Menu(self._rows, app.mixer)

    @property
    def device(self) -> Device:
        assert self.entrant.controls
        return self.entrant.controls.devices[0]

    @property
    def _not_ready_button(self) -> Button:
        """A pad with few buttons may have none for Turn back."""
        return BACK if NAMES[BACK] in self.device.layout.values() else EAST

    def press(self, press: Press) -> None:
        if isinstance(self.task, Mapping) and (owner := self._owner_of([press.control])):
            self._refuse(f"That key is {owner.name}'s.")
        elif self.task:
            self.task.press(press)
        elif self.ready:
            self.ready = press.button not in (self._not_ready_button, ESCAPE)
        elif press.button & CANCEL:
            self.left = True
        elif press.button & ACCEPT and isinstance(self.menu.focused, Choice):
            self._accept()
        else:
            # What the others have taken may have changed since the rows were built.
            self.menu.refresh()
            self.menu.press(press)

    def update(self, seconds: float) -> None:
        task = self.task
        if isinstance(task, Mapping):
            task.update(seconds)
            if not task.asking or task.device is not self.device:
                self.task = None
                if not task.abandoned and task.device is self.device:
                    self._keep(task.answer())
                elif isinstance(self.device, UnknownPad):
                    self._app.notices.add("Not kept: a pad needs four directions, Shove and Pause.")
        elif task and task.finished:
            self.task, self._wants_new_name = None, False
            if task.text in self._taken_names():
                self._app.notices.add(f"{task.text} is here already.")
            elif task.text:
                self._take_name(task.text)
            self.menu.refresh()

    def _rows(self) -> list[Row]:
        entrant, taken = self.entrant, [other.character for other in self._others()]
        runners = {character: character.name for character in CAST if character not in taken}
        known = [default_name(self._seat), *self._app.profiles.value.players, entrant.name]
        names = {name: name for name in known if name not in self._taken_names()}
        name = NEW_NAME if self._wants_new_name else entrant.name
        rows: list[Row] = [
            Choice("Runner", runners, entrant.character, self._take_character),
            Choice("Name", names | {NEW_NAME: "New name…"}, name, self._take_name),
        ]
        if self._handicaps:
            choose = partial(setattr, entrant, "handicap")
            rows.append(Choice("Handicap", HANDICAPS, entrant.handicap, choose))
        rows.append(Action("Change buttons", self._ask_for_buttons))
        if (usual := usual_buttons(self._app, entrant.name, self.device)) is not None:
            rows.append(Action("Reset buttons", partial(self._keep, usual)))
        return rows

    def _ask_for_buttons(self) -> None:
        self.task = Mapping(self.device, remap_of(self._app, self.entrant.name))

    def _accept(self) -> None:
        if self._wants_new_name:
            self.task = TextEntry(self.device, LONGEST_NAME)
            return
        self.ready = True
        self.device.forget_presses()
        self._app.mixer.play("menu_accept")
        with self._app.profiles.editing() as profiles:
            profiles.of(self.entrant.name).runner = self.entrant.character.name
        with self._app.settings.editing() as settings:
            settings.names[self._seat] = self.entrant.name

    def _taken_names(self) -> list[str]:
        return [other.name for other in self._others()]

    def _take_character(self, character: Character) -> None:
        self.entrant.character = character

    def _take_name(self, name: str) -> None:
        self._wants_new_name = name == NEW_NAME
        if not self._wants_new_name:
            assert self.entrant.controls
            self.entrant.name = name
            self.entrant.controls.remap(remap_of(self._app, name))

    def _owner_of(self, keys: Iterable[str]) -> Entrant | None:
        """Another typist who uses any of them."""
        for other in self._others() if isinstance(self.device, KeyboardSide) else ():
            side = other.controls.devices[0] if other.controls else None
            if isinstance(side, KeyboardSide) and side.layout.keys() & keys:
                return other
        return None

    def _refuse(self, reason: str) -> None:
        self._app.notices.replace(reason)
        self._app.mixer.play("refuse")

    def _keep(self, buttons: Layout) -> None:
        if owner := self._owner_of(buttons):
            self._refuse(f"{owner.name} is using some of those keys.")
            return
        keep_buttons(self._app, self.entrant.name, self.device, buttons)
        self._take_name(self.entrant.name)
        self.menu.focus = 0
        self.menu.refresh()

    def blits(self, box: Rect, age: int) -> list[Blit]:
        entrant, character = self.entrant, self.entrant.character
        body = Rect(box.x + 14, box.y + 54, box.width - 26, 80)
        pose = character.sprites["cheer" if self.ready else "idle_down"]
        blits = [
            panel(box),
            pose.at(box.x + 32, box.y + 46, age),
            sheet("interface")[f"tag_{character.trim}_{self._seat + 1}"].at(
                box.right - 18, box.y + 23
            ),
            label(
                entrant.name, (box.x + 58, box.y + 14, box.width - 86, 12), character.colour, "left"
            ),
            label(self.device.name, (box.x + 58, box.y + 28, box.width - 68, 12), DIM, "left"),
        ]
        footer = body.x, box.bottom - 24, body.width, 14
        if isinstance(self.task, TextEntry):
            keys = hint_row(self.task.hints(), (box.x + 6, footer[1], box.width - 12, 14))
            return blits + self.task.blits(body.move(0, -6)) + keys
        if self.task:
            return blits + _question(self.task, body)
        if self.ready:
            jobs = [(entrant.prompt(button), job) for button, job in list(JOBS.items())[:3]]
            back = button_picture(self.device.glyph(self._not_ready_button)), "Not ready"
            blits += (
                heading("Ready!", (body.x, body.y, body.width, 22), GREEN),
                label(
                    "Try the controls while you wait.",
                    (box.x + 6, body.y + 28, box.width - 12, 12),
                    PALE,
                ),
            )
            return (
                blits
                + hint_row(jobs, (box.x + 6, body.y + 46, box.width - 12, 14))
                + hint_row([back], footer)
            )
        accept = (
            "Choose" if self._wants_new_name or isinstance(self.menu.focused, Action) else "Ready"
        )
        hints = [
            (button_picture(self.device.glyph(b)), w) for b, w in ((SOUTH, accept), (EAST, "Leave"))
        ]
        return blits + self.menu.blits(body) + hint_row(hints, footer)


def _question(mapping: Mapping, box: Rect) -> list[Blit]:
    if not (button := mapping.asking):
        return []
    job = JOBS.get(button, "Pause" if button == START else NAMES[button])
    return [
        label("Press the control for", (box.x, box.y + 6, box.width, 12), PALE),
        heading(job, (box.x, box.y + 24, box.width, 22), GOLD),
        label(
            f"or wait {max(1, round(mapping.seconds_left))} s to skip",
            (box.x, box.y + 56, box.width, 12),
            DIM,
        ),
    ]
