"""Stitches an Arcade run's cards into a level."""

from dataclasses import dataclass, replace

from game.campaigns.heist.board import Board, RunMark
from game.campaigns.heist.cards import CardKind
from game.campaigns.heist.getaway import Plan, Stop, skill_for
from game.campaigns.places import set_in
from game.levels.level import Level, Row, Tile, bare, mirrored
from game.levels.signs import Sign
from game.match.shelf import Shelf
from game.rules.dice import Dice
from game.rules.grid import Cell

OPENING_ROWS = 4
BYPASS_LANES = 2
MIDDLE_LANES = (1, 2)
"""A barricade's gate is in one of them, so that it is never more than two hops away."""
TOLL = Sign("", (40, 18), colour=(255, 255, 255), across="middle", down="middle")


@dataclass(frozen=True, slots=True)
class Stretch:
    stop: Stop
    rows: range
    post: Cell | None = None
    gate: Cell | None = None
    """The one that a mate opens, from that post."""


@dataclass(frozen=True, slots=True)
class Track:
    level: Level
    stretches: list[Stretch]
    way_out: range


def lay_track(board: Board, plan: Plan, shelf: Shelf) -> Track:
    assert board.run and board.run.seed is not None and board.objective
    dice, place = Dice(board.run.seed), board.objective.card.place
    assert place
    ends = shelf.level("chunks/vault/ends")
    rows, stretches = list(ends.rows[:OPENING_ROWS]), []
    for stop in plan.stops:
        laid = _either_way(_rows_for(board, stop, shelf, dice), dice)
        stretches.append(_stretch(stop, laid, len(rows)))
        rows += laid
    rows += _either_way(_armed(_chunk(shelf, f"exit-{place}"), plan.way_out), dice)
    whole = (*rows, *ends.rows[ends.finish_row :])
    level = replace(ends, name=board.objective.card.name, rows=whole, finish_row=len(rows))
    return Track(set_in(level, place), stretches, range(stretches[-1].rows.stop, len(rows)))


def barricade_rows(level: Level) -> list[int]:
    """One for each fight. Only they have signs."""
    return [number for number, row in enumerate(level.rows) if row[0].signs]


def _chunk(shelf: Shelf, name: str) -> list[Row]:
    return list(shelf.level(f"campaigns/heist/{name}").rows)


def _either_way(rows: list[Row], dice: Dice) -> list[Row]:
    return [mirrored(row) for row in rows] if dice.chance(50) else rows


def _stretch(stop: Stop, rows: list[Row], first: int) -> Stretch:
    numbers = range(first, first + len(rows))
    if stop.helper is None:
        return Stretch(stop, numbers)
    tiles = {
        (lane, number): tile
        for number, row in zip(numbers, rows, strict=True)
        for lane, tile in enumerate(row)
    }
    gates = [cell for cell, tile in tiles.items() if tile.gate]
    if not stop.is_fight:
        return Stretch(stop, numbers, next(cell for cell in tiles if tiles[cell].switch), gates[0])
    # The mate stands aside, in the other of the middle lanes.
    lane, row = gates[-1]
    return Stretch(stop, numbers, (sum(MIDDLE_LANES) - lane, row - 1), gates[-1])


def _rows_for(board: Board, stop: Stop, shelf: Shelf, dice: Dice) -> list[Row]:
    foe = stop.foe
    if foe.mark is RunMark.BLUFF:
        return _chunk(shelf, "bluff")
    is_challenge = foe.card.kind is CardKind.CHALLENGE
    rows = _filled(_chunk(shelf, foe.key if is_challenge else "guard-post"), boosted=foe.boosted)
    if stop.is_fight:
        return _armed(rows, stop.attack) + _barricade(stop, shelf, dice)
    door = _chunk(shelf, "door")
    if not is_challenge:
        return door
    bypass = _chunk(shelf, f"bypass-{skill_for(board, foe)}")
    beside = zip(bypass, rows[1:-1], strict=True)
    return door[:-1] + [(*way[:BYPASS_LANES], *row[BYPASS_LANES:]) for way, row in beside]


def _filled(rows: list[Row], *, boosted: bool) -> list[Row]:
    """A boost puts an obstacle wherever the chunk says that there may be one."""
    hazard = next(tile.obstacle for row in rows for tile in row if tile.obstacle)

    def filled(tile: Tile) -> Tile:
        if not tile.maybe_obstacle:
            return tile
        return replace(tile, obstacle=hazard if boosted else None, maybe_obstacle=False)

    return [tuple(map(filled, row)) for row in rows]


def _armed(rows: list[Row], damage: int) -> list[Row]:
    return [tuple(_hitting_for(tile, damage) for tile in row) for row in rows]


def _hitting_for(tile: Tile, damage: int) -> Tile:
    if tile.obstacle:
        return replace(tile, obstacle=replace(tile.obstacle, damage=damage))
    if tile.timed:
        return replace(tile, timed=replace(tile.timed, damage=damage))
    if tile.trap:
        return replace(tile, trap=replace(tile.trap, damage=damage))
    return tile


def _barricade(stop: Stop, shelf: Shelf, dice: Dice) -> list[Row]:
    """No map may have a row with no way through, so the chunk's one piece of it is spread here."""
    before, sample, after = _chunk(shelf, "barricade")
    piece = replace(next(tile.obstacle for tile in sample if tile.obstacle), damage=stop.wall)
    signs = (replace(TOLL, text=f"-{stop.wall}"),)
    wall = [replace(tile, obstacle=piece, signs=signs) for tile in bare(sample)]
    if stop.helper is not None:
        gate = next(tile for row in _chunk(shelf, "door") for tile in row if tile.gate)
        wall[dice.pick(MIDDLE_LANES)] = gate
    return [before, tuple(wall), after]
