"""What a daily run shows: its twist, its figures, and lines across the track to run for."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from game.match.daily import Challenge
from game.screens.solo.daily.standing import MEDAL_NAMES, medal_of, twist_icon
from game.screens.solo.trials.ghosts import mark_blits
from game.view.layout import GAP, MARGIN, Column, TextBlock, inset
from game.view.panels import panel
from game.view.scene import Scene
from game.view.sprites import Blit, doubled
from game.view.style import GOLD, GREEN, PALE, RED, WHITE, WIDTH, Colour
from game.view.text import LINE, label, rendered

BOX = Rect(WIDTH - 140, 76, 136, 86)
"""Beneath a ghost's card, and above the banner of Orders mode."""
MEDAL_ASIDE = 6
TWIST = Rect(WIDTH - 140, 230, 136, 126)
TWIST_ICON_HEIGHT = 36
FEW_HOPS = 10


class Line(NamedTuple):
    row: int
    words: str
    colour: Colour
    at_right: bool = False
    """Which end its words are at, so that two on one row can both be read."""


def goal_lines(challenge: Challenge) -> list[Line]:
    return [
        Line(rows, f"{MEDAL_NAMES[place].capitalize()} {rows}", GOLD, at_right=True)
        for place, rows in challenge.goals.items()
    ]


def line_blits(scene: Scene, lines: Iterable[Line]) -> list[Blit]:
    blits = []
    for line in lines:
        for dashes, corner in mark_blits(scene, [line.row]):
            box, words = dashes.get_rect(topleft=corner), rendered(line.words, line.colour)
            place = words.get_rect(bottomleft=box.topleft)
            if line.at_right:
                place.right = box.right
            blits += [(dashes, corner), (words, place.topleft)]
    return blits


def board_blits(challenge: Challenge, rows: int, hops: int, *, counts: bool) -> list[Blit]:
    column, twist = Column(inset(BOX, MARGIN, MARGIN)), challenge.twist
    blits = [panel(BOX), column.line(twist.title, WHITE), column.heading(f"{rows} rows")]
    line = column.take(LINE, gap=GAP)
    if place := challenge.next_goal(rows):
        blits.append(medal_of(place).at(line.x + MEDAL_ASIDE, line.centery))
        blits.append(label(f"{challenge.goals[place] - rows} to go", line, PALE))
    else:
        blits.append(label("Gold!", line, GOLD))
    if twist.hops:
        left = max(0, twist.hops - hops)
        words = f"Hops left: {left}"
        blits.append(column.line(words, WHITE if left > FEW_HOPS else RED, gap=GAP))
    elif not counts:
        blits.append(column.line("Practice", PALE, gap=GAP))
    elif challenge.place_for(rows):
        blits.append(column.line("Today counts!", GREEN, gap=GAP))
    else:
        blits.append(column.line("to count the day", PALE, gap=GAP))
    return blits


def twist_blits(challenge: Challenge) -> list[Blit]:
    """A reminder, during the countdown."""
    column = Column(inset(TWIST, MARGIN, MARGIN))
    return [
        panel(TWIST, "banner"),
        doubled(twist_icon(challenge)).at(*column.take(TWIST_ICON_HEIGHT).center),
        *column.text(TextBlock(challenge.twist.about, WHITE, "centre"), gap=GAP),
    ]
