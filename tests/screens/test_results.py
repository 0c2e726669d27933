"""The scoreboard, the podium and the solo score."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.match.cup import Cup, Standings
from game.match.result import RunnerResult
from game.match.round import Round
from game.rules.outcome import Cause
from game.scenery.library import scenery_of
from game.screens.results.cup import CupFlow
from game.screens.results.cup_score import CupScore, ranks
from game.screens.results.highlight import HighlightScreen
from game.screens.results.outcomes import outcome_blits, outcome_of
from game.screens.results.podium import PodiumScreen
from game.screens.results.results import ResultsScreen
from game.screens.results.row import FLIGHT, OUTCOME
from game.screens.results.score import rolled
from game.screens.results.steps import steps_for
from game.screens.results.trays import TRAY, crown_tray
from game.screens.results.verdict import NO_PRESS_SECONDS
from game.screens.rounds.round import RoundScreen
from game.screens.seating.command_line import seat_party
from game.view import text
from game.view.cast import CAST, Identity
from game.view.scenery_icons import icon_of
from game.view.style import WIDTH
from tools.couch import FOUR_BOTS, FRAME, setup_of

APART = dict(enumerate(range(4)))
PAIRS = dict(enumerate((0, 1, 0, 1)))
NAMES = ["Ann", "Bo", "Cy", "Di"]


def in_teams(setup, teams):
    seats = (replace(seat, team=teams[number]) for number, seat in enumerate(setup.seats))
    return replace(setup, seats=tuple(seats))


def to_scoreboard(couch, needed, seats=FOUR_BOTS, teams=APART, names=NAMES, wins=0):
    """Everyone had so many wins before the round."""
    setup = in_teams(setup_of("cave", seats), teams)
    cup, party = Cup(setup, [setup.ground], needed), seat_party(setup.seats, couch.app.devices)
    cup.wins = [wins] * len(setup.seats)
    for entrant, name in zip(party.entrants, names, strict=False):
        entrant.name = name
    CupFlow(couch.app, cup, party).begin()
    game = couch.round.game
    game.play()
    couch.round.skipping = True
    couch.until(lambda: isinstance(couch.top, ResultsScreen), FRAME)
    return game


def score_of(wins, needed, before=(0, 0, 0, 0)):
    none = (0, 0, 0, 0)
    return CupScore(Standings(before, none, none), Standings(wins, none, none), needed)


@pytest.mark.parametrize(
    ("wins", "needed", "teams", "news"),
    [
        ((1, 0, 0, 0), 3, APART, ""),
        ((0, 0, 0, 0), 1, APART, ""),
        ((4, 0, 0, 0), None, APART, ""),
        ((0, 2, 1, 0), 3, APART, "Match point for Bo!"),
        ((2, 2, 1, 0), 3, APART, "Double match point!"),
        ((2, 2, 2, 0), 3, APART, "Triple match point!"),
        ((2, 2, 2, 2), 3, PAIRS, "Next win takes the cup!"),
        ((2, 2, 3, 0), 3, APART, "The cup goes to Cy!"),
    ],
)
def test_match_point_and_the_cup_are_called_out(wins, needed, teams, news):
    assert score_of(wins, needed).news(NAMES, teams) == news


def test_rows_go_by_place_and_teammates_stay_together():
    assert ranks([2, 4, 1, 2], APART) == [(1, 2), (3, 4), (0, 1), (2, 2)]
    assert ranks([1, 1, 1, 1], PAIRS) == [(0, None), (2, None), (1, None), (3, None)]


@pytest.mark.parametrize("teams", [(0, 1, 0, 1), (0, 0, 0, 1), (0, 1, 1, 2)])
def test_a_team_shares_a_place_whoever_made_its_knockouts(teams):
    setup = in_teams(setup_of("minecart"), teams)
    cup, game = Cup(setup, [setup.ground], 1), Round(setup)
    game.play()
    cup.score(game)
    for seat, deeds in enumerate(cup.deeds):
        deeds["knockouts"] = 2**seat
    places = set(zip(teams, cup.places(), strict=True))
    assert sorted(place for _, place in places) == list(range(1, len(set(teams)) + 1))
    assert cup.places()[game.result.winner] == 1


@pytest.mark.parametrize("needed", range(1, 10))
def test_there_is_a_slot_for_each_win_needed_and_they_fit_the_tray(couch, needed):
    tray = crown_tray(score_of((needed, 0, 0, 0), needed, before=(needed - 1, 0, 0, 0)), 0)
    slots = [image.get_rect(topleft=corner) for image, corner in tray.still]
    assert (len(slots), len(tray.held)) == (needed, needed - 1)
    assert slots[-1].collidepoint(tray.new)
    assert all(TRAY.inflate(2, 0).contains(slot) for slot in slots)


def test_wins_without_end_share_one_slot(couch):
    tray = crown_tray(score_of((40, 0, 0, 0), None, before=(39, 0, 0, 0)), 0)
    assert tray.held == [tray.new]


def test_every_way_of_going_out_has_a_pose_and_a_picture_and_shows_its_culprit(couch):
    game = Round(setup_of("truck", "idle,idle"))
    result = replace(game.play(), winner=1)
    identities = [Identity("Wolfeschlegelste", character) for character in CAST]
    portrait = CAST[1].sprites["portrait"].frames[0]
    for cause, culprit in product(Cause, (None, 0, 1)):
        game.result = replace(result, runners=(RunnerResult(0, 1, cause, culprit),) * 2)
        outcome = outcome_of(game, 0)
        assert outcome.pose in CAST[0].sprites
        assert (outcome.picture is icon_of(scenery_of("", "truck"), "fate")) == (
            cause in (Cause.CHASER, Cause.CART)
        )
        images = [image for image, _ in outcome_blits(outcome, identities, OUTCOME)]
        assert (portrait in images) == (culprit == 1)


def test_the_crown_lands_with_its_sound_and_the_winner_climbs_within_two_seconds(couch):
    game = to_scoreboard(couch, needed=2)
    board, heard = couch.top, {}
    couch.app.mixer.play = lambda sound, pan=0: heard.setdefault(sound, board.seconds)
    couch.until(lambda: board.settled, FRAME)
    assert board.seconds < 2
    assert heard["score_win"] == pytest.approx(FLIGHT.end, abs=FRAME)
    assert [seat for seat, row in enumerate(board.rows) if row.tray.new] == game.winners()
    assert board.rows[game.result.winner].after == (0, 1)
    assert board.news == f"Match point for {NAMES[game.result.winner]}!"


def test_a_press_finishes_the_move_and_only_a_later_one_leads_on(couch):
    to_scoreboard(couch, needed=2)
    board = couch.top
    couch.tap(None, "south")
    assert board.seconds < NO_PRESS_SECONDS
    couch.until(lambda: board.seconds >= NO_PRESS_SECONDS, FRAME)
    couch.tap(None, "south")
    assert board.seconds >= board.move_seconds
    couch.tap(None, "south", "south", "south")
    assert couch.top is board
    couch.until(lambda: board.settled)
    couch.tap(None, "south")
    assert isinstance(couch.top, RoundScreen)


def test_the_mouse_alone_gets_from_the_highlight_to_a_rematch(couch):
    couch.play(setup_of("minecart"), wins_needed=1).game.play()
    couch.until(lambda: isinstance(couch.top, HighlightScreen))
    couch.click((300, 200))
    for screen in (ResultsScreen, PodiumScreen):
        assert isinstance(couch.top, screen)
        couch.click((300, 200))
        assert couch.top.seconds >= couch.top.move_seconds
        couch.until(lambda: couch.app.pointer.hints)
        couch.click(couch.app.pointer.hints[0][0].center)
    assert isinstance(couch.top, RoundScreen)


@pytest.mark.parametrize(
    ("places", "teams", "steps"),
    [
        ((1,), APART, [(1, [0])]),
        ((4, 3, 2, 1), APART, [(2, [2]), (1, [3]), (3, [1]), (4, [0])]),
        ((2, 1, 2, 4), APART, [(2, [0, 2]), (1, [1]), (4, [3])]),
        ((2, 2, 2, 1), APART, [(2, [0, 1, 2]), (1, [3])]),
        ((2, 1, 2, 2), PAIRS, [(2, [0, 2, 3]), (1, [1])]),
    ],
)
def test_equals_share_a_step_and_every_step_is_on_the_screen(places, teams, steps):
    found = steps_for(places, teams)
    assert [(step.place, step.seats) for step in found] == steps
    assert found[0].left >= 0
    assert found[-1].left + found[-1].width <= WIDTH


@pytest.mark.parametrize(
    ("seats", "teams"), [("hard", APART), ("hard,idle", APART), (FOUR_BOTS, (0, 0, 0, 1))]
)
def test_long_names_are_never_cut_short_in_the_longest_cup(couch, monkeypatch, seats, teams):
    cut, placed = set(), text.place

    def watched(words, box, colour, align, font):
        if text.width_of(words, font) > box[2]:
            cut.add(words)
        return placed(words, box, colour, align, font)

    names = ["W" * 16, "漢字" * 8, "Щ" * 16, "Mmmmmmm Wwwwwwww"]
    monkeypatch.setattr(text, "place", watched)
    monkeypatch.setattr(RoundScreen, "draw", lambda *_: None)
    to_scoreboard(couch, 9, seats, teams, names, wins=8)
    couch.until_on(ResultsScreen)
    couch.tap(None, "south")
    couch.until_on(PodiumScreen)
    assert cut == set()


def test_with_flashes_off_the_podium_has_no_fireworks(couch):
    to_scoreboard(couch, needed=1)
    couch.until_on(ResultsScreen)
    couch.tap(None, "south")
    couch.until_on(PodiumScreen)
    pictures = set()
    for flashes in (True, False):
        couch.app.comfort = replace(couch.app.comfort, flashes=flashes)
        couch.top.draw(couch.app.surface)
        pictures.add(pygame.image.tobytes(couch.app.surface, "RGB"))
    assert len(pictures) == 2


def test_a_figure_spins_only_its_digits_and_ends_as_itself():
    assert rolled("0:23.45", 0.5, turn=1)[:3] == "0:2"
    assert rolled("0:23.45", 0.5, turn=1) != rolled("0:23.45", 0.5, turn=2)
    assert rolled("0:23.45", 1, turn=1) == "0:23.45"
    assert rolled("Did not finish", 0, turn=1) == "Did not finish"
