"""The deck editor's picture: every card that a deck may have, and how many this one has."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

import pygame
from pygame import Rect, Surface

from game.campaigns.heist.cards import BOX
from game.campaigns.heist.deck import Deck, size_problem
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.trial import GAMES, DeckTrial
from game.screens.campaigns.heist import notes
from game.screens.campaigns.heist.board_view import backdrop, meter
from game.screens.campaigns.heist.faces import Face, drawn, price_tag
from game.screens.menus.text_entry import TextEntry
from game.view.panels import panel, veil
from game.view.sprites import Blit, picture
from game.view.style import DIM, GOLD, GREEN, PALE, RED, WHITE
from game.view.text import Font, label

TEST, RENAME, SAVE, DELETE = "Test", "Rename", "Save", "Delete"
COLUMNS = 7
TITLE, GRID = Rect(4, 4, 470, 30), Rect(4, 36, 470, 280)
DETAIL, RESULT = Rect(478, 88, 160, 119), Rect(478, 262, 160, 77)
MESSAGE, NAMING = Rect(478, 208, 160, 53), Rect(110, 110, 260, 120)
BOXES = {
    key: Rect(13 + 65 * (n % COLUMNS), 44 + 53 * (n // COLUMNS), 62, 52)
    for n, key in enumerate(BOX.yours)
} | {word: Rect(4 + 118 * n, 318, 116, 20) for n, word in enumerate((TEST, RENAME, SAVE, DELETE))}
BUTTON_NOTES = {
    TEST: f"The normal bot plays {GAMES} games with this deck, in Table style.",
    RENAME: "Give it a name to be known by.",
    SAVE: "It becomes a text file in your decks folder, which you can send to a friend.",
    DELETE: "Remove its file.",
}
CONFIDENCE = 1.96


def picture_of(deck: Deck, at: str, message: str, naming: TextEntry | None) -> Surface:
    size, (least, most), inside = len(deck.cards), FIGURES.deck, TITLE.inflate(-28, 0)
    kinds = Counter(BOX.yours[key].kind for key in deck.cards)
    summary = ", ".join(f"{kind.capitalize()} {count}" for kind, count in kinds.items())
    blits = [
        panel(TITLE, "banner"),
        label(deck.name, inside.inflate(-140, 0).move(-70, 0), GOLD, "left", Font.LARGE),
        label(
            f"{size} cards ({least} to {most})",
            inside,
            RED if size_problem(size) else GREEN,
            "right",
        ),
        panel(GRID),
        *_cells(Counter(deck.cards), at),
        *notes.note_blits([(message, GOLD) if message else (summary, PALE)], MESSAGE),
        *notes.note_blits([("Win rate", GOLD)], RESULT),
    ]
    if card := BOX.yours.get(at):
        face = Face(at, card.stats, priced=True)
        blits += [(drawn(face), (529, 5)), *notes.note_blits(notes.about_card(face), DETAIL)]
    else:
        blits += notes.note_blits([(at, GOLD), (BUTTON_NOTES[at], WHITE)], DETAIL)
    if naming:
        blits += [(veil(), (0, 0)), panel(NAMING), *naming.blits(NAMING.inflate(-24, -20))]
    surface = backdrop("street", blits)
    if not naming:
        pygame.draw.rect(surface, WHITE, BOXES[at], 1, 3)
    return surface


def trial_blits(trial: DeckTrial | None) -> list[Blit]:
    figure, bar = Rect(RESULT.x, RESULT.y + 20, RESULT.width, 24), Rect(484, 318, 148, 14)
    if not trial or not trial.played:
        return [label("Dealing…" if trial else "Not tested", figure, DIM), *meter(0, "", bar)]
    rate = trial.won / trial.played
    blits = [label(f"{rate:.0%}", figure, WHITE if trial.finished else DIM, font=Font.LARGE)]
    if trial.finished:
        error = max(1, round(100 * CONFIDENCE * sqrt(rate * (1 - rate) / trial.played)))
        blits.append(label(f"give or take {error}", figure.move(0, 18), PALE))
    return blits + meter(trial.played / trial.games, f"{trial.played} of {trial.games} games", bar)


def _cells(counts: Counter[str], at: str) -> Iterator[Blit]:
    for key, box in BOXES.items():
        if key == at or key not in BOX.yours:
            yield panel(box, "button_focus" if key == at else "button")
        if key not in BOX.yours:
            yield label(key, box, WHITE if key == at else PALE)
            continue
        scene, corner = picture("heist_cards", key), (box.x + 5, box.y + 4)
        yield scene, corner
        if not counts[key]:
            yield veil(scene.size, 140), corner
        yield from price_tag(BOX.yours[key].cost, box.x + 2, box.y + 2)
        if counts[key]:
            yield label(f"x{counts[key]}", (box.x, box.bottom - 13, box.width, 12), GOLD)
