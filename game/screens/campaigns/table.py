"""What the campaigns' screens share: asking, saving after every step, and sending for chases."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from pygame import Rect, Surface

from game.campaigns.frame import (
    Campaign,
    ChaseDue,
    Difficulty,
    Ending,
    Player,
    Question,
    S,
    Step,
    Style,
)
from game.input.buttons import ACCEPT, EAST, ESCAPE, SOUTH, START, Button
from game.input.device import Press
from game.input.keyboard import ENTER_KEYS
from game.input.mouse import MOUSE
from game.input.pads import Pad
from game.match.round import Round
from game.screens.app import App
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.pause import CampaignPauseScreen
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.menus.menu import Action, Menu, Row
from game.screens.screen import Screen
from game.screens.seating.party import Entrant, Party
from game.screens.spots import Spot
from game.storage.profiles import CAMPAIGN_POINTS
from game.storage.saves import SaveSlot
from game.view.layout import inset
from game.view.panels import HINT_BAR
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.style import GOLD
from game.view.text import label

HINTS = inset(HINT_BAR, 8)
WHOSE_TURN = Rect(HINTS.topleft, (200, HINTS.height))
LONGEST_FRAME = 0.1
"""Seconds. A stall must not skip an animation."""
BOT_THINKS = 0.9
DEAF_AFTER_CHASE = 0.8
"""Seconds in which a press meant for the chase cannot answer the next question."""


class TableScreen(Screen, Generic[S]):
    music: str
    director: type[ChaseDirector[Any]] = ChaseDirector
    difficulties: Mapping[Difficulty, str] = {
        Difficulty.EASY: "More room for mistakes.",
        Difficulty.NORMAL: "The game as it was designed.",
        Difficulty.HARD: "Less room for mistakes.",
    }
    """What each changes, in a line for the campaign's menu."""

    def __init__(
        self,
        app: App,
        campaign: Campaign[S],
        state: S,
        save: SaveSlot[S],
        party: Party,
        depth: int,
    ) -> None:
        """Leaving closes all but `depth` screens."""
        super().__init__(app)
        self.campaign, self.state, self._save, self._depth = campaign, state, save, depth
        self.party = party
        self.entrants = _match_up(state.players, party.entrants)
        """By player. A saved player whom nobody came to play has none."""
        self.seconds = self.busy_until = 0.0
        """Since this step began. An animation sets the second to hold back the next answer."""
        self.step_number = 0
        """The state is changed in place, so this stands for it in the key of a cached picture."""
        self._begin_step()
        self.opened()

    @classmethod
    def extra_rows(cls, app: App) -> list[Row]:
        """For the campaign's own menu."""
        return []

    @classmethod
    def new_state(
        cls,
        app: App,
        campaign: Campaign[S],
        style: Style,
        seed: int,
        players: Sequence[Player],
        difficulty: Difficulty,
    ) -> S:
        return campaign.new(style, seed, players, difficulty=difficulty)

    @abstractmethod
    def draw_table(self, target: Surface) -> None:
        """Everything but the hint bar, including `self.menu` or whatever stands in for it."""

    def opened(self) -> None:
        """The first step is ready to be shown, whether the game is new or saved."""

    def changed(self, before: S) -> None:
        """A step has been taken: the moment to start animations and sounds."""

    def rules_pages(self) -> list[RulesPage]:
        """For the pause menu, in this game's style and difficulty."""
        return []

    def tips(self) -> list[Tip]:
        """For the guide: those that fit this step, in order. It is asked once animations end."""
        return []

    def chase_button(self) -> str:
        return "Run!"

    def hints(self) -> list[Hint]:
        """For buttons of the campaign's own."""
        return []

    def hint(self, button: Button, words: str) -> Hint:
        """With the keys or pad of whoever must answer, since nobody else's will do."""
        asked = self._asked()
        if not (asked and asked.controls):
            return self.app.hint(button, words)
        button = SOUTH if button == ACCEPT else button
        return hint_for(asked.controls.devices[0].glyph(button), words, button)

    def steer(self, press: Press) -> None:
        """A press from someone who may answer."""
        self.menu.press(press)

    def answer_spots(self) -> list[Spot]:
        """What the mouse can choose among. Each moves the focus, and clicks with `self.click`."""
        return [replace(one, click=self.click) if one.click else one for one in self.menu.spots()]

    def can_undo(self) -> bool:
        """Whether East would take back half of an answer. If so, a right click does too."""
        return False

    def spots(self) -> list[Spot]:
        if self.seconds < self.busy_until or self.bots_turn:
            return []
        return self.answer_spots()

    def click(self) -> None:
        self.press(Press(self.app.devices.last_used, SOUTH, MOUSE))

    def answer(self, key: str) -> None:
        before = self.state.model_copy(deep=True)
        self.campaign.choose(self.state, key)
        self._begin_step()
        self.changed(before)

    def enter(self) -> None:
        self.app.mixer.music(self.music)

    def press(self, press: Press) -> None:
        if self._leaves_for_newer_save():
            return
        if press.control == MOUSE and press.button == ESCAPE and self.can_undo():
            self.steer(replace(press, button=EAST))
        elif press.button == ESCAPE or (press.button == START and press.control not in ENTER_KEYS):
            self.app.push(CampaignPauseScreen(self.app, self._depth, saved=not self._save.at_risk))
        elif self.seconds >= self.busy_until and self._may_answer(press):
            self.steer(press)

    def update(self, seconds: float) -> None:
        self.seconds += min(seconds, LONGEST_FRAME)
        step = self.step
        if (
            isinstance(step, Question)
            and self.bots_turn
            and self.seconds >= self.busy_until + BOT_THINKS
            and not self._leaves_for_newer_save()
        ):
            self.answer(self.campaign.advise(self.state, step))

    def draw(self, target: Surface) -> None:
        self.draw_table(target)
        target.fblits(self.hint_blits())

    def hint_blits(self) -> list[Blit]:
        step = self.step
        blits = self.hints_and_pause([self.hint(ACCEPT, "Choose"), *self.hints()])
        if isinstance(step, Question) and step.player is not None and len(self.state.players) > 1:
            blits.append(self.whose_turn(step.player, "chooses"))
        return blits

    def hints_and_pause(self, hints: Sequence[Hint]) -> list[Blit]:
        pause = START if isinstance(self.app.devices.last_used, Pad) else ESCAPE
        hint = self.app.hint(pause, "Pause")._replace(button=START)
        return self.app.hint_bar([*hints, hint], "right")

    def whose_turn(self, number: int, doing: str) -> Blit:
        player, entrant = self.state.players[number], self.entrants.get(number)
        away = player.human and (not entrant or entrant.stood_in_for)
        words = f"Anyone may play for {player.name}" if away else f"{player.name} {doing}"
        return label(words, WHOSE_TURN, GOLD, "left")

    @property
    def bots_turn(self) -> bool:
        """A beat of the story always waits for a reader."""
        step = self.step
        if not isinstance(step, Question) or len(step.options) == 1:
            return False
        return step.by_the_game or (
            step.player is not None and not self.state.players[step.player].human
        )

    def _leaves_for_newer_save(self) -> bool:
        """A window that was forgotten must not take the story back to where it stood then."""
        if not self._save.changed_elsewhere():
            return False
        self.app.notices.add("This campaign has gone on in another window. That game is kept.")
        self.app.unwind(self._depth)
        return True

    def _may_answer(self, press: Press) -> bool:
        asked = self._asked()
        if self.bots_turn:
            return False
        # There is one mouse for the whole table.
        if asked is None or press.control == MOUSE:
            return True
        return self.party is not None and self.party.holder_of(press.device) is asked

    def _asked(self) -> Entrant | None:
        """The one player who may answer, or None if anyone may."""
        step = self.step
        if not isinstance(step, Question) or step.player is None or len(step.options) == 1:
            return None
        asked = self.entrants.get(step.player)
        return asked if asked and not asked.stood_in_for and len(self.entrants) > 1 else None

    def _begin_step(self) -> None:
        self.step: Step = self.campaign.step(self.state)
        self.step_number += 1
        self.seconds = self.busy_until = 0
        self.app.pointer.mouse.ignore_clicks_briefly()
        self._save.save(self.state)
        self.menu = Menu(partial(self._rows, self.step), self.app.mixer)

    def _rows(self, step: Step) -> list[Action]:
        if isinstance(step, ChaseDue):
            return [Action(self.chase_button(), self._chase)]
        if isinstance(step, Ending):
            return [Action("The end", partial(self._close, step))]
        return [
            Action(
                one.title,
                partial(self.answer, one.key),
                one.about,
                "" if one.odds is None else f"{one.odds:.0%}",
            )
            for one in step.options
        ]

    def _chase(self) -> None:
        self.director(self.app, self.campaign, self.state, self.entrants, self._chased).start()

    def _chased(self, game: Round) -> None:
        """Called the moment it is decided, so that quitting then cannot undo it."""
        before = self.state.model_copy(deep=True)
        self.campaign.chased(self.state, game)
        self._begin_step()
        self.changed(before)
        self.busy_until = max(self.busy_until, DEAF_AFTER_CHASE)

    def _close(self, ending: Ending) -> None:
        if ending.won:
            with self.app.profiles.editing() as profiles:
                for entrant in self.entrants.values():
                    profiles.of(entrant.name).points += CAMPAIGN_POINTS
        self._save.save(None)
        self.app.unwind(self._depth)


def _match_up(players: Sequence[Player], entrants: Sequence[Entrant]) -> dict[int, Entrant]:
    """By name where that is possible, and otherwise in order."""
    humans = [number for number, player in enumerate(players) if player.human]
    matched = {n: one for n in humans for one in entrants if one.name == players[n].name}
    spare = [one for one in entrants if one not in matched.values()]
    return matched | dict(zip([n for n in humans if n not in matched], spare, strict=False))
