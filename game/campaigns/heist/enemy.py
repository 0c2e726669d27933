"""The Bursar, who plays himself."""

from game.campaigns.heist import effects
from game.campaigns.heist.board import Board, Piece, RunMark
from game.campaigns.heist.cards import CARDS, CardKind
from game.campaigns.heist.figures import FIGURES


def take_turn(board: Board) -> None:
    enemy = board.enemy
    enemy.ready()
    post_guards(board)
    board.enemy_drew = not (enemy.crew and board.enemy_drew)
    if board.enemy_drew:
        _deploy(board, enemy.pile.draw())
    else:
        enemy.credits += FIGURES.enemy_income
        board.news.append(f"The Bursar banks {FIGURES.enemy_income}.")
    use_assets(board)


def use_assets(board: Board) -> None:
    for asset in board.enemy.assets:
        if not asset.tired and effects.is_legal(board, board.enemy, asset.card):
            asset.tired = True
            effects.resolve(board, board.enemy, asset.card)


def post_guards(board: Board) -> None:
    if board.job_is_open:
        while len(board.guards) < FIGURES.guards:
            board.guards.append(Piece(board.opposition.draw(), hidden=True))
        board.side_card = board.side_card or Piece(board.opposition.draw(), hidden=True)


def turn_up_side_card(board: Board) -> None:
    piece, enemy = board.side_card, board.enemy
    assert piece
    piece.hidden = False
    card = piece.card
    affordable = card.kind is CardKind.SPECIAL and card.cost <= enemy.credits
    if affordable and effects.is_legal(board, enemy, card):
        piece.mark = RunMark.PLAYED
        enemy.credits -= card.cost
        effects.resolve(board, enemy, card)
    else:
        piece.mark = RunMark.WASTED
        board.news.append(f"He wastes {card.name}.")


def boost(board: Board, foe: Piece) -> None:
    card = foe.card
    if card.kind is CardKind.CHALLENGE and not foe.boosted and card.cost <= board.enemy.credits:
        board.enemy.credits -= card.cost
        foe.boosted = True
        board.news.append(f"He boosts {card.name} for {card.cost}.")


def _deploy(board: Board, key: str) -> None:
    """A full row loses its oldest card."""
    enemy, card = board.enemy, CARDS[key]
    if card.kind is CardKind.GEAR:
        bearer = next((member for member in enemy.crew if not member.gear), None)
        if bearer:
            bearer.gear = key
            board.news.append(f"{bearer.card.name} is issued a {card.name}.")
        else:
            enemy.pile.discards.append(key)
            board.news.append(f"The Bursar has nobody to take a {card.name}.")
        return
    hired = card.kind is CardKind.CREW
    row, most = (enemy.crew, FIGURES.enemy_crew) if hired else (enemy.assets, FIGURES.assets)
    row.append(Piece(key))
    if len(row) > most:
        enemy.discard(row[0])
    board.news.append(f"The Bursar {'hires' if hired else 'buys'} {card.name}.")
