from math import cos, radians, sin

import pygame
import pytest

from game.core.command import ATTACK, DOWN, LEFT, RIGHT, SHOVE, UP
from game.input.mapping import SECONDS_TO_ANSWER
from tests.screens.steps import (
    IDENTICAL,
    MIXED,
    command_from,
    join,
    plug_in,
    relaunch,
    to_round,
    together,
    type_keys,
)
from tools.couch import setup_of

ODD_BUTTONS = range(14, 7, -1)
"""For shove, attack, guard, ability, drop, turn back and start."""


def commands_along(couch, pad, path):
    commands = []
    for x, y in path:
        pad.tilt(x, y)
        couch.frames()
        commands.append(couch.round.game.world.commands[0])
    return commands


@pytest.fixture
def pad(couch):
    racer = couch.plug()
    couch.start(setup_of("cave", "human,idle"))
    return racer


def test_a_stick_on_the_edge_of_the_dead_zone_does_not_flicker(couch, pad):
    path = [(x, 0) for x in (0.2, 0.45, 0.55, 0.45, 0.55, 0.4, 0.3, 0.45)]
    assert commands_along(couch, pad, path) == [0, 0, RIGHT, RIGHT, RIGHT, RIGHT, 0, 0]


@pytest.mark.slow
@pytest.mark.parametrize("degrees", [20, 45, 60, 120, 135, 160])
def test_a_sloppy_diagonal_never_stops_a_runner(couch, pad, degrees):
    push = cos(radians(degrees)), sin(radians(degrees))
    commands = commands_along(couch, pad, [push, push, (0, 0), (0, 0)])
    assert commands[0] == (RIGHT if degrees < 90 else LEFT)
    assert not any(command & DOWN for command in commands)


def test_straight_down_does_stop_a_runner(couch, pad):
    assert commands_along(couch, pad, [(0.1, 1)]) == [DOWN]


def test_a_flick_of_the_stick_shorter_than_a_frame_is_not_lost(couch, pad):
    pad.tilt(-1, 0)
    pygame.event.pump()
    assert commands_along(couch, pad, [(0, 0), (0, 0)]) == [LEFT, 0]


def test_the_press_that_closes_the_pause_menu_does_not_shove(couch, pad):
    couch.tap(pad, "start")
    assert command_from(couch, pad, "south", 0) == 0
    assert command_from(couch, pad, "south", 0) == SHOVE


@pytest.mark.slow
@pytest.mark.parametrize("wanted", [True, False])
def test_rumble_reaches_only_the_runner_in_trouble_and_obeys_the_option(couch, wanted):
    pads = plug_in(couch, IDENTICAL[:2])
    if not wanted:
        couch.choose(pads[0], "Options", "Rumble")
    world = couch.start(setup_of("cave", "human,human", 3)).game.world
    pads[1].set("down", True)
    couch.until(lambda: 1 in world.fates)
    assert [any(pad.rumbles) for pad in pads] == [False, wanted]


@pytest.mark.slow
def test_prompts_match_the_device_in_each_hand(couch):
    hands = [*plug_in(couch, MIXED[:3]), None]
    glyphs = [one.glyph(SHOVE) for one in to_round(couch, hands).party.humans().values()]
    assert glyphs == ["xbox_south", "sony_south", "nintendo_south", "J"]
    for hand, glyph in zip(hands, glyphs, strict=True):
        couch.tap(hand, "left")
        assert couch.app.devices.last_used.glyph(SHOVE) == glyph


@pytest.mark.slow
def test_one_of_two_identical_pads_is_remapped_and_the_profile_keeps_it(couch, home):
    pads = plug_in(couch, IDENTICAL[:2])
    join(couch, pads)
    couch.tap(pads[1], "up", "south", "west", "south", "east", "north", "shoulder", "back")
    relaunch(couch, home)
    party = to_round(couch, pads).party
    assert [command_from(couch, pad, "south", n) for n, pad in enumerate(pads)] == [SHOVE, ATTACK]
    assert party.humans()[1].glyph(SHOVE) == "xbox_west"


def map_directions(couch, odd):
    for push in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        for position in (push, (0, 0)):
            odd.tilt(*position)
            couch.frames()


def test_an_unknown_pad_is_mapped_once_and_for_all(couch, home):
    odd = couch.plug("Arcade stick", known=False)
    join(couch, [odd])
    map_directions(couch, odd)
    couch.tap(odd, *ODD_BUTTONS)
    relaunch(couch, home)
    shove, attack, *_, start = ODD_BUTTONS
    couch.tap(odd, shove, shove, start, shove)
    couch.until(lambda: couch.round.game.world.tick)
    assert command_from(couch, odd, attack, 0) == ATTACK
    assert commands_along(couch, odd, [(-1, 0), (0, 0)]) == [LEFT, 0]
    odd.point_hat(pygame.HAT_UP)
    couch.frames()
    assert couch.round.game.world.commands[0] == UP


def test_a_mapping_with_no_start_button_is_not_kept(couch):
    odd = couch.plug("Arcade stick", known=False)
    player = join(couch, [odd]).players[0]
    map_directions(couch, odd)
    couch.tap(odd, *ODD_BUTTONS[:-1])
    couch.frames(1, SECONDS_TO_ANSWER)
    assert not player.task
    assert not couch.app.settings.value.layouts


def test_both_keyboard_players_remap_their_keys_and_keep_them(couch, home):
    join(couch, [None])
    type_keys(couch, "f", "up", "j", *"1234567890", "z")
    type_keys(couch, "w", "f", *"wsadxcvbnme")
    relaunch(couch, home)
    type_keys(couch, "5", "x", "5", "x", "z", "5")
    couch.until(lambda: couch.round.game.world.tick)
    couch.key("3", True)
    couch.key("c", True)
    couch.frames(2)
    assert list(couch.round.game.world.commands[:2]) == [LEFT, ATTACK]


def test_trying_the_other_sides_key_while_remapping_adds_no_player(couch):
    lobby = join(couch, [None])
    type_keys(couch, "up", "j", "space")
    assert len(lobby.players) == 1


def test_a_held_direction_repeats_in_menus(couch):
    pad = couch.plug()
    couch.choose(pad, "Options")
    before = couch.app.settings.value.music
    together(couch, [pad], "left")
    pad.tilt(-1, 0)
    couch.frames(30)
    assert couch.app.settings.value.music < before - 2


def test_waiting_out_a_pads_other_buttons_keeps_the_one_that_was_changed(couch, pad):
    couch.app.unwind(1)
    player = join(couch, [pad]).players[0]
    couch.tap(pad, "up", "south", "west")
    couch.frames(5, SECONDS_TO_ANSWER)
    remap = couch.app.profiles.value.players["Player 1"].remap
    assert (remap["west"], remap["south"], remap["east"]) == ("south", "west", "east")
    assert player.menu.rows[-1].title == "Reset buttons"
    couch.tap(pad, "up", "south")
    assert not couch.app.profiles.value.players["Player 1"].remap


def test_a_pad_with_no_button_for_turn_back_can_still_stop_being_ready(couch):
    odd = couch.plug("Arcade stick", known=False)
    player = join(couch, [odd]).players[0]
    shove, _, guard, *_, start = ODD_BUTTONS
    map_directions(couch, odd)
    couch.tap(odd, *ODD_BUTTONS[:4])
    couch.frames(2, SECONDS_TO_ANSWER)
    couch.tap(odd, start, shove)
    assert player.ready
    couch.tap(odd, guard)
    assert not player.ready
