"""The card table."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.campaigns.frame import (
    Campaign,
    ChaseDue,
    Difficulty,
    Ending,
    Option,
    Player,
    Question,
    Style,
)
from game.campaigns.heist import turn
from game.campaigns.heist.arcade import plan_of
from game.campaigns.heist.campaign import deal
from game.campaigns.heist.cards import CardKind
from game.campaigns.heist.chances import best_carrier
from game.campaigns.heist.forecast import Odds, forecast
from game.campaigns.heist.getaway import plan
from game.campaigns.heist.legwork import Spot
from game.campaigns.heist.state import HeistState
from game.core.command import DIRECTIONS
from game.input.buttons import ACCEPT, BACK, EAST, NORTH
from game.input.controls import Controls
from game.input.device import Press
from game.screens import spots
from game.screens.app import App
from game.screens.campaigns.casting import story_cast
from game.screens.campaigns.heist import notes
from game.screens.campaigns.heist.board_view import backdrop, legend_blits, table_blits
from game.screens.campaigns.heist.cards_view import draw_cards
from game.screens.campaigns.heist.cursor import BUTTON, Cursor, pointer
from game.screens.campaigns.heist.decks import chosen_deck, deck_rows
from game.screens.campaigns.heist.director import RunDirector
from game.screens.campaigns.heist.ending_view import ending_actor_blits, ending_blits
from game.screens.campaigns.heist.layout import Placed, lay_out
from game.screens.campaigns.heist.motion import motions
from game.screens.campaigns.heist.rules import pages_for
from game.screens.campaigns.heist.run_effects import alarm_blits, confetti_blits
from game.screens.campaigns.heist.tips import playable, tips_for
from game.screens.campaigns.table import TableScreen
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.menus.menu import Row
from game.view.keyed_cache import KeyedCache
from game.view.layout import TextBlock, button
from game.view.prompts import Hint
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, GREEN, MIDDLE, PALE, WHITE

BAR, LAST_BAR = Rect(228, 156, 248, 20), Rect(MIDDLE - 180, 312, 240, 20)
GUESSES = 100
OLD_NEWS = 8
TRACK_ADVICE = "Lost HP become wounds. Hold {} to drop the loot and give up."

DIFFICULTIES = {
    Difficulty.EASY: "You start rich, and the carrier can take more knocks.",
    Difficulty.NORMAL: "The original rules' purses: 4 credits to the Bursar's 1.",
    Difficulty.HARD: "You start poor, and the Bursar can pay for his tricks.",
}


def turn_back_in_words(controls: Controls) -> str:
    """A pad's pictures are named as in "pad_shoulder"."""
    name = controls.glyph(BACK).rpartition("_")[2].capitalize()
    # On its own, "Back" is what the menus call East.
    return "Back (Select)" if name == "Back" else name


class HeistScreen(TableScreen[HeistState]):
    music = "heist"
    scene_word = "Turn"
    director = RunDirector
    difficulties = DIFFICULTIES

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
        difficulty: Difficulty,
    ) -> HeistState:
        return deal(style, seed, players, chosen_deck(app), difficulty)

    def opened(self) -> None:
        self._placed: dict[Spot, Placed] = {}
        if isinstance(self.step, ChaseDue):
            # No dealing, since a resumed chase waits in front of a still picture of the table.
            self._placed = lay_out(self.state.board)
        self._old_news: tuple[str, ...] = ()
        self._backdrop: KeyedCache[Surface] = KeyedCache()
        self._words: KeyedCache[list[Blit]] = KeyedCache()
        self._lay_table()

    def changed(self, before: HeistState) -> None:
        self._old_news = (*self._old_news, *before.board.news)[-OLD_NEWS:]
        last = self.cursor.held or self.cursor.at
        self._lay_table()
        if before.board.phase is self.state.board.phase:
            self.cursor.stay_near(last)
        self.app.mixer.play(self._sound(before))

    def rules_pages(self) -> list[RulesPage]:
        return pages_for(self.state.style)

    def tips(self) -> list[Tip]:
        if isinstance(self.step, Ending):
            return []
        return tips_for(self.state.board, self.state.style, self.cursor.boxes)

    def hints(self) -> list[Hint]:
        if self.cursor.held:
            return [self.app.hint(EAST, "Put it back")]
        if self.cursor.live and self.cursor.buttons:
            return [self.app.hint(NORTH, "To the buttons")]
        return []

    def hint_blits(self) -> list[Blit]:
        blits = super().hint_blits()
        if self._placed:
            blits += legend_blits()
        return blits

    def steer(self, press: Press) -> None:
        cursor, play = self.cursor, self.app.mixer.play
        if press.button & ACCEPT and (option := cursor.option):
            if isinstance(self.step, Question):
                self.answer(option.key)
            else:
                self.menu.press(press)
        elif press.button & ACCEPT:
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

    def answer_spots(self) -> list[spots.Spot]:
        return [
            spots.Spot(box, self.click, partial(self.cursor.point_at, place))
            for place, box in self.cursor.reachable.items()
        ]

    def point_out(self, key: str) -> None:
        self.cursor.show(key)

    def seats_changed(self) -> None:
        self.cursor.put_down()

    def can_undo(self) -> bool:
        return self.cursor.held is not None

    def draw_table(self, target: Surface) -> None:
        cursor, seconds, run = self.cursor, self.seconds, self.state.board.run
        target.blit(self._backdrop.get(self.step_number, self._draw_backdrop))
        if isinstance(self.step, Ending):
            [you] = story_cast(self.state.players, self.entrants)
            target.fblits(ending_actor_blits(self.state.board, self.step, you, seconds))
        draw_cards(target, self._motions, cursor, seconds)
        target.fblits(self._words.get((self.step_number, cursor.at, cursor.held), self._word_blits))
        blits = [blit for motion in self._motions.values() for blit in motion.flinch(seconds)]
        if run and run.alarm:
            blits += alarm_blits(seconds)
        if run and run.took_it:
            blits += confetti_blits(cursor.boxes[Spot("objective")], seconds)
        target.fblits([*blits, pointer(cursor.boxes[cursor.at], seconds)])

    def _lay_table(self) -> None:
        board, step = self.state.board, self.step
        ended = isinstance(step, Ending)
        placed = {} if ended else lay_out(board)
        self._motions = motions(self._placed, placed)
        self._placed = placed
        options = (
            step.options if isinstance(step, Question) else [Option("", self.menu.focused.title)]
        )
        boxes = {spot: one.box for spot, one in placed.items()}
        self.cursor = Cursor(options, boxes, LAST_BAR if ended else BAR)
        running = any(one.key in (turn.RUN, turn.PRESS_ON) for one in options)
        chased = self.state.style is Style.ARCADE
        self._odds: Odds | None = forecast(board, GUESSES, chased=chased) if running else None
        if board.needs_carrier:
            self.cursor.point_at(Spot("crew", board.you.place_of(best_carrier(board))))
        elif not board.you.crew and (hire := playable(board, CardKind.CREW)) in self.cursor.live:
            # Nothing else is of use without a crew, and the guide points here.
            self.cursor.point_at(hire)

    def _draw_backdrop(self) -> Surface:
        board, step = self.state.board, self.step
        if isinstance(step, Ending):
            return backdrop("street", ending_blits(board, step))
        if isinstance(step, ChaseDue):
            text = TRACK_ADVICE.format(turn_back_in_words(self.entrants[0].controls or Controls()))
        else:
            text = step.text
        news = [TextBlock(line, DIM) for line in self._old_news]
        news += [TextBlock(line) for line in board.news]
        blits = table_blits(board)
        blits += notes.note_blits([TextBlock(step.title, GOLD), TextBlock(text)], notes.PROMPT)
        blits += notes.note_blits(news, notes.NEWS)
        return backdrop("table", blits)

    def _word_blits(self) -> list[Blit]:
        """Those that depend on where the cursor is."""
        cursor = self.cursor
        blits = notes.note_blits(self.detail(), notes.DETAIL) if self._placed else []
        if cursor.held:
            return blits + button("Where does it go?", BAR, GOLD)
        if not cursor.buttons:
            return blits + button(self.step.title, BAR, GOLD)
        for place, option in enumerate(cursor.buttons):
            spot = Spot(BUTTON, place)
            focused = cursor.at == spot
            colour = WHITE if focused else PALE
            blits += button(self._caption(option), cursor.boxes[spot], colour, focused=focused)
        return blits

    def detail(self) -> list[TextBlock]:
        cursor, board, option = self.cursor, self.state.board, self.cursor.option
        if board.needs_carrier and cursor.at in cursor.live:
            return notes.about_carrier(plan(board, board.you.crew[cursor.at.place]))
        if cursor.at in self._placed:
            about = notes.about_spot(board, cursor.at, self._placed[cursor.at].face)
            if option:
                about.append(TextBlock(option.title, GREEN))
            elif cursor.at in cursor.live:
                about.append(TextBlock("Pick it up", GREEN))
            return about
        assert option
        if isinstance(self.step, ChaseDue):
            return notes.about_track(plan_of(board))
        if self._odds and option.key in (turn.RUN, turn.PRESS_ON):
            return notes.about_run(self._odds, chased=self.state.style is Style.ARCADE)
        return [TextBlock(option.title, GOLD), TextBlock(option.about)]

    def _caption(self, option: Option) -> str:
        if not self._odds or option.key not in (turn.RUN, turn.PRESS_ON):
            return option.title
        return f"{option.title} · {self._odds.success:.0%}"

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
