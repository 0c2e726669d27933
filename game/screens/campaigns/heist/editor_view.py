"""The deck editor's picture: every card that a deck may have, and how many this one has."""

from collections import Counter
from math import sqrt

import pygame
from pygame import Rect, Surface

from game.campaigns.heist.cards import BOX
from game.campaigns.heist.deck import Deck, size_problem
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.trial import GAMES, DeckTrial
from game.screens.campaigns.heist import notes
from game.screens.campaigns.heist.board_view import backdrop, meter
from game.screens.campaigns.heist.faces import (
    CORNER_RADIUS,
    Face,
    card_picture,
    name_blits,
    price_tag,
)
from game.screens.campaigns.parts import veil_over
from game.view.layout import Column, TextBlock, button, inset, within
from game.view.panels import panel, veil
from game.view.sprites import Blit, editable, picture
from game.view.style import DIM, GOLD, GREEN, PALE, RED, WHITE
from game.view.text import Font, heading, label

TEST, RENAME, SAVE, DELETE = "Test", "Rename", "Save", "Delete"

TITLE = Rect(4, 4, 470, 30)
CARD_COUNT = inset(TITLE, 14)
NAME = Rect(CARD_COUNT.topleft, (302, TITLE.height))

GRID, COLUMNS = Rect(4, 36, 470, 280), 7
CARD_BOXES = {
    key: Rect(13 + 65 * (n % COLUMNS), 44 + 53 * (n // COLUMNS), 62, 52)
    for n, key in enumerate(BOX.yours)
}
BUTTON_BOXES = {
    word: Rect(4 + 118 * n, 318, 116, 20) for n, word in enumerate((TEST, RENAME, SAVE, DELETE))
}
BOXES = CARD_BOXES | BUTTON_BOXES
PICTURE_OFFSET, PRICE_OFFSET, NAME_OFFSET = (5, 2), (2, 1), (31, 39)
COPIES = Rect(44, 1, 16, 12)
"""From the corner of a card's box."""
PICTURE_WINDOW = Rect(0, 2, 52, 29)
"""As much of a card's picture as leaves room for two lines of name."""
UNUSED_ALPHA = 140
STEP_BUTTON = Rect(1, 16, 17, 15)
"""The minus on the card in focus, from the corner of its box. The plus mirrors it."""

CARD_CORNER = 529, 5
_side = Column((478, 88, 160, 251))
DETAIL = _side.take(119)
MESSAGE = _side.take(53, gap=1)
RESULT = _side.take(77, gap=1)
WIN_RATE = Column(RESULT).take(24, gap=20)
ERROR = WIN_RATE.move(0, 18)
PROGRESS = Column(inset(RESULT, 6, 7)).take_last(14)

NAMING = Rect(110, 110, 260, 120)
NAMING_KEYS = inset(NAMING, 12, 10)

BUTTON_NOTES = {
    TEST: f"The normal bot plays {GAMES} games with this deck, in Table style.",
    RENAME: "Give it a name to be known by.",
    SAVE: "It becomes a text file in your decks folder, which you can send to a friend.",
    DELETE: "Remove its file.",
}
CONFIDENCE = 1.96
"""The true win rate is within so many standard errors 19 times in 20."""
PERCENT = 100


def picture_of(deck: Deck, at: str, message: str, naming: bool) -> Surface:
    blits = [*_title(deck), *_boxes(Counter(deck.cards), at), *_side_notes(deck, at, message)]
    if naming:
        blits += [(veil(), (0, 0)), panel(NAMING)]
    surface = backdrop("street", blits)
    if not naming:
        pygame.draw.rect(surface, WHITE, BOXES[at], 1, CORNER_RADIUS)
    return surface


def minus_box(card: Rect) -> Rect:
    return within(card, STEP_BUTTON)


def trial_blits(trial: DeckTrial | None) -> list[Blit]:
    if not trial or not trial.played:
        words = "Dealing…" if trial else "Not tested"
        return [label(words, WIN_RATE, DIM), *meter(0, "", PROGRESS)]
    rate = trial.won / trial.played
    blits = [heading(f"{rate:.0%}", WIN_RATE, WHITE if trial.finished else DIM)]
    if trial.finished:
        error = max(1, round(PERCENT * CONFIDENCE * sqrt(rate * (1 - rate) / trial.played)))
        blits.append(label(f"give or take {error}", ERROR, PALE))
    words = f"{trial.played} of {trial.games} games"
    return blits + meter(trial.played / trial.games, words, PROGRESS)


def _title(deck: Deck) -> list[Blit]:
    size = len(deck.cards)
    count = f"{size} cards ({FIGURES.deck.least} to {FIGURES.deck.most})"
    return [
        panel(TITLE, "banner"),
        label(deck.name, NAME, GOLD, "left", Font.LARGE),
        label(count, CARD_COUNT, RED if size_problem(size) else GREEN, "right"),
    ]


def _boxes(counts: Counter[str], at: str) -> list[Blit]:
    blits = [panel(GRID)]
    for key, box in CARD_BOXES.items():
        if key == at:
            blits.append(panel(box, "button_focus"))
        blits += _card_in_grid(key, counts[key], box)
        if key == at:
            minus = minus_box(box)
            plus = minus.move(box.width - minus.width - 2 * STEP_BUTTON.x, 0)
            blits += [*button("-", minus, WHITE), *button("+", plus, WHITE)]
    for word, box in BUTTON_BOXES.items():
        blits += button(word, box, WHITE if word == at else PALE, focused=word == at)
    return blits


def _card_in_grid(key: str, copies: int, box: Rect) -> list[Blit]:
    scene = editable(picture("heist_cards", key)).subsurface(PICTURE_WINDOW)
    corner, count = box.move(PICTURE_OFFSET).topleft, within(box, COPIES)
    blits = [(scene, corner)]
    if copies:
        blits += (veil_over(count), label(f"x{copies}", count, GOLD))
    else:
        blits.append((veil(scene.size, UNUSED_ALPHA), corner))
    blits += price_tag(BOX.yours[key].cost, box.move(PRICE_OFFSET).topleft)
    return blits + name_blits(key, box.move(NAME_OFFSET).topleft, WHITE if copies else DIM)


def _side_notes(deck: Deck, at: str, message: str) -> list[Blit]:
    kinds = Counter(BOX.yours[key].kind for key in deck.cards)
    summary = ", ".join(f"{kind.capitalize()} {count}" for kind, count in kinds.items())
    note = TextBlock(message, GOLD) if message else TextBlock(summary, PALE)
    blits = notes.note_blits([note], MESSAGE)
    blits += notes.note_blits([TextBlock("Win rate", GOLD)], RESULT)
    if at in CARD_BOXES:
        face = Face(at, BOX.yours[at].stats, priced=True)
        blits.append((card_picture(face), CARD_CORNER))
        about = notes.about_card(face)
    else:
        about = [TextBlock(at, GOLD), TextBlock(BUTTON_NOTES[at])]
    return blits + notes.note_blits(about, DETAIL)
