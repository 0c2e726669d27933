"""The page itself, in Chromium with touch emulation."""

import pytest

pytest.importorskip("playwright", reason="Playwright, from the dev extra, is not installed")

from game.input.buttons import BY_NAME, JOBS, LEFT, NAMES, RIGHT, SOUTH, UP, WEST
from game.phones import limits
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.results.podium import PodiumScreen
from game.screens.results.results import ResultsScreen
from game.screens.rounds.pause import PauseScreen
from game.screens.rounds.round import RoundScreen
from game.screens.seating.reconnect import ReconnectScreen
from game.view.order_preview import order_preview
from tools.couch import setup_of
from tools.phone_browser import CHROMIUM, SIDEWAYS, Browser, BrowserPhone, run_until
from tools.phone_socket import phones_on
from tools.stagings import start_a_duel

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
]
UPRIGHT = 320, 454
PATIENT_PAGE = """
const usual = setTimeout;
window.setTimeout = (then, wait) => usual(then, wait >= 2000 ? 1e6 : wait);
"""


@pytest.fixture(scope="module")
def browser():
    opened = Browser()
    yield opened
    opened.close()


@pytest.fixture
def take_out(browser, couch, monkeypatch):
    """Gives a phone that has scanned the code."""
    # These tests hurry and stall the game, so neither end may give up on the other.
    monkeypatch.setattr(limits, "QUIET_SECONDS", 3600)
    monkeypatch.setattr(limits, "STRANGER_SECONDS", 3600)
    phones = []

    def one_more(size=SIDEWAYS):
        phones.append(BrowserPhone(browser, couch, size))
        phones[-1].do(lambda: phones[-1].page.add_init_script(PATIENT_PAGE))
        phones[-1].scan(phones_on(couch))
        return phones[-1]

    yield one_more
    for phone in phones:
        phone.close()
        assert phone.errors == []


def until_holding(couch, buttons, number=0):
    device = list(couch.app.devices.phones.present.values())[number]
    run_until(couch, lambda: device.held == buttons)


def begin(couch, seats, *variants):
    screen = couch.play(setup_of("cave", seats, 1, *variants))
    couch.until(lambda: screen.game.steps)
    return screen


def test_two_phones_a_pad_and_the_keyboard_finish_a_cup(couch, take_out):
    with couch.app.settings.editing() as settings:
        settings.cup.wins = 2
    pad = couch.plug()
    couch.choose(None, "Play")
    lobby, ann, bob = couch.top, take_out(), take_out(UPRIGHT)
    ann.type_name("Ann")
    bob.type_name("<i>Bob</i>")
    run_until(couch, lambda: len(lobby.players) == 3)
    couch.tap(pad, "south", "south")
    couch.tap(None, "south")
    ann.tap("south")
    bob.tap("south")
    run_until(couch, lambda: all(player.ready for player in lobby.players.values()))
    assert bob.evaluate("document.getElementById('name').value") == "<i>Bob</i>"
    ann.tap("start")
    run_until(couch, lambda: isinstance(couch.top, CupSetupScreen))
    run_until(couch, lambda: not couch.top.finder.busy)
    couch.frames(1, 1)
    bob.tap("start")
    run_until(couch, lambda: isinstance(couch.top, RoundScreen))
    rounds = 0
    while isinstance(screen := couch.top, RoundScreen):
        couch.until(lambda: screen.game.steps)
        if not rounds:
            everyone_steers(couch, screen, {1: ann, 2: bob}, {0: None, 3: pad})
        rounds += 1
        screen.game.play()
        screen.skipping = True
        couch.until_on(ResultsScreen)
        results = couch.top
        (ann, bob)[rounds % 2].tap("south")
        run_until(couch, lambda: couch.top is not results)  # noqa: B023
    assert isinstance(couch.top, PodiumScreen) and rounds >= 2
    players = couch.app.profiles.value.players
    assert players["Ann"].rounds == players["<i>Bob</i>"].rounds == rounds


def everyone_steers(couch, screen, phones, hands):
    for hand in hands.values():
        couch.tap(hand, "up")
    for phone in phones.values():
        phone.tap("up")

    def steered():
        return {one.seat for one in screen.game.recorder.recording.changes if one.command & UP}

    run_until(couch, lambda: steered() == {*phones, *hands})


def test_a_phone_that_reloads_in_mid_round_gets_its_own_seat_back(couch, take_out):
    ann, _ = take_out(), take_out()
    screen = begin(couch, "human,human", "orders_untimed")
    ann.touch("touchStart", ann.place_of("west"))
    until_holding(couch, WEST)
    ann.do(ann.page.reload)
    ann.wait_for_link()
    until_holding(couch, 0)
    ann.touch("touchEnd")
    ann.tap("up")
    run_until(couch, lambda: screen.game.world.orders[0].moves)
    assert couch.top is screen and not screen.game.world.orders[1].moves

    # Now it is away for long enough to be missed, and comes back by the code.
    ann.do(lambda: ann.page.goto("about:blank"))
    guest = screen.party.entrants[0].device.guest
    run_until(couch, lambda: not guest.connection)
    guest.heard_at = -2 * limits.QUIET_SECONDS
    run_until(couch, lambda: isinstance(couch.top, ReconnectScreen))
    ann.scan(phones_on(couch))
    run_until(couch, lambda: isinstance(couch.top, PauseScreen))
    assert screen.party.entrants[0].device.guest is guest


def test_secret_orders_and_picks_stay_secret(couch, take_out):
    ann, bob = take_out(), take_out(UPRIGHT)
    screen = begin(couch, "human,human", "orders_untimed")
    bob.wait_for_text("#orders", "0 of 2")
    bob.heard.clear()
    ann.tap("left", "south")
    ann.wait_for_text("#orders", "1 of 2 moves, Shove")
    assert ann.evaluate("document.querySelector('#preview .step').textContent") == "1"
    run_until(couch, lambda: bob.evaluate("1") and bob.heard)
    assert len(set(bob.heard)) == 1 and "Shove" not in bob.heard[0]
    assert bob.evaluate("document.querySelector('#preview .step')") is None
    assert order_preview(screen.show.scene, screen.game.world.turn) == []

    screen = begin(couch, "human,human")
    start_a_duel(couch, screen)
    ann.tap("up south")
    ann.wait_for_text(".hub strong", "Bow")
    assert not any('"picked": "B' in said for said in bob.heard)


@pytest.mark.parametrize("size", [SIDEWAYS, UPRIGHT])
def test_several_fingers_at_once_and_nothing_moves_the_page(couch, take_out, size):
    phone = take_out(size)
    begin(couch, "human", "orders_untimed")
    (x, y), attack = phone.middle_of("#stick"), phone.place_of("west")
    phone.touch("touchStart", (x, y))
    phone.touch("touchMove", (x + 45, y))
    phone.touch("touchStart", (x + 45, y), attack)
    until_holding(couch, RIGHT | WEST)
    # Turning back takes no more than the short way, and the two fingers make a pinch.
    phone.touch("touchMove", (x - 5, y), (attack[0] + 30, attack[1] - 30))
    until_holding(couch, LEFT | WEST)
    phone.touch("touchMove", (x - 50, y - 50), attack)
    until_holding(couch, LEFT | UP | WEST)
    phone.touch("touchCancel")
    until_holding(couch, 0)
    # The corner of the zone, where no button is drawn, is the nearest one's.
    phone.touch("touchStart", (phone.place_of("south")[0] + 8, size[1] - 12))
    until_holding(couch, SOUTH)
    phone.touch("touchEnd")
    page = "[visualViewport.scale, scrollX, scrollY, String(getSelection())]"
    assert phone.evaluate(page) == [1, 0, 0, ""]
    buttons = phone.evaluate(
        """[...document.querySelectorAll("button")].filter(one => one.offsetParent).map(one =>
        [one.dataset.buttons, one.innerText, Math.min(one.offsetWidth, one.offsetHeight)])"""
    )
    assert {name for name, *_ in buttons} == {*map(NAMES.get, JOBS), "start"}
    for name, words, side in buttons:
        assert side >= 44
        assert JOBS.get(BY_NAME[name], "Pause") in words or name == "back"


def test_the_page_says_why_it_was_hung_up_on(couch, take_out):
    first, second = take_out(), take_out()
    phones = couch.app.devices.phones
    phones.send_away(next(iter(phones.present)))
    first.wait_for_text("#trouble", "sent away")
    phones.turn_off()
    second.wait_for_text("#trouble", "turned off")
    assert not phones.present
