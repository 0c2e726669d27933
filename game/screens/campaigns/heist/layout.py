"""Where each card lies, and how a cursor moves among them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from pygame import Rect

from game.campaigns.heist.board import Board, Piece, TurnPhase
from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.legwork import Spot, hindrance
from game.core.command import direction_of
from game.input.buttons import Button
from game.screens.campaigns.heist.faces import CARD, TAB, Face

HAND_WIDTH = 408
ROWS = {
    "his_asset": (92, 20, 40),
    "his_gear": (280, 30, 62),
    "side": (7, 71, 0),
    "guard": (76, 71, 62),
    "his_crew": (270, 71, 62),
    "objective": (406, 71, 0),
    "gear": (64, 197, 95),
    "crew": (7, 178, 95),
    "asset": (295, 178, 59),
    "hand": (7, 261, 60),
}
"""The x and y of each row's first card, and the step to the next. Later rows lie on top."""
SMALL = ("his_asset", "his_gear", "gear")
CAPTIONS = {"side": "SIDE", "guard": "GUARD", "objective": "JOB"}

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Placed:
    face: Face
    box: Rect


def box_of(spot: Spot, cards_in_row: int = 1) -> Rect:
    x, y, step = ROWS[spot.row]
    step = min(step, HAND_WIDTH // max(1, cards_in_row - 1))
    return Rect((x + step * spot.place, y), TAB if spot.row in SMALL else CARD)


def lay_out(board: Board) -> dict[Spot, Placed]:
    faces = sorted(_faces(board), key=lambda pair: list(ROWS).index(pair[0].row))
    return {
        spot: Placed(
            replace(face, small=spot.row in SMALL, caption=CAPTIONS.get(spot.row, "")),
            box_of(spot, len(board.hand) if spot.row == "hand" else 1),
        )
        for spot, face in faces
    }


def neighbour(boxes: Mapping[T, Rect], start: T, button: Button) -> T:
    """The next one that way, coming round from the other side if there is none."""
    (across, up), here = direction_of(button), boxes[start]

    def distance(key: T) -> tuple[bool, int, int]:
        dx, dy = boxes[key].centerx - here.centerx, boxes[key].centery - here.centery
        if across:
            return dx * across <= 0, dx * across, 0
        return dy * -up <= 0, round(dy * -up / 20), abs(dx)

    def in_line(box: Rect) -> bool:
        return (abs(box.centery - here.centery) < 12) == bool(across)

    others = (key for key, box in boxes.items() if key != start and in_line(box))
    return min(others, key=distance, default=start)


def _faces(board: Board) -> Iterator[tuple[Spot, Face]]:
    rows = {
        "his_asset": board.enemy.assets,
        "side": [board.side_card] if board.side_card else [],
        "guard": board.guards,
        "his_crew": board.enemy.crew,
        "objective": [board.objective] if board.objective else [],
        "crew": board.you.crew,
        "asset": board.you.assets,
    }
    for row, pieces in rows.items():
        for place, piece in enumerate(pieces):
            yield Spot(row, place), face_of(board, piece, hostile=row in ("guard", "his_crew"))
            if piece.gear:
                gear = Face(piece.gear, CARDS[piece.gear].stats)
                yield Spot(row.replace("crew", "gear"), place), gear
    for place, key in enumerate(board.hand):
        card = CARDS[key]
        stuck = board.phase is TurnPhase.LEGWORK and bool(hindrance(board, card, card.cost))
        yield Spot("hand", place), Face(key, card.stats, priced=True, dim=stuck or bool(board.run))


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
    )
