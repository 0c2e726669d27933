from itertools import permutations

import pygame
import pytest

from game.screens.rounds.pause import PauseScreen
from game.screens.rounds.round import RoundScreen
from game.screens.seating.reconnect import ReconnectScreen
from tests.screens.steps import (
    IDENTICAL,
    MIXED,
    SONY,
    XBOX,
    finish_round,
    join,
    plug_in,
    seats_moved_by,
    to_picker,
    to_round,
)
from tools.couch import FRAME, setup_of


def to_pause(couch, pads):
    to_round(couch, pads)
    couch.tap(pads[0], "start")


def to_results(couch, pads):
    to_round(couch, pads)
    finish_round(couch)


def seat_asked_for(couch):
    party = couch.app.party
    return party.entrants.index(party.missing()[0])


def answer_the_screen(couch, pads):
    """Whoever is named presses South, for as long as they have a pad plugged in."""
    for _ in pads:
        if isinstance(couch.top, ReconnectScreen) and pads[seat_asked_for(couch)].plugged:
            couch.tap(pads[seat_asked_for(couch)], "south")


def assert_nobody_is_swapped(couch, pads):
    assert not isinstance(couch.top, ReconnectScreen)
    seats = [seats_moved_by(couch, pad, "shoulder") for pad in pads]
    assert seats == [[seat] for seat in range(len(pads))]


@pytest.mark.slow
@pytest.mark.parametrize("vendors", [MIXED[:3], IDENTICAL[:3], (XBOX, SONY, SONY)])
@pytest.mark.parametrize("reach", [join, to_picker, to_round, to_pause, to_results])
def test_pads_come_back_to_their_own_seats_in_any_order(couch, reach, vendors):
    pads = plug_in(couch, vendors)
    reach(couch, pads)
    screen = couch.top
    for leaving in (order for count in (1, 2, 3) for order in permutations(pads, count)):
        for frames_between in (0, 1):
            for pad in leaving:
                pad.unplug()
                couch.frames(frames_between)
            for pad in sorted(leaving, key=pads.index, reverse=pads.index(leaving[0]) % 2):
                pad.plug()
                couch.frames(frames_between)
            couch.frames()
            answer_the_screen(couch, pads)
            if reach is to_round and isinstance(couch.top, PauseScreen):
                couch.tap(pads[0], "east")
            assert couch.top is screen
            if reach is to_round:
                couch.tap(pads[0], "start")
            assert_nobody_is_swapped(couch, pads)
            if reach is to_round:
                couch.tap(pads[0], "east")


@pytest.fixture
def racing(couch):
    def start(vendors):
        pads = plug_in(couch, vendors)
        couch.start(setup_of("cave", ",".join(["human"] * len(pads))))
        return pads

    return start


def test_unplugging_stops_the_round_and_names_the_seat(couch, racing):
    pads = racing(MIXED)
    pads[2].unplug()
    tick = couch.round.game.world.tick
    couch.frames(10)
    assert isinstance(couch.top, ReconnectScreen)
    assert seat_asked_for(couch) == 2
    pads[2].plug()
    couch.frames(10)
    assert isinstance(couch.top, PauseScreen), "nobody is thrown straight back into the race"
    assert couch.round.game.world.tick == tick


def test_the_screen_asks_for_a_seat_whose_pad_is_back(couch, racing):
    pads = racing((XBOX, SONY, SONY))
    for pad in pads:
        pad.unplug()
    pads[1].plug()
    couch.frames()
    assert seat_asked_for(couch) == 1
    couch.tap(pads[1], "south")
    assert seats_moved_by(couch, pads[1]) == [1]


def test_a_spare_pad_can_take_the_place_of_a_flat_one(couch, racing):
    pads = racing(MIXED[:2])
    pads[0].unplug()
    spare = couch.plug("Spare")
    assert seats_moved_by(couch, spare) == []
    couch.tap(spare, "south")
    assert_nobody_is_swapped(couch, [spare, pads[1]])


@pytest.mark.slow
def test_a_bot_takes_over_until_the_pad_comes_back(couch, racing):
    pads = racing(MIXED[:2])
    pads[1].unplug()
    couch.frames()
    couch.tap(pads[0], "west", "start")
    assert isinstance(couch.top, RoundScreen)
    world = couch.round.game.world
    # A press lasts one tick, so every tick is looked at.
    couch.until(lambda: world.commands[1], FRAME, most=600)
    pads[1].plug()
    couch.frames(2)
    for _ in range(20):
        couch.frames()
        assert not world.commands[1]
    assert_nobody_is_swapped(couch, pads)


def test_a_seat_is_taken_back_from_a_bot_during_a_pause(couch, racing):
    pads = racing(MIXED[:2])
    pads[1].unplug()
    couch.frames()
    couch.tap(pads[0], "west")
    spare = couch.plug("Spare")
    couch.tap(spare, "south")
    assert isinstance(couch.top, PauseScreen)
    assert_nobody_is_swapped(couch, [pads[0], spare])


def test_when_the_only_pad_goes_the_prompts_are_for_the_keyboard(couch, racing):
    [pad] = racing(MIXED[:1])
    couch.tap(pad, "left")
    pad.unplug()
    couch.frames()
    assert couch.app.devices.last_used in couch.app.devices.keyboard


def test_losing_focus_pauses_and_lets_go_of_held_keys(couch):
    world = couch.start(setup_of("cave", "human,normal")).game.world
    couch.key("down", True)
    couch.frames(2)
    assert world.commands[0]
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    couch.frames()
    assert isinstance(couch.top, PauseScreen)
    couch.choose(None, "Resume")
    couch.frames(2)
    assert not world.commands[0]
