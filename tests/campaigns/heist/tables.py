"""Tables laid out by hand."""

from game.campaigns.autoplay import bot_players, run_chase
from game.campaigns.frame import ChaseDue, Ending, Question, Style
from game.campaigns.heist import turn
from game.campaigns.heist.board import Piece, TurnPhase
from game.campaigns.heist.campaign import CAMPAIGN, deal
from game.campaigns.heist.deck import STARTERS, starter
from game.rules.dice import Dice
from game.tiled.shelf import SHELF

BLUFFS = ("tip-off", "bailiffs", "overtime")


def new_game(seed=1, style=Style.TABLE, deck=None):
    return deal(style, seed, bot_players(1), starter(deck or STARTERS[seed % len(STARTERS)]))


def pieces(keys, **fields):
    """A key may be followed by "+" and its gear."""
    parts = (key.partition("+") for key in keys)
    return [Piece(key, gear=gear or None, **fields) for key, _, gear in parts]


def table(crew=("tusk",), guards=(), side="geese", hand=(), his_crew=(), purse=0):
    """In the legwork phase. Any guard that is not named is a bluff."""
    board = turn.set_up(starter(STARTERS[0]), Dice(1))
    board.phase, board.objective, board.time = TurnPhase.LEGWORK, Piece("petty-cash"), 1
    board.you.crew, board.hand, board.you.credits = pieces(crew), list(hand), 10
    board.guards = pieces((*guards, *BLUFFS)[:3], hidden=True)
    board.side_card = Piece(side, hidden=True)
    board.enemy.crew, board.enemy.assets, board.enemy.credits = pieces(his_crew), [], purse
    board.enemy.pile.discards.clear()
    return board


def play(board, *keys):
    for key in keys:
        assert key in turn.choices(board)
        turn.choose(board, key)
    return board


def take(state, step, policy=CAMPAIGN.advise):
    if isinstance(step, ChaseDue):
        CAMPAIGN.chased(state, run_chase(CAMPAIGN.chase(state, SHELF)))
    elif isinstance(step, Question):
        CAMPAIGN.choose(state, policy(state, step))


def steps(state, policy=CAMPAIGN.advise):
    """Plays to the end, yielding each step before it is taken."""
    while not isinstance(step := CAMPAIGN.step(state), Ending):
        yield step
        take(state, step, policy)
    yield step


def at_random(seed):
    dice = Dice(seed)
    return lambda state, question: dice.pick(question.options).key
