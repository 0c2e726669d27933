from dataclasses import replace

import pytest

from game.ai.traits import load_traits
from game.core.command import DROP, LEFT, NOTHING, RIGHT, UP
from game.core.harm import put_out
from game.errors import BadInputError
from game.match.attempt import Attempt
from game.match.goals import MEASURES, Reading, goal_in_words
from game.match.rivals import load_rivals
from game.match.round import Round
from game.match.setup import HUMAN, IDLE, Seat
from game.match.tour import Entry, Kind, TourEvent, load_tour
from game.match.tour_tries import try_event
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause
from game.rules.schema import check
from game.tiled.shelf import SHELF

TOUR = load_tour()
EVENTS = {event.title: event for event in TOUR.events}
ARENA = TourEvent(
    "Sparring",
    "mine",
    Kind.ARENA,
    "",
    ("minecart/1-crossroads", "minecart/2-roundabout"),
    to_pass={"win": 1},
    goals=({"shoves": 2}, {"parries": 1}, {"hp_lost": 2}),
    rivals=(Entry("Dash", IDLE), Entry("Boggs", IDLE), Entry("Roxy", IDLE)),
)


def attempt_at(event, players=1, **changes):
    return Attempt(replace(event, **changes), [Seat(HUMAN)] * players, seed=1)


def play_round(attempt, out, **deeds):
    """The seats in `out` go out at once, and the first player is credited with the deeds."""
    game = Round(attempt.setup(SHELF))
    game.deeds[0].update(deeds)
    for seat in out:
        put_out(game.world, seat, Cause.CART)
    while not attempt.is_decided(game):
        game.step()
    return attempt.judge(game)


def test_the_tour_has_every_kind_of_event_and_each_world_ends_in_its_rivals_showdown():
    assert len(EVENTS) == len(TOUR.events) >= 24
    assert {event.kind for event in TOUR.events} == set(Kind)
    showdowns = [TOUR.events_in(world)[-1] for world in TOUR.worlds]
    assert all(one.kind is Kind.SHOWDOWN and not one.optional for one in showdowns)
    assert all(one.to_pass == {"win": 1} for one in showdowns)
    assert [one.rivals[0].name for one in showdowns] == list(load_rivals())


def test_every_measure_is_used_and_every_goal_has_words():
    terms = [term for one in TOUR.events for term in (*one.to_pass.items(), *one.goal_terms)]
    assert {name for name, _ in terms} == MEASURES.keys()
    assert all(goal_in_words(*term) for term in terms)
    assert all(len(set(event.goal_words)) == 3 for event in TOUR.events)


def test_a_misspelt_goal_is_named():
    data = {"title": "T", "world": "cave", "kind": "Race", "about": "", "maps": ["random"]}
    data |= {"to_pass": {"wn": 1}, "goals": [{"win": 1}] * 3}
    with pytest.raises(BadInputError, match='unknown goal "wn"; did you mean "win"'):
        check(TourEvent, data, "tour.toml")


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_every_round_of_every_event_can_be_set_up_for_one_player_or_two(players):
    for event in TOUR.events:
        assert {entry.skill for entry in event.rivals} <= load_traits().skills.keys()
        for name in event.maps:
            attempt = attempt_at(event, players, maps=(name,))
            game = Round(attempt.setup(SHELF))
            assert not attempt.is_decided(game)
            assert len({game.world.teams[seat] for seat in attempt.seats}) == 1


@pytest.mark.slow
def test_no_event_is_passed_by_doing_nothing():
    passed = [one.title for one in TOUR.events if try_event(one, Seat(IDLE), [1], SHELF).passes]
    assert passed == []


def test_stars_are_earned_only_by_passing():
    won, lost = attempt_at(ARENA), attempt_at(ARENA)
    play_round(won, out=[1, 2, 3], shoves=2)
    play_round(lost, out=[0], shoves=2)
    assert (won.passed, won.stars) == (True, {0, 2})
    assert (lost.is_over, lost.passed, lost.stars) == (True, False, set())


def test_goals_show_their_progress():
    attempt = attempt_at(ARENA)
    game = Round(attempt.setup(SHELF))
    game.deeds[0]["shoves"] = 1
    game.world.health[0].hp -= 3
    assert attempt.goals(game) == [
        Reading("Land 2 shoves", "1/2", met=False, broken=False),
        Reading("Parry a shove", "", met=False, broken=False),
        Reading("Lose 2 HP at most", "3/2", met=False, broken=True),
    ]


def test_a_series_takes_its_maps_in_turn_and_keeps_the_stars_of_the_rounds_won():
    attempt, grounds = attempt_at(ARENA, wins=2), []
    for out, deeds in (([1, 2, 3], {"shoves": 2}), ([0], {"parries": 1}), ([1, 2, 3], {})):
        assert not attempt.is_over
        grounds.append(attempt.setup(SHELF).ground.name)
        play_round(attempt, out, **deeds)
    assert grounds == ["Crossroads", "Roundabout", "Crossroads"]
    assert (attempt.passed, attempt.stars) == (True, {0, 2})


def test_an_ally_cannot_pass_an_event_for_a_player_who_is_out():
    attempt = attempt_at(ARENA, ally=Entry("Cinder", IDLE), rivals=ARENA.rivals[:2])
    assert [seat.team for seat in attempt.setup(SHELF).seats] == [0, 0, 1, 1]
    assert not play_round(attempt, out=[0, 2, 3]).passed


def test_a_second_player_takes_the_last_rivals_seat_and_can_pass_for_both():
    attempt = attempt_at(ARENA, players=2)
    assert [entry.name for entry in attempt.entries] == ["Dash", "Boggs"]
    assert [seat.handicap for seat in attempt.setup(SHELF).seats] == [0, 0, 2, 2]
    assert play_round(attempt, out=[0, 2, 3]).passed


def test_two_players_face_tougher_rivals_in_a_race_than_in_an_arena():
    attempt = attempt_at(ARENA, players=2, maps=("tour/first-steps",))
    assert [seat.handicap for seat in attempt.setup(SHELF).seats] == [0, 0, 5, 5]


def test_a_survival_goes_on_for_its_stars_and_is_passed_by_someone_who_then_goes_out():
    event = EVENTS["Last Train"]
    attempt = attempt_at(event)
    game = Round(attempt.setup(SHELF))
    game.world.tick = event.to_pass["survive"] * TICKS_PER_SECOND
    assert not attempt.is_decided(game)
    put_out(game.world, 0, Cause.CART)
    assert attempt.is_decided(game)
    assert attempt.judge(game).passed


PRESSES = {"u": UP, "l": LEFT, "r": RIGHT, "x": DROP}
SOLUTIONS = [
    ("Stepping Stones", "uu rr uu ul ru uu uu ul ru uu", {0, 1}),
    ("Stepping Stones", "uu lr lu xur lu ru lu uu ur lr uu", {0, 2}),
    ("Access Denied", "ur ur ul lu ll uu xur ru uu ul rr xur uu uu uu ll lu uu", {0, 1, 2}),
    ("Safecracker", "uu ll uu uu rl uu ur uu lu ur uu lu uu ru lr lu ur ul uu", {0, 1}),
    ("Safecracker", "uu lr uu xll ur lu ur rr ur uu uu ul xru ul ul uu ul ul ur uu", {0, 2}),
]


@pytest.mark.parametrize(("title", "turns", "stars"), SOLUTIONS)
def test_every_star_of_a_puzzle_has_a_solution(title, turns, stars):
    attempt = attempt_at(EVENTS[title])
    game = Round(attempt.setup(SHELF))
    for number, orders in enumerate(turns.split(), 1):
        for letter in orders:
            game.step({0: PRESSES[letter]})
            game.step({0: NOTHING})
        while game.world.turn.number == number and not attempt.is_decided(game):
            game.step()
    attempt.judge(game)
    assert attempt.stars == stars
