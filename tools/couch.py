"""Plays the real App with no window and no waiting, for tests, screenshots and benchmarks."""

import os
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.ai.bot import Bot
from game.ai.mind import Mind
from game.ai.traits import load_traits
from game.input.mouse import DEAF_SECONDS, WAKING_DISTANCE
from game.match.cup import Cup
from game.match.round import Round
from game.match.setup import Setup, parse_seats
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.phones.addresses import Place
from game.rules.dice import Dice
from game.rules.grid import TICKS_PER_SECOND
from game.screens.base_screen import BaseScreen
from game.screens.menus.confirm import ConfirmScreen
from game.screens.menus.menu import Menu
from game.screens.opening import open_app
from game.screens.results.cup import CupFlow
from game.screens.results.verdict import NO_PRESS_SECONDS, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.screens.screen import Screen
from game.screens.seating.command_line import seat_party
from game.screens.solo.cards import CARDS, CardMenu
from game.tiled.library import default_ground, duel_ring
from game.view.style import Point
from game.window import open_window
from tools.virtual_pads import VirtualPad

FOUR_BOTS = "normal,normal,normal,normal"
FRAME = 1 / TICKS_PER_SECOND

Hand = VirtualPad | None
"""A pad, or None for the right side of the keyboard."""


def setup_of(ground: Ground | str, seats: str = FOUR_BOTS, seed: int = 1, *variants: str) -> Setup:
    ground = default_ground(ground) if isinstance(ground, str) else ground
    return Setup(load_rules(variants), ground, duel_ring(), parse_seats(seats), seed)


def hard_bot(game: Round) -> Bot:
    """One for the first seat whose choices a test or tool presses on a pad."""
    traits = load_traits()
    mind = Mind(0, traits.skills["hard"], traits.personalities["racer"], Dice(1))
    return Bot(mind, game.world, game.mode.navigator)


def _way_to(title: str, menu: Menu) -> str:
    if not isinstance(menu, CardMenu) or menu.focus >= len(CARDS):
        return "down"
    return (
        "right" if any(row.title.startswith(title) for row in menu.rows[: len(CARDS)]) else "down"
    )


class Couch:
    def __init__(self, home: Path, *, welcomes: bool = False) -> None:
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        os.environ["RUNAWAY_HOME"] = str(home)
        self.app = open_app(open_window(), welcomes=welcomes)
        # Whatever is pressed here, nothing listens on the network.
        self.app.devices.phones.place = Place("127.0.0.1", port=0)
        self.pads: list[VirtualPad] = []
        pygame.event.clear()

    @property
    def top(self) -> BaseScreen:
        return self.app.top

    @property
    def round(self) -> RoundScreen:
        return next(one for one in reversed(self.app.screens) if isinstance(one, RoundScreen))

    def close(self) -> None:
        for pad in self.pads:
            if pad.plugged:
                pad.unplug()
        self.frames()
        self.app.close()

    def plug(
        self, name: str = "Gamepad", *, known: bool = True, vendor: int = 0, held: bool = True
    ) -> VirtualPad:
        """Unless it is held, it sleeps until a button is pressed on it."""
        self.pads.append(VirtualPad(name, known=known, vendor=vendor))
        self.frames()
        if held:
            list(self.app.devices.pads.values())[-1].wake()
        return self.pads[-1]

    def frames(self, count: int = 1, seconds: float = FRAME) -> None:
        # So that a press has had all of its effect by the end of its frame.
        self.app.loader.patience = None
        for _ in range(count):
            self.app.frame(pygame.event.get(), seconds)

    def until(self, done: Callable[[], object], seconds: float = 0.1, most: int = 20_000) -> None:
        for _ in range(most):
            if done():
                return
            self.frames(1, seconds)
        raise TimeoutError(f"still on {type(self.top).__name__} after {most} frames")

    def until_on(self, screen: type[Screen]) -> None:
        """And until it will listen to a press."""
        self.until(lambda: isinstance(self.top, screen))
        self.frames(round(NO_PRESS_SECONDS * 10) + 1, 0.1)
        self.until(lambda: not isinstance(self.top, VerdictScreen) or self.top.settled)

    def until_maps_are_read(self) -> None:
        """By the picker, which reads them on a thread."""
        while vars(self.top)["finder"].busy:
            time.sleep(FRAME)
        self.frames()

    def key(self, name: str, down: bool) -> None:
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name), scancode=0))

    def write(self, text: str) -> None:
        """As a keyboard does: each key's own press, and then its letter if that is wanted."""
        for letter in text:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=ord(letter.lower()), scancode=0))
            if self.top.takes_text():
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            self.frames()

    def set(self, hand: Hand, button: str, down: bool) -> None:
        if hand:
            hand.set(button, down)
        else:
            layout = self.app.devices.keyboard[1].layout
            self.key(next((key for key in layout if layout[key] == button), button), down)

    def tap(self, hand: Hand, *buttons: str) -> None:
        for button in buttons:
            for down in (True, False):
                self.set(hand, button, down)
                self.frames()

    def point(self, at: Point) -> None:
        """Moves the mouse there, from far enough away to wake it."""
        for position in ((at[0] - 2 * WAKING_DISTANCE, at[1]), at):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position))
        self.frames()

    def click(self, at: Point, button: int = pygame.BUTTON_LEFT) -> None:
        """After long enough not to be the second half of a double click."""
        self.frames(1, DEAF_SECONDS)
        self.point(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=button))
        self.frames()

    def right_click(self) -> None:
        self.click(self.app.pointer.mouse.position or (0, 0), pygame.BUTTON_RIGHT)

    def wheel(self, notches_down: int) -> None:
        for _ in range(abs(notches_down)):
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1 if notches_down > 0 else 1))
            self.frames()

    def click_on(self, *titles: str) -> None:
        """As `choose` does, but with the mouse: it tries each spot until that row has the focus."""
        for title in titles:
            self.point((0, 0))
            self.click(self._spot_of(title))

    def _spot_of(self, title: str) -> Point:
        for spot in self.top.spots():
            if spot.hover:
                self.point(spot.box.center)
                if vars(self.top)["menu"].focused.title.startswith(title):
                    return spot.box.center
        raise LookupError(f"{type(self.top).__name__} shows no {title!r} to click")

    def focus(self, hand: Hand, title: str) -> Menu:
        menu: Menu = vars(self.top)["menu"]
        for _ in menu.rows:
            if menu.focused.title.startswith(title):
                return menu
            self.tap(hand, _way_to(title, menu))
        raise LookupError(f"{type(self.top).__name__} offers no {title!r}")

    def choose(self, hand: Hand, *titles: str) -> None:
        for title in titles:
            self.focus(hand, title)
            self.tap(hand, "south")

    def agree(self, hand: Hand) -> None:
        """Says yes, if the game is asking whether they are sure."""
        if isinstance(self.top, ConfirmScreen):
            self.choose(hand, "Yes")

    def play(self, setup: Setup, wins_needed: int | None = None) -> RoundScreen:
        """As `runaway play` does."""
        self.app.unwind(1)
        party = seat_party(setup.seats, self.app.devices)
        CupFlow(self.app, Cup(setup, [setup.ground], wins_needed), party).begin()
        return self.round

    def start(self, setup: Setup) -> RoundScreen:
        """And wait out the countdown."""
        screen = self.play(setup)
        self.until(lambda: screen.game.world.tick, FRAME)
        return screen

    def picture(self) -> pygame.Surface:
        return self.app.surface.copy()
