import pytest

from game.core.command import ATTACK, LEFT
from game.input.start_filter import SAME_START_SECONDS
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.rounds.pause import PauseScreen
from game.screens.title import TitleScreen
from tests.screens.steps import (
    IDENTICAL,
    MIXED,
    join,
    plug_in,
    seats_moved_by,
    to_picker,
    to_round,
    together,
    type_keys,
)
from tools.couch import FRAME, setup_of

HESITATION = 1.5
"""Seconds that people take over each press."""


def test_four_friends_are_racing_within_twenty_seconds_without_the_keyboard(couch):
    pads = plug_in(couch, MIXED)
    steps = [(pads[:1], "south"), (pads[1:], "south"), (pads, "south"), (pads, "start")]
    seconds = 0
    for hands, button in [*steps, (pads[:1], "south")]:
        couch.frames(round(HESITATION * 10), 0.1)
        together(couch, hands, button)
        seconds += HESITATION + 2 * FRAME
    while not couch.round.game.world.tick and seconds < 20:
        couch.frames(1, 0.1)
        seconds += 0.1
    assert seconds < 20
    assert sorted(seats_moved_by(couch, pad) for pad in pads) == [[0], [1], [2], [3]]


def test_two_share_the_keyboard_beside_two_pads(couch):
    pads = plug_in(couch, MIXED[:2])
    join(couch, pads)
    type_keys(couch, "f", "j", "f", "j")
    together(couch, pads, "south")
    couch.tap(None, "start", "south")
    couch.until(lambda: couch.round.game.world.tick)
    couch.key("a", True)
    couch.key("k", True)
    couch.frames(2)
    assert list(couch.round.game.world.commands) == [0, 0, LEFT, ATTACK]


def test_everyone_chooses_at_once_and_no_runner_is_taken_twice(couch):
    pads = plug_in(couch, IDENTICAL)
    entrants = join(couch, pads).party.entrants
    before = [one.character for one in entrants]
    together(couch, pads, "right")
    assert all(one.character is not was for one, was in zip(entrants, before, strict=True))
    for _ in range(8):
        together(couch, pads, "left")
        assert len({one.character for one in entrants}) == 4


def test_a_fifth_pad_finds_no_seat(couch):
    lobby = join(couch, plug_in(couch, (*MIXED, 0)))
    assert len(lobby.players) == 4


def test_nobody_is_left_behind_unready(couch):
    pads = plug_in(couch, MIXED[:2])
    lobby = join(couch, pads)
    couch.tap(pads[0], "south", "start")
    assert couch.top is lobby


def test_everyone_pressing_start_together_counts_once(couch):
    pads = plug_in(couch, MIXED)
    join(couch, pads)
    together(couch, pads, "south")
    for pad in pads:
        couch.tap(pad, "start")
    assert isinstance(couch.top, CupSetupScreen)
    couch.choose(pads[0], "Start")
    couch.frames(1, SAME_START_SECONDS)
    together(couch, pads[:2], "start")
    assert isinstance(couch.top, PauseScreen)


def test_a_name_is_spelled_with_the_pad_and_offered_next_time(couch):
    pad = couch.plug()
    join(couch, [pad])
    couch.tap(pad, "down", "left", "south", "right", "south", "left", "south", "start", "south")
    couch.tap(pad, "back", "east", "east")
    assert isinstance(couch.top, TitleScreen)
    assert join(couch, [pad]).party.entrants[0].name == "Ba"


def test_a_handicap_changes_only_that_runner_and_bots_fill_the_rest(couch):
    pad = couch.plug()
    join(couch, [pad])
    couch.tap(pad, "down", "down", "down", "right", "south", "start", "south")
    game = couch.round.game
    usual = game.setup.rules.runner.hp
    assert [game.world.health[seat].hp - usual for seat in range(4)] == [2, 0, 0, 0]
    assert [seat.player for seat in game.setup.seats] == ["human", *["normal"] * 3]


@pytest.mark.slow
def test_empty_seats_can_stay_empty(couch):
    pads = plug_in(couch, MIXED[:2])
    to_picker(couch, pads)
    menu = couch.focus(pads[0], "Bots")
    while menu.focused.value != "none":
        couch.tap(pads[0], "left")
    couch.choose(pads[0], "Start")
    assert len(couch.round.game.setup.seats) == 2


def test_those_who_are_ready_try_the_controls_while_others_choose(couch):
    pads = plug_in(couch, MIXED[:2])
    world = join(couch, pads).ring.world
    couch.tap(pads[0], "south")
    start = world.footing[0].cell
    couch.tap(pads[0], "right", "east")
    couch.frames(30)
    assert list(world.intents) == [0]
    assert world.footing[0].cell != start
    couch.tap(pads[0], "back")
    assert not world.in_play


@pytest.mark.slow
def test_quitting_a_round_leads_back_to_the_same_seats(couch):
    pads = plug_in(couch, IDENTICAL)
    to_round(couch, pads)
    couch.tap(pads[2], "start")
    couch.choose(pads[2], "Quit", "Yes")
    couch.tap(pads[2], "east")
    assert isinstance(couch.top, LobbyScreen)
    assert [seats_moved_by(couch, pad) for pad in pads] == [[0], [1], [2], [3]]


def test_escape_leaves_a_lobby_whose_pads_have_been_put_down(couch):
    join(couch, plug_in(couch, MIXED[:2]))
    couch.tap(None, "escape")
    assert isinstance(couch.top, TitleScreen)


@pytest.mark.slow
@pytest.mark.parametrize("vendors", [MIXED[:2], IDENTICAL[:2]])
def test_the_play_command_seats_pads_in_order_and_then_the_keyboard(couch, vendors):
    pads = plug_in(couch, vendors)
    couch.start(setup_of("cave", "human,easy,human,human"))
    assert [seats_moved_by(couch, hand) for hand in (*pads, None)] == [[0], [2], [3]]


def test_the_play_command_gives_a_late_pad_to_the_seat_that_it_asked_for(couch):
    couch.play(setup_of("cave", "human,human,human"))
    couch.frames()
    assert [one.name for one in couch.app.party.missing()] == ["Player 3"]
    assert seats_moved_by(couch, couch.plug()) == [2]
