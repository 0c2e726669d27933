"""The seven phases: which choices each offers, and what they do."""

from game.campaigns.frame import Difficulty
from game.campaigns.heist import enemy, legwork, run
from game.campaigns.heist.board import Board, Piece, Pile, Side, TurnPhase
from game.campaigns.heist.cards import BOX, CARDS, NO_STATS, every_copy
from game.campaigns.heist.deck import Deck
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.legwork import Move, Spot
from game.rules.dice import Dice

TAKE_CREDITS, REFILL, RUN, END_TURN = "credits", "refill", "run", "end"
PRESS_ON, WITHDRAW, GO_HOME = "on", "withdraw", "home"


def set_up(deck: Deck, dice: Dice, difficulty: Difficulty = Difficulty.NORMAL) -> Board:
    stakes = FIGURES.difficulty[difficulty]
    board = Board(
        Side(Pile.shuffled(list(deck.cards), dice), stakes.credits),
        Side(Pile.shuffled(every_copy(BOX.enemy), dice), stakes.enemy_credits),
        Pile.shuffled(every_copy(BOX.opposition), dice),
        Pile.shuffled(every_copy(BOX.objectives), dice),
        spare_hp=stakes.spare_hp,
    )
    jobs = board.objectives.cards
    opener = next(key for key in jobs if (CARDS[key].reputation or 0) <= FIGURES.first_job)
    jobs.append(jobs.pop(jobs.index(opener)))
    board.draw(FIGURES.hand)
    advance(board)
    return board


def choices(board: Board) -> list[str]:
    if board.phase is TurnPhase.CREDITS:
        return [TAKE_CREDITS, REFILL] if len(board.hand) < FIGURES.hand else [TAKE_CREDITS]
    if board.phase is TurnPhase.LEGWORK:
        keys = [move.key for move in legwork.moves(board)]
        if board.job_is_open and board.you.ready_crew:
            keys.append(RUN)
        return [*keys, END_TURN]
    if not board.run:
        return [str(Spot("hand", place)) for place in range(len(board.hand))]
    if board.run.took_it is not None:
        return [GO_HOME]
    crew = enumerate(board.you.crew)
    ready = [str(Spot("crew", place)) for place, one in crew if one.health and not one.tired]
    if board.run.damage:
        return ready
    return [*ready, WITHDRAW] if board.needs_carrier else [PRESS_ON, WITHDRAW]


def choose(board: Board, key: str, seed: int | None = None) -> None:
    """If this starts a run, a seed makes it an Arcade one."""
    board.news = []
    _do(board, key, seed)
    advance(board)


def advance(board: Board) -> None:
    """Through every phase that offers no choice."""
    while not board.over:
        if board.phase is TurnPhase.ENEMY:
            enemy.take_turn(board)
            board.phase = TurnPhase.OBJECTIVE
        elif board.phase is TurnPhase.OBJECTIVE:
            _play_or_reveal(board)
            board.phase = TurnPhase.CREDITS
        elif board.phase is TurnPhase.REFRESH:
            board.you.ready()
            board.draw(1)
            board.phase = TurnPhase.LEGWORK
        elif board.phase is TurnPhase.END and len(board.hand) <= FIGURES.hand:
            _end_turn(board)
        elif not board.run and len(offered := choices(board)) == 1:
            _do(board, offered[0], None)
        else:
            return


def _do(board: Board, key: str, seed: int | None) -> None:
    if key == TAKE_CREDITS:
        board.you.credits += FIGURES.income
        board.news.append(f"You take {FIGURES.income} credits.")
        board.phase = TurnPhase.REFRESH
    elif key == REFILL:
        board.draw(FIGURES.hand - len(board.hand))
        board.news.append("You refill your hand.")
        board.phase = TurnPhase.REFRESH
    elif key == RUN:
        run.begin(board, seed)
    elif key == END_TURN:
        board.phase = TurnPhase.END
    elif board.phase is TurnPhase.LEGWORK:
        legwork.make(board, Move.of(key))
    elif not board.run:
        board.you.pile.discards.append(board.hand.pop(Move.of(key).source.place))
        board.news.append(f"You discard {CARDS[board.you.pile.discards[-1]].name}.")
    elif key == PRESS_ON:
        run.press_on(board, board.run)
    elif key == WITHDRAW:
        run.clear_up(board, board.run)
        board.news.append("The crew backs out.")
    elif key == GO_HOME:
        run.clear_up(board, board.run)
    elif board.needs_carrier:
        board.run.carrier = Move.of(key).source.place
    else:
        run.take_damage(board, board.run, board.you.crew[Move.of(key).source.place])


def _play_or_reveal(board: Board) -> None:
    if not board.objective:
        board.objective = Piece(board.objectives.draw(), hidden=True)
        board.news.append("There is a rumour of a job.")
    elif board.objective.hidden:
        board.objective.hidden = False
        board.news.append(f"The job is the {board.objective.card.name}.")
        enemy.post_guards(board)
        enemy.use_assets(board)


def _end_turn(board: Board) -> None:
    board.you.edge = board.enemy.edge = NO_STATS
    if board.job_is_open:
        board.time += 1
        board.news.append(f"Turn {board.turn} ends: token {board.time} of {FIGURES.time_limit}.")
    if not board.over:
        board.turn += 1
        board.phase = TurnPhase.ENEMY
