from game.core.events import Event, Happening
from game.match.balance import Balance
from game.match.round import Round
from game.rules.abilities import Ability
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause, End
from tests.scenario import RULES, A, B, race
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


def test_the_figures_are_shares_of_the_rounds_and_of_those_who_went_out():
    home = race("= = = = / . B . . / A . . .")
    crushed, both_crushed = race("B . . . / . . . . / A . . ."), race("A B . .")
    crushed.world.health[A].hp = 0
    for runner in (A, B):
        both_crushed.place(runner, (runner, -100))
    balance, plays = Balance(home.game.setup), (home, crushed, both_crushed)
    for play in plays:
        balance.play(play.game)
    seconds = [play.result.ticks / TICKS_PER_SECOND for play in plays]
    assert balance.seconds() == seconds
    assert balance.first_out_seconds() == [seconds[0], *[1 / TICKS_PER_SECOND] * 2]
    assert balance.wins_by_seat() == [0, 2 / 3]
    assert balance.endings() == dict.fromkeys(End, 1 / 3) | {End.DUEL: 0}
    assert balance.causes() == {Cause.CHASER: 2 / 3, Cause.WEAPON: 1 / 3}
    assert "Seat wins  seat 0 0%, seat 1 67%\nSkill wins human 67%" in balance.report()


def test_a_holder_counts_once_a_round_and_a_use_every_time(monkeypatch):
    game, weapon = race("= = = = / . B . . / A . . .").game, RULES.weapons[0]
    balance, play = Balance(game.setup), game.play
    taken = [Event(Happening.PICKED_UP, 0, 0, one, detail=weapon.name) for one in (A, A, B)]
    used = [Event(Happening.ATTACKED, 0, 0, A, detail=weapon.name)] * 3
    rushed = [Event(Happening.USED_ABILITY, 0, 0, B, detail=Ability.RUSH)] * 2
    monkeypatch.setattr(game, "play", lambda watch: watch(taken + used + rushed) or play())
    balance.play(game)
    rows = [line.split() for line in balance.report().splitlines()]
    assert [weapon.name, "2", "3", "50%"] in rows
    assert [weapon.kind, "2", "3", "50%"] in rows
    assert [Ability.RUSH, "1", "2", "100%"] in rows
