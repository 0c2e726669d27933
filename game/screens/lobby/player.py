"""One player in the lobby, choosing a runner, a name and buttons."""

from collections.abc import Callable
from functools import partial

from game.input.buttons import ACCEPT, BACK, CANCEL, EAST, ESCAPE, NAMES, Button
from game.input.device import Device, Press
from game.input.mapping import ButtonMapper
from game.input.pads import UnknownPad
from game.screens.app import App
from game.screens.lobby.remapping import keep_buttons, other_typist_using, remap_of, usual_buttons
from game.screens.menus.menu import Action, Choice, Menu, Row
from game.screens.menus.text_entry import TextEntry
from game.screens.seating.entrant import Entrant, default_name
from game.storage.profiles import LONGEST_NAME
from game.storage.settings import Layout
from game.view.cast import CAST, Character

NEW_NAME = ""
HANDICAPS = {hp: f"{hp:+} HP" if hp else "None" for hp in range(-6, 7, 2)}


class LobbyPlayer:
    def __init__(
        self,
        app: App,
        seat: int,
        entrant: Entrant,
        others: Callable[[], list[Entrant]],
        *,
        handicaps: bool,
    ) -> None:
        self.seat, self.entrant = seat, entrant
        self._app, self._others, self._handicaps = app, others, handicaps
        self.ready = self.left = False
        self.task: TextEntry | ButtonMapper | None = None
        self.wants_new_name = False
        self._take_name(entrant.name)
        if isinstance(self.device, UnknownPad) and not self.device.mapped:
            self._ask_for_buttons()
        self.menu = Menu(self._rows, app.mixer)

    @property
    def device(self) -> Device:
        assert self.entrant.device
        return self.entrant.device

    @property
    def not_ready_button(self) -> Button:
        """A pad with few buttons may have none for Turn back."""
        return BACK if NAMES[BACK] in self.device.layout.values() else EAST

    def press(self, press: Press) -> None:
        owner = other_typist_using([press.control], self.device, self._others())
        if owner and isinstance(self.task, ButtonMapper):
            self._refuse(f"That key is {owner.name}'s.")
        elif self.task:
            self.task.press(press)
        elif self.ready:
            self.ready = press.button not in (self.not_ready_button, ESCAPE)
        elif press.button & CANCEL:
            self.left = True
        elif press.button & ACCEPT and isinstance(self.menu.focused, Choice):
            self._accept()
        else:
            # What the others have taken may have changed since the rows were built.
            self.menu.refresh()
            self.menu.press(press)

    def update(self, seconds: float) -> None:
        if isinstance(self.task, ButtonMapper):
            self._update_mapper(self.task, seconds)
        elif self.task and self.task.finished:
            self._finish_naming(self.task.text)

    def _update_mapper(self, mapper: ButtonMapper, seconds: float) -> None:
        mapper.update(seconds)
        same_device = mapper.device is self.device
        if mapper.asking and same_device:
            return
        self.task = None
        if same_device and not mapper.abandoned:
            self._keep(mapper.answer())
        elif isinstance(self.device, UnknownPad):
            self._app.notices.add("Not kept: a pad needs four directions, Shove and Pause.")

    def _finish_naming(self, name: str) -> None:
        self.task = None
        self.wants_new_name = False
        if name in self._taken_names():
            self._app.notices.add(f"{name} is here already.")
        elif name:
            self._take_name(name)
        self.menu.refresh()

    def _rows(self) -> list[Row]:
        entrant = self.entrant
        taken = [other.character for other in self._others()]
        runners = {character: character.name for character in CAST if character not in taken}
        known = [default_name(self.seat), *self._app.profiles.value.players, entrant.name]
        names = {name: name for name in known if name not in self._taken_names()}
        name = NEW_NAME if self.wants_new_name else entrant.name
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
        self.task = ButtonMapper(self.device, remap_of(self._app, self.entrant.name))

    def _accept(self) -> None:
        if self.wants_new_name:
            self.task = TextEntry(self.device, LONGEST_NAME)
            return
        self.ready = True
        self.device.forget_presses()
        self._app.mixer.play("menu_accept")
        with self._app.profiles.editing() as profiles:
            profiles.of(self.entrant.name).runner = self.entrant.character.name
        with self._app.settings.editing() as settings:
            settings.names[self.seat] = self.entrant.name

    def _taken_names(self) -> list[str]:
        return [other.name for other in self._others()]

    def _take_character(self, character: Character) -> None:
        self.entrant.character = character

    def _take_name(self, name: str) -> None:
        self.wants_new_name = name == NEW_NAME
        if not self.wants_new_name:
            assert self.entrant.controls
            self.entrant.name = name
            self.entrant.controls.remap(remap_of(self._app, name))

    def _refuse(self, reason: str) -> None:
        self._app.notices.replace(reason)
        self._app.mixer.play("refuse")

    def _keep(self, buttons: Layout) -> None:
        if owner := other_typist_using(buttons, self.device, self._others()):
            self._refuse(f"{owner.name} is using some of those keys.")
            return
        keep_buttons(self._app, self.entrant.name, self.device, buttons)
        self._take_name(self.entrant.name)
        self.menu.focus = 0
        self.menu.refresh()
