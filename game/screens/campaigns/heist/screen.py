"""The card table."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.campaigns.frame import Campaign, ChaseDue, Ending, Option, Player, Question, Style
from game.campaigns.heist import turn
from game.campaigns.heist.campaign import deal
from game.campaigns.heist.forecast import Odds, forecast
from game.campaigns.heist.legwork import Spot
from game.campaigns.heist.state import HeistState
from game.core.command import DIRECTIONS
from game.input.buttons import ACCEPT, BACK, EAST, NORTH
from game.input.controls import Controls
from game.input.device import Press
from game.screens.app import App
from game.screens.campaigns.heist import notes
from game.screens.campaigns.heist.board_view import (
    alarm_blits,
    backdrop,
    ending_blits,
    legend_blits,
    table_blits,
)
from game.screens.campaigns.heist.cursor import BUTTON, Cursor, pointer
from game.screens.campaigns.heist.decks import chosen_deck, deck_rows
from game.screens.campaigns.heist.director import RunDirector
from game.screens.campaigns.heist.faces import art
from game.screens.campaigns.heist.layout import Placed, lay_out
from game.screens.campaigns.heist.motion import glitter, motions
from game.screens.campaigns.heist.notes import Note
from game.screens.campaigns.table import TableScreen
from game.screens.menus.menu import Row
from game.view.cast import character_named
from game.view.panels import panel
from game.view.prompts import Hint
from game.view.sprites import Blit, doubled
from game.view.style import DIM, GOLD, GREEN, MIDDLE, PALE, WHITE
from game.view.text import label

BAR, LAST_BAR = Rect(228, 156, 248, 20), Rect(MIDDLE - 180, 312, 240, 20)
GUESSES = 100
LIFT = 3
OLD_NEWS = 8
TRACK_ADVICE = "Lost HP become wounds. Hold {} to call the run off."


def turn_back_in_words(controls: Controls) -> str:
    """A pad's pictures are named as in "pad_shoulder"."""
    return controls.glyph(BACK).rpartition("_")[2].capitalize()


class HeistScreen(TableScreen[HeistState]):
    music = "heist"
    director = RunDirector
    _placed: dict[Spot, Placed] | None = None
    _old_news: tuple[str, ...] = ()

    @classmethod
    def extra_rows(cls, app: App) -> list[Row]:
        return deck_rows(app)

    @classmethod
    def new_state(
        cls,
        app: App,
        campaign: Campaign[HeistState],
        style: Style,
        seed: int,
        players: Sequence[Player],
    ) -> HeistState:
        return deal(style, seed, players, chosen_deck(app))

    def enter(self) -> None:
        super().enter()
        if self._placed is None:
            self._lay_table()

    def changed(self, before: HeistState) -> None:
        self._old_news = (*self._old_news, *before.board.news)[-OLD_NEWS:]
        last = self.cursor.held or self.cursor.at
        self._lay_table()
        if before.board.phase is self.state.board.phase:
            self.cursor.stay_near(last)
        self._write_up()
        self.app.mixer.play(self._sound(before))

    def hints(self) -> list[Hint]:
        if self.cursor.held:
            return [self.app.hint(EAST, "Put it back")]
        return [self.app.hint(NORTH, "To the buttons")] * bool(
            self.cursor.live and self.cursor.buttons
        )

    def hint_blits(self) -> list[Blit]:
        return super().hint_blits() + legend_blits() * bool(self._placed)

    def steer(self, press: Press) -> None:
        cursor, play = self.cursor, self.app.mixer.play
        if press.button & ACCEPT and (option := cursor.option):
            if isinstance(self.step, Question):
                self.answer(option.key)
            else:
                self.menu.press(press)
            return
        if press.button & ACCEPT:
            play("pick" if cursor.pick_up() else "refuse")
        elif press.button & DIRECTIONS:
            cursor.move(press.button)
            play("menu_move")
        elif press.button == EAST:
            cursor.put_down()
        elif press.button == NORTH and cursor.buttons and not cursor.held:
            onward = cursor.at.place + 1 if cursor.at.row == BUTTON else 0
            cursor.at = Spot(BUTTON, onward % len(cursor.buttons))
            play("menu_move")
        self._write_up()

    def draw_table(self, target: Surface) -> None:
        cursor, seconds, run = self.cursor, self.seconds, self.state.board.run
        target.blit(self._backdrop)
        if isinstance(self.step, Ending):
            target.fblits(self._finale(self.step))
        raised = [spot for spot in (cursor.held, cursor.at) if spot in self._motions]
        for spot in [*(spot for spot in self._motions if spot not in raised), *raised]:
            lift = LIFT * (spot in raised) * (3 if spot == cursor.held else 1)
            image, corner = self._motions[spot].blit(seconds, lift)
            target.blit(image, corner)
            if spot == cursor.at or spot in self._live:
                outline = image.get_rect(topleft=corner).inflate((4, 4) if lift else (0, 0))
                pygame.draw.rect(target, WHITE if lift else GOLD, outline, 2 if lift else 1, 3)
        blits = [blit for motion in self._motions.values() for blit in motion.flinch(seconds)]
        if run and run.alarm:
            blits += alarm_blits(seconds)
        if run and run.took_it:
            blits += glitter(cursor.boxes[Spot("objective")], seconds)
        box = cursor.boxes[cursor.at]
        target.fblits([*self._words, *blits, pointer((box.x + 3, box.centery), seconds)])

    def _lay_table(self) -> None:
        board, step = self.state.board, self.step
        ended = isinstance(step, Ending)
        placed = {} if ended else lay_out(board)
        self._motions, self._placed = motions(self._placed or {}, placed), placed
        options = (
            step.options if isinstance(step, Question) else [Option("", self.menu.focused.title)]
        )
        boxes = {spot: one.box for spot, one in placed.items()}
        self.cursor = Cursor(options, boxes, LAST_BAR if ended else BAR)
        running = any(one.key in (turn.RUN, turn.PRESS_ON) for one in options)
        self._odds: Odds | None = forecast(board, GUESSES) if running else None
        if isinstance(step, Ending):
            self._backdrop = backdrop("street", ending_blits(board, step))
        else:
            give_up = turn_back_in_words(self.entrants[0].controls or Controls())
            text = TRACK_ADVICE.format(give_up) if isinstance(step, ChaseDue) else step.text
            news = [*((line, DIM) for line in self._old_news), *((n, WHITE) for n in board.news)]
            words = notes.note_blits([(step.title, GOLD), (text, WHITE)], notes.PROMPT)
            words += notes.note_blits(news, notes.NEWS)
            self._backdrop = backdrop("table", table_blits(board) + words)
        self._write_up()

    def _write_up(self) -> None:
        """The parts that depend on where the cursor is."""
        cursor = self.cursor
        self._live = cursor.live
        self._words = notes.note_blits(self.detail(), notes.DETAIL) if self._placed else []
        if cursor.held or not cursor.buttons:
            asking = "Where does it go?" if cursor.held else self.step.title
            self._words += (panel(BAR, "button"), label(asking, BAR, GOLD))
            return
        for place, option in enumerate(cursor.buttons):
            box, focused = cursor.boxes[Spot(BUTTON, place)], cursor.at == (BUTTON, place)
            self._words += (
                panel(box, "button_focus" if focused else "button"),
                label(self._caption(option), box, WHITE if focused else PALE),
            )

    def detail(self) -> list[Note]:
        cursor, board, option = self.cursor, self.state.board, self.cursor.option
        if self._placed and cursor.at in self._placed:
            about = notes.about_spot(board, cursor.at, self._placed[cursor.at].face)
            doing = option.title if option else "Pick it up" * (cursor.at in cursor.live)
            return [*about, (doing, GREEN)]
        assert option
        if isinstance(self.step, ChaseDue):
            return notes.about_track(board)
        if self._odds and option.key in (turn.RUN, turn.PRESS_ON):
            return notes.about_run(self._odds, chased=self.state.style is Style.ARCADE)
        return [(option.title, GOLD), (option.about, WHITE)]

    def _caption(self, option: Option) -> str:
        if not self._odds or option.key not in (turn.RUN, turn.PRESS_ON):
            return option.title
        if self.state.style is Style.ARCADE:
            return f"{option.title} · {self._odds.unseen:.0%} unseen"
        return f"{option.title} · {self._odds.success:.0%}"

    def _finale(self, ending: Ending) -> list[Blit]:
        poses, age = character_named(self.state.players[0].runner).sprites, int(self.seconds * 60)
        runner = doubled(poses["cheer" if ending.won else "dizzy"]).at(MIDDLE - 80, 288, age)
        if ending.won:
            return [(art("loot"), (MIDDLE - 20, 210)), runner]
        leaving = min(70, round(30 * self.seconds)), int(self.seconds * 8) % 2
        return [(art("van"), (290 + leaving[0], 208 + leaving[1])), runner]

    def _sound(self, before: HeistState) -> str:
        old, new = before.board, self.state.board
        if new.over:
            return "win" if new.won else "out"
        if new.run and new.run.took_it:
            return "finish"
        if new.run and new.run.alarm and not (old.run and old.run.alarm):
            return "cart_warning"
        if any(motion.harm > 0 for motion in self._motions.values()):
            return "hit"
        return "pickup" if new.you.credits > old.you.credits else "card"


SCREEN = HeistScreen
