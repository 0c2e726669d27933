"""A campaign's own rules, a page at a time under a row of tabs."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, CANCEL, ESCAPE, LEFT, RIGHT
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.parts import indented
from game.screens.campaigns.teaching import Rule, RulesPage
from game.screens.menus.panel_screen import PanelScreen
from game.screens.spots import Spot
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, MARGIN, Column, TextBlock, button, card, inset, repeated
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, PALE, WHITE
from game.view.text import LINE

BOX = Rect(30, 4, 580, 332)
TABS = Rect(BOX.x + 12, BOX.y + 32, BOX.width - 24, 20)
PAGE = Rect(TABS.x, TABS.bottom + GAP, TABS.width, 266)
ARROWS = BOX.inflate(20, 0)
WIDEST_TAB = 130
PICTURE_WIDTH = 96


class RuleBookScreen(PanelScreen):
    def __init__(self, app: App, title: str, pages: Sequence[RulesPage]) -> None:
        super().__init__(app)
        self._title, self.pages = title, pages
        self.page = 0
        self._drawn: KeyedCache[list[Blit]] = KeyedCache()

    def press(self, press: Press) -> None:
        if press.button & CANCEL or (press.button & ACCEPT and self.page == len(self.pages) - 1):
            self.go_back()
        elif press.button & (LEFT | RIGHT | ACCEPT):
            self._turn(-1 if press.button == LEFT else 1)

    def spots(self) -> list[Spot]:
        onward = Rect(BOX.topleft, (BOX.width + BOX.x, BOX.height))
        return [
            Spot(onward, partial(self._turn, 1), scroll=self._turn),
            Spot(Rect(0, BOX.y, BOX.x, BOX.height), partial(self._turn, -1)),
            *(Spot(tab, partial(self._open, page)) for page, tab in enumerate(self._tabs())),
        ]

    def draw(self, target: Surface) -> None:
        jobs = {LEFT: "", RIGHT: "Turn the page", ESCAPE: "Back"}
        target.blit(self.behind)
        target.fblits(self._drawn.get(self.page, self._lay_out))
        target.fblits(self.app.hint_bar([self.app.hint(*job) for job in jobs.items()]))

    def _turn(self, step: int) -> None:
        self._open((self.page + step) % len(self.pages))

    def _open(self, page: int) -> None:
        self.app.mixer.play("menu_move")
        self.page = page

    def _tabs(self) -> list[Rect]:
        count = len(self.pages)
        width = min(WIDEST_TAB, TABS.width // count)
        first = Rect(TABS.centerx - count * width // 2, TABS.y, width, TABS.height)
        return repeated(inset(first, 1), count, across=width)

    def _lay_out(self) -> list[Blit]:
        interface = sheet("interface")
        blits = card(BOX, self._title).blits
        blits.append(interface["arrow_left"].at(*ARROWS.midleft))
        blits.append(interface["arrow_right"].at(*ARROWS.midright))
        for number, (page, tab) in enumerate(zip(self.pages, self._tabs(), strict=True)):
            is_open = number == self.page
            blits += button(page.title, tab, WHITE if is_open else PALE, focused=is_open)
        rules = self.pages[self.page].rules
        indent = PICTURE_WIDTH + MARGIN if any(rule.picture for rule in rules) else 0
        column = Column(PAGE)
        for rule in rules:
            blits += _rule_blits(rule, column.take(PAGE.height // len(rules)), indent)
        return blits


def _rule_blits(rule: Rule, row: Rect, indent: int) -> list[Blit]:
    blits, inside = [panel(inset(row, 0, 1), "button")], inset(row, MARGIN)
    if rule.picture:
        middle = inside.x + PICTURE_WIDTH // 2, inside.centery
        blits.append((rule.picture, rule.picture.get_rect(center=middle).topleft))
    room = indented(inside, indent)
    words = TextBlock(rule.text, most_lines=room.height // LINE - 1)
    column = Column(inset(room, 0, (room.height - LINE - words.height(room.width)) // 2))
    return [*blits, column.line(rule.heading, GOLD, "left"), *column.text(words)]
