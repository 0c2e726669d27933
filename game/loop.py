"""The frame loop: read events, advance, draw, sleep."""

import gc
import time

import pygame

from game.errors import BadInputError
from game.screens.app import App

USUAL_RATE = 60
BELIEVABLE_RATES = range(50, 250)
ASLEEP_PERIOD = 0.1
"""Seconds between looks at the events, while the window is minimised."""
LONGEST_UNSHOWN = 0.5
"""Seconds. Even a still picture is shown again, since overlays and screen recorders wait for it."""


def run(app: App) -> None:
    # What is loaded by now lasts for good, so the collector need never stall a frame over it.
    gc.freeze()
    try:
        run_frames(app)
    finally:
        app.close()
        pygame.quit()


def run_frames(app: App) -> None:
    period = 1 / frame_rate(pygame.display.get_current_refresh_rate())
    last = shown = deadline = time.perf_counter()
    while app.running:
        now = time.perf_counter()
        is_overdue = now > shown + LONGEST_UNSHOWN and not app.minimised
        if guarded_frame(app, now - last) or is_overdue:
            pygame.display.flip()
            shown = now
        last = now
        is_asleep = app.minimised and not app.jobs
        # Sleeping to a deadline holds the rate exactly, where Clock.tick rounds to 62 Hz.
        deadline = max(deadline + (ASLEEP_PERIOD if is_asleep else period), now)
        time.sleep(max(0, deadline - time.perf_counter()))


def frame_rate(reported: int) -> int:
    """The most frames a second to draw, on a screen that reports this rate."""
    if reported == USUAL_RATE or reported not in BELIEVABLE_RATES:
        return USUAL_RATE
    # The report is rounded down, 59.94 to 59, and a loop slower than its screen misses frames.
    return reported + 1


def guarded_frame(app: App, seconds: float) -> bool:
    """Says whether there is a new picture to show."""
    try:
        return app.frame(pygame.event.get(), seconds)
    except BadInputError:
        raise
    except Exception as error:
        # Imported late, since it needs rounds and replays, which the title's menu does not.
        from game.screens.crash import CrashScreen

        if isinstance(app.top, CrashScreen):
            raise
        app.unwind(1, CrashScreen(app, error))
        return False
