"""Joysticks that nobody holds, pads that show up twice, and worn sticks."""

import pygame
import pytest

from game.core.command import LEFT, RIGHT, SHOVE
from game.screens.rounds.round import RoundScreen
from tests.screens.steps import (
    MIXED,
    SONY,
    XBOX,
    command_from,
    join,
    seats_moved_by,
    to_round,
    together,
)
from tools.couch import setup_of
from tools.virtual_pads import VirtualPad

either_kind = pytest.mark.parametrize("known", [True, False])


def untouched(couch, *vendors):
    return [couch.plug(f"Pad {vendor}", vendor=vendor, held=False) for vendor in vendors]


def twitch(couch, pedals):
    for position in (0.9, -0.9, 0, 1):
        pedals.tilt(position, position)
        couch.frames(3)


def moves_of_the_menu(couch, frames):
    seen = [couch.top.menu.focus]
    for _ in range(frames):
        couch.frames()
        if couch.top.menu.focus != seen[-1]:
            seen.append(couch.top.menu.focus)
    return len(seen) - 1


@either_kind
def test_a_joystick_that_nobody_holds_moves_no_menu_and_takes_no_seat(couch, known):
    pedals = couch.plug("Pedals", known=known, held=False)
    pedals.tilt(0, 1)
    assert moves_of_the_menu(couch, 60) == 0
    lobby = join(couch, [None])
    twitch(couch, pedals)
    assert len(lobby.players) == 1


@either_kind
def test_a_switch_or_a_pedal_that_is_on_from_the_start_is_no_press(couch, known):
    couch.pads.append(panel := VirtualPad("Throttle", known=known))
    opened = pygame.Joystick(0)
    panel.set("south", True)
    panel.tilt(0, 1)
    couch.frames(5)
    assert len(couch.app.screens) == 1
    assert not couch.app.devices.pads[opened.get_instance_id()].awake
    couch.tap(panel, "north")
    panel.tilt(0, 0.9)
    assert moves_of_the_menu(couch, 60) == 0


def test_someone_who_tries_the_stick_first_is_told_to_press_a_button(couch):
    [pad] = untouched(couch, XBOX)
    twitch(couch, pad)
    assert list(couch.app.notices.waiting) == ["Press a button on your pad to use it."]
    pad.tilt(0, 0)
    couch.tap(pad, "north")
    pad.tilt(0, 1)
    assert moves_of_the_menu(couch, 2) == 1


@pytest.mark.slow
@either_kind
@pytest.mark.parametrize("late", [True, False])
def test_the_play_command_serves_a_lone_human_whatever_else_is_plugged_in(couch, known, late):
    pedals = None if late else couch.plug("Pedals", known=known, held=False)
    world = couch.start(setup_of("cave", "human,idle")).game.world
    pedals = pedals or couch.plug("Pedals", known=known, held=False)
    twitch(couch, pedals)
    assert not world.commands[0]
    assert command_from(couch, None, "left", 0) == LEFT
    assert couch.round.party.humans()[0].glyph(SHOVE) == "J"
    pedals.unplug()
    [pad] = untouched(couch, XBOX)
    assert isinstance(couch.top, RoundScreen)
    assert command_from(couch, pad, "south", 0) == SHOVE
    assert couch.round.party.humans()[0].glyph(SHOVE) == "xbox_south"
    assert command_from(couch, None, "right", 0) == RIGHT


@pytest.mark.slow
@either_kind
def test_two_typists_both_get_a_seat_beside_a_joystick_that_nobody_holds(couch, known):
    couch.plug("Lamp", known=known, held=False)
    world = couch.start(setup_of("cave", "human,human")).game.world
    couch.key("a", True)
    couch.key("right", True)
    couch.frames(2)
    assert list(world.commands) == [LEFT, RIGHT]


def test_real_pads_take_their_seats_from_one_that_never_wakes(couch):
    _, *pads = untouched(couch, 0, XBOX, SONY)
    couch.start(setup_of("cave", "human,human"))
    assert sorted(seats_moved_by(couch, pad) for pad in pads) == [[0], [1]]


def test_a_pad_takes_its_seat_back_from_a_typist_who_tried_both_sides(couch):
    [pad] = untouched(couch, XBOX)
    world = couch.start(setup_of("cave", "human,human")).game.world
    couch.key("a", True)
    couch.key("a", False)
    assert [seats_moved_by(couch, hand) for hand in (None, pad)] == [[1], [0]]
    couch.key("d", True)
    couch.frames(2)
    assert list(world.commands) == [0, RIGHT]


def test_a_lone_player_from_the_lobby_can_use_the_keyboard_too(couch):
    to_round(couch, [couch.plug()])
    assert command_from(couch, None, "left", 0) == LEFT


def doubled_tap(couch, views, button, lag=0):
    """One thumb, seen through each view of the pad in turn."""
    for down in (True, False):
        for view in views:
            view.set(button, down)
            couch.frames(lag)
        couch.frames(5)


@pytest.mark.slow
@pytest.mark.parametrize("lag", [0, 1, 2])
@pytest.mark.parametrize("vendors", [(SONY, XBOX), (XBOX, XBOX)])
def test_a_pad_that_shows_up_twice_counts_once(couch, vendors, lag):
    views = untouched(couch, *vendors)
    doubled_tap(couch, views, "down", lag)
    assert couch.top.menu.focus == 1
    doubled_tap(couch, views[::-1], "up", lag)
    assert couch.top.menu.focus == 0
    for view in views:
        view.tilt(0, 1)
    assert moves_of_the_menu(couch, 5) == 1
    assert couch.top.menu.focus == 1
    couch.top.menu.focus = 0
    for _ in range(2):
        doubled_tap(couch, views, "south", lag)
    assert [player.ready for player in couch.top.players.values()] == [True]
    assert not couch.app.notices.waiting


def test_a_double_with_another_layout_counts_once_too(couch):
    views = [couch.plug(vendor=XBOX, held=False), couch.plug("Raw", known=False, held=False)]
    for _ in range(2):
        doubled_tap(couch, views, "south")
    assert len(couch.top.players) == 1


def test_two_doubled_pads_seat_two_and_come_back_as_two(couch):
    first, second = untouched(couch, SONY, XBOX), untouched(couch, SONY, XBOX)
    for views in (first, second):
        doubled_tap(couch, views, "south")
    lobby = couch.top
    for view in first:
        view.unplug()
    couch.frames()
    for view in first:
        view.plug()
    couch.frames()
    doubled_tap(couch, first[::-1], "south", lag=1)
    assert [player.ready for player in lobby.players.values()] == [True, False]


def test_two_friends_who_press_at_the_same_moment_both_join(couch):
    lobby, pads = join(couch, [None]), untouched(couch, SONY, XBOX)
    for pad in pads:
        pad.set("south", True)
    for pad in pads:
        couch.frames(6)
        pad.set("south", False)
    couch.frames(6)
    assert [player.ready for player in lobby.players.values()] == [False] * 3


@pytest.mark.parametrize("vendors", [MIXED[:3], (XBOX,) * 3])
def test_three_friends_in_perfect_step_all_join(couch, vendors):
    lobby = join(couch, [None])
    together(couch, untouched(couch, *vendors), "south")
    assert [player.ready for player in lobby.players.values()] == [False] * 4


def test_the_double_takes_over_when_the_other_view_goes(couch):
    views = untouched(couch, SONY, XBOX)
    doubled_tap(couch, views, "down")
    views[0].unplug()
    doubled_tap(couch, views[1:], "down")
    assert couch.top.menu.focus == 2


@pytest.mark.slow
@either_kind
@pytest.mark.parametrize("flick", [0.6, 1])
def test_a_stick_that_settles_off_centre_moves_a_menu_once(couch, known, flick):
    pad = couch.plug(known=known)
    for _ in range(2):
        pad.tilt(0, flick)
        couch.frames(3)
        for settled in (0.45, 0.47, 0.44):
            pad.tilt(0, settled)
            assert moves_of_the_menu(couch, 40) == 0
    assert couch.top.menu.focus == (2 if flick == 1 else 1)


def test_nor_does_it_keep_a_runner_hopping(couch):
    pad = couch.plug()
    world = couch.start(setup_of("cave", "human,idle")).game.world
    for x, command in ((1, RIGHT), (0.45, 0), (0.52, 0), (1, RIGHT)):
        pad.tilt(x, 0)
        couch.frames(2)
        assert world.commands[0] == command
