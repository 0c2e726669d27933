"""The stack of screens, and the services that they share."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Concatenate, ParamSpec

import pygame
from pygame import Surface

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, SOUTH, Button
from game.input.device import Press
from game.input.devices import Devices
from game.input.mouse import MOUSE_EVENTS
from game.input.start_filter import StartFilter
from game.screens.base_screen import BaseScreen
from game.screens.earning.celebration import Celebration
from game.screens.full_screen import set_full_screen, switches_full_screen
from game.screens.loader import Loader, Work
from game.screens.pointer import Pointer
from game.screens.private.screens import PrivateScreens
from game.screens.seating.party import Party
from game.screens.tidying import Tidier
from game.storage.backlog import Backlog
from game.storage.files import home, remove_stale_drafts
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.view.comfort import Comfort
from game.view.keeper import let_go_of_pictures
from game.view.layout import MARGIN, bar_of_hints, inset
from game.view.notices import Notices
from game.view.panels import HINT_BAR
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.text import Align

Others = ParamSpec("Others")

LOUDEST = 10
"""The settings count volume in steps, up to this."""


class App:
    def __init__(
        self, surface: Surface, reconnect_screen: Callable[["App", Party], BaseScreen]
    ) -> None:
        """`reconnect_screen` makes the screen that holds the game while a pad is missing."""
        self._tidier = Tidier()
        self.loader = Loader(surface)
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
        self.minimised = False
        self._unread: deque[pygame.Event | Press | float] = deque()
        """What comes during a load waits here for the new screen, with each frame's seconds."""
        self._screen_is_new = False
        self._was_stirring = True
        self._private_screens = PrivateScreens(self.devices)
        self._start_filter = StartFilter()
        self._reconnect_screen = reconnect_screen
        self._waiting_screen: BaseScreen | None = None
        self._just_lost_focus = False
        self._seats_in_doubt = False
        """Whether a pad has come, gone or taken a seat, or the screen has changed."""
        self.apply_settings()

    @property
    def surface(self) -> Surface:
        return self.loader.surface

    @property
    def top(self) -> BaseScreen:
        return self.screens[-1]

    @property
    def party(self) -> Party | None:
        return next((screen.party for screen in reversed(self.screens) if screen.party), None)

    def load(self, work: Work) -> None:
        """For anything that opens a screen and may be slow. See game/screens/loader.py."""
        self.loader.add(work)

    def open(
        self,
        make: Callable[Concatenate["App", Others], BaseScreen],
        *others: Others.args,
        **named: Others.kwargs,
    ) -> None:
        """Makes a screen in a load, and pushes it."""
        self.load(lambda: self.push(make(self, *others, **named)))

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

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Says whether there is a new picture to show."""
        began = perf_counter()
        self._unread += events
        if self.loader.is_loading:
            self._unread.append(seconds)
            self._show_load(seconds, began)
            return True
        is_stirring = self._is_stirring() or bool(self._unread)
        with self.loader.collecting():
            self._take_input(seconds)
            if self.minimised and not self.loader.waiting:
                return False
            if self.loader.waiting:
                self.load(partial(self._update, seconds))
            else:
                self._update(seconds)
        # A screen's first picture is the one that needs its sprites read from the disk.
        if self.loader.waiting or self._screen_is_new:
            self.loader.start(self._draw_screen)
            self._show_load(seconds, began)
            return True
        self._tidier.update()
        # Whatever has just stopped must be painted out.
        must_draw = is_stirring or self._was_stirring or self._is_stirring()
        self._was_stirring = is_stirring
        if must_draw:
            self._draw_screen()
            self._draw_overlays(seconds)
        return must_draw

    def apply_settings(self) -> None:
        settings = self._applied = self.settings.value
        self._was_stirring = True
        self.devices.use_layouts(settings.layouts)
        comfort = Comfort(settings.shake, settings.flashes, settings.high_contrast)
        # A scene is built anew when this is a different object.
        if comfort != self.comfort:
            self.comfort = comfort
        self.mixer.set_volumes(settings.music / LOUDEST, settings.effects / LOUDEST)
        set_full_screen(settings.full_screen)

    def backdrop(self) -> Surface:
        """For a menu that opens over the top screen, without any notice or transition."""
        if self._is_overlaid() or self._screen_is_new:
            self.top.draw(self.surface)
        return self.top.backdrop(self.surface)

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
        self.loader.close()
        for screen in reversed(self.screens):
            screen.close()
        while self.jobs:
            self._work()
        self.devices.phones.turn_off()
        self.backlog.close()
        self.mixer.close()

    def _take_input(self, seconds: float) -> None:
        for callback in self.before_frame:
            callback(seconds)
        self._read_events()
        if self._just_lost_focus and not self.loader.waiting:
            self._just_lost_focus = False
            self.top.interrupt()
        self._unread += self.devices.end_frame(seconds)
        self._read_events()
        self._start_filter.update(seconds)
        self.pointer.mouse.update(seconds)
        self._seats_in_doubt |= self.devices.phones_came_or_went()
        if self._seats_in_doubt and not self.loader.waiting:
            self._seats_in_doubt = False
            self._watch_pads()
        if self.jobs:
            self._work()
        self.backlog.update(seconds)
        # They have been read afresh, after a failure or another window's change.
        if self.settings.value is not self._applied:
            self.apply_settings()

    def _read_events(self) -> None:
        """Up to one that asks for a load, since the rest are for the screen that it opens."""
        while self._unread and not self.loader.waiting:
            event = self._unread.popleft()
            if isinstance(event, Press):
                self._pass_on(event)
            elif isinstance(event, int | float):
                self._unread.extendleft(reversed(self.devices.end_missed_frame(event)))
            else:
                self._handle(event)

    def _update(self, seconds: float) -> None:
        self.top.update(seconds)
        self._private_screens.update(self.screens, seconds)
        self.mixer.update()
        self.celebration.update(seconds)

    def _is_stirring(self) -> bool:
        """Whether the picture may change with no event to show for it."""
        return (
            bool(self.top.moves or self.jobs or self.devices.phones.server) or self._is_overlaid()
        )

    def _is_overlaid(self) -> bool:
        return bool(self.loader.wipe.is_moving or self.notices.waiting or self.celebration.look)

    def _show_load(self, seconds: float, frame_began: float) -> None:
        self.loader.show(seconds, frame_began)
        if not self.loader.is_loading:
            self._screen_is_new = False
            self._tidier.tidy_soon()
            self._draw_overlays(seconds)

    def _draw_screen(self) -> None:
        self.pointer.hints = []
        self.top.draw(self.surface)

    def _draw_overlays(self, seconds: float) -> None:
        self.devices.take_text(self.top.takes_text())
        self.celebration.draw(self.surface)
        self.pointer.draw(self.surface, self.top)
        self.loader.wipe.draw(self.surface, seconds)
        self.notices.draw(self.surface, seconds)

    def _work(self) -> None:
        """A job yields None after each step, and is dropped when it has no more."""
        self.jobs = [job for job in self.jobs if next(job, "finished") is None]

    def _show(self, screens: list[BaseScreen], *, wipe: bool) -> None:
        if wipe:
            self.loader.wants_wipe = True
            self.mixer.play("whoosh")
            let_go_of_pictures()
            for hidden in screens[:-1]:
                hidden.cover()
        # The first screen of all is part of the launch.
        self._screen_is_new = bool(self.screens)
        self.screens = screens
        self._seats_in_doubt = True
        if self._waiting_screen not in screens:
            self._waiting_screen = None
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
        elif event.type == pygame.WINDOWMINIMIZED:
            self._just_lost_focus = True
            self._set_minimised(True)
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._set_minimised(False)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._set_minimised(False)
            # SDL remakes a new window as it looks for a renderer, which must not pause a round.
            self._just_lost_focus = False
            self.profiles.sync(patience=0)
            self.pointer.mouse.ignore_clicks_briefly()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.pointer.mouse.lose_place()
        elif event.type in MOUSE_EVENTS:
            self.pointer.handle(event, self.top)
        elif event.type == pygame.DROPFILE:
            self.load(partial(self._take_map, Path(event.file)))
        elif event.type == pygame.KEYDOWN and switches_full_screen(event):
            wanted = not self.settings.value.full_screen
            with self.settings.editing() as settings:
                settings.full_screen = wanted
            self.apply_settings()
        else:
            if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
                self._seats_in_doubt = True
            self._unread.extendleft(reversed([*self.devices.handle(event)]))

    def _set_minimised(self, minimised: bool) -> None:
        if minimised != self.minimised:
            self.minimised = minimised
            self.mixer.hush(minimised)

    def _pass_on(self, press: Press) -> None:
        self.pointer.mouse.put_down()
        self._was_stirring = True
        if self.minimised or self._start_filter.ignores(press):
            return
        party = self.party
        if party and party.reclaim(press):
            self._seats_in_doubt = True
            return
        screen = self.top
        screen.press(press)
        if self.top is not screen or self.loader.waiting:
            self._start_filter.note_new_screen(press)

    def _take_map(self, path: Path) -> None:
        # Imported late, since the title's menu can answer before maps can be read.
        from game.screens.lobby.dropped_maps import take_dropped

        if take_dropped(path, self.settings, self.notices.add):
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
