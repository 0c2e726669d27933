"""Lastday's table: it takes the presses, and puts the picture, tray, story and sheet together."""

from functools import cached_property

from pygame import Surface

from game.campaigns.frame import ChaseDue, Question
from game.campaigns.lastday.campaign import ALOUD, OWN_WORDS, cell_in_question, takes_words
from game.campaigns.lastday.narration import setting
from game.campaigns.lastday.state import PROLOGUE, Lastday, StoryPhase
from game.campaigns.lastday.terms import LONGEST_WORDS
from game.input.buttons import NORTH, SOUTH, WEST
from game.input.device import Press
from game.input.pads import Pad
from game.rules.grid import TICKS_PER_SECOND
from game.screens.campaigns.lastday import layout
from game.screens.campaigns.lastday.sheet import (
    bubble_place,
    cell_blits,
    crystal_blits,
    lit_cell,
    sheet_blits,
)
from game.screens.campaigns.lastday.stage import actor_blits, in_sanctuary, stage_blits
from game.screens.campaigns.lastday.timing import StepTiming, timing_of
from game.screens.campaigns.lastday.tray import briefing, dice_blits, token_blits, tray_blits
from game.screens.campaigns.table import TableScreen
from game.screens.menus.text_entry import TextEntry
from game.storage.profiles import LONGEST_NAME
from game.view.cast import Character, character_named
from game.view.panels import HINT_BAR, panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, ICE, INK, PALE, SIZE
from game.view.text import Font, label, paragraph

NAME_WIDTH = 84
READING_TIME = 1.3
"""Seconds that a bot Computer waits, beyond its usual, so that its choice can be followed."""


class LastdayScreen(TableScreen[Lastday]):
    music = "lastday"
    _entry: TextEntry | None = None
    _still: tuple[bool, Surface] | None = None
    """What does not move, and whether it was drawn after the die landed."""
    _clock = 0.0

    @cached_property
    def _show(self) -> StepTiming:
        return StepTiming(self.state.model_copy(deep=True))

    @cached_property
    def _cast(self) -> list[Character]:
        return [
            self.entrants[seat].character if seat in self.entrants else character_named(one.runner)
            for seat, one in enumerate(self.state.players)
        ]

    def changed(self, before: Lastday) -> None:
        self._show, self._still = timing_of(before, self.state), None
        self.busy_until = self._show.lands + READING_TIME * self.bots_turn

    def press(self, press: Press) -> None:
        if self._entry:
            self._spell(self._entry, press)
        elif press.button == SOUTH and self.bots_turn and self._landed:
            assert isinstance(self.step, Question)
            self.answer(self.campaign.advise(self.state, self.step))
        else:
            super().press(press)

    def takes_text(self) -> bool:
        return self._entry is not None and self._entry.is_typed

    def steer(self, press: Press) -> None:
        if press.button == WEST and self._takes_words:
            naming = self.state.phase is StoryPhase.NAME
            limits = (LONGEST_NAME, NAME_WIDTH) if naming else (LONGEST_WORDS, layout.ENTRY_WIDTH)
            self._entry = TextEntry(press.device, *limits, is_name=naming)
            self.app.mixer.play("menu_accept")
        elif press.button == NORTH and self._in_play:
            self.app.mixer.play("menu_move")
            self.answer(ALOUD)
        else:
            super().steer(press)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        super().update(seconds)
        cues = self._show.cues
        while cues and cues[0][0] <= self.seconds:
            self.app.mixer.play(cues.pop(0)[1])

    def hints(self) -> list[Hint]:
        if self.bots_turn:
            return []
        hints = [self.hint(WEST, "Own words")] * self._takes_words
        telling = "Read the scenes" if self.state.aloud else "Tell it aloud"
        return hints + [self.hint(NORTH, telling)] * self._in_play

    def hint_blits(self) -> list[Blit]:
        if not self._landed:
            # Whose choice comes next would give the roll away.
            return []
        if not self._entry:
            thinking = label("The Computer chooses", HINT_BAR.inflate(-16, 0), GOLD, "left")
            return super().hint_blits() + [thinking] * self.bots_turn
        return hint_row(self._entry.hints(), HINT_BAR)

    def draw_table(self, target: Surface) -> None:
        state, show, landed = self._shown, self._show, self._landed
        age, stroke = round(self._clock * TICKS_PER_SECOND), show.stroke(self.seconds)
        if not self._still or self._still[0] != landed:
            self._still = landed, self._draw_still()
        was = show.before.runners[state.turn]
        blits = [
            (self._still[1], (0, 0)),
            *actor_blits(state, self._cast, age),
            *crystal_blits(state.runner, age, flashes=self.app.comfort.flashes),
            *cell_blits(state.runner, was, stroke),
        ]
        if state.runner.bubbles > was.bubbles and stroke < 1:
            sparkle = sheet("effects")["convert"]
            place = bubble_place(state.runner.bubbles - 1)
            blits.append(sparkle.at(*place, int(stroke * sparkle.duration)))
        if self._tested:
            blits += token_blits(state, show, stroke)
        if self._in_play and not in_sanctuary(state):
            blits += dice_blits(self.state, show, self.seconds)
        target.fblits(blits + (self._choice_blits() if landed else []))

    @property
    def _landed(self) -> bool:
        return self.seconds >= self._show.lands

    @property
    def _shown(self) -> Lastday:
        return self._show.before if self._show.thrown and not self._landed else self.state

    @property
    def _in_play(self) -> bool:
        return self.state.phase not in (*PROLOGUE, StoryPhase.OVER)

    @property
    def _tested(self) -> bool:
        """Whether there is a margin to show."""
        untested = (*PROLOGUE, StoryPhase.PICK, StoryPhase.FAREWELL, StoryPhase.OVER)
        return self._shown.phase not in untested and (self._landed or not self._show.called)

    @property
    def _key(self) -> str:
        return self.step.options[self.menu.focus].key if isinstance(self.step, Question) else ""

    @property
    def _takes_words(self) -> bool:
        return takes_words(self.state, self._key)

    def _spell(self, entry: TextEntry, press: Press) -> None:
        # Typing ranges over both sides of the keyboard, whoever holds them.
        if isinstance(press.device, Pad) and not self._may_answer(press):
            return
        entry.press(press)
        self.app.mixer.play("menu_move")
        if entry.finished:
            self._entry = None
        if entry.finished and entry.text:
            self.answer(self._key + OWN_WORDS + entry.text)

    def _draw_still(self) -> Surface:
        state, still = self._shown, Surface(SIZE)
        runner, colour = state.runner, self._cast[state.turn].colour
        name = runner.name if state.phase in (StoryPhase.NAME, StoryPhase.NUMBER) else runner.title
        still.fill(INK)
        still.fblits(stage_blits(state, self._cast))
        still.fblits(
            sheet_blits(runner, name, colour, state.scene.resource if self._tested else None)
        )
        still.blit(*panel(layout.STORY))
        if self._tested:
            still.fblits(tray_blits(state))
        if self._show.called and not self._landed:
            title, text = runner.title, "The Computer rolls to see what is tested."
        else:
            step = self.campaign.step(state)
            title, text = step.title, setting(state) if isinstance(step, ChaseDue) else step.text
        still.blit(*label(title, layout.TITLE, GOLD, "left", Font.LARGE))
        still.fblits(paragraph(text, layout.TEXT))
        return still

    def _choice_blits(self) -> list[Blit]:
        if self._entry:
            prompt = label("In your own words", (layout.KEYS.x, 212, layout.KEYS.width, 16), PALE)
            return [panel(layout.STORY), prompt, *self._entry.blits(layout.KEYS)]
        about = briefing(self.state) if isinstance(self.step, ChaseDue) else self.menu.focused.about
        blits = [*self.menu.blits(layout.CHOICES), *paragraph(about, layout.ABOUT, ICE)]
        cell = cell_in_question(self.state, self._key)
        return blits if cell is None else [*blits, lit_cell(cell)]


SCREEN = LastdayScreen
