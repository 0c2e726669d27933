"""A game in progress, and what makes a saved one believable."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from pydantic import model_validator

from game.campaigns.frame import State, Style
from game.campaigns.heist.board import Board, Piece, RunMark, TurnPhase, is_bluff
from game.campaigns.heist.cards import ASSETS, BOX, CARDS, CardKind, every_copy
from game.campaigns.heist.deck import size_problem
from game.campaigns.heist.figures import FIGURES


class HeistState(State):
    deck: str
    board: Board

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len(self.players) != 1:
            raise ValueError("Heist has one player")
        for check in (_deck_problems, _table_problems, _turn_problems):
            if problem := next(check(self.board), None):
                raise ValueError(problem)
        run = self.board.run
        if run and (run.seed is None) != (self.style is Style.TABLE):
            raise ValueError("the run is of the other style")
        return self


def _deck_problems(board: Board) -> Iterator[str]:
    for name, keys in board.by_deck().items():
        cards = getattr(BOX, name)
        if strays := set(keys) - set(cards):
            yield f"{min(strays)} does not belong in the deck of {name}"
        if cards is BOX.yours:
            wrong_size = size_problem(len(keys)) is not None
        else:
            wrong_size = len(keys) != len(every_copy(cards))
        if wrong_size:
            yield f"the deck of {name} has {len(keys)} cards"


class _RowLimit(NamedTuple):
    pieces: list[Piece]
    most: int
    kinds: tuple[CardKind, ...]


def _table_problems(board: Board) -> Iterator[str]:
    rows = [
        _RowLimit(board.you.crew, FIGURES.crew, (CardKind.CREW,)),
        _RowLimit(board.enemy.crew, FIGURES.enemy_crew, (CardKind.CREW,)),
        _RowLimit(board.you.assets, FIGURES.assets, ASSETS),
        _RowLimit(board.enemy.assets, FIGURES.assets, ASSETS),
        _RowLimit(board.guards, FIGURES.guards, (CardKind.CHALLENGE, CardKind.SPECIAL)),
    ]
    for pieces, most, kinds in rows:
        if len(pieces) > most:
            yield "a row has too many cards"
        for one in pieces:
            if one.card.kind not in kinds or (
                one.gear and CARDS[one.gear].kind is not CardKind.GEAR
            ):
                yield f"{one.key} is in the wrong place"
            if one.wounds and one.health < (0 if one.mark is RunMark.DOWN else 1):
                yield f"{one.key} has too many wounds"
            if one.mark and not board.run:
                yield f"{one.key} is marked by a run that is not happening"


def _can_carry(board: Board, place: int) -> bool:
    assert board.run
    ready = [n for n, member in enumerate(board.you.crew) if member.health and not member.tired]
    return board.run.seed is not None and place in ready


def _turn_problems(board: Board) -> Iterator[str]:
    run = board.run
    if board.time > FIGURES.time_limit:
        yield "there are too many time tokens"
    if not board.over and not board.objective and not board.objectives.cards:
        yield "there are no objectives left"
    if not board.over and board.phase in (TurnPhase.ENEMY, TurnPhase.OBJECTIVE, TurnPhase.REFRESH):
        yield "nothing is asked in this phase"
    if not board.over and board.phase is TurnPhase.END and len(board.hand) <= FIGURES.hand:
        yield "there is nothing to discard"
    guarded = board.job_is_open and board.side_card and len(board.guards) == FIGURES.guards
    if (board.phase is TurnPhase.RUN) != bool(run) or (run and not guarded):
        yield "the run is out of its place"
    if board.job_is_open and not guarded and board.phase is not TurnPhase.END:
        yield "the objective is not guarded"
    if run and run.took_it is None:
        if run.passed >= len(board.route) or not board.you.ready_crew:
            yield "the run should be over"
        elif run.carrier is not None and not _can_carry(board, run.carrier):
            yield "nobody who could carry the loot has it"
        elif run.damage and is_bluff(board.route[run.passed]):
            yield "a bluff is fighting"
