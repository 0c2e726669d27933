"""Lastday's table: it takes the presses, and shows the choices."""

from collections.abc import Mapping

from pygame import Surface

from game.campaigns.frame import ChaseDue, Difficulty, Question
from game.campaigns.lastday.arcade_narration import briefing
from game.campaigns.lastday.campaign import ALOUD, OWN_WORDS, cell_in_question, takes_words
from game.campaigns.lastday.content import scripts
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import LONGEST_WORDS
from game.campaigns.lastday.trials import load_trials
from game.input.buttons import NORTH, SOUTH, WEST
from game.input.device import Press
from game.screens.campaigns.casting import story_cast
from game.screens.campaigns.lastday import layout
from game.screens.campaigns.lastday.choices import menu_for
from game.screens.campaigns.lastday.rules_pages import rules_pages
from game.screens.campaigns.lastday.sheet import (
    lit_cell,
)
from game.screens.campaigns.lastday.table_view import TableView
from game.screens.campaigns.lastday.timing import StepTiming, timing_of
from game.screens.campaigns.lastday.tips import tips
from game.screens.campaigns.parts import ticks_in
from game.screens.campaigns.table import HINTS, TableScreen
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.menus.text_entry import TextEntry
from game.screens.spots import Spot
from game.storage.profiles import LONGEST_NAME
from game.view.panels import panel
from game.view.prompts import Hint
from game.view.sprites import Blit
from game.view.style import GOLD, ICE, PALE
from game.view.text import label, paragraph

NAME_WIDTH = 84
READING_TIME = 1.3
"""Seconds that a bot Computer waits, beyond its usual, so that its choice can be followed."""


class LastdayScreen(TableScreen[Lastday]):
    music = "lastday"
    difficulties: Mapping[Difficulty, str] = {
        Difficulty.EASY: "Every scene's odds are 10 points better.",
        Difficulty.NORMAL: "Your ranks pass 30 to 60% of the time.",
        Difficulty.HARD: "Every scene's odds are 10 points worse.",
    }

    def opened(self) -> None:
        # Left until they are needed, each would hold up a frame.
        scripts()
        load_trials()
        self._cast = story_cast(self.state.players, self.entrants)
        self._entry: TextEntry | None = None
        self._clock = 0.0
        self._show(StepTiming(self.state.model_copy(deep=True)))

    def changed(self, before: Lastday) -> None:
        self._show(timing_of(before, self.state))
        self.busy_until = self._timing.lands
        if self.bots_turn and not self.stand_in:
            self.busy_until += READING_TIME

    def rules_pages(self) -> list[RulesPage]:
        return rules_pages(self.state)

    def tips(self) -> list[Tip]:
        return tips(self.state)

    def press(self, press: Press) -> None:
        if self._entry:
            self._spell(self._entry, press)
        elif press.button == SOUTH and self.bots_turn and self._landed:
            assert isinstance(self.step, Question)
            self.answer(self.campaign.advise(self.state, self.step))
        else:
            super().press(press)

    def answer_spots(self) -> list[Spot]:
        if self._entry:
            return self._entry.spots(layout.KEYS, self.press)
        return super().answer_spots()

    def takes_text(self) -> bool:
        return self._entry is not None and self._entry.is_typed

    def steer(self, press: Press) -> None:
        if press.button == WEST and self._takes_words:
            if self.state.phase is StoryPhase.NAME:
                self._entry = TextEntry(press.device, LONGEST_NAME, NAME_WIDTH)
            else:
                self._entry = TextEntry(
                    press.device, LONGEST_WORDS, layout.ENTRY_WIDTH, is_name=False
                )
            self.app.mixer.play("menu_accept")
        elif press.button == NORTH and self.state.in_play:
            self.app.mixer.play("menu_move")
            self.answer(ALOUD)
        else:
            super().steer(press)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        super().update(seconds)
        cues = self._timing.cues
        while cues and cues[0].seconds <= self.seconds:
            self.app.mixer.play(cues.pop(0).sound)

    def hints(self) -> list[Hint]:
        if self.bots_turn:
            return []
        hints = []
        if self._takes_words:
            hints.append(self.hint(WEST, "Own words"))
        if self.state.in_play:
            telling = "Read the scenes" if self.state.aloud else "Tell it aloud"
            hints.append(self.hint(NORTH, telling))
        return hints

    def hint_blits(self) -> list[Blit]:
        if not self._landed:
            # Whose choice comes next would give the roll away.
            return self.app.hint_bar([])
        if self._entry:
            return self.app.hint_bar(self._entry.hints())
        blits = super().hint_blits()
        if self.bots_turn and not self.stand_in:
            blits.append(label("The Computer chooses", HINTS, GOLD, "left"))
        return blits

    def draw_table(self, target: Surface) -> None:
        age, flashes = ticks_in(self._clock), self.app.comfort.flashes
        target.fblits(self._view.blits(self.seconds, age, self._key, flashes=flashes))
        if self._landed:
            target.fblits(self._choice_blits())

    @property
    def _landed(self) -> bool:
        return self.seconds >= self._timing.lands

    @property
    def _key(self) -> str:
        return self.step.options[self.menu.focus].key if isinstance(self.step, Question) else ""

    @property
    def _takes_words(self) -> bool:
        return takes_words(self.state, self._key)

    def _show(self, timing: StepTiming) -> None:
        self._timing, self._view = timing, TableView(self.state, timing, self._cast)
        self.menu = menu_for(self.state, self.step, self.menu, self.app.mixer)

    def _spell(self, entry: TextEntry, press: Press) -> None:
        # Typing ranges over both sides of the keyboard, whoever holds them.
        if press.device.is_handheld and not self._may_answer(press):
            return
        entry.press(press)
        self.app.mixer.play("menu_move")
        if entry.finished:
            self._entry = None
            if entry.text:
                self.answer(self._key + OWN_WORDS + entry.text)

    def _choice_blits(self) -> list[Blit]:
        if self._entry:
            prompt = label("In your own words", layout.KEYS_TITLE, PALE)
            return [panel(layout.STORY), prompt, *self._entry.blits(layout.KEYS)]
        about = briefing(self.state) if isinstance(self.step, ChaseDue) else self.menu.focused.about
        blits = [*self.menu.blits(layout.CHOICES), *paragraph(about, layout.ABOUT, ICE)]
        cell = cell_in_question(self.state, self._key)
        return blits if cell is None else [*blits, lit_cell(cell)]


SCREEN = LastdayScreen
