"""Times touches on the page, in Chromium on 127.0.0.1, until each is in a tick's Command.

python -m tools.phone_latency [--presses N]
"""

import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.core.command import NOTHING, SHOVE, Command
from game.input.controls import Controls
from game.screens.lobby.lobby import LobbyScreen
from tools.couch import FRAME, Couch
from tools.phone_browser import Browser, BrowserPhone, Finger
from tools.phone_socket import phones_on

NOTE_TOUCHES = """
window.touchedAt = [];
addEventListener("pointerdown", event => touchedAt.push(performance.timeOrigin + event.timeStamp));
"""
PRESSES_A_BATCH = 100
PAUSE_SECONDS = 0.02, 0.06
"""Random, so that touches fall anywhere in a frame. It is faster than anyone can mash."""


class Stopwatch:
    """Notes when a Command first has a shove in it."""

    def __init__(self) -> None:
        self.times: list[float] = []
        self._read = Controls.command
        self._before = NOTHING

    def command(self, controls: Controls) -> Command:
        command = self._read(controls)
        if command & ~self._before & SHOVE:
            self.times.append(time.time())
        self._before = command
        return command


def mash(phone: BrowserPhone, button: Finger, random: Random) -> None:
    for _ in range(PRESSES_A_BATCH):
        phone.send_touch("touchStart", button)
        phone.send_touch("touchEnd")
        time.sleep(random.uniform(*PAUSE_SECONDS))


def measure(couch: Couch, phone: BrowserPhone, presses: int) -> tuple[list[float], list[float]]:
    """When each touch was made, and when each was obeyed. The lobby's ring never ends."""
    phone.scan(phones_on(couch))
    phone.tap("south", "south")
    assert isinstance(couch.top, LobbyScreen)
    phone.evaluate(NOTE_TOUCHES)
    button, random, stopwatch = phone.place_of("south"), Random(1), Stopwatch()
    with patch.object(Controls, "command", lambda controls: stopwatch.command(controls)):
        for _ in range(presses // PRESSES_A_BATCH):
            phone.do(lambda: mash(phone, button, random))
        touched = [at / 1000 for at in phone.evaluate("touchedAt")]
    return touched, stopwatch.times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=1000)
    presses, browser = parser.parse_args().presses, Browser()
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        touched, obeyed = measure(couch, BrowserPhone(browser, couch), presses)
        couch.close()
    browser.close()
    print(f"{len(touched)} touches, {len(touched) - len(obeyed)} lost")
    if len(touched) == len(obeyed):
        delays = [then - at for at, then in zip(touched, obeyed, strict=True)]
        for name, delay in (("Median", median(delays)), ("99th", quantiles(delays, n=100)[-1])):
            print(f"{name:<7}{delay * 1000:5.1f} ms, {delay / FRAME:.2f} frames")


if __name__ == "__main__":
    main()
