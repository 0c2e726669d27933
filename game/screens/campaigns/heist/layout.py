"""Where each card lies."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import Rect

from game.campaigns.heist.board import Board, Piece, TurnPhase
from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.chances import chance
from game.campaigns.heist.getaway import plan
from game.campaigns.heist.legwork import Spot, hindrance
from game.screens.campaigns.heist.faces import CARD, TAB, Face


class RowLayout(NamedTuple):
    """Where its first card lies, and the step across to the next."""

    x: int
    y: int
    step: int


HAND_WIDTH = 408
ROWS = {
    "his_asset": RowLayout(92, 20, 40),
    "his_gear": RowLayout(280, 30, 62),
    "side": RowLayout(7, 71, 0),
    "guard": RowLayout(76, 71, 62),
    "his_crew": RowLayout(270, 71, 62),
    "objective": RowLayout(406, 71, 0),
    "gear": RowLayout(64, 197, 95),
    "crew": RowLayout(7, 178, 95),
    "asset": RowLayout(295, 178, 59),
    "hand": RowLayout(7, 261, 60),
}
"""Later rows lie on top."""
SMALL = ("his_asset", "his_gear", "gear")
CAPTIONS = {"side": "SIDE", "guard": "GUARD", "objective": "JOB"}


@dataclass(frozen=True, slots=True)
class Placed:
    face: Face
    box: Rect


def box_of(spot: Spot, cards_in_row: int = 1) -> Rect:
    x, y, step = ROWS[spot.row]
    step = min(step, HAND_WIDTH // max(1, cards_in_row - 1))
    return Rect((x + step * spot.place, y), TAB if spot.row in SMALL else CARD)


def lay_out(board: Board) -> dict[Spot, Placed]:
    faces = _faces(board)
    placed = {}
    for spot in sorted(faces, key=lambda spot: list(ROWS).index(spot.row)):
        face = replace(faces[spot], small=spot.row in SMALL, caption=CAPTIONS.get(spot.row, ""))
        placed[spot] = Placed(face, box_of(spot, len(board.hand) if spot.row == "hand" else 1))
    return placed


def _faces(board: Board) -> dict[Spot, Face]:
    rows = {
        "his_asset": board.enemy.assets,
        "side": [board.side_card] if board.side_card else [],
        "guard": board.guards,
        "his_crew": board.enemy.crew,
        "objective": [board.objective] if board.objective else [],
        "crew": board.you.crew,
        "asset": board.you.assets,
    }
    faces = {}
    for row, pieces in rows.items():
        for place, piece in enumerate(pieces):
            faces[Spot(row, place)] = face_of(board, piece, hostile=row in ("guard", "his_crew"))
            if piece.gear:
                gear = Face(piece.gear, CARDS[piece.gear].stats)
                faces[Spot(row.replace("crew", "gear"), place)] = gear
    for place, key in enumerate(board.hand):
        card = CARDS[key]
        stuck = board.phase is TurnPhase.LEGWORK and bool(hindrance(board, card, card.cost))
        dim = stuck or board.run is not None
        faces[Spot("hand", place)] = Face(key, card.stats, priced=True, dim=dim)
    return faces


def face_of(board: Board, piece: Piece, *, hostile: bool) -> Face:
    stats = board.strength(piece) if hostile else piece.stats
    return Face(
        piece.key,
        replace(stats, body=piece.health),
        hidden=piece.hidden,
        tired=piece.tired and not any(piece is one for one in board.enemy.assets),
        wounded=bool(piece.wounds),
        boosted=piece.boosted,
        mark=piece.mark,
        role=_role_of(board, piece),
    )


def _role_of(board: Board, piece: Piece) -> str:
    if not board.run or not any(piece is member for member in board.you.ready_crew):
        return ""
    if board.needs_carrier:
        return f"{chance(plan(board, piece)):.0%}"
    is_carrier = board.run.carrier is not None and piece is board.you.crew[board.run.carrier]
    return "CARRIER" if is_carrier else ""
