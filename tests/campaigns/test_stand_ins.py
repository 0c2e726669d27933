"""A bot makes the choices of a person who is away, until they take the seat back."""

import pytest

from game.campaigns import NAMES, campaign_named
from game.campaigns.frame import Question
from game.screens.campaigns.bot_choice import POINTS_AFTER, THINKS
from game.screens.seating.reconnect import ReconnectScreen
from tools.campaign_couch import save_at, sit_down, someone_chooses, until_listening


def advised(name, state):
    campaign, after = campaign_named(name), state.model_copy(deep=True)
    campaign.choose(after, campaign.advise(state, campaign.step(state)))
    return after


def one_of_two(couch, hand):
    state = save_at("hunted", someone_chooses(1), people=2)
    return state, sit_down(couch, [hand], "hunted", None)


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_that_takes_over_answers_as_advised_after_time_to_read(couch, name):
    state = save_at(name, lambda step: isinstance(step, Question) and len(step.options) > 1)
    table = sit_down(couch, [pad := couch.plug()], name, None)
    pad.unplug()
    couch.frames(2)
    couch.tap(None, "escape")
    couch.frames(round((THINKS + POINTS_AFTER) * 10), 0.1)
    assert table.state == state
    couch.until(lambda: table.state != state, most=50)
    assert table.state == advised(name, state)


def test_a_saved_player_whom_nobody_came_to_play_is_a_bots_and_earns_nothing(couch):
    state, table = one_of_two(couch, None)
    couch.tap(None, "down", "south")
    assert (table.state, list(table.entrants)) == (state, [0])
    couch.until(lambda: table.state != state, most=60)
    assert table.state == advised("hunted", state)


def test_a_latecomer_takes_the_seat_with_a_press_on_a_free_pad(couch):
    state, table = one_of_two(couch, None)
    couch.tap(pad := couch.plug(), "south")
    couch.frames(50, 0.1)
    couch.tap(None, "south")
    assert table.state == state
    couch.until(lambda: couch.tap(pad, "south") or table.state != state, most=10)


def test_or_from_the_pause_menu_with_the_keyboard(couch):
    state, table = one_of_two(couch, pad := couch.plug())
    couch.tap(pad, "start")
    couch.choose(pad, "Take Player 2's seat")
    assert isinstance(couch.top, ReconnectScreen)
    couch.tap(None, "south")
    until_listening(couch, table)
    assert table.state == state
    assert table.entrants[1].device is couch.app.devices.keyboard[1]
