"""Choosing runners, bots and teams in the lobby."""

from random import Random

import pytest

from game.match.replay import Replay
from game.match.round import Round
from game.screens.earning.unlocks import Unlocks
from game.screens.lobby.cup_setup import MODE_ROW, CupSetupScreen
from game.screens.lobby.lobby import BOXES, LobbyScreen
from game.screens.lobby.roster import Roster
from game.screens.lobby.vacant_card import BOT_ROWS
from game.screens.results.results import ResultsScreen
from game.view.cast import CAST
from game.view.layout import within
from tests.screens.steps import IDENTICAL, MIXED, join, plug_in, relaunch, together

TO_TEAM, TO_BOTS = ("down", "down"), ("up", "up", "south")


def start(couch, pads):
    together(couch, pads, "south")
    couch.tap(pads[0], "start", "south")
    return couch.round.game


def sides(game):
    return list(game.world.teams.values())


def test_one_choice_of_team_makes_it_two_against_two(couch):
    pads = plug_in(couch, MIXED[:2])
    join(couch, pads)
    couch.tap(pads[0], *TO_TEAM, "right")
    assert sides(start(couch, pads)) == [0, 0, 1, 1]


def test_a_player_takes_on_three_bots_and_the_cup_and_its_replay_agree(couch):
    pad = couch.plug()
    join(couch, [pad])
    couch.tap(pad, *TO_TEAM, "right", "down", "down", "south", "down", "right", "east")
    game = start(couch, [pad])
    assert sides(game) == [0, 1, 1, 1]
    game.play()
    assert game.winners() == [1, 2, 3]
    assert sides(Round(Replay.of(game).setup())) == [0, 1, 1, 1]
    couch.until_on(ResultsScreen)
    couch.tap(pad, "south")
    assert couch.round.game is not game
    assert sides(couch.round.game) == [0, 1, 1, 1]


def test_an_emptied_seat_makes_it_one_against_two_and_is_remembered(couch, home):
    pad = couch.plug()
    join(couch, [pad])
    couch.tap(pad, *TO_TEAM, "right", "down", "down", "south", "right", "east")
    assert sides(start(couch, [pad])) == [0, 1, 1]
    relaunch(couch, home)
    join(couch, [pad])
    assert sides(start(couch, [pad])) == [0, 1, 1]


@pytest.mark.parametrize(("bots", "expected"), [("easy", [0, 0, 1, 1]), ("none", [0, 1])])
def test_the_teams_variant_in_older_settings_still_pairs_the_seats(couch, bots, expected):
    with couch.app.settings.editing() as settings:
        settings.cup.variants, settings.cup.bots = ["teams"], bots
    pads = plug_in(couch, MIXED[:2])
    join(couch, pads)
    assert sides(start(couch, pads)) == expected


def test_the_roster_fits_above_the_ring_and_never_offers_the_locked(couch):
    roster = Roster(Unlocks(couch.app.profiles.value))
    assert roster.free([CAST[0]]) == list(CAST[1:])
    assert roster.box.collidelist(BOXES) == -1
    assert roster.box.bottom < 104


def test_the_mouse_alone_seats_a_typist_adds_a_bot_chooses_everything_and_starts(couch):
    with couch.app.settings.editing() as settings:
        settings.cup.bots = "none"
    couch.click_on("Play")
    lobby = couch.top
    couch.click(lobby.roster.cells[CAST[4]].center)
    couch.click(BOXES[2].center)
    couch.click(within(BOXES[3], BOT_ROWS[0]).center)
    couch.click(within(BOXES[3], BOT_ROWS[1]).center)
    for seat in (0, 2):
        couch.click(BOXES[seat].move(-50, 0).center)
    couch.click((320, 330))
    couch.until_maps_are_read()
    worlds = list(couch.top.menu.rows[MODE_ROW].options)
    couch.click(couch.top.pictures.modes.cards(worlds, "cave")["truck"].center)
    couch.click((470, 150))
    couch.click((260, 254))
    couch.click_on("Variants", "Tough")
    couch.right_click()
    couch.click_on("Start")
    game = couch.round.game
    assert couch.round.party.entrants[0].character == CAST[4]
    assert [seat.player for seat in game.setup.seats] == ["human", "human", "normal"]
    assert sides(game) == [0, 1, 0]
    assert (game.mode.name, game.setup.ground.name) == ("truck", "Roadworks")
    assert game.setup.rules.orders.turn_based and game.setup.rules.runner.hp == 16


@pytest.mark.slow
def test_four_pads_mashing_at_once_never_share_a_runner_or_a_seat(couch):
    pads, random, seen = plug_in(couch, IDENTICAL), Random(3), set()
    buttons = [*["up", "down", "left", "right"] * 3, "south", "south", "east", "back"]
    for frame in range(1500):
        # Mashers are never all ready at once, so every other turn begins in the picker.
        if frame % 100 == 0:
            couch.app.unwind(1)
            for device in couch.app.devices:
                device.release_all()
            couch.app.push(lobby := LobbyScreen(couch.app))
            if frame % 200:
                entrants = {seat: one.entrant for seat, one in lobby.players.items()}
                couch.app.push(CupSetupScreen(couch.app, entrants))
        for pad in pads:
            pad.set(random.choice(buttons), random.random() < 0.4)
        couch.frames(1, 0.1)
        seen.add(type(couch.top))
        if party := couch.app.party:
            assert len({one.character for one in party.entrants}) == len(party.entrants)
            held = [one.device for one in party.entrants if one.device]
            assert len(set(held)) == len(held)
    assert {LobbyScreen, CupSetupScreen} <= seen
