"""The column of words beside the table, and what it says about a card."""

from collections.abc import Sequence

from pygame import Rect

from game.campaigns.heist import arcade, run, track
from game.campaigns.heist.board import Board, RunMark
from game.campaigns.heist.card_text import rules_text
from game.campaigns.heist.cards import BOX, CARDS, FIGHTING, SKILLS, CardKind
from game.campaigns.heist.forecast import Odds
from game.campaigns.heist.legwork import Spot, hindrance
from game.screens.campaigns.heist.faces import Face
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, GREEN, ICE, PALE, RED, WHITE, Colour
from game.view.text import label, wrapped

PROMPT, DETAIL, NEWS = Rect(478, 68, 160, 64), Rect(478, 133, 160, 119), Rect(478, 253, 160, 86)
PITCH = 11
TEXT_WIDTH = 148

Note = tuple[str, Colour]

_FACE_DOWN = {
    "side": "Turned up as a run starts. If it is a special that he can pay for, he plays it.",
    "guard": "A challenge, or only a bluff. You find out when you reach it.",
    "objective": "It turns face up next turn. The clock is already running.",
}


def lines_of(notes: Sequence[Note]) -> list[Note]:
    return [(line, colour) for text, colour in notes for line in wrapped(text, TEXT_WIDTH)]


def room_in(box: Rect) -> int:
    return (box.height - 8) // PITCH


def note_blits(notes: Sequence[Note], box: Rect) -> list[Blit]:
    """If there are too many lines, the last ones."""
    lines = enumerate(lines_of(notes)[-room_in(box) :])
    x, y = box.x + 6, box.y + 4
    return [
        panel(box, "button"),
        *(label(text, (x, y + n * PITCH, TEXT_WIDTH, 12), c, "left") for n, (text, c) in lines),
    ]


def about_card(face: Face) -> list[Note]:
    card = CARDS[face.key]
    notes = [(f"{card.name} · {card.kind}", GOLD)]
    if card.stats.body:
        fighting, skills = (
            ", ".join(f"{amount} {name}" for name, amount in face.stats.named(names).items())
            for names in (FIGHTING, SKILLS)
        )
        needs = "" if face.key in BOX.yours else "Needs "
        notes += [(fighting, WHITE), (needs + skills, ICE)]
    return [*notes, (rules_text(face.key), WHITE), (card.flavour, DIM)]


def about_spot(board: Board, spot: Spot, face: Face) -> list[Note]:
    if face.hidden:
        return [("Face down", GOLD), (_FACE_DOWN[spot.row], WHITE)]
    notes, card = about_card(face), CARDS[face.key]
    if spot.row == "hand" and (why := hindrance(board, card, card.cost)):
        return [*notes, (why, RED)]
    if spot.row not in ("guard", "his_crew") or face.mark is RunMark.DOWN:
        return notes
    if card.kind is CardKind.SPECIAL:
        return [*notes, ("Here, it is only a bluff.", GREEN)]
    if face.mark is RunMark.SLIPPED or (not board.run and board.pooled.meets(face.stats)):
        return [*notes, ("Your skills match it.", GREEN)]
    foe = (board.guards if spot.row == "guard" else board.enemy.crew)[spot.place]
    return [*notes, (f"Your crew hits it for {run.dealt_to(board, foe)}.", RED)]


def about_run(odds: Odds, *, chased: bool) -> list[Note]:
    unseen = (f"{odds.unseen:.0%} to get through unseen.", ICE)
    if chased:
        words = "The guards become the track. A fight is a barricade to run through."
        return [
            ("Run", GOLD),
            unseen,
            (f"{odds.success:.0%} by the cards alone.", WHITE),
            (words, PALE),
        ]
    words = "In a fight both sides hit at once. If a challenge survives, the run is over."
    return [("Run", GOLD), (f"{odds.success:.0%} to take the prize.", WHITE), unseen, (words, PALE)]


def about_track(board: Board) -> list[Note]:
    notes = [(f"{foe.card.name}: {track.in_brief(board, foe)}", WHITE) for foe in board.route]
    racing = [("If a guard finishes first, you get nothing.", RED)] * bool(arcade.rivals(board))
    return [("The track", GOLD), *notes, *racing]
