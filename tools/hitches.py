"""Walks through the game by presses alone, at its real pace, and finds the longest frames.

python -m tools.hitches [--maps COUNT] [WALK ...]
"""

import argparse
import gc
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.campaigns import NAMES
from game.campaigns.frame import Ending, Question, Style
from game.match.tour import load_tour
from game.paths import MAPS
from game.screens.lobby.lobby import LobbyScreen
from game.screens.results.podium import PodiumScreen
from game.screens.results.verdict import VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.screens.tour.entrance import EntranceScreen
from game.tiled.library import shelves, shipped_maps
from tools import tour_sights
from tools.campaign_couch import sit_down, until_listening
from tools.couch import FRAME, Couch, Hand
from tools.memory import peak_megabytes

LONGEST_MS = 16
GLANCE_FRAMES = 20
"""A quick player leaves this many between one screen's arrival and their next press."""
ROUND_FRAMES = 240
CAMPAIGN_STEPS = 14


class Frame(NamedTuple):
    milliseconds: float
    """By the clock, so that waiting for the disk or for another thread counts."""
    where: str


class TimedCouch(Couch):
    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self.timed: list[Frame] = []
        self.waits: list[Frame] = []
        """For how long each frame's load went on behind the transition."""
        self._overslept = 0.0
        """Another thread may keep a frame from starting."""
        gc.freeze()

    def frames(self, count: int = 1, seconds: float = FRAME) -> None:
        for _ in range(count):
            self.timed_frame()
            began = time.perf_counter()
            while self.app.loader.is_loading:
                self.timed_frame()
            self.waits.append(Frame((time.perf_counter() - began) * 1000, self.timed[-1].where))

    def timed_frame(self) -> None:
        before, started = type(self.top).__name__, time.perf_counter()
        self.app.frame(pygame.event.get(), FRAME)
        spent, after = time.perf_counter() - started, type(self.top).__name__
        where = " to ".join(dict.fromkeys((before, after)))
        self.timed.append(Frame((self._overslept + spent) * 1000, where))
        time.sleep(max(0, FRAME - spent))
        self._overslept = time.perf_counter() - started - max(FRAME, spent)

    def tap(self, hand: Hand, *buttons: str) -> None:
        for button in buttons:
            screen = self.top
            super().tap(hand, button)
            self.frames(2 if self.top is screen else GLANCE_FRAMES)

    def until_maps_are_read(self) -> None:
        self.until(lambda: not vars(self.top)["finder"].busy)

    def back_to_title(self) -> None:
        self.app.unwind(1)
        self.frames(GLANCE_FRAMES)

    def see_a_round(self) -> None:
        """Its start and its end. Bots run the middle, between two frames."""
        screen = self.round
        self.frames(ROUND_FRAMES)
        for seat in range(len(screen.game.setup.seats)):
            screen.game.hand_over(seat, "easy")
        while self.top is screen and not screen.show.over:
            screen.game.step()
        self.until(lambda: self.top is not screen)
        self.frames(GLANCE_FRAMES)

    def see_the_verdict(self) -> None:
        if not isinstance(self.top, VerdictScreen):
            self.tap(None, "south")
        self.frames(GLANCE_FRAMES)
        self.until(lambda: isinstance(self.top, VerdictScreen) and self.top.settled)


def menus(couch: TimedCouch) -> None:
    for row in ("Options", "Records", "Replays", "Campaigns", "Single player", "Play"):
        couch.choose(None, row)
        couch.tap(None, "down", "down", "up", "escape")
        couch.back_to_title()
    couch.choose(None, "How to play")
    couch.tap(None, *["south"] * len(vars(couch.top)["pages"]))


def phones(couch: TimedCouch) -> None:
    couch.choose(None, "Play")
    lobby = couch.top
    assert isinstance(lobby, LobbyScreen)
    while lobby.players[0].menu.focused.title != "Use phones":
        couch.tap(None, "down")
    couch.tap(None, "south")
    couch.until(lambda: couch.app.devices.phones.server)
    couch.frames(GLANCE_FRAMES)
    couch.tap(None, "south", "escape")
    couch.app.devices.phones.turn_off()


def picker(couch: TimedCouch) -> None:
    couch.choose(None, "Play")
    couch.tap(None, "south", "enter")
    couch.until_maps_are_read()
    for _ in range(len(shelves()) + 1):
        couch.tap(None, "down", "right", "down", "left", "left", "right", "right", "up", "up")
    couch.choose(None, "Variants")
    couch.tap(None, "down", "escape")


def cups(couch: TimedCouch) -> None:
    picker(couch)
    for _ in shelves():
        couch.focus(None, "Start")
        couch.tap(None, "down", "right", "up", "south")
        couch.tap(None, "escape", "escape")
        couch.see_a_round()
        couch.see_the_verdict()
        couch.tap(None, "east")
        couch.agree(None)
    couch.choose(None, "Start")
    while not isinstance(couch.top, PodiumScreen):
        couch.see_a_round()
        couch.see_the_verdict()
        couch.tap(None, "south")
    couch.until_on(PodiumScreen)
    couch.back_to_title()
    couch.choose(None, "Replays")
    couch.tap(None, "down", "down", "south", "right", "right", "left", "escape")


def solo(couch: TimedCouch) -> None:
    couch.choose(None, "Single player")
    for row in ("Feats", "Wardrobe"):
        couch.choose(None, row)
        couch.tap(None, "down", "right", "down", "right", "escape")
    for row, presses in (("Endless cave", 0), ("Daily", 1), ("Time trial", 1)):
        couch.choose(None, row)
        if row == "Time trial":
            couch.until_maps_are_read()
        couch.tap(None, *["south"] * presses)
        couch.see_a_round()
        couch.see_the_verdict()
        couch.back_to_title()
        couch.choose(None, "Single player")
    couch.choose(None, "Tutorial")
    for _ in range(3):
        couch.tap(None, "escape")
        couch.choose(None, "Skip this lesson")


def tour(couch: TimedCouch) -> None:
    couch.choose(None, "Single player", "The Tour")
    for event in load_tour().events[::7]:
        tour_sights.reach(couch, event)
        couch.frames(GLANCE_FRAMES)
        couch.tap(None, "south", "south")
        while isinstance(couch.top, EntranceScreen):
            couch.tap(None, "south")
        couch.see_a_round()
        couch.see_the_verdict()


def campaigns(couch: TimedCouch) -> None:
    for name in NAMES:
        table = sit_down(couch, [None], name, Style.ARCADE)
        for _ in range(CAMPAIGN_STEPS):
            until_listening(couch, table)
            if isinstance(table.step, Ending):
                break
            if isinstance(table.step, Question) and name != "lastday":
                # Their answers take a cursor's walk, which is timed at Lastday's.
                table.answer(table.campaign.advise(table.state, table.step))
            else:
                couch.tap(None, "south")
            couch.frames(2)
            if isinstance(couch.top, RoundScreen):
                couch.see_a_round()
        couch.back_to_title()


WALKS: dict[str, Callable[[TimedCouch], None]] = {
    walk.__name__: walk for walk in (menus, phones, cups, solo, tour, campaigns, picker)
}


def fill_with_maps(folder: Path, count: int) -> None:
    """Copies of ours, in turn."""
    ours = [path for shelf in shelves() for path in shipped_maps(shelf)]
    folder.mkdir(exist_ok=True)
    for number in range(count):
        text = ours[number % len(ours)].read_text("utf-8").replace('"../', f'"{MAPS.as_posix()}/')
        (folder / f"{number}.tmx").write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("walks", nargs="*", default=list(WALKS), help=", ".join(WALKS))
    parser.add_argument("--maps", type=int, default=0, help="of the user's own")
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        if options.maps:
            fill_with_maps(Path(home, "maps"), options.maps)
        couch = TimedCouch(Path(home))
        # The title's first frame is part of the launch.
        couch.frames()
        for name in options.walks:
            couch.timed, couch.waits = [], []
            couch.back_to_title()
            WALKS[name](couch)
            late = sorted(one for one in couch.timed if one.milliseconds > LONGEST_MS)
            print(f"{name}: {len(late)} of {len(couch.timed)} frames over {LONGEST_MS} ms")
            for frame in reversed(late or [max(couch.timed)]):
                print(f"  {frame.milliseconds:5.1f} ms  {frame.where}", flush=True)
            wait = max(couch.waits)
            print(f"  longest load: {wait.milliseconds:.0f} ms, for {wait.where}", flush=True)
        print(f"Peak memory: {peak_megabytes():.0f} MB")
        couch.close()


if __name__ == "__main__":
    main()
