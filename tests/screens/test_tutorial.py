"""The tutorial, and its offer on the first launch."""

import pytest

from game.core.components import TurnStage
from game.core.queries import chaser_lead
from game.match.lessons import PARTNER, load_lessons
from game.rules.grid import TILE
from game.screens import welcome
from game.screens.lobby.lobby import LobbyScreen
from game.screens.opening import open_app
from game.screens.rounds.round import RoundScreen
from game.screens.solo.tutorial import Tutorial
from game.screens.tour.map_screen import TourScreen
from game.storage.first_launch import is_first_launch
from game.view.blow_warnings import is_time_to_parry
from tools.couch import FRAME

PRESSES = {"Shove": "south", "Miss": "south", "Attack": "west", "The triangle": "west"}
ORDERS = {
    "Orders": [("up", "right"), ("up", "left"), ("up", "up")],
    "In secret": [("south", "up", "up"), ()],
}
STEERED = ("Run", "Stride", "Ride", "Belts", "Gates", "Timing", "Dodge")


def launch(couch):
    """As `runaway` does."""
    couch.app.close()
    couch.app = open_app(couch.app.surface, welcomes=True)
    couch.frames()
    return couch.top


def open_lesson(couch, title):
    tutorial = Tutorial(couch.app)
    tutorial.number = [lesson.title for lesson in load_lessons()].index(title)
    tutorial.start()
    return tutorial


def do_as_told(couch, pad, title, world):
    if title == "Catch up":
        close = chaser_lead(world, 0) < 1.8 * TILE
        couch.set(pad, "down", not close and world.tick < 60)
        couch.set(pad, "north", close)
    elif title == "Parry":
        shove = world.wind_ups.get(PARTNER)
        couch.set(pad, "east", bool(shove and is_time_to_parry(world, shove)))
    elif title == "Guard":
        couch.set(pad, "east", 0 < world.tick < 60)
    elif title in PRESSES:
        couch.set(pad, PRESSES[title], world.tick % 60 == 59)
    elif title in ORDERS and (world.turn.stage, world.turn.elapsed) == (TurnStage.ORDERING, 30):
        couch.tap(pad, *ORDERS[title][world.turn.number - 1])


@pytest.mark.slow
def test_it_is_passed_by_doing_what_it_says_in_three_minutes_and_leads_to_the_tour(couch):
    """Buttons are pressed on the pad. Where the lesson is steering, a bot steers."""
    pad, frames = couch.plug(), 0
    couch.choose(pad, "Single player", "Tutorial")
    tutorial = vars(couch.round)["_director"]
    while isinstance(couch.top, RoundScreen):
        title = load_lessons()[tutorial.number].title
        couch.top.party.entrants[0].stood_in_for = title in STEERED
        do_as_told(couch, pad, title, couch.top.game.world)
        couch.frames(1, FRAME)
        frames += 1
        assert frames * FRAME < 200, title
    print("SECONDS", frames * FRAME)
    assert isinstance(couch.top, TourScreen)
    assert couch.app.profiles.value.of("Player 1").taught


@pytest.mark.slow
def test_a_pupil_who_is_too_slow_to_parry_is_given_longer(couch):
    pad, frames_seen = couch.plug(), 0
    tutorial = open_lesson(couch, "Parry")
    game = couch.round.game
    too_slow = game.world.rules.combat.shove_wind_up + 8
    while not (game.deeds[0]["parries"] or game.result):
        frames_seen = frames_seen + 1 if game.world.wind_ups else 0
        couch.set(pad, "east", frames_seen == too_slow)
        couch.frames()
    assert (game.deeds[0]["shoved"], tutorial.coach.parries) == (3, 1)


def test_a_lesson_that_is_not_passed_is_given_again(couch):
    tutorial = open_lesson(couch, "Run")
    first = couch.round
    couch.until(lambda: couch.top is not first)
    assert (tutorial.number, type(couch.top)) == (0, RoundScreen)


def test_a_lesson_can_be_skipped(couch):
    tutorial = open_lesson(couch, "Run")
    couch.tap(None, "escape")
    couch.choose(None, "Skip")
    assert (tutorial.number, type(couch.top)) == (1, RoundScreen)


def test_the_first_launch_offers_it_in_one_press_and_the_second_does_not(couch):
    assert launch(couch).welcome
    couch.tap(couch.plug(), "north")
    assert couch.round.game.setup.ground.name == "Hopping"
    assert not launch(couch).welcome


def test_the_offer_is_declined_in_one_press_which_does_not_move_to_quit(couch):
    title = launch(couch)
    couch.tap(None, "escape")
    assert (title.welcome, title.menu.focused.title) == (None, "Play")


def test_the_offer_takes_a_click(couch):
    launch(couch)
    couch.click(welcome.YES.center)
    assert isinstance(couch.top, RoundScreen)


def test_the_offer_does_not_hold_up_a_party(couch):
    launch(couch)
    couch.tap(None, "south")
    assert isinstance(couch.top, LobbyScreen)


@pytest.mark.parametrize("file", ["settings.json", "profiles.json", "profiles.unsaved"])
def test_someone_who_has_played_before_is_not_new(couch, home, file):
    assert is_first_launch()
    home.mkdir(exist_ok=True)
    (home / file).write_text('{"format": 1}')
    assert not is_first_launch()


def test_commands_that_go_straight_into_a_round_make_no_offer_and_do_not_use_it_up(couch):
    assert not couch.top.welcome
    assert is_first_launch()
