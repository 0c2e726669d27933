"""The odds of a run, from playing it out by the real rules with the face-down cards guessed."""

from dataclasses import dataclass, replace
from statistics import fmean

from game.campaigns.heist import run
from game.campaigns.heist.board import Board, Piece, Pile, Side
from game.campaigns.heist.chances import chance
from game.campaigns.heist.getaway import plan
from game.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class Odds:
    success: float
    unseen: float
    """Of success without the alarm going off."""


def forecast(board: Board, guesses: int, *, chased: bool = False) -> Odds:
    """For a crew that never withdraws. The same view of the table always gives the same odds."""
    face_down = [one.key for one in (*board.guards, board.side_card) if one and one.hidden]
    unseen, dice = sorted(board.opposition.cards + face_down), Dice(board.turn)
    guesses = guesses if face_down else 1
    odds_of = _on_the_track if chased else _on_the_table
    tries = [odds_of(_with_guessed_cards(board, list(unseen), dice)) for _ in range(guesses)]
    return Odds(fmean(one.success for one in tries), fmean(one.unseen for one in tries))


def _with_guessed_cards(board: Board, unseen: list[str], dice: Dice) -> Board:
    """A copy of just as much as a run can change."""

    def guessed(piece: Piece) -> Piece:
        return Piece(unseen.pop(dice.below(len(unseen)))) if piece.hidden else piece.copy()

    def copied(side: Side) -> Side:
        crew = [member.copy() for member in side.crew]
        return Side(Pile([], [], dice), side.credits, crew, list(side.assets), side.edge)

    return Board(
        copied(board.you),
        copied(board.enemy),
        board.opposition,
        board.objectives,
        objective=board.objective,
        guards=[guessed(guard) for guard in board.guards],
        side_card=board.side_card and guessed(board.side_card),
        time=board.time,
        run=board.run and replace(board.run),
        spare_hp=board.spare_hp,
    )


def _on_the_table(board: Board) -> Odds:
    if not board.run:
        run.begin(board)
    under_way = board.run
    assert under_way
    while under_way.took_it is None:
        if under_way.damage:
            defender = run.best_defender(board, board.you.ready_crew, under_way.damage)
            run.take_damage(board, under_way, defender)
        else:
            run.press_on(board, under_way)
    return Odds(under_way.took_it, under_way.took_it and not under_way.alarm)


def _on_the_track(board: Board) -> Odds:
    """With the best carrier. The seed only says which way round each chunk lies."""
    run.begin(board, seed=0)
    assert board.run
    success = max((chance(plan(board, member)) for member in board.you.ready_crew), default=0)
    return Odds(success, 0 if board.run.alarm else success)
