"""The normal bot. It builds the best crew that it can, and runs when the odds beat the clock."""

from game.campaigns.heist import legwork, run, turn
from game.campaigns.heist.board import Board, Piece, TurnPhase
from game.campaigns.heist.cards import (
    ASSETS,
    CARDS,
    NO_STATS,
    SKILLS,
    Card,
    CardKind,
    Effect,
    Stats,
)
from game.campaigns.heist.chances import best_carrier, chance
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.forecast import forecast
from game.campaigns.heist.getaway import plan
from game.campaigns.heist.legwork import Move, Spot

GUESSES = 12
LEAST_ODDS = (0, 0.3, 0.45, 0.55, 0.6)
"""At which it runs, by the turns that it would have left."""
SAFE_ENOUGH = 0.85
HOPELESS = 0.15
USEFUL_SKILL = 3
WORTH_A_CARD = 1.5
RICH = 6


def advise(board: Board, *, chased: bool = False) -> str:
    """`chased` is whether its runs will be Arcade ones."""
    if board.phase is TurnPhase.CREDITS:
        wanted = sum(
            CARDS[key].cost for key in board.hand if _worth_keeping(board, key) > WORTH_A_CARD
        )
        refill = len(board.hand) < FIGURES.hand - 1 and board.you.credits >= min(wanted + 2, RICH)
        return turn.REFILL if refill else turn.TAKE_CREDITS
    if board.phase is TurnPhase.LEGWORK:
        return _legwork(board, chased=chased)
    if not board.run:
        worst = min(board.hand, key=lambda key: _worth_keeping(board, key))
        return str(Spot("hand", board.hand.index(worst)))
    if board.run.took_it is not None:
        return turn.GO_HOME
    if board.run.damage:
        return _key_of(board, run.best_defender(board, board.you.ready_crew, board.run.damage))
    if board.needs_carrier:
        carrier = best_carrier(board)
        is_worth_it = chance(plan(board, carrier)) >= _least_odds(board)
        return _key_of(board, carrier) if is_worth_it else turn.WITHDRAW
    doomed = board.run.alarm and _turns_left(board) and forecast(board, GUESSES).success < HOPELESS
    return turn.WITHDRAW if doomed else turn.PRESS_ON


def _key_of(board: Board, member: Piece) -> str:
    return str(Spot("crew", board.you.place_of(member)))


def _least_odds(board: Board) -> float:
    return LEAST_ODDS[min(_turns_left(board), len(LEAST_ODDS) - 1)]


def _turns_left(board: Board) -> int:
    return FIGURES.time_limit - 1 - board.time


def _card_of(board: Board, move: Move) -> Card:
    row, place = move.source
    return CARDS[board.hand[place]] if row == "hand" else board.you.assets[place].card


def _legwork(board: Board, *, chased: bool) -> str:
    offered = list(legwork.moves(board))
    plays = [move for move in offered if move.source.row in ("hand", "asset")]
    best = max(plays, key=lambda move: _merit(board, move), default=None)
    if best and _merit(board, best) > 0:
        return best.key
    resting = any(member.tired for member in board.you.crew)
    if board.job_is_open and board.you.ready_crew and not resting:
        odds, least_odds = forecast(board, GUESSES, chased=chased).success, _least_odds(board)
        tricks = [move for move in plays if _is_for_a_run(board, move)]
        if tricks and least_odds - len(tricks) / 4 <= odds < SAFE_ENOUGH:
            return tricks[-1].key
        if odds >= least_odds:
            return turn.RUN
    return next((move.key for move in offered if move.source.row == "crew"), turn.END_TURN)


def _is_for_a_run(board: Board, move: Move) -> bool:
    card = _card_of(board, move)
    used = move.source.row == "asset" or card.kind is CardKind.SPECIAL
    return used and (card.stats is not NO_STATS or Effect.DECOY in card.effects)


def _merit(board: Board, move: Move) -> float:
    """Above nought, it is worth doing now."""
    card, you = _card_of(board, move), board.you
    in_play = move.source.row == "asset"
    if _is_for_a_run(board, move):
        return 1 if in_play and not card.fee else 0
    if in_play or card.kind is CardKind.SPECIAL:
        return _effects_merit(board, card, card.fee if in_play else card.cost)
    if card.kind in ASSETS:
        if move.target:
            return 0
        return 4 if Effect.CREDITS in card.effects else 2
    crew = [member.copy() for member in you.crew]
    if not move.target:
        crew.append(Piece(board.hand[move.source.place]))
    elif card.kind is CardKind.GEAR:
        crew[move.target.place].gear = board.hand[move.source.place]
    else:
        gear = crew[move.target.place].gear
        crew[move.target.place] = Piece(board.hand[move.source.place], gear=gear)
    return _worth(crew) - _worth(you.crew) - WORTH_A_CARD


def _effects_merit(board: Board, card: Card, price: int) -> float:
    if not price:
        return 20
    if Effect.HEAL in card.effects:
        return sum(min(one.wounds, card.effects[Effect.HEAL]) for one in board.you.crew) - 1
    if Effect.DELAY in card.effects:
        return 10 if _turns_left(board) <= 1 else 0
    if Effect.RAID in card.effects:
        return len(board.enemy.assets) + board.enemy.credits // 2
    return 2 if board.job_is_open else 0


def _worth(crew: list[Piece]) -> float:
    pooled = sum((member.stats for member in crew), Stats())
    skills = sum(min(getattr(pooled, skill), USEFUL_SKILL) for skill in SKILLS)
    lasting = sum(member.health + member.stats.armour * member.health / 2 for member in crew)
    return 1.5 * pooled.attack + 2 * skills + 0.7 * lasting


def _worth_keeping(board: Board, key: str) -> float:
    """How much it wants to hold on to a card."""
    card, you = CARDS[key], board.you
    if card.kind is CardKind.CREW:
        worth = 5 if len(you.crew) < FIGURES.crew else 1.4
    elif card.kind is CardKind.GEAR:
        equipped = [member for member in you.crew if member.gear]
        worth = 4 if len(equipped) < FIGURES.crew else 1
    elif card.kind is CardKind.SPECIAL:
        worth = 1.5
    else:
        worth = 3 if len(you.assets) < FIGURES.assets else 0
    return worth / board.hand.count(key)
