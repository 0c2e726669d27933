"""Pictures of the phones' page at three sizes, and of the game's side of it.

python -m tools.phone_shots FOLDER
"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.match.setup import Setup
from game.phones import limits
from game.screens.rounds.round import RoundScreen
from tools.couch import Couch, setup_of
from tools.phone_browser import Browser, BrowserPhone, run_until
from tools.phone_socket import phones_on
from tools.stagings import start_a_duel

SIZES = {"small": (320, 454), "usual": (844, 340), "large": (430, 740)}
"""What is left of an old iPhone, a common one sideways and a large one, inside the browser."""
NAMES = ("Ann", "Björn", "Wolfgangus")
SETTLING_MILLISECONDS = 400


def seat_phones(couch: Couch, setup: Setup) -> RoundScreen:
    """They take the humans' seats in the order that they came, and the countdown is over."""
    screen = couch.play(setup)
    run_until(couch, lambda: screen.game.steps)
    return screen


def sights(couch: Couch, phones: list[BrowserPhone]) -> Iterator[str]:
    url = phones_on(couch)
    couch.choose(None, "Play")
    for phone in phones:
        phone.scan(url)
    yield "arrived"
    for phone, name in zip(phones, NAMES, strict=True):
        phone.type_name(name)
    yield "lobby"
    humans = "human,human,human"
    seat_phones(couch, setup_of("cave", humans))
    yield "round"
    seat_phones(couch, setup_of("cave", humans, 3, "orders_untimed"))
    for phone, buttons in zip(phones, ("up", "right up south", "left west"), strict=True):
        phone.tap(*buttons.split())
    yield "orders"
    screen = seat_phones(couch, setup_of("cave", humans))
    start_a_duel(couch, screen)
    phones[0].tap("up south")
    yield "duel"


def main() -> None:
    folder, browser = Path(sys.argv[1]), Browser()
    folder.mkdir(parents=True, exist_ok=True)
    # Taking a picture stops the page for a moment.
    limits.QUIET_SECONDS = 30
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        phones = [BrowserPhone(browser, couch, size) for size in SIZES.values()]
        for sight in sights(couch, phones):
            phones[0].do(partial(phones[0].page.wait_for_timeout, SETTLING_MILLISECONDS))
            pygame.image.save(couch.picture(), folder / f"{sight}_game.png")
            for size, phone in zip(SIZES, phones, strict=True):
                phone.do(partial(phone.page.screenshot, path=folder / f"{sight}_{size}.png"))
        couch.close()
    browser.close()


if __name__ == "__main__":
    main()
