from game.core.events import Event, Happening
from game.match.balance import Balance
from game.match.round import Round
from tools.couch import FOUR_BOTS, setup_of


def test_a_weapon_held_by_a_winners_teammate_counts_as_a_winning_one(monkeypatch):
    setup = setup_of("cave", FOUR_BOTS, 1, "teams")
    game, balance = Round(setup), Balance(setup)
    play = game.play

    def play_with_everyone_armed(watch):
        watch([Event(Happening.PICKED_UP, runner=n, x=0, y=0, detail="stick") for n in range(4)])
        return play()

    monkeypatch.setattr(game, "play", play_with_everyone_armed)
    balance.play(game)
    assert balance.win_rate("stick") == 0.5
