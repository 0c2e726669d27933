"""Everything on the table but the cards: phases, purses, the clock and the score."""

from collections.abc import Iterator
from functools import cache

import pygame
from pygame import Rect, Surface

from game.campaigns.frame import Ending
from game.campaigns.heist.board import Board, TurnPhase
from game.campaigns.heist.cards import CARDS, FIGHTING, SKILLS
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.faces import CARD, Face, art, drawn, figures
from game.screens.campaigns.heist.layout import box_of
from game.view.panels import panel, veil
from game.view.prompts import hint_row
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, INK, MIDDLE, PALE, RED, WHITE, Colour
from game.view.text import Font, heading, label, paragraph, width_of

METER = Rect(482, 3, 152, 13)
PURSE, POOL = Rect(4, 156, 40, 20), Rect(46, 156, 178, 20)
CLOCK, ALARM, LEGEND = Rect(393, 34, 83, 33), Rect(212, 28, 62, 28), Rect(6, 340, 330, 20)
VERDICT = Rect(MIDDLE - 180, 12, 360, 72)
METER_FILL = (196, 90, 30)
_PLACES = {
    "side": (1, "Side"),
    "guard": (FIGURES.guards, "Guard"),
    "his_crew": (FIGURES.enemy_crew, "His crew"),
    "crew": (FIGURES.crew, "Crew"),
    "asset": (FIGURES.assets, "Contact or location"),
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
    pooled, goal = board.pooled, FIGURES.reputation
    totals = {name: getattr(pooled, name) for name in ("attack", *SKILLS)}
    last = board.time == FIGURES.time_limit - 1
    tokens = ("time" if n < board.time else "no_time" for n in range(FIGURES.time_limit))
    return [
        (veil((640, 19), 170), (0, 0)),
        *_phases(board),
        *meter(board.reputation / goal, f"Reputation {board.reputation} of {goal}", METER),
        (art("bursar"), (2, 20)),
        (art("coin"), (48, 42)),
        label(str(board.enemy.credits), (62, 36, 30, 24), GOLD, "left", Font.LARGE),
        label("Bursar", (46, 22, 44, 12), PALE, "left"),
        panel(CLOCK, "button"),
        *((art(token), (CLOCK.x + 4 + 15 * n, CLOCK.y + 15)) for n, token in enumerate(tokens)),
        label(_time_left(board), (CLOCK.x, CLOCK.y + 2, CLOCK.width, 12), RED if last else PALE),
        *_empty_places(),
        panel(PURSE, "button"),
        *figures({"coin": f" {board.you.credits}"}, PURSE, colour=GOLD),
        panel(POOL, "button"),
        label("Together", POOL.move(6, 0), PALE, "left"),
        *figures(totals, Rect(POOL.x + 52, POOL.y, POOL.width - 56, POOL.height), 10),
    ]


def ending_blits(board: Board, ending: Ending) -> list[Blit]:
    stolen = board.objectives.discards
    left = MIDDLE - len(stolen) * (CARD[0] + 4) // 2
    cards = [
        (drawn(Face(key, CARDS[key].stats)), (left + n * (CARD[0] + 4), 94))
        for n, key in enumerate(stolen)
    ]
    score = f"{board.reputation} reputation in {board.turn} turns"
    return [
        panel(VERDICT, "banner"),
        heading(ending.title, (VERDICT.x, VERDICT.y + 4, VERDICT.width, 22), GOLD),
        *paragraph(
            ending.text, (VERDICT.x + 14, VERDICT.y + 29, VERDICT.width - 28, 24), WHITE, "centre"
        ),
        label(score, (VERDICT.x, VERDICT.bottom - 18, VERDICT.width, 12), PALE),
        *cards,
    ]


def alarm_blits(seconds: float) -> list[Blit]:
    words = label("ALARM", ALARM.inflate(-6, 0), RED, "right")
    return [panel(ALARM, "button"), words, (art("bell"), (ALARM.x + 4 + int(seconds * 12) % 2, 33))]


@cache
def legend_blits() -> list[Blit]:
    return hint_row(((art(name), name) for name in (*FIGHTING, *SKILLS)), LEGEND, "left")


def _time_left(board: Board) -> str:
    left = FIGURES.time_limit - board.time
    return f"{left} turns left" if left > 1 else "Last turn!"


def _phases(board: Board) -> Iterator[Blit]:
    yield label(f"Turn {board.turn}", (6, 3, 60, 13), WHITE, "left")
    x = 70
    for phase in TurnPhase:
        box = Rect(x, 0, width_of(phase.capitalize()) + 22, 19)
        if phase is board.phase:
            yield panel(box, "button")
        yield label(phase.capitalize(), box, GOLD if phase is board.phase else DIM)
        x = box.right


def _empty_places() -> Iterator[Blit]:
    for row, (count, words) in _PLACES.items():
        for place in range(count):
            box = box_of(Spot(row, place)).inflate(-4, -4)
            yield veil(box.size, 70), box.topleft
            yield from paragraph(words, (box.x + 4, box.y + 24, box.width - 8, 36), DIM, "centre")
