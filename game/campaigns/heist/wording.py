"""The questions and endings, put into words."""

from typing import NamedTuple

from game.campaigns.frame import ChaseDue, Ending, Option, Question
from game.campaigns.heist import arcade, run, turn
from game.campaigns.heist.board import Board, TurnPhase
from game.campaigns.heist.cards import CARDS, CardKind
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.legwork import Move

_BUTTON_OPTIONS = (
    Option(
        turn.TAKE_CREDITS,
        f"Take {FIGURES.income} credits",
        "Credits pay for cards: the price is on the coin in the corner. They keep.",
    ),
    Option(turn.REFILL, f"Refill to {FIGURES.hand}", "New cards, but no money this turn."),
    Option(turn.RUN, "Run"),
    Option(
        turn.END_TURN,
        "End turn",
        f"A time token goes on a face-up job. At {FIGURES.time_limit} tokens you lose the game.",
    ),
    Option(turn.PRESS_ON, "Press on"),
    Option(
        turn.WITHDRAW,
        "Withdraw",
        "Keep your crew and end the turn. He replaces any guard that is gone.",
    ),
    Option(
        turn.GO_HOME, "Go home", "The turn ends. Anyone who is down is discarded, gear and all."
    ),
)
_BUTTONS = {option.key: option for option in _BUTTON_OPTIONS}


class _Prompt(NamedTuple):
    title: str
    text: str


def question(board: Board) -> Question:
    options = (
        Option(key, _title(board, key)) if Move.is_key(key) else _BUTTONS[key]
        for key in turn.choices(board)
    )
    prompt = _prompt(board)
    return Question(prompt.title, prompt.text, tuple(options), player=0)


def chase_due(board: Board) -> ChaseDue:
    assert board.objective
    you, loot = arcade.plan_of(board).carrier.card.name, board.objective.card.name
    return ChaseDue("The getaway", f"You are {you}: carry the {loot} out!")


def ending(board: Board) -> Ending:
    if board.won:
        text = "The Bursar is told to clear his desk. You have saved him the trouble."
        return Ending(True, "The talk of the town", text)
    assert board.objective
    text = f"The {board.objective.card.name} leaves by armoured van. The driver waves."
    return Ending(False, "Out of time", text)


def _prompt(board: Board) -> _Prompt:
    if board.phase is TurnPhase.CREDITS:
        return _Prompt(
            "Money or cards?", "You get one or the other, and then draw a card either way."
        )
    if board.phase is TurnPhase.LEGWORK:
        return _Prompt("Legwork", _advice(board))
    if not board.run:
        return _Prompt("Too many cards", f"Discard down to {FIGURES.hand}.")
    assert board.objective
    prize = board.objective.card
    if board.run.took_it:
        return _Prompt(
            "Got it!", f"The {prize.name} is yours, and {prize.reputation} reputation with it."
        )
    if board.run.took_it is not None:
        return _Prompt("Empty-handed", board.news[-1] if board.news else "")
    if board.needs_carrier:
        return _Prompt(
            "Who carries it?", "You run as them, and only they can take it out. Or withdraw."
        )
    if board.run.damage:
        foe = board.route[board.run.passed].card.name
        text = f"{foe} hits back. Armour takes some off, and wounds last."
        return _Prompt(f"Who takes {board.run.damage}?", text)
    if board.run.alarm:
        return _Prompt(
            "The alarm is ringing", "No more slipping past: each challenge from here is a fight."
        )
    return _Prompt(
        "Not a sound", "If your pooled skills meet a challenge's, you slip past. If not: alarm."
    )


def _advice(board: Board) -> str:
    if not board.you.crew:
        return f"Hire crew from your hand. Steal {FIGURES.reputation} reputation's worth to win."
    if board.time == FIGURES.time_limit - 1:
        return "Last chance: the van comes at the end of this turn, and the game goes with it."
    if not board.job_is_open:
        return "The job turns face up next turn. Till then, hire crew and hand out gear."
    return "Play cards, then run. Match a guard's skills to slip by, or its body to fight through."


def _title(board: Board, key: str) -> str:
    (row, place), target = Move.of(key)
    you = board.you
    if board.needs_carrier:
        return "Carry it"
    if board.run:
        wounds = run.wounds_for(board, board.run.damage, you.crew[place])
        return "Go down" if wounds >= you.crew[place].health else f"Take {wounds}"
    if board.phase is TurnPhase.END:
        return "Discard"
    if row == "crew":
        return f"Lie low: heal {FIGURES.rest}, miss the run"
    if row == "asset":
        return _priced("Use", you.assets[place].card.fee)
    if target:
        other = (you.crew if target.row == "crew" else you.assets)[target.place]
        if row == "gear":
            return f"Swap with {other.card.name}"
        if CARDS[board.hand[place]].kind is CardKind.GEAR:
            return f"Give to {other.card.name}"
        return f"Replace {other.card.name}"
    card = CARDS[board.hand[place]]
    return _priced("Hire" if card.kind is CardKind.CREW else "Play", card.cost)


def _priced(verb: str, price: int) -> str:
    return f"{verb} for {price}" if price else verb
