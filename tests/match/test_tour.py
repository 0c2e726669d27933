import pytest

from game.match.attempt import Attempt
from game.match.round import Round
from game.match.setup import HUMAN, Seat
from game.match.tour import load_tour
from game.tiled.shelf import SHELF

EVENTS = load_tour().events


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2])
def test_every_event_can_be_started_by_one_player_or_two(players):
    for event in EVENTS:
        attempt = Attempt(event, [Seat(HUMAN)] * players, seed=1)
        game = Round(attempt.setup(SHELF))
        game.step()
        assert not attempt.is_decided(game)
        assert len({game.world.teams[seat] for seat in attempt.seats}) == 1
