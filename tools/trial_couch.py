"""Time trials on the couch, for tests and screenshots."""

from collections.abc import Iterator
from unittest.mock import patch

from game.core.command import DOWN, NOTHING, Command
from game.input.controls import Controls
from game.match.trials import Presses
from game.screens.solo.trials.menu import TimeTrialScreen
from game.screens.solo.trials.result import TrialResultScreen
from tools.couch import Couch, Hand

LONG_FRAME = 0.1
THUMBNAIL_FRAMES, WIPE_FRAMES = 60, 30
STOP_TICKS = 30
FIRST_SPLIT = 520
"""A step soon after it."""


def open_trial(couch: Couch, hand: Hand, course: str) -> TimeTrialScreen:
    """From the title to the menu, with that course in focus."""
    couch.app.unwind(1)
    couch.choose(hand, "Single player", "Time trial")
    menu = couch.top
    assert isinstance(menu, TimeTrialScreen)
    couch.until_maps_are_read()
    shelves = list(menu.finder.shelves.values())
    world = next(number for number, trials in enumerate(shelves) if course in trials)
    along = list(shelves[world]).index(course)
    couch.tap(hand, "up", *["right"] * world, "down", *["right"] * along)
    return menu


def follow(couch: Couch, presses: Presses, until: int | None = None) -> None:
    """The player presses those, to the end of the round or to that step. Few frames are drawn."""
    screen = couch.round
    game = screen.game

    def command(_: Controls) -> Command:
        return next((held for step, held in reversed(presses) if step <= game.steps), NOTHING)

    with patch.object(Controls, "command", command):
        while not game.result and (until is None or game.steps < until):
            screen.update(LONG_FRAME)
    couch.frames(1, 0)


def run_trial(couch: Couch, presses: Presses) -> TrialResultScreen:
    couch.until(lambda: not couch.app.jobs, 0)
    follow(couch, presses)
    screen = couch.round
    while couch.top is screen:
        screen.update(LONG_FRAME)
    assert isinstance(couch.top, TrialResultScreen)
    return couch.top


def with_a_stop(presses: Presses) -> Presses:
    """The same run, after a moment's wait at the start."""
    return ((0, DOWN), *((step + STOP_TICKS, held) for step, held in presses))


def trial_sights(couch: Couch) -> Iterator[str]:
    menu = open_trial(couch, None, "cave/1-first-light")
    assert menu.trial and menu.trial.gold
    gold = menu.trial.gold.presses
    couch.tap(None, "south")
    run_trial(couch, with_a_stop(gold))
    couch.until_on(TrialResultScreen)
    yield "time_trial_result"
    couch.tap(None, "shoulder")
    couch.frames(WIPE_FRAMES)
    follow(couch, gold, until=FIRST_SPLIT)
    yield "time_trial"
    couch.app.unwind(couch.app.screens.index(menu) + 1)
    couch.until_maps_are_read()
    couch.frames(THUMBNAIL_FRAMES)
    yield "time_trial_menu"
