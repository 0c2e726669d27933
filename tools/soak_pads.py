"""Four pads, pressed at random through the real screens."""

import time
from collections import Counter
from itertools import pairwise
from random import Random

import pygame

from game.screens.app import App
from game.screens.lobby.lobby import LobbyScreen
from tools.couch import Couch, setup_of
from tools.soak_rounds import grounds
from tools.virtual_pads import BUTTON_NUMBERS, VirtualPad

LOBBY_SECONDS = 30
FRAME_SECONDS = 0.05
TASTES = dict.fromkeys(BUTTON_NUMBERS, 1.0) | {"south": 3, "east": 0.25, "start": 0.2}
LOADING = "a load"
LOADING_FRAME_SECONDS = 0.005
"""Of real time. Without a rest, a load would last for thousands of frames."""


def mash(couch: Couch, seconds: float, seed: int, *, patient: bool = True) -> Counter[str]:
    """Returns the seconds spent on each screen.

    Unless it is patient, no frame waits for a load, so pads are pressed and pulled out during
    every one. The same seed then goes a different way each time.
    """
    app, random, pads = couch.app, Random(seed), [couch.plug() for _ in range(4)]
    app.loader.patience = None if patient else 0
    visits: Counter[str] = Counter()
    in_lobby = 0.0
    for _ in range(round(seconds / FRAME_SECONDS)):
        for pad in pads:
            _fiddle_with(pad, random, app.loader.is_loading)
        app.frame(pygame.event.get(), FRAME_SECONDS)
        # Until the load is over, the screens belong to its thread.
        if app.loader.is_loading:
            visits[LOADING] += 1
            time.sleep(LOADING_FRAME_SECONDS)
            continue
        visits[type(app.top).__name__] += 1
        _check_screens(app)
        # Left alone, mashers would spend the whole hour in one corner of the game.
        if random.random() < FRAME_SECONDS / 60:
            app.unwind(1)
        # Four of them are seldom all ready at once.
        in_lobby = in_lobby + FRAME_SECONDS if isinstance(app.top, LobbyScreen) else 0
        if in_lobby > LOBBY_SECONDS:
            couch.play(setup_of(random.choice(grounds()), "human,human,human,human"))
    return Counter({name: round(frames * FRAME_SECONDS) for name, frames in visits.items()})


def _fiddle_with(pad: VirtualPad, random: Random, is_loading: bool) -> None:
    """At about a person's rate. Loads are brief, so a cable is far likelier to slip in one."""
    if not pad.plugged:
        pad.plug()
    elif random.random() < (0.003 if is_loading else 0.0002):
        pad.unplug()
    elif random.random() < 0.15:
        [pressed] = random.choices(list(TASTES), list(TASTES.values()))
        for button in BUTTON_NUMBERS:
            pad.set(button, button == pressed)


def _check_screens(app: App) -> None:
    for under, over in pairwise(app.screens):
        assert type(under) is not type(over), f"{type(over).__name__} was opened twice"
