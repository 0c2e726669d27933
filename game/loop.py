"""The frame loop: read events, advance, draw, sleep."""

import gc
import time

import pygame

from game.errors import BadInputError
from game.screens.app import App
from game.screens.crash import CrashScreen

USUAL_RATE = 60
BELIEVABLE_RATES = range(50, 250)


def run(app: App) -> None:
    rate = pygame.display.get_current_refresh_rate()
    period = 1 / (rate if rate in BELIEVABLE_RATES else USUAL_RATE)
    # What is loaded by now lasts for good, so the collector need never stall a frame over it.
    gc.freeze()
    last = deadline = time.perf_counter()
    try:
        while app.running:
            now = time.perf_counter()
            guarded_frame(app, now - last)
            pygame.display.flip()
            last = now
            # Sleeping to a deadline holds the rate exactly, where Clock.tick rounds to 62 Hz.
            deadline = max(deadline + period, now)
            time.sleep(max(0, deadline - time.perf_counter()))
    finally:
        app.close()
        pygame.quit()


def guarded_frame(app: App, seconds: float) -> None:
    try:
        app.frame(pygame.event.get(), seconds)
    except BadInputError:
        raise
    except Exception as error:
        if isinstance(app.top, CrashScreen):
            raise
        app.unwind(1, CrashScreen(app, error))
