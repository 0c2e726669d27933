"""The odds of a run, from playing it out by the real rules with the face-down cards guessed."""

from dataclasses import dataclass, replace

from game.campaigns.heist import run
from game.campaigns.heist.board import Board, Piece, Pile, RunState, Side
from game.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class Odds:
    success: float
    unseen: float
    """Of success without the alarm going off."""


def best_defender(board: Board, under_way: RunState) -> Piece:
    """Who should take the damage: someone who will survive it, and feel it least."""

    def wounds(member: Piece) -> int:
        return run.wounds_for(board, under_way, member)

    def worth_sacrificing(member: Piece) -> int:
        return member.health + board.armour(member) - member.card.cost - member.stats.attack

    crew = board.you.ready_crew
    survivors = [member for member in crew if wounds(member) < member.health]
    if survivors:
        return max(survivors, key=lambda member: member.health - 2 * wounds(member))
    return max(crew, key=worth_sacrificing)


def forecast(board: Board, guesses: int) -> Odds:
    """For a crew that never withdraws. The same view of the table always gives the same odds."""
    face_down = [one.key for one in (*board.guards, board.side_card) if one and one.hidden]
    unseen, dice = sorted(board.opposition.cards + face_down), Dice(board.turn)
    guesses = guesses if face_down else 1
    taken = quiet = 0
    for _ in range(guesses):
        result = _played_out(_with_guessed_cards(board, list(unseen), dice))
        if result.took_it:
            taken += 1
            if not result.alarm:
                quiet += 1
    return Odds(taken / guesses, quiet / guesses)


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
    )


def _played_out(board: Board) -> RunState:
    if not board.run:
        run.begin(board)
    under_way = board.run
    assert under_way
    while under_way.took_it is None:
        if under_way.damage:
            run.take_damage(board, under_way, best_defender(board, under_way))
        else:
            run.press_on(board, under_way)
    return under_way
