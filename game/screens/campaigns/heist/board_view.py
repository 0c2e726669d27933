"""Everything on the table but the cards: phases, purses, the clock and the score."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.campaigns.heist.board import Board, TurnPhase
from game.campaigns.heist.cards import FIGHTING, SKILLS
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.faces import CARD, art, icons_and_numbers
from game.screens.campaigns.heist.layout import box_of
from game.screens.campaigns.parts import indented, veil_over
from game.view.layout import Column, TextBlock, button, inset
from game.view.panels import panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, INK, PALE, RED, WHITE, WIDTH, Colour
from game.view.text import LINE, Font, label, width_of

TOP_BAR, TOP_BAR_ALPHA = Rect(0, 0, WIDTH, 19), 170
TURN = Rect(6, 3, 60, 13)
PHASES_X, PHASE_MARGIN = 70, 11
METER, METER_FILL = Rect(482, 3, 152, 13), (196, 90, 30)

BURSAR_CORNER, HIS_COIN_CORNER = (2, 20), (48, 42)
HIS_NAME, HIS_CREDITS = Rect(46, 22, 44, LINE), Rect(62, 36, 30, 24)

CLOCK = Rect(393, 34, 83, 33)
TIME_LEFT = Column(CLOCK).take(LINE, gap=2)
FIRST_TOKEN = Rect(CLOCK.x + 4, TIME_LEFT.bottom + 1, 15, 15)

PURSE, POOL = Rect(4, 156, 40, 20), Rect(46, 156, 178, 20)
POOL_TITLE, POOL_TOTALS, POOL_GAP = indented(POOL, 6), indented(inset(POOL, 4), 48), 10
LEGEND = Rect(6, 340, 330, 20)

PLACE_ALPHA = 70
PLACE_WORDS = Rect(4, 24, CARD[0] - 12, 3 * LINE)
"""From the corner of an empty place."""


class _Places(NamedTuple):
    cards: int
    caption: str


_PLACES = {
    "side": _Places(1, "Side"),
    "guard": _Places(FIGURES.guards, "Guard"),
    "his_crew": _Places(FIGURES.enemy_crew, "His crew"),
    "crew": _Places(FIGURES.crew, "Crew"),
    "asset": _Places(FIGURES.assets, "Contact or location"),
}


def backdrop(name: str, blits: list[Blit]) -> Surface:
    surface = Surface(art(name).size)
    surface.fblits([(art(name), (0, 0)), *blits])
    return surface


def meter(share: float, words: str, box: Rect, colour: Colour = METER_FILL) -> list[Blit]:
    bar = Surface(box.size)
    bar.fill(INK)
    bar.fill(colour, (0, 0, round(box.width * min(1, share)), box.height))
    pygame.draw.rect(bar, DIM, bar.get_rect(), 1)
    return [(bar, box.topleft), label(words, box)]


def table_blits(board: Board) -> list[Blit]:
    return [*_top_bar(board), *_bursar(board), *_clock(board), *_empty_places(), *_yours(board)]


@cache
def legend_blits() -> list[Blit]:
    return hint_row((Hint(art(name), name) for name in (*FIGHTING, *SKILLS)), LEGEND, "left")


def _top_bar(board: Board) -> list[Blit]:
    blits = [veil_over(TOP_BAR, TOP_BAR_ALPHA), label(f"Turn {board.turn}", TURN, WHITE, "left")]
    x = PHASES_X
    for phase in TurnPhase:
        name = phase.capitalize()
        box = Rect(x, TOP_BAR.y, width_of(name) + 2 * PHASE_MARGIN, TOP_BAR.height)
        if phase is board.phase:
            blits += button(name, box, GOLD)
        else:
            blits.append(label(name, box, DIM))
        x = box.right
    goal = FIGURES.reputation
    return blits + meter(board.reputation / goal, f"Reputation {board.reputation} of {goal}", METER)


def _bursar(board: Board) -> list[Blit]:
    return [
        (art("bursar"), BURSAR_CORNER),
        (art("coin"), HIS_COIN_CORNER),
        label(str(board.enemy.credits), HIS_CREDITS, GOLD, "left", Font.LARGE),
        label("Bursar", HIS_NAME, PALE, "left"),
    ]


def _clock(board: Board) -> list[Blit]:
    blits = [panel(CLOCK, "button")]
    for number in range(FIGURES.time_limit):
        token = art("time" if number < board.time else "no_time")
        blits.append((token, FIRST_TOKEN.move(FIRST_TOKEN.width * number, 0).topleft))
    turns = FIGURES.time_limit - board.time
    if turns > 1:
        return [*blits, label(f"{turns} turns left", TIME_LEFT, PALE)]
    return [*blits, label("Last turn!", TIME_LEFT, RED)]


def _empty_places() -> list[Blit]:
    blits = []
    for row, places in _PLACES.items():
        caption = TextBlock(places.caption, DIM, "centre")
        for place in range(places.cards):
            box = inset(box_of(Spot(row, place)), 2, 2)
            blits.append(veil_over(box, PLACE_ALPHA))
            blits += caption.blits(PLACE_WORDS.move(box.topleft))
    return blits


def _yours(board: Board) -> list[Blit]:
    """Your purse, and what your crew adds up to."""
    pooled = board.pooled
    totals = {name: getattr(pooled, name) for name in ("attack", *SKILLS)}
    return [
        panel(PURSE, "button"),
        *icons_and_numbers({"coin": f" {board.you.credits}"}, PURSE, colour=GOLD),
        panel(POOL, "button"),
        label("Together", POOL_TITLE, PALE, "left"),
        *icons_and_numbers(totals, POOL_TOTALS, POOL_GAP),
    ]
