"""Draws one step of the table: it puts the picture, the tray, the story and the sheet together."""

from pygame import Surface

from game.campaigns.frame import ChaseDue
from game.campaigns.lastday.arcade import take_approach
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.narration import computer_name, setting
from game.campaigns.lastday.state import PROLOGUE, Lastday, StoryPhase
from game.screens.campaigns.lastday import layout, notices, people
from game.screens.campaigns.lastday.dice import dice_blits
from game.screens.campaigns.lastday.sheet import (
    bubble_place,
    cell_blits,
    crystal_blits,
    sheet_blits,
)
from game.screens.campaigns.lastday.stage import actor_blits, in_sanctuary, stage_blits
from game.screens.campaigns.lastday.timing import StepTiming
from game.screens.campaigns.lastday.tray import token_blits, tray_blits
from game.screens.campaigns.lastday.trial_tray import distance_blits, trial_tray_blits
from game.view.cast import Character
from game.view.keyed_cache import KeyedCache
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, INK, SIZE
from game.view.text import Font, label, paragraph

UNTESTED = (*PROLOGUE, StoryPhase.PICK, StoryPhase.FAREWELL, StoryPhase.OVER)


class TableView:
    def __init__(self, state: Lastday, timing: StepTiming, cast: list[Character]) -> None:
        self._state, self._timing, self._cast = state, timing, cast
        self._crowd = people.bystanders(state, cast) if state.scene.title else []
        self._still: KeyedCache[Surface] = KeyedCache()
        self._landed = False

    def blits(self, seconds: float, age: int, focus: str, *, flashes: bool) -> list[Blit]:
        """`seconds` are since the step began, and `focus` is the key of the option that has it."""
        timing, stroke = self._timing, self._timing.stroke(seconds)
        self._landed = seconds >= timing.lands
        state = self._shown
        approach = focus if state.phase is StoryPhase.APPROACH else ""
        still = self._still.get((self._landed, approach), lambda: self._draw_still(approach))
        was = timing.before.runners[state.turn]
        blits = [
            (still, (0, 0)),
            *actor_blits(state, self._cast, age),
            *crystal_blits(state.runner, age, flashes=flashes),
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
        if state.in_play and not in_sanctuary(state):
            blits += dice_blits(self._state, timing, seconds)
        return blits

    @property
    def _shown(self) -> Lastday:
        return self._timing.before if self._timing.thrown and not self._landed else self._state

    @property
    def _calling(self) -> bool:
        """Whether the Computer's die is still in the air."""
        return self._timing.called and not self._landed

    @property
    def _tested(self) -> bool:
        """Whether there is a margin to show."""
        return self._shown.phase not in UNTESTED and not self._calling

    @property
    def _peopled(self) -> bool:
        """Whether the scene's people are in the picture, which may have moved on to another age."""
        state = self._shown
        moved_on = state.phase is StoryPhase.AFTER and state.runner.stage is not state.scene.stage
        return self._tested and not moved_on and not in_sanctuary(state)

    def _draw_still(self, approach: str) -> Surface:
        state = chosen = self._shown
        if approach:
            # The tray and the sheet show what would follow from the approach that has the focus.
            chosen = state.model_copy(deep=True)
            take_approach(chosen, approach, "")
        runner, colour = state.runner, self._cast[state.turn].colour
        name = runner.name if state.phase in (StoryPhase.NAME, StoryPhase.NUMBER) else runner.title
        tested = chosen.scene.resource if self._tested else None
        blits = [
            *stage_blits(state, self._cast),
            *sheet_blits(state, name, colour, tested),
            *self._story_blits(),
        ]
        if self._tested:
            blits += trial_tray_blits(chosen) if state.arcade else tray_blits(state)
        if self._tested and not in_sanctuary(state):
            blits += self._notice_blits()
        still = Surface(SIZE)
        still.fill(INK)
        still.fblits(blits)
        return still

    def _story_blits(self) -> list[Blit]:
        state = self._shown
        if self._calling:
            title, text = state.runner.title, f"{computer_name(state)} rolls to see what is tested."
        else:
            step = CAMPAIGN.step(state)
            title, text = step.title, setting(state) if isinstance(step, ChaseDue) else step.text
        return [
            panel(layout.STORY),
            label(title, layout.TITLE, GOLD, "left", Font.LARGE),
            *paragraph(text, layout.TEXT),
        ]

    def _notice_blits(self) -> list[Blit]:
        state = self._shown
        blits = notices.speech_blits(state, self._cast)
        if self._peopled:
            blits += people.tag_blits(self._crowd)
        if state.arcade and state.has_result:
            blits += notices.praise_blits(state)
            if state.phase is not StoryPhase.DEATH:
                blits += notices.lucky_draw_blits(state)
        return blits
