"""The stack of screens, and the services that they share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import pygame
from pygame import Surface

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, SOUTH, Button
from game.input.device import Press
from game.input.devices import Devices
from game.input.mouse import MOUSE_EVENTS
from game.input.start_filter import StartFilter
from game.packs.opening import is_pack
from game.screens.base_screen import BaseScreen
from game.screens.earning.celebration import Celebration
from game.screens.full_screen import set_full_screen, switches_full_screen
from game.screens.lobby.dropped_maps import install_pack, remember_map
from game.screens.pointer import Pointer
from game.screens.private.screens import PrivateScreens
from game.screens.seating.party import Party
from game.storage.backlog import Backlog
from game.storage.files import home, remove_stale_drafts
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.tiled.library import MAP_SUFFIXES
from game.view.comfort import Comfort
from game.view.layout import MARGIN, bar_of_hints, inset
from game.view.notices import Notices
from game.view.panels import HINT_BAR
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.text import Align
from game.view.wipe import Wipe

LOUDEST = 10
"""The settings count volume in steps, up to this."""


class App:
    def __init__(
        self, surface: Surface, reconnect_screen: Callable[["App", Party], BaseScreen]
    ) -> None:
        """`reconnect_screen` makes the screen that holds the game while a pad is missing."""
        self.surface = surface
        self.notices = Notices()
        remove_stale_drafts()
        self.backlog = Backlog(self.notices.add)
        self.settings = self.backlog.open(home() / "settings.json", Settings)
        self.profiles = self.backlog.open(home() / "profiles.json", Profiles)
        self.devices = Devices(self.notices.add)
        self.pointer = Pointer(self.devices)
        self.mixer = Mixer()
        self.comfort = Comfort()
        self.celebration = Celebration(self.profiles, self.mixer)
        self.screens: list[BaseScreen] = []
        self.jobs: list[Iterator[None]] = []
        """Slow work, done a step a frame and finished before the game closes."""
        self.before_frame: list[Callable[[float], None]] = []
        """Each is told how many seconds have passed, whichever screen is showing."""
        self.running = True
        self._wipe = Wipe()
        self._private_screens = PrivateScreens(self.devices)
        self._start_filter = StartFilter()
        self._reconnect_screen = reconnect_screen
        self._waiting_screen: BaseScreen | None = None
        self._just_lost_focus = False
        self._seats_in_doubt = False
        """Whether a pad has come, gone or taken a seat, or the screen has changed."""
        self.apply_settings()

    @property
    def top(self) -> BaseScreen:
        return self.screens[-1]

    @property
    def party(self) -> Party | None:
        return next((screen.party for screen in reversed(self.screens) if screen.party), None)

    def push(self, screen: BaseScreen) -> None:
        self._show([*self.screens, screen], wipe=screen.wipes and bool(self.screens))

    def replace(self, screen: BaseScreen) -> None:
        self._show([*self.screens[:-1], screen], wipe=screen.wipes)

    def pop(self) -> None:
        self._show(self.screens[:-1], wipe=self.top.wipes)

    def unwind(self, depth: int, then: BaseScreen | None = None) -> None:
        """Close all but so many screens, and perhaps open another."""
        if then:
            self._show([*self.screens[:depth], then], wipe=then.wipes)
        else:
            self._show(self.screens[:depth], wipe=True)

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for callback in self.before_frame:
            callback(seconds)
        for event in events:
            self._handle(event)
        if self._just_lost_focus:
            self._just_lost_focus = False
            self.top.interrupt()
        for press in self.devices.end_frame(seconds):
            self._pass_on(press)
        self._start_filter.update(seconds)
        self.pointer.mouse.update(seconds)
        if self.devices.phones_came_or_went() or self._seats_in_doubt:
            self._seats_in_doubt = False
            self._watch_pads()
        if self.jobs:
            self._work()
        self.backlog.update(seconds)
        # They have been read afresh, after a failure or another window's change.
        if self.settings.value is not self._applied:
            self.apply_settings()
        self.top.update(seconds)
        self._private_screens.update(self.screens, seconds)
        self.mixer.update()
        self.devices.take_text(self.top.takes_text())
        self.pointer.hints = []
        self.top.draw(self.surface)
        self.celebration.update(seconds)
        self.celebration.draw(self.surface)
        self.pointer.draw(self.surface, self.top)
        self._wipe.draw(self.surface, seconds)
        self.notices.draw(self.surface, seconds)

    def apply_settings(self) -> None:
        settings = self._applied = self.settings.value
        self.devices.use_layouts(settings.layouts)
        comfort = Comfort(settings.shake, settings.flashes, settings.high_contrast)
        # A scene is built anew when this is a different object.
        if comfort != self.comfort:
            self.comfort = comfort
        self.mixer.set_volumes(settings.music / LOUDEST, settings.effects / LOUDEST)
        set_full_screen(settings.full_screen)

    def hint(self, button: Button, words: str) -> Hint:
        """For whichever device was touched last. At a keyboard, people choose with Enter."""
        device = self.devices.last_used
        if button != ACCEPT:
            return hint_for(device.glyph(button), words, button)
        if device.is_handheld:
            return hint_for(device.glyph(SOUTH), words, SOUTH)
        return hint_for(self.devices.keyboard[-1].glyph(ACCEPT), words, SOUTH)

    def hint_bar(self, hints: Sequence[Hint], align: Align = "centre") -> list[Blit]:
        """The strip along the foot of the screen. Call it on every frame that shows it."""
        self.pointer.offer(hints, inset(HINT_BAR, MARGIN), align)
        return bar_of_hints(hints, align)

    def quit(self) -> None:
        """The loop stops when this frame is done."""
        self.running = False

    def close(self) -> None:
        self.running = False
        for screen in reversed(self.screens):
            screen.close()
        while self.jobs:
            self._work()
        self.devices.phones.turn_off()
        self.backlog.close()
        self.mixer.close()

    def _work(self) -> None:
        """A job yields None after each step, and is dropped when it has no more."""
        self.jobs = [job for job in self.jobs if next(job, "finished") is None]

    def _show(self, screens: list[BaseScreen], *, wipe: bool) -> None:
        if wipe:
            self._wipe.begin(self.surface)
            self.mixer.play("whoosh")
        self.screens = screens
        self._seats_in_doubt = True
        self.pointer.mouse.ignore_clicks_briefly()
        self.devices.narrow_down = False
        self.mixer.calm()
        self.celebration.watch(self.top)
        self.top.enter()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._just_lost_focus = True
            for device in self.devices:
                device.release_all()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # SDL remakes a new window as it looks for a renderer, which must not pause a round.
            self._just_lost_focus = False
            self.profiles.sync(patience=0)
            self.pointer.mouse.ignore_clicks_briefly()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.pointer.mouse.lose_place()
        elif event.type in MOUSE_EVENTS:
            self.pointer.handle(event, self.top)
        elif event.type == pygame.DROPFILE:
            self._take_map(Path(event.file))
        elif event.type == pygame.KEYDOWN and switches_full_screen(event):
            wanted = not self.settings.value.full_screen
            with self.settings.editing() as settings:
                settings.full_screen = wanted
            self.apply_settings()
        else:
            if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
                self._seats_in_doubt = True
            for press in self.devices.handle(event):
                self._pass_on(press)

    def _pass_on(self, press: Press) -> None:
        self.pointer.mouse.put_down()
        if self._start_filter.ignores(press):
            return
        party = self.party
        if party and party.reclaim(press):
            self._seats_in_doubt = True
            return
        screen = self.top
        screen.press(press)
        if self.top is not screen:
            self._start_filter.note_new_screen(press)

    def _take_map(self, path: Path) -> None:
        if path.suffix.lower() not in MAP_SUFFIXES and not is_pack(path):
            self.notices.add(f"{path.name} is not a Tiled map (.tmx or .tmj) or a pack (.zip).")
            return
        take = install_pack if is_pack(path) else remember_map
        with self.settings.editing() as settings:
            take(path, settings, self.notices.add)
        self.top.enter()

    def _watch_pads(self) -> None:
        party = self.party
        if not party:
            return
        party.seat_new_pads()
        if party.missing() and self.top is not self._waiting_screen:
            self.top.interrupt()
            self._waiting_screen = self._reconnect_screen(self, party)
            self.push(self._waiting_screen)
