"""One player in the lobby, choosing a runner, a name, a team and buttons."""

from collections.abc import Callable
from functools import partial

from game.input.buttons import ACCEPT, BACK, CANCEL, EAST, ENTER, ESCAPE, NAMES, START, WEST, Button
from game.input.device import WHOLE_NAME, Device, Press
from game.input.mapping import ButtonMapper
from game.input.pads import UnknownPad
from game.match.feats import Prize
from game.screens.app import App
from game.screens.earning.unlocks import as_last_dressed, keep_look
from game.screens.lobby.bench import Bench
from game.screens.lobby.remapping import keep_buttons, other_typist_using, remap_of, usual_buttons
from game.screens.lobby.roster import Roster
from game.screens.menus.letters import as_name
from game.screens.menus.menu import Action, Choice, Menu, Row
from game.screens.menus.text_entry import TextEntry
from game.screens.seating.entrant import Entrant, default_name
from game.storage.profiles import LONGEST_NAME, Profile
from game.storage.settings import Layout
from game.view.cast import Character

NEW_NAME = ""
HANDICAPS = {hp: f"{hp:+} HP" if hp else "No handicap" for hp in range(-6, 7, 2)}


class LobbyPlayer:
    def __init__(
        self,
        app: App,
        seat: int,
        entrant: Entrant,
        others: Callable[[], list[Entrant]],
        roster: Roster,
        bench: Bench | None,
        use_phones: Callable[[], object],
    ) -> None:
        """Without a bench there are no bots, teams or handicaps to choose."""
        self.seat, self.entrant = seat, entrant
        self._app, self._others, self._roster, self._bench = app, others, roster, bench
        self._use_phones = use_phones
        self.ready = self.left = self.at_bench = False
        self.task: TextEntry | ButtonMapper | None = None
        self.wants_new_name = False
        self.looking_at = entrant.character
        """Their runner, or a locked one that their cursor is on."""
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

    @property
    def profile(self) -> Profile:
        return self._app.profiles.value.players.get(self.entrant.name) or Profile()

    @property
    def in_the_way(self) -> Prize | None:
        """What would open the runner that they are looking at, if it is locked."""
        return self._roster.unlocks.in_the_way(self.looking_at.wearing(""))

    @property
    def can_change_outfit(self) -> bool:
        return len(self._roster.unlocks.open_looks(self.looking_at)) > 1

    def press(self, press: Press) -> None:
        owner = other_typist_using([press.control], self.device, self._others())
        if press.control == WHOLE_NAME:
            self.rename(press.text)
        elif owner and isinstance(self.task, ButtonMapper):
            self._refuse(f"That key is {owner.name}'s.")
        elif self.task:
            self.task.press(press)
        elif self.ready:
            self.ready = press.button not in (self.not_ready_button, ESCAPE)
        elif self.at_bench and self._bench:
            self._press_at_bench(self._bench, press)
        elif press.button & CANCEL:
            self.left = True
        elif press.button == WEST and self.can_change_outfit:
            self._change_outfit()
        elif press.button & ACCEPT and isinstance(self.menu.focused, Choice):
            self._accept()
        else:
            # Another player may have pressed something in this same frame.
            self.menu.refresh()
            self.menu.press(press)

    def rename(self, typed: str) -> None:
        """Those who are ready have had their name noted, so they must get ready again."""
        name = as_name(typed)
        self.ready = self.ready and name in ("", self.entrant.name)
        self._finish_naming(name)

    def click(self) -> None:
        """In the middle of the focused row."""
        if self.wants_new_name and self.menu.focused.title == "Name":
            self._accept()
        else:
            self.menu.refresh()
            self.menu.accept()

    def pick(self, runner: Character) -> None:
        is_free = runner in self._untaken_runners()
        self._app.mixer.play("menu_move" if is_free else "refuse")
        if is_free:
            self._take_character(runner)

    def get_ready(self) -> None:
        if self.in_the_way:
            self._app.mixer.play("refuse")
            return
        self.ready = True
        self.device.forget_presses()
        self._app.mixer.play("menu_accept")
        with self._app.profiles.editing() as profiles:
            keep_look(profiles.of(self.entrant.name), self.entrant.character)
        with self._app.settings.editing() as settings:
            settings.names[self.seat] = self.entrant.name

    def update(self, seconds: float) -> None:
        if not self.ready:
            # The others take runners and names, and turn teams on and off.
            self.menu.refresh()
        if self.at_bench and self._bench and not self._bench.vacant():
            self._leave_bench()
        if isinstance(self.task, ButtonMapper):
            self._update_mapper(self.task, seconds)
        elif self.task and self.task.finished:
            self._finish_naming(self.task.text)

    def _press_at_bench(self, bench: Bench, press: Press) -> None:
        bench.refresh()
        if press.button & (CANCEL | START | ENTER) or not bench.menu.rows:
            self._leave_bench()
        else:
            bench.menu.press(press)

    def _leave_bench(self) -> None:
        self.at_bench = False
        self.menu.focus = 0
        self._app.mixer.play("menu_back")

    def _untaken_runners(self) -> list[Character]:
        taken = [other.character for other in self._others()]
        return [runner for runner in self._roster.cells if runner not in taken]

    def _change_outfit(self) -> None:
        outfits = [look.outfit for look in self._roster.unlocks.open_looks(self.looking_at)]
        worn = self.looking_at.outfit
        after = outfits.index(worn) + 1 if worn in outfits else 0
        self._wear(self.looking_at.wearing(outfits[after % len(outfits)]))
        self._app.mixer.play("menu_move")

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
        runners = {runner: runner.name for runner in self._untaken_runners()}
        known = [default_name(self.seat), *self._app.profiles.value.players, entrant.name]
        names = {name: name for name in known if name not in self._taken_names()}
        name = NEW_NAME if self.wants_new_name else entrant.name
        rows: list[Row] = [
            Choice("Runner", runners, self.looking_at, self._take_character),
            Choice("Name", names | {NEW_NAME: "New name…"}, name, self._take_name),
        ]
        if bench := self._bench:
            choose = partial(setattr, entrant, "handicap")
            visit = partial(setattr, self, "at_bench", True)
            rows += [
                bench.line_up.team_row(self.seat),
                Choice("Handicap", HANDICAPS, entrant.handicap, choose),
                Action("Bots…", visit, enabled=bool(bench.vacant())),
            ]
        rows.append(
            Action("Phones…" if self._app.devices.phones.server else "Use phones", self._use_phones)
        )
        if self.device.is_remappable:
            rows.append(Action("Change buttons", self._ask_for_buttons))
        if (usual := usual_buttons(self._app, entrant.name, self.device)) is not None:
            rows.append(Action("Reset buttons", partial(self._keep, usual)))
        return rows

    def _ask_for_buttons(self) -> None:
        self.task = ButtonMapper(self.device, remap_of(self._app, self.entrant.name))

    def _accept(self) -> None:
        if self.wants_new_name:
            self.task = TextEntry(self.device, LONGEST_NAME)
        else:
            self.get_ready()

    def _taken_names(self) -> list[str]:
        return [other.name for other in self._others()]

    def _take_character(self, character: Character) -> None:
        self._wear(as_last_dressed(character, self.profile))

    def _wear(self, character: Character) -> None:
        self.looking_at = character
        if not self.in_the_way:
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
