"""The source's rules, and then ours."""

import pytest

from game.campaigns.heist import enemy, turn
from game.campaigns.heist.board import Piece, RunMark, TurnPhase
from game.campaigns.heist.cards import ASSETS, BOX, CARDS, CardKind
from game.campaigns.heist.deck import STARTERS, starter
from game.rules.dice import Dice
from tests.campaigns.heist.tables import new_game, pieces, play, table


@pytest.mark.parametrize("deck", STARTERS)
def test_there_are_four_decks_of_the_right_sizes_and_kinds(deck):
    decks = new_game(deck=deck).board.by_deck()
    wanted = {
        "yours": (30, 40, {CardKind.CREW, CardKind.GEAR, *ASSETS, CardKind.SPECIAL}),
        "opposition": (20, 30, {CardKind.CHALLENGE, CardKind.SPECIAL}),
        "objectives": (6, 6, {CardKind.OBJECTIVE}),
        "enemy": (15, 20, {CardKind.CREW, CardKind.GEAR, *ASSETS}),
    }
    for name, (least, most, kinds) in wanted.items():
        assert least <= len(decks[name]) <= most
        assert {CARDS[key].kind for key in decks[name]} == kinds


def test_you_start_with_seven_cards_and_four_credits_and_the_enemy_with_one(monkeypatch):
    monkeypatch.setattr(turn, "advance", lambda board: None)
    board = turn.set_up(starter(STARTERS[0]), Dice(1))
    assert (len(board.hand), board.you.credits, board.enemy.credits) == (7, 4, 1)


def test_a_turn_has_seven_phases_in_order(monkeypatch):
    board, seen = table(hand=["titch"]), []

    def note(self, name, value):
        if name == "phase":
            seen.append(value)
        object.__setattr__(self, name, value)

    monkeypatch.setattr(type(board), "__setattr__", note, raising=False)
    play(board, "end", "credits", "run", "withdraw")
    assert seen[1:8] == list(TurnPhase)
    assert len(TurnPhase) == 7


def test_the_enemy_readies_its_cards():
    board = table(his_crew=["miss-thorn"])
    board.enemy.crew[0].tired, board.enemy_drew = True, True
    assert not play(board, "end").enemy.crew[0].tired


def test_the_enemy_guards_the_objective_by_topping_up():
    board = table()
    board.guards, board.side_card = pieces(["geese"]), None
    play(board, "end")
    assert [guard.hidden for guard in board.guards] == [False, True, True]
    assert board.side_card.hidden


def test_the_enemy_gains_one_credit_or_plays_its_top_card_free_by_turns():
    board = table(his_crew=["miss-thorn"])
    board.enemy_drew = False
    board.enemy.pile.cards.append("mr-anvil")
    enemy.take_turn(board)
    assert (board.enemy.crew[-1].key, board.enemy.credits) == ("mr-anvil", 0)
    enemy.take_turn(board)
    assert (len(board.enemy.crew), board.enemy.credits) == (2, 1)


def test_an_enemy_with_no_crew_always_takes_a_card():
    board = table()
    board.enemy.pile.cards += ["barracks", "cuirass"]
    enemy.take_turn(board)
    enemy.take_turn(board)
    assert (board.enemy.pile.discards, board.enemy.assets[0].key) == (["cuirass"], "barracks")


def test_the_enemys_cards_make_a_run_harder():
    board = table(his_crew=["miss-thorn"])
    board.enemy_drew, board.enemy.assets = False, pieces(["barracks"])
    board.enemy.pile.cards.append("blunderbuss")
    enemy.take_turn(board)
    assert board.route[-1].key == "miss-thorn"
    assert board.strength(board.route[-1]).attack == CARDS["miss-thorn"].stats.attack + 2 + 1


def test_an_objective_is_played_one_turn_and_revealed_the_next():
    board = new_game().board
    assert board.objective.hidden and not board.guards and "run" not in turn.choices(board)
    assert not play(board, "end", "hand:0").objective.hidden


def test_an_objective_has_three_face_down_guards_and_one_beside_it():
    board = play(new_game().board, "end", "hand:0")
    assert [one.hidden for one in (*board.guards, board.side_card)] == [True] * 4


@pytest.mark.parametrize(("choice", "credits", "cards"), [("credits", 14, 2), ("refill", 10, 8)])
def test_you_gain_four_credits_or_refill_to_seven(choice, credits, cards):
    board = table(hand=["titch"], his_crew=["miss-thorn"])
    play(board, "end", choice)
    assert (board.you.credits, len(board.hand)) == (credits, cards)


def test_refresh_readies_your_cards_and_draws_one():
    board = table()
    board.you.assets = pieces(["laundrette"], tired=True)
    play(board, "end", "credits")
    assert (board.you.assets[0].tired, len(board.hand)) == (False, 1)


def test_legwork_deploys_crew_contacts_and_locations_at_their_price():
    board = play(table(hand=["titch", "the-fence", "laundrette"]), "hand:0", "hand:0", "hand:0")
    assert [one.key for one in board.you.crew] == ["tusk", "titch"]
    assert [one.key for one in board.you.assets] == ["the-fence", "laundrette"]
    assert board.you.credits == 10 - 1 - 1 - 3


def test_legwork_plays_and_swaps_gear():
    board = table(crew=["tusk+brolly", "titch"], hand=["crowbar", "sledge"])
    play(board, "hand:0>crew:1", "gear:0>crew:1", "hand:0>crew:1")
    assert [one.gear for one in board.you.crew] == ["crowbar", "sledge"]
    assert board.you.pile.discards == ["brolly"]


def test_legwork_uses_a_contact_or_location_once_a_turn():
    board = table()
    board.you.assets = pieces(["the-forger"])
    play(board, "asset:0")
    assert (board.you.credits, board.pooled.tech) == (9, 1)
    assert "asset:0" not in turn.choices(board)


def test_legwork_plays_specials_and_discards_them():
    board = play(table(hand=["dynamite"]), "hand:0")
    assert (board.pooled.attack, board.you.pile.discards) == (8, ["dynamite"])
    assert play(board, "end").pooled.attack == 4


def test_what_you_cannot_afford_is_not_offered():
    board = table(hand=["tusk"])
    board.you.credits = 4
    assert turn.choices(board) == ["run", "end"]


def test_there_is_one_run_a_turn():
    assert play(table(), "run", "withdraw").turn == 2


def test_at_the_end_you_discard_to_seven_and_add_a_time_token():
    board = play(table(hand=["titch"] * 9), "end", "hand:0")
    assert (board.phase, board.time) == (TurnPhase.END, 1)
    play(board, "hand:0")
    assert (board.you.pile.discards, board.time) == (["titch"] * 2, 2)


def test_no_time_token_goes_on_a_face_down_job():
    board = turn.set_up(starter("front-door"), Dice(1))
    assert board.objective.hidden
    while board.turn == 1:
        play(board, turn.choices(board)[-1])
    assert (board.job_is_open, board.time) == (True, 0)


def test_five_tokens_on_one_objective_lose_the_game():
    board = table()
    board.time = 3
    assert not play(board, "end", "credits").over
    assert play(board, "end").over and not board.won


def test_guards_that_are_not_challenges_are_bluffs():
    board = play(table(guards=["ambush"], purse=9), "run")
    assert (board.guards[0].mark, board.you.crew[0].wounds) == (RunMark.BLUFF, 0)
    assert (board.enemy.credits, board.run.alarm) == (9, False)


def test_a_side_special_that_is_affordable_and_legal_is_played_against_you():
    board = play(table(side="ambush", purse=1), "run")
    assert (board.side_card.mark, board.you.crew[0].wounds, board.enemy.credits) == ("played", 2, 0)


@pytest.mark.parametrize(("side", "purse"), [("ambush", 0), ("bailiffs", 5), ("geese", 5)])
def test_any_other_side_card_is_discarded(side, purse):
    board = play(table(side=side, purse=purse), "run")
    assert (board.side_card.mark, board.enemy.credits) == (RunMark.WASTED, purse)
    assert side in play(board, "withdraw").opposition.discards


def test_the_enemy_boosts_each_revealed_challenge_that_it_can_pay_for():
    board = table(crew=["tusk+sledge"], guards=["night-porter"] * 3, purse=2)
    play(board, "run", "on", "on")
    assert ([guard.boosted for guard in board.guards], board.enemy.credits) == ([1, 1, 0], 0)


def test_a_challenge_is_boosted_once():
    board = table(guards=["time-lock"], purse=5)
    enemy.boost(board, board.guards[0])
    enemy.boost(board, board.guards[0])
    assert (board.enemy.credits, board.guards[0].health) == (4, 9)


def test_pooled_skills_slip_past_and_the_challenge_stays():
    board = play(table(crew=["mrs-moth", "titch"], guards=["guard-dog"]), "run")
    assert (board.guards[0].mark, board.run.alarm) == (RunMark.SLIPPED, False)
    assert play(board, "withdraw").guards[0] == Piece("guard-dog")


def test_the_first_failure_raises_the_alarm_and_ends_slipping():
    board = table(crew=["the-vicar+sledge"], guards=["tripwires", "night-porter"])
    play(board, "run", "on")
    assert board.run.alarm and board.guards[1].mark is RunMark.DOWN


def test_fights_are_simultaneous_and_you_choose_who_takes_the_damage():
    board = play(table(crew=["tusk", "big-enid"], guards=["guard-dog"]), "run")
    assert (board.guards[0].mark, turn.choices(board)) == (RunMark.DOWN, ["crew:0", "crew:1"])
    assert [one.wounds for one in play(board, "crew:0").you.crew] == [4 - 1, 0]


def test_damage_beyond_a_body_falls_on_someone_else():
    board = play(table(crew=["titch+sledge", "big-enid"], guards=["furnace"]), "run", "crew:0")
    assert [one.wounds for one in board.you.crew] == [3, 2]
    assert {"titch", "sledge"} <= set(play(board, "withdraw").you.pile.discards)


def test_a_challenge_that_survives_ends_the_run_and_damage_lasts():
    board = play(table(guards=["time-lock"]), "run")
    assert board.run.took_it is False
    play(board, "home")
    assert (board.guards[0].wounds, board.you.crew[0].wounds) == (4 - 1, 2 - 1)


def test_lying_low_heals_and_misses_the_run():
    board = table(crew=["tusk", "titch"])
    board.you.crew[0].wounds = 3
    assert (play(board, "crew:0").you.crew[0].wounds, board.pooled.attack) == (1, 1)


def test_a_newcomer_to_a_full_crew_takes_over_a_place_and_its_gear():
    board = play(table(crew=["titch+sledge"] * 3, hand=["tusk"]), "hand:0>crew:1")
    assert (board.you.crew[1].keys, board.you.pile.discards) == (["tusk", "sledge"], ["titch"])


def test_an_empty_deck_reshuffles():
    pile = table().opposition
    pile.cards, pile.discards = [], ["geese", "furnace"]
    assert {pile.draw(), pile.draw()} == {"geese", "furnace"}


def test_objectives_bring_reputation_and_seventy_five_wins():
    board = play(table(), "run", "on", "on", "home")
    assert (board.reputation, board.time, board.guards, board.over) == (10, 0, [], False)
    board = table()
    board.objectives.discards = ["spare-crown", "old-master"]
    assert play(board, "run", "on", "on", "home").won


def test_no_game_opens_on_one_of_the_three_hardest_jobs():
    openers = {new_game(seed).board.objective.key for seed in range(40)}
    assert openers == set(list(BOX.objectives)[:3])
