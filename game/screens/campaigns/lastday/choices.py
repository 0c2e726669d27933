"""The menu of a step: a card for each approach, or rows marked with an entry's resource."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.audio.mixer import Mixer
from game.campaigns.frame import Question, Step
from game.campaigns.lastday.arcade import Approach, approaches
from game.campaigns.lastday.campaign import cell_in_question
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import odds_at, resource_of
from game.screens.campaigns.lastday.layout import CHOICES
from game.screens.campaigns.parts import indented
from game.screens.menus.menu import Menu, Row
from game.screens.menus.row_view import icon
from game.view.layout import MARGIN, Column, inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, ICE, PALE, PINK, RED, WHITE
from game.view.text import LINE, label

CARD_GAP, CARD_TOP = 1, 5
ICON_WIDTH = 14


class ApproachMenu(Menu):
    """Both are spelt out at once, since the choice is a comparison."""

    row_height = CHOICES.height // 2

    def __init__(self, rows: Sequence[Row], mixer: Mixer, ways: Sequence[Approach]) -> None:
        super().__init__(lambda: rows, mixer)
        self._ways = ways

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        way, focused = self._ways[index], index == self.focus
        box = inset(box, 0, CARD_GAP)
        column = Column(inset(box, MARGIN, CARD_TOP))
        title, test, risk = (column.take(LINE) for _ in range(3))
        tested = way.resource.capitalize() + (", with an asset" if way.backed else "")
        blits = [
            panel(box, "button_focus" if focused else "button"),
            label(way.title, title, WHITE if focused else PALE, "left"),
            sheet("lastday")[way.resource].at(test.x + ICON_WIDTH // 2 - 1, test.centery),
            label(tested, indented(test, ICON_WIDTH), ICE, "left"),
            label(f"{odds_at(way.margin):.0%}", test, GOLD, "right"),
            *_risk_blits(way, risk),
        ]
        if focused:
            blits.append(sheet("interface")["cursor"].at(box.x + 2, box.centery))
        return blits


def menu_for(state: Lastday, step: Step, plain: Menu, mixer: Mixer) -> Menu:
    if state.phase is StoryPhase.APPROACH:
        return ApproachMenu(plain.rows, mixer, approaches(state))
    options = step.options if isinstance(step, Question) else ()
    cells = [cell_in_question(state, option.key) for option in options]
    # Of a choice among cells, only the last option can be to decline.
    if len(cells) < 2 or cells[0] is None:
        return plain
    rows = [
        replace(row, icon=icon("skip") if cell is None else sheet("lastday")[resource_of(cell)])
        for row, cell in zip(plain.rows, cells, strict=True)
    ]
    return Menu(lambda: rows, mixer)


def _risk_blits(way: Approach, line: Rect) -> list[Blit]:
    risk = "failure is death" if way.fatal else f"failure costs {way.cost} cells"
    words = f"{way.key.capitalize()}: {risk}"
    mark = sheet("interface")["skull"] if way.fatal else sheet("lastday")["liability"]
    return [
        mark.at(line.x + ICON_WIDTH // 2 - 1, line.centery),
        label(words, indented(line, ICON_WIDTH), RED if way.fatal else PINK, "left"),
    ]
