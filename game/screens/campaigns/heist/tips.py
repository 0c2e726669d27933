"""The guide's tips. Each comes up the first time that its subject matters."""

from collections.abc import Iterator, Mapping

from pygame import Rect

from game.campaigns.frame import Style
from game.campaigns.heist.board import Board, TurnPhase
from game.campaigns.heist.cards import CARDS, CardKind
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.legwork import Spot, hindrance
from game.screens.campaigns.heist.board_view import CLOCK, METER, POOL
from game.screens.campaigns.heist.cursor import BUTTON
from game.screens.campaigns.teaching import Tip

Boxes = Mapping[Spot, Rect]

WORDS = {
    "goal": f"Rob the Bursar until you have {FIGURES.reputation} reputation. "
    "That takes about three jobs.",
    "hire": f"Start by hiring crew from your hand, up to {FIGURES.crew}. "
    "A card's price is on the coin in its corner.",
    "pool": "Your crew's attack and skills add up here. "
    "Skills slip past a guard, and attack fights through.",
    "gear": "Gear adds to whoever holds it. Pick it up, and then choose who.",
    "end": "The job is still face down, so there is no run yet. End the turn when you are ready.",
    "credits": "Each turn, choose money or a full hand. Unspent credits keep.",
    "clock": "The job is face up, so each turn now puts a time token on it. "
    f"{FIGURES.time_limit} tokens lose the game.",
    "guards": "These guard the job. Each is a challenge or a bluff, and a run turns it up.",
    "odds": "You may run once a turn. If the odds are poor, build up the crew and wait.",
    "alarm": "Your skills fell short, and the alarm is ringing. From there on it is all fights.",
    "damage": "Choose who takes the blow. Armour takes some off, and wounds last.",
    "carrier": "Choose who carries the loot. You run as them, and the others open the way. "
    "If the carrier goes down, the run fails.",
    "track": "These cards are the track. Steer for the gates that your crew open, "
    "and cross a beam while it is off.",
    "rest": "Wounds last. Choose someone who is hurt to have them lie low: "
    f"they heal {FIGURES.rest}, and miss the run.",
}
LAST = "odds"


def tips_for(board: Board, style: Style, boxes: Boxes) -> list[Tip]:
    subjects = _in_a_run(board, style, boxes) if board.run else _between_runs(board, boxes)
    return [Tip(key, WORDS[key], box, last=key == LAST) for key, box in subjects]


def _between_runs(board: Board, boxes: Boxes) -> Iterator[tuple[str, Rect]]:
    yield "goal", METER
    if board.phase is TurnPhase.CREDITS:
        yield "credits", _around(boxes, BUTTON)
    if board.phase is not TurnPhase.LEGWORK:
        return
    crew = board.you.crew
    if hire := playable(board, CardKind.CREW):
        yield "hire", boxes[hire]
    if crew:
        yield "pool", POOL
    if gear := playable(board, CardKind.GEAR):
        yield "gear", boxes[gear]
    if not board.job_is_open:
        if crew or not hire:
            yield "end", _around(boxes, BUTTON)
        return
    yield "clock", CLOCK
    yield "guards", _around(boxes, "guard")
    if board.you.ready_crew:
        yield "odds", boxes[Spot(BUTTON)]
    for place, member in enumerate(crew):
        if member.wounds and not member.tired:
            yield "rest", boxes[Spot("crew", place)]
            return


def _in_a_run(board: Board, style: Style, boxes: Boxes) -> Iterator[tuple[str, Rect]]:
    run = board.run
    if not run or run.took_it is not None:
        return
    if run.alarm:
        yield "alarm", _around(boxes, "guard", "his_crew")
    if run.damage:
        yield "damage", _around(boxes, "crew")
    elif board.needs_carrier:
        yield "carrier", _around(boxes, "crew")
    elif style is Style.ARCADE:
        yield "track", _around(boxes, "guard", "his_crew")


def playable(board: Board, kind: CardKind) -> Spot | None:
    for place, key in enumerate(board.hand):
        card = CARDS[key]
        if card.kind is kind and not hindrance(board, card, card.cost):
            return Spot("hand", place)
    return None


def _around(boxes: Boxes, *rows: str) -> Rect:
    first, *others = (box for spot, box in boxes.items() if spot.row in rows)
    return first.unionall(others)
