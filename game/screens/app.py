"""The stack of screens, and the services that they share."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, SOUTH, START, Button
from game.input.device import Device, Press
from game.input.devices import Devices
from game.input.pads import Pad
from game.screens.screen import Screen
from game.screens.seating.party import Party
from game.screens.seating.reconnect import ReconnectScreen
from game.storage.backlog import Backlog
from game.storage.files import home, remove_stale_drafts
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.tiled.library import MAP_SUFFIXES, listings
from game.view.fitting import fit_the_desktop
from game.view.notices import Notices
from game.view.prompts import Hint, button_picture
from game.view.scene import Comfort
from game.view.wipe import Wipe

MOST_DROPPED_MAPS = 50
CHORUS_SECONDS = 0.4
"""Players who press Start this close together all mean the same thing by it."""


class App:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.notices = Notices()
        remove_stale_drafts()
        self.backlog = Backlog(self.notices.add)
        self.settings = self.backlog.open(home() / "settings.json", Settings)
        self.profiles = self.backlog.open(home() / "profiles.json", Profiles)
        self.devices = Devices(self.notices.add)
        self.mixer = Mixer()
        self.comfort = Comfort()
        self.screens: list[Screen] = []
        self.jobs: list[Iterator[None]] = []
        """Slow work, done a step a frame and finished before the game closes."""
        self.running = True
        self._wipe = Wipe()
        self._starter: Device | None = None
        self._chorus_left = 0.0
        self._just_lost_focus = False
        self._seats_in_doubt = False
        """Whether a pad has come, gone or taken a seat, or the screen has changed."""
        self.apply_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def party(self) -> Party | None:
        return next((screen.party for screen in reversed(self.screens) if screen.party), None)

    def push(self, screen: Screen) -> None:
        self._show([*self.screens, screen], wipe=screen.wipes and bool(self.screens))

    def replace(self, screen: Screen) -> None:
        self._show([*self.screens[:-1], screen], wipe=screen.wipes)

    def pop(self) -> None:
        self._show(self.screens[:-1], wipe=self.top.wipes)

    def unwind(self, depth: int, then: Screen | None = None) -> None:
        """Close all but so many screens, and perhaps open another."""
        self._show(
            self.screens[:depth] + ([then] if then else []), wipe=then.wipes if then else True
        )

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        for event in events:
            self._handle(event)
        if self._just_lost_focus:
            self._just_lost_focus = False
            self.top.interrupt()
        for press in self.devices.end_frame(seconds):
            self._pass_on(press)
        self._chorus_left -= seconds
        if self._seats_in_doubt:
            self._seats_in_doubt = False
            self._watch_pads()
        if self.jobs:
            self._work()
        self.backlog.update(seconds)
        # They have been read afresh, after a failure or another window's change.
        if self.settings.value is not self._applied:
            self.apply_settings()
        self.top.update(seconds)
        self.devices.take_text(self.top.takes_text())
        self.top.draw(self.surface)
        self._wipe.draw(self.surface, seconds)
        self.notices.draw(self.surface, seconds)

    def apply_settings(self) -> None:
        settings = self._applied = self.settings.value
        self.devices.use_layouts(settings.layouts)
        comfort = Comfort(settings.shake, settings.flashes, settings.high_contrast)
        # A scene is built anew when this is a different object.
        self.comfort = comfort if comfort != self.comfort else self.comfort
        self.mixer.set_volumes(settings.music / 10, settings.effects / 10)
        if settings.full_screen != pygame.display.is_fullscreen():
            # Some video drivers have no full screen to offer.
            with suppress(pygame.error):
                pygame.display.toggle_fullscreen()
                if not settings.full_screen:
                    fit_the_desktop()
        pygame.mouse.set_visible(not pygame.display.is_fullscreen())

    def hint(self, button: Button, words: str) -> Hint:
        """For whichever device was touched last. At a keyboard, people choose with Enter."""
        device = self.devices.last_used
        if button == ACCEPT:
            device, button = (
                (device, SOUTH) if isinstance(device, Pad) else (self.devices.keyboard[-1], ACCEPT)
            )
        return button_picture(device.glyph(button)), words

    def close(self) -> None:
        self.running = False
        for screen in reversed(self.screens):
            screen.close()
        while self.jobs:
            self._work()
        self.backlog.close()
        self.mixer.close()

    def _work(self) -> None:
        self.jobs = [job for job in self.jobs if next(job, True) is None]

    def _show(self, screens: list[Screen], *, wipe: bool) -> None:
        if wipe:
            self._wipe.begin(self.surface)
            self.mixer.play("whoosh")
        self.screens, self._seats_in_doubt = screens, True
        self.devices.narrow_down = False
        self.mixer.threat("", 0)
        self.top.enter()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._just_lost_focus = True
            for device in self.devices:
                device.release_all()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # SDL remakes a new window as it looks for a renderer, which must not pause a round.
            self._just_lost_focus = False
            self.profiles.sync(patience=0)
        elif event.type == pygame.DROPFILE:
            self._take_map(Path(event.file))
        elif event.type == pygame.KEYDOWN and _switches_full_screen(event):
            wanted = not self.settings.value.full_screen
            with self.settings.editing() as settings:
                settings.full_screen = wanted
            self.apply_settings()
        else:
            self._seats_in_doubt |= event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
            for press in self.devices.handle(event):
                self._pass_on(press)

    def _pass_on(self, press: Press) -> None:
        screen, party = self.top, self.party
        echo = press.button == START and self._chorus_left > 0 and press.device is not self._starter
        if echo:
            return
        if party and party.reclaim(press):
            self._seats_in_doubt = True
            return
        screen.press(press)
        if press.button == START and self.top is not screen:
            self._starter, self._chorus_left = press.device, CHORUS_SECONDS

    def _take_map(self, path: Path) -> None:
        """It is remembered, not copied, since it may need tilesets that lie beside it."""
        if path.suffix.lower() not in MAP_SUFFIXES:
            self.notices.add(f"{path.name} is not a Tiled map (.tmx or .tmj).")
            return
        with self.settings.editing() as settings:
            others = [other for other in settings.dropped_maps if other != str(path)]
            settings.dropped_maps = [*others[-MOST_DROPPED_MAPS:], str(path)]
            found = listings([path])
            if not found:
                self.notices.add(f"{path.name} is a chunk, and now joins the random courses.")
            for listing in found:
                if listing.level:
                    settings.cup.mode, settings.cup.course = listing.level.mode, str(path)
                    self.notices.add(f"{listing.level.name} is now among the courses.")
                else:
                    self.notices.add(f"{path.name}: {listing.problems[0]}")
        self.top.enter()

    def _watch_pads(self) -> None:
        if party := self.party:
            party.seat_new_pads()
            if party.missing() and not isinstance(self.top, ReconnectScreen):
                self.top.interrupt()
                self.push(ReconnectScreen(self, party))


def _switches_full_screen(key_press: pygame.Event) -> bool:
    if key_press.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return bool(getattr(key_press, "mod", 0) & pygame.KMOD_ALT)
    return bool(key_press.key == pygame.K_F11)
