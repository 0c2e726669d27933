"""Stitches the route's cards into a level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle

from game.campaigns.heist import run
from game.campaigns.heist.board import Board, Piece, RunMark
from game.campaigns.heist.cards import CardKind
from game.campaigns.heist.figures import FIGURES
from game.levels.level import Level, Row, Tile, bare
from game.match.shelf import Shelf
from game.rules.dice import Dice

OPENING_ROWS, CHUNK_ROWS, POST_ROWS, BARRICADE_ROWS = 5, 9, 4, 3
"""Every chunk of a sort is as long as the others, which keeps a run within 10 to 25 seconds."""
BYPASS_LANES = 2


@dataclass(frozen=True, slots=True)
class Stretch:
    foe: Piece
    rows: range


def barricade_damage(board: Board, foe: Piece) -> int:
    return board.strength(foe).attack * FIGURES.arcade.barricade // 100


def is_breached(board: Board, foe: Piece) -> bool:
    """Whether the crew hits hard enough to have knocked a hole in its barricade."""
    return run.dealt_to(board, foe) >= foe.health


def in_brief(board: Board, foe: Piece) -> str:
    if foe.mark is not RunMark.FIGHTING:
        return "empty" if foe.mark is RunMark.BLUFF else "keep left"
    if is_breached(board, foe):
        return "find the gap"
    return f"wall, -{barricade_damage(board, foe)} HP"


def stretches(board: Board) -> Iterator[Stretch]:
    start = OPENING_ROWS
    for foe in board.route:
        length = POST_ROWS if foe.card.kind is CardKind.CREW else CHUNK_ROWS
        if foe.mark is RunMark.FIGHTING:
            length += BARRICADE_ROWS
        yield Stretch(foe, range(start, start + length))
        start += length


def lay_track(board: Board, shelf: Shelf, dice: Dice) -> Level:
    ends = shelf.level("chunks/cave/ends")
    rows = list(ends.rows[:OPENING_ROWS])
    for foe in board.route:
        rows += _rows_for(board, foe, shelf, dice)
    whole = (*rows, *ends.rows[ends.finish_row :])
    return replace(ends, name="The vault", rows=whole, finish_row=len(rows))


def _chunk(shelf: Shelf, name: str) -> tuple[Row, ...]:
    return shelf.level(f"campaigns/heist/{name}").rows


def _rows_for(board: Board, foe: Piece, shelf: Shelf, dice: Dice) -> list[Row]:
    if foe.mark is RunMark.BLUFF:
        return list(_chunk(shelf, "bluff"))
    rows = _chunk(shelf, foe.key if foe.card.kind is CardKind.CHALLENGE else "guard-post")
    hazard = next(tile.obstacle for row in rows for tile in row if tile.obstacle)

    def filled(tile: Tile) -> Tile:
        """A boost puts an obstacle wherever the chunk says that there may be one."""
        extra = hazard if tile.maybe_obstacle and foe.boosted else None
        return replace(tile, obstacle=tile.obstacle or extra, maybe_obstacle=False)

    if foe.mark is RunMark.SLIPPED:
        return [
            (
                *way[:BYPASS_LANES],
                *(replace(filled(tile), trap=None) for tile in row[BYPASS_LANES:]),
            )
            for row, way in zip(rows, cycle(_chunk(shelf, "bypass")))
        ]
    return [*(tuple(map(filled, row)) for row in rows), *_barricade(board, foe, shelf, dice)]


def _barricade(board: Board, foe: Piece, shelf: Shelf, dice: Dice) -> list[Row]:
    """No map may have a row with no way through, so the chunk's one spike is spread here."""
    before, spiked, after = _chunk(shelf, "barricade")
    spike = next(tile.obstacle for tile in spiked if tile.obstacle)
    spike = replace(spike, damage=barricade_damage(board, foe))
    hole = dice.below(len(spiked)) if is_breached(board, foe) else None
    wall = (
        replace(tile, obstacle=None if n == hole else spike) for n, tile in enumerate(bare(spiked))
    )
    return [before, tuple(wall), after]
