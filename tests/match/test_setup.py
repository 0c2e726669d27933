"""Seats, and what each starts a round with."""

from dataclasses import replace

import pytest

from game.errors import BadInputError
from game.match.round import Round
from game.match.setup import HUMAN, IDLE, Seat, opposed, parse_seats
from game.rules.outcome import Cause, End
from game.rules.weapons import Item
from tests.grounds import round_on
from tests.scenario import RULES, TURN, A, B, tuned

PAIRS = tuned(RULES, runner={"team_size": 2})


def seated(*seats, rules=RULES):
    return Round(replace(round_on("cave", rules=rules).setup, seats=seats))


def test_seats_are_read_whatever_their_case_and_spacing():
    assert parse_seats("Human, IDLE") == (Seat(HUMAN), Seat(IDLE))


def test_a_misspelt_seat_suggests_the_nearest():
    with pytest.raises(BadInputError, match=r'--seats: .*seat.*humna.*did you mean "human"'):
        parse_seats("humna")


@pytest.mark.parametrize(("count", "teams"), [(2, [0, 1]), (3, [0, 0, 1]), (4, [0, 0, 1, 1])])
def test_so_few_that_they_would_be_one_team_play_against_each_other(count, teams):
    game = seated(*opposed((Seat(IDLE),) * count, PAIRS), rules=PAIRS)
    assert list(game.world.teams.values()) == teams


def test_a_seat_may_start_with_a_weapon():
    weapon = RULES.weapons[0]
    assert seated(Seat(IDLE), Seat(IDLE, weapon=weapon.name)).world.items == {B: Item.new(weapon)}


def test_a_seat_that_starts_as_a_ghost_haunts_and_is_nobody_to_outlast():
    game = seated(Seat(IDLE), Seat(IDLE, ghost=True))
    for _ in range(TURN):
        game.step()
    assert (set(game.world.in_play), set(game.world.ghosts), game.result) == ({A}, {B}, None)
    standing = game.standing()
    ghost = standing.runners[B]
    assert (standing.end, ghost.out_tick, ghost.cause) == (End.NONE, 0, Cause.GHOST)
