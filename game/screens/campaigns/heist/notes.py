"""The column of words beside the table, and what it says about a card."""

from collections.abc import Sequence

from pygame import Rect

from game.campaigns.heist import briefing, run
from game.campaigns.heist.board import Board, RunMark
from game.campaigns.heist.card_text import rules_text
from game.campaigns.heist.cards import BOX, CARDS, FIGHTING, SKILLS, CardKind
from game.campaigns.heist.chances import chance
from game.campaigns.heist.forecast import Odds
from game.campaigns.heist.getaway import Plan
from game.campaigns.heist.legwork import Spot, hindrance
from game.screens.campaigns.heist.faces import Face
from game.view.layout import Column, TextBlock, inset
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, GREEN, ICE, PALE, RED
from game.view.text import LINE, wrapped

PROMPT, DETAIL, NEWS = Rect(478, 68, 160, 64), Rect(478, 133, 160, 119), Rect(478, 253, 160, 86)
MARGINS = 6, 4
OVERLAP = 1
"""The lines are closer together than usual, so that a card's words fit."""

_FACE_DOWN = {
    "side": "Turned up as a run starts. If it is a special that he can pay for, he plays it.",
    "guard": "A challenge, or only a bluff. You find out when you reach it.",
    "objective": "It turns face up next turn. Its clock starts then.",
}


def lines_of(notes: Sequence[TextBlock], box: Rect) -> list[TextBlock]:
    width = inset(box, *MARGINS).width
    return [TextBlock(line, note.colour) for note in notes for line in wrapped(note.text, width)]


def room_in(box: Rect) -> int:
    return inset(box, *MARGINS).height // (LINE - OVERLAP)


def note_blits(notes: Sequence[TextBlock], box: Rect) -> list[Blit]:
    """If there are too many lines, the last ones."""
    column = Column(inset(box, *MARGINS).move(0, OVERLAP))
    blits = [panel(box, "button")]
    for line in lines_of(notes, box)[-room_in(box) :]:
        blits.append(column.line(line.text, line.colour, "left", gap=-OVERLAP))
    return blits


def about_card(face: Face) -> list[TextBlock]:
    card = CARDS[face.key]
    notes = [TextBlock(f"{card.name} · {card.kind}", GOLD)]
    if card.stats.body:
        fighting, skills = (
            ", ".join(f"{amount} {name}" for name, amount in face.stats.named(names).items())
            for names in (FIGHTING, SKILLS)
        )
        needs = "" if face.key in BOX.yours else "Needs "
        notes += [TextBlock(fighting), TextBlock(needs + skills, ICE)]
    return [*notes, TextBlock(rules_text(face.key)), TextBlock(card.flavour, DIM)]


def about_spot(board: Board, spot: Spot, face: Face) -> list[TextBlock]:
    if face.hidden:
        return [TextBlock("Face down", GOLD), TextBlock(_FACE_DOWN[spot.row])]
    notes, card = about_card(face), CARDS[face.key]
    if spot.row == "hand" and (why := hindrance(board, card, card.cost)):
        return [*notes, TextBlock(why, RED)]
    if spot.row not in ("guard", "his_crew") or face.mark is RunMark.DOWN:
        return notes
    if card.kind is CardKind.SPECIAL:
        return [*notes, TextBlock("Here, it is only a bluff.", GREEN)]
    if face.mark is RunMark.SLIPPED or (not board.run and board.pooled.meets(face.stats)):
        return [*notes, TextBlock("Your skills match it.", GREEN)]
    foe = (board.guards if spot.row == "guard" else board.enemy.crew)[spot.place]
    return [*notes, TextBlock(f"Your crew hits it for {run.dealt_to(board, foe)}.", RED)]


def about_run(odds: Odds, *, chased: bool) -> list[TextBlock]:
    unseen = TextBlock(f"{odds.unseen:.0%} to get through unseen.", ICE)
    if chased:
        words = "You see the guards, and choose who carries the loot. You can still withdraw."
        success = TextBlock(f"{odds.success:.0%} for an ordinary runner.")
        return [TextBlock("Run", GOLD), success, unseen, TextBlock(words, PALE)]
    words = "In a fight both sides hit at once. If a challenge survives, the run is over."
    return [
        TextBlock("Run", GOLD),
        TextBlock(f"{odds.success:.0%} to take the prize."),
        unseen,
        TextBlock(words, PALE),
    ]


def about_carrier(plan: Plan) -> list[TextBlock]:
    return [
        TextBlock(f"{plan.carrier.card.name} as carrier", GOLD),
        TextBlock(f"{chance(plan):.0%} for an ordinary runner."),
        TextBlock(briefing.hit_points(plan), ICE),
        TextBlock(briefing.worst_knock(plan), ICE),
        *(TextBlock(line, PALE) for line in briefing.mates_wounds(plan)),
        TextBlock(briefing.if_caught(plan), RED),
    ]


def about_track(plan: Plan) -> list[TextBlock]:
    notes = [TextBlock(f"The track · {chance(plan):.0%}", GOLD)]
    notes += (TextBlock(f"{one.foe.card.name}: {briefing.in_brief(one)}") for one in plan.stops)
    if plan.ambush:
        notes.append(TextBlock(f"{plan.ambush.foe.card.name} gives chase.", ICE))
    return [*notes, TextBlock(briefing.if_caught(plan), RED)]
