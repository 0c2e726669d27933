"""Lastday's table: it takes the presses, and puts the picture, tray, story and sheet together."""

from collections.abc import Mapping

from pygame import Surface

from game.campaigns.frame import ChaseDue, Difficulty, Question
from game.campaigns.lastday.arcade import take_approach
from game.campaigns.lastday.arcade_narration import briefing
from game.campaigns.lastday.campaign import ALOUD, OWN_WORDS, cell_in_question, takes_words
from game.campaigns.lastday.narration import computer_name, setting
from game.campaigns.lastday.state import PROLOGUE, Lastday, StoryPhase
from game.campaigns.lastday.terms import LONGEST_WORDS
from game.input.buttons import NORTH, SOUTH, WEST
from game.input.device import Press
from game.input.pads import Pad
from game.rules.grid import TICKS_PER_SECOND
from game.screens.campaigns.lastday import layout, notices, people
from game.screens.campaigns.lastday.choices import menu_for
from game.screens.campaigns.lastday.dice import dice_blits
from game.screens.campaigns.lastday.rules_pages import rules_pages
from game.screens.campaigns.lastday.sheet import (
    bubble_place,
    cell_blits,
    crystal_blits,
    lit_cell,
    sheet_blits,
)
from game.screens.campaigns.lastday.stage import actor_blits, in_sanctuary, stage_blits
from game.screens.campaigns.lastday.timing import StepTiming, timing_of
from game.screens.campaigns.lastday.tips import tips
from game.screens.campaigns.lastday.tray import token_blits, tray_blits
from game.screens.campaigns.lastday.trial_tray import distance_blits, trial_tray_blits
from game.screens.campaigns.table import HINTS, TableScreen
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.menus.text_entry import TextEntry
from game.screens.spots import Spot
from game.storage.profiles import LONGEST_NAME
from game.view.cast import cast_runners
from game.view.keyed_cache import KeyedCache
from game.view.panels import panel
from game.view.prompts import Hint
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, ICE, INK, PALE, SIZE
from game.view.text import Font, label, paragraph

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
        self._cast = cast_runners(
            [player.runner for player in self.state.players],
            {seat: entrant.character for seat, entrant in self.entrants.items()},
        )
        self._timing = StepTiming(self.state.model_copy(deep=True))
        self._entry: TextEntry | None = None
        self._still: KeyedCache[Surface] = KeyedCache()
        self._clock = 0.0
        self._dress_step()

    def changed(self, before: Lastday) -> None:
        self._timing = timing_of(before, self.state)
        self.busy_until = self._timing.lands
        if self.bots_turn and not self.stand_in:
            self.busy_until += READING_TIME
        self._dress_step()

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
        elif press.button == NORTH and self._in_play:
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
        if self._in_play:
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
        state, timing = self._state_shown, self._timing
        age = round(self._clock * TICKS_PER_SECOND)
        stroke = timing.stroke(self.seconds)
        approach = self._key if state.phase is StoryPhase.APPROACH else ""
        target.blit(self._still.get((self.step_number, self._landed, approach), self._draw_still))
        was = timing.before.runners[state.turn]
        blits = [
            *actor_blits(state, self._cast, age),
            *crystal_blits(state.runner, age, flashes=self.app.comfort.flashes),
            *cell_blits(state.runner, was, stroke),
        ]
        if state.runner.bubbles > was.bubbles and stroke < 1:
            sparkle = sheet("effects")["convert"]
            place = bubble_place(state.runner.bubbles - 1)
            blits.append(sparkle.at(*place, int(stroke * sparkle.duration)))
        if self._peopled:
            blits += people.body_blits(self._crowd, age)
        if self._tested and not state.arcade:
            blits += token_blits(state, timing, stroke)
        elif self._tested and state.has_result:
            just_run = not timing.before.has_result
            blits += distance_blits(state, self._cast[state.turn], stroke if just_run else 1)
        if self._in_play and not in_sanctuary(state):
            blits += dice_blits(self.state, timing, self.seconds)
        if self._landed:
            blits += self._choice_blits()
        target.fblits(blits)

    @property
    def _landed(self) -> bool:
        return self.seconds >= self._timing.lands

    @property
    def _state_shown(self) -> Lastday:
        return self._timing.before if self._timing.thrown and not self._landed else self.state

    @property
    def _in_play(self) -> bool:
        return self.state.phase not in (*PROLOGUE, StoryPhase.OVER)

    @property
    def _tested(self) -> bool:
        """Whether there is a margin to show."""
        untested = (*PROLOGUE, StoryPhase.PICK, StoryPhase.FAREWELL, StoryPhase.OVER)
        return self._state_shown.phase not in untested and (self._landed or not self._timing.called)

    @property
    def _peopled(self) -> bool:
        """Whether the scene's people are in the picture, which may have moved on to another age."""
        state = self._state_shown
        moved_on = state.phase is StoryPhase.AFTER and state.runner.stage is not state.scene.stage
        return self._tested and not moved_on and not in_sanctuary(state)

    @property
    def _key(self) -> str:
        return self.step.options[self.menu.focus].key if isinstance(self.step, Question) else ""

    @property
    def _takes_words(self) -> bool:
        return takes_words(self.state, self._key)

    def _dress_step(self) -> None:
        state = self.state
        self.menu = menu_for(state, self.step, self.menu, self.app.mixer)
        self._crowd = people.bystanders(state, self._cast) if state.scene.title else []

    def _as_if_chosen(self) -> Lastday:
        """So that the tray and the sheet show the approach that has the focus."""
        state = self._state_shown
        if state.phase is StoryPhase.APPROACH:
            state = state.model_copy(deep=True)
            take_approach(state, self._key, "")
        return state

    def _spell(self, entry: TextEntry, press: Press) -> None:
        # Typing ranges over both sides of the keyboard, whoever holds them.
        if isinstance(press.device, Pad) and not self._may_answer(press):
            return
        entry.press(press)
        self.app.mixer.play("menu_move")
        if entry.finished:
            self._entry = None
            if entry.text:
                self.answer(self._key + OWN_WORDS + entry.text)

    def _draw_still(self) -> Surface:
        state, still = self._state_shown, Surface(SIZE)
        runner, colour = state.runner, self._cast[state.turn].colour
        name = runner.name if state.phase in (StoryPhase.NAME, StoryPhase.NUMBER) else runner.title
        still.fill(INK)
        still.fblits(stage_blits(state, self._cast))
        chosen = self._as_if_chosen()
        still.fblits(
            sheet_blits(state, name, colour, chosen.scene.resource if self._tested else None)
        )
        still.blit(*panel(layout.STORY))
        if self._tested:
            still.fblits(trial_tray_blits(chosen) if state.arcade else tray_blits(state))
            still.fblits(self._notice_blits())
        if self._timing.called and not self._landed:
            title, text = runner.title, f"{computer_name(state)} rolls to see what is tested."
        else:
            step = self.campaign.step(state)
            title = step.title
            text = setting(state) if isinstance(step, ChaseDue) else step.text
        still.blit(*label(title, layout.TITLE, GOLD, "left", Font.LARGE))
        still.fblits(paragraph(text, layout.TEXT))
        return still

    def _notice_blits(self) -> list[Blit]:
        state = self._state_shown
        blits = [] if in_sanctuary(state) else notices.speech_blits(state, self._cast)
        if self._peopled:
            blits += people.tag_blits(self._crowd)
        if state.arcade and state.has_result and not in_sanctuary(state):
            blits += notices.praise_blits(state) + notices.lucky_draw_blits(state)
        return blits

    def _choice_blits(self) -> list[Blit]:
        if self._entry:
            prompt = label("In your own words", layout.KEYS_TITLE, PALE)
            return [panel(layout.STORY), prompt, *self._entry.blits(layout.KEYS)]
        about = briefing(self.state) if isinstance(self.step, ChaseDue) else self.menu.focused.about
        blits = [*self.menu.blits(layout.CHOICES), *paragraph(about, layout.ABOUT, ICE)]
        cell = cell_in_question(self.state, self._key)
        return blits if cell is None else [*blits, lit_cell(cell)]


SCREEN = LastdayScreen
