"""What can be done with cards before a run."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaigns.heist import effects
from game.campaigns.heist.board import Board, Piece
from game.campaigns.heist.cards import ASSETS, CARDS, Card, CardKind
from game.campaigns.heist.figures import FIGURES


class Spot(NamedTuple):
    """A place on the table."""

    row: str
    place: int = 0

    def __str__(self) -> str:
        return f"{self.row}:{self.place}"


class Move(NamedTuple):
    """A card to pick up and, if it needs one, a card to put it on."""

    source: Spot
    target: Spot | None = None

    @property
    def key(self) -> str:
        return f"{self.source}>{self.target}" if self.target else str(self.source)

    @staticmethod
    def is_key(key: str) -> bool:
        return ":" in key

    @classmethod
    def of(cls, key: str) -> "Move":
        spots = (part.split(":") for part in key.split(">"))
        return cls(*(Spot(row, int(place)) for row, place in spots))


def hindrance(board: Board, card: Card, price: int) -> str | None:
    """Why it cannot be played, if it cannot."""
    if price > board.you.credits:
        return f"You are {price - board.you.credits} short."
    if card.kind is CardKind.GEAR and not board.you.crew:
        return "Nobody to carry it."
    if card.kind is CardKind.SPECIAL and not effects.is_legal(board, board.you, card):
        return "No use just now."
    return None


def moves(board: Board) -> Iterator[Move]:
    you = board.you
    crew = [Spot("crew", place) for place in range(len(you.crew))]
    assets = [Spot("asset", place) for place in range(len(you.assets))]
    for place, key in enumerate(board.hand):
        card, source = CARDS[key], Spot("hand", place)
        if hindrance(board, card, card.cost):
            continue
        if card.kind is CardKind.GEAR or (card.kind is CardKind.CREW and len(crew) == FIGURES.crew):
            yield from (Move(source, target) for target in crew)
        elif card.kind in ASSETS and len(assets) == FIGURES.assets:
            yield from (Move(source, target) for target in assets)
        else:
            yield Move(source)
    for spot, asset in zip(assets, you.assets, strict=True):
        card = asset.card
        if not asset.tired and card.fee <= you.credits and effects.is_legal(board, you, card):
            yield Move(spot)
    for spot, member in zip(crew, you.crew, strict=True):
        if member.wounds and not member.tired:
            yield Move(spot)
        if member.gear:
            yield from (Move(Spot("gear", spot.place), other) for other in crew if other != spot)


def make(board: Board, move: Move) -> None:
    you, (row, place) = board.you, move.source
    if row == "hand":
        _play(board, board.hand.pop(place), move.target)
    elif row == "asset":
        asset = you.assets[place]
        asset.tired = True
        you.credits -= asset.card.fee
        effects.resolve(board, you, asset.card)
    elif move.target:
        giver, taker = you.crew[place], you.crew[move.target.place]
        giver.gear, taker.gear = taker.gear, giver.gear
        board.news.append(f"{giver.card.name} swaps with {taker.card.name}.")
    else:
        member = you.crew[place]
        member.tired = True
        member.wounds = max(0, member.wounds - FIGURES.rest)
        board.news.append(f"{member.card.name} lies low.")
    board.enemy.discard_fallen()


def _play(board: Board, key: str, target: Spot | None) -> None:
    you, card = board.you, CARDS[key]
    you.credits -= card.cost
    if card.kind is CardKind.SPECIAL:
        effects.resolve(board, you, card)
        you.pile.discards.append(key)
    elif card.kind is CardKind.GEAR:
        assert target
        bearer = you.crew[target.place]
        if bearer.gear:
            you.pile.discards.append(bearer.gear)
        bearer.gear = key
        board.news.append(f"{bearer.card.name} takes the {card.name}.")
    else:
        row = you.crew if card.kind is CardKind.CREW else you.assets
        piece = Piece(key)
        if target:
            replaced = row[target.place]
            row[target.place] = piece
            piece.gear = replaced.gear
            you.pile.discards.append(replaced.key)
        else:
            row.append(piece)
        what = "is open for business" if card.kind is CardKind.LOCATION else "is in on it"
        board.news.append(f"{card.name} {what}.")
