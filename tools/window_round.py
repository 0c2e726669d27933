"""Plays a round of bots in a real window, in real time, and fails unless it goes as simulated.

python -m tools.window_round
"""

import os
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game import cli, loop
from game.match.round import Round
from game.screens.app import App
from game.screens.crash import CrashScreen
from game.screens.rounds.round import RoundScreen
from tools.couch import FOUR_BOTS, setup_of

MODE, SEED = "minecart", 1


def main() -> None:
    run_the_loop = loop.run

    def run_one_round(app: App) -> None:
        app.jobs.append(_watch(app))
        run_the_loop(app)

    # The loop is the only place at which the command lets go of its App.
    with TemporaryDirectory() as home, patch.object(loop, "run", run_one_round):
        os.environ["RUNAWAY_HOME"] = home
        sys.exit(cli.main(["play", "--mode", MODE, "--seed", str(SEED), "--seats", FOUR_BOTS]))


def _watch(app: App) -> Iterator[None]:
    """A job of the App's, so it takes a step in each frame."""
    screen = app.top
    assert isinstance(screen, RoundScreen)
    started, frames = time.perf_counter(), 0
    while not screen.game.result:
        if isinstance(app.top, CrashScreen) or not app.running:
            sys.exit("The round did not reach its end.")
        frames += 1
        yield
    rate = frames / (time.perf_counter() - started)
    width, height = pygame.display.get_window_size()
    driver = pygame.display.get_driver()
    print(f"{frames} frames at {rate:.1f} a second, in a {width}x{height} window ({driver})")
    if screen.game.result != Round(setup_of(MODE, FOUR_BOTS, SEED)).play():
        sys.exit("The round did not go as it does with no window.")
    pygame.event.post(pygame.Event(pygame.QUIT))


if __name__ == "__main__":
    main()
