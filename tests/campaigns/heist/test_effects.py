import pytest

from game.campaigns.heist import effects, enemy, turn
from game.campaigns.heist.cards import BOX, CARDS, Effect
from tests.campaigns.heist.tables import pieces, play, table


def cast(key, **layout):
    return play(table(hand=[key], **layout), "hand:0")


def suffer(key, **layout):
    return play(table(side=key, purse=2, **layout), "run")


def test_every_effect_has_a_rule_a_card_and_a_test():
    assert set(effects.RULES) == {effect for card in CARDS.values() for effect in card.effects}
    assert all(f"test_{effect}" in globals() for effect in Effect)


def test_credits():
    assert cast("sure-thing").you.credits == 13


def test_draw():
    assert len(cast("blueprints").hand) == 1


def test_heal():
    board = table(crew=["tusk", "titch"], hand=["strong-tea"])
    board.you.crew[0].wounds, board.you.crew[1].wounds = 4, 1
    assert [one.wounds for one in play(board, "hand:0").you.crew] == [1, 0]


def test_scout():
    board = table()
    board.you.assets = pieces(["inside-mole"])
    assert [guard.hidden for guard in play(board, "asset:0").guards] == [False, False, True]


def test_drain():
    board = cast("tax-demand", purse=2)
    board.enemy.assets = pieces(["loan-shark"])
    enemy.use_assets(board)
    assert (board.enemy.credits, board.you.credits) == (0, 10 - 1 - 1)


def test_decoy():
    board = cast("hoax-call", his_crew=["miss-thorn", "mr-anvil"])
    assert [foe.key for foe in board.route[3:]] == ["miss-thorn"]


def test_wound():
    board = table(hand=["banana-skin"] * 2, his_crew=["miss-thorn"])
    assert play(board, "hand:0").enemy.crew[0].health == 1
    assert play(board, "hand:0").enemy.pile.discards == ["miss-thorn"]
    assert suffer("ambush", crew=["titch", "tusk"]).you.crew[1].wounds == 2


def test_disarm():
    board = suffer("bailiffs", crew=["tusk+sledge"])
    assert (board.you.crew[0].gear, board.you.pile.discards) == (None, ["sledge"])


def test_raid():
    board = table(hand=["tax-demand"])
    board.enemy.assets = pieces(["barracks", "the-mint"])
    assert play(board, "hand:0").enemy.pile.discards == ["the-mint"]


def test_delay():
    board = table(hand=["stopped-clock"] * 2)
    board.time = 3
    assert play(board, "hand:0").time == 2
    assert "hand:0" not in turn.choices(board)


def test_hurry():
    assert suffer("early-van").time == 2
    board = table(side="early-van", purse=2)
    board.time = 4
    assert play(board, "run").time == 4


def test_alarm():
    board = suffer("tip-off", crew=["the-vicar+sledge"], guards=["night-porter"])
    assert board.run.alarm and board.guards[0].wounds


def test_an_edge_helps_every_guard_for_the_turn():
    board = suffer("overtime", guards=["night-porter"])
    assert board.you.crew[0].wounds == CARDS["night-porter"].stats.attack + 1 + 1 - 1


@pytest.mark.parametrize("key", ["strong-tea", "hoax-call", "banana-skin", "tax-demand"])
def test_a_special_that_would_do_nothing_cannot_be_wasted(key):
    assert key in BOX.yours and "hand:0" not in turn.choices(table(hand=[key]))
