"""The table for Hunted."""

from collections.abc import Mapping
from functools import partial
from math import inf

from pygame import Surface

from game.campaigns.frame import ChaseDue, Difficulty, Question
from game.campaigns.hunted.state import Hunted, TaskKind
from game.input.buttons import ACCEPT, DOWN, EAST, LEFT, RIGHT, UP
from game.input.device import Press
from game.screens.campaigns.casting import story_cast
from game.screens.campaigns.hunted.board import paint_board, risk_rows
from game.screens.campaigns.hunted.layout import DESK
from game.screens.campaigns.hunted.outlook import OUTLOOK
from game.screens.campaigns.hunted.page import CONTROLS, chase_controls, paint_page
from game.screens.campaigns.hunted.placing import DicePlacing
from game.screens.campaigns.hunted.rules_pages import pages_for
from game.screens.campaigns.hunted.stage import actor_blits, paint_stage
from game.screens.campaigns.hunted.tips import tips_for
from game.screens.campaigns.hunted.trail_map import paint_map
from game.screens.campaigns.hunted.tray import TUMBLE, die_box, tray_blits
from game.screens.campaigns.parts import ticks_in
from game.screens.campaigns.table import TableScreen
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.spots import Spot
from game.view.keyed_cache import KeyedCache
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import INK, SIZE

OPENING_SOUNDS = {
    TaskKind.PLACE: "dice",
    TaskKind.FORM: "stash_appear",
    TaskKind.ANSWER: "stash_appear",
    TaskKind.STEP_IN: "heartbeat",
    TaskKind.REARM: "crossbow",
    TaskKind.REPAIR: "convert",
    TaskKind.BAIT: "cart_warning",
    TaskKind.LAST_STAND: "duel",
    TaskKind.VICTORY: "win",
    TaskKind.DEFEAT: "out",
}


class HuntedScreen(TableScreen[Hunted]):
    """A bot's choice is shown and waits for a press, since the others have to live with it."""

    music = "hunted"
    scene_word = "Roll"
    difficulties: Mapping[Difficulty, str] = {
        Difficulty.EASY: "Kinder dice when it is close, a slower Hunter and more HP.",
        Difficulty.NORMAL: "It catches about one party in two.",
        Difficulty.HARD: "Crueller dice when it is close, a faster Hunter and less warning.",
    }

    def opened(self) -> None:
        self._still: KeyedCache[Surface] = KeyedCache()
        self._arrived = inf
        """Seconds since the runners came to this locale."""
        self._prepare()

    def rules_pages(self) -> list[RulesPage]:
        return pages_for(self.state)

    def tips(self) -> list[Tip]:
        return tips_for(self.state, is_placing=self.placing is not None and not self.placing.full)

    def chase_button(self) -> str:
        return "Fight!" if self.state.task.kind is TaskKind.SHOWDOWN else super().chase_button()

    def changed(self, before: Hunted) -> None:
        self._prepare()
        state, mixer = self.state, self.app.mixer
        if len(state.trail) > len(before.trail):
            self._arrived = 0
            mixer.play("rush")
        if state.wear > before.wear:
            mixer.play("guard_break")
        if sum(one.impaired for one in state.runners) > sum(one.impaired for one in before.runners):
            mixer.play("hit")

    def update(self, seconds: float) -> None:
        if not self.seconds and (sound := OPENING_SOUNDS.get(self.state.task.kind)):
            self.app.mixer.play(sound)
        self._arrived += seconds
        super().update(seconds)

    @property
    def bots_turn(self) -> bool:
        """Only its plan goes by unasked, since the roll that follows shows what that was."""
        unasked = self.state.task.kind is TaskKind.STANCE or self.stand_in is not None
        return super().bots_turn and unasked

    def seats_changed(self) -> None:
        self.step_number += 1
        self._prepare()

    def steer(self, press: Press) -> None:
        if self._bots_choice:
            if press.button & ACCEPT:
                self.app.mixer.play("menu_accept")
                self.answer(self._bots_choice)
        elif self.placing:
            self._steer_dice(self.placing, press)
        else:
            super().steer(press)

    def answer_spots(self) -> list[Spot]:
        if self._bots_choice:
            return [Spot(DESK, self.click)]
        if self.placing:
            return self._dice_spots(self.placing)
        return super().answer_spots()

    def can_undo(self) -> bool:
        return bool(self.placing and self.placing.placed and not self._bots_choice)

    def draw_table(self, target: Surface) -> None:
        placing, controls = self.placing, self._chase_controls()
        settled = placing is not None and self.seconds >= TUMBLE
        key = self.step_number, self.menu.focus, placing and placing.snapshot(), settled, controls
        target.blit(self._still.get(key, lambda: self._paint(controls, settled=settled)))
        target.fblits(actor_blits(self.state, self._cast, ticks_in(self.seconds), self._arrived))
        if placing:
            target.fblits(tray_blits(placing, self.seconds))

    def hint_blits(self) -> list[Blit]:
        if self._bots_choice:
            hints = [self.hint(ACCEPT, "Go on")]
        elif self.placing:
            hints = [self.hint(ACCEPT, "Confirm" if self.placing.full else "Place")]
            if self.placing.placed:
                hints.append(self.hint(EAST, "Undo"))
        else:
            return super().hint_blits()
        doing = "has chosen" if self._bots_choice else "rolls"
        return [*self.hints_and_pause(hints), self.whose_turn(self.state.task.player or 0, doing)]

    def _dice_spots(self, placing: DicePlacing) -> list[Spot]:
        """A die takes a click to pick, since the way to a risk may cross the others."""
        dice = range(len(placing.roll.dice))
        spots = [Spot(die_box(number), partial(placing.hold, number)) for number in dice]
        for risk, row in risk_rows(placing.roll).items():
            if risk in placing.placed:
                spots.append(Spot(row, partial(placing.take_off, risk)))
            else:
                spots.append(
                    Spot(row, self.click, partial(placing.hold_over, risk), placing.shift_die)
                )
        if placing.full:
            spots.append(Spot(OUTLOOK, self.click))
        return spots

    def _steer_dice(self, placing: DicePlacing, press: Press) -> None:
        button, mixer = press.button, self.app.mixer
        if button == EAST and placing.placed:
            mixer.play("menu_back")
            placing.take_back()
        elif button & ACCEPT and placing.full:
            mixer.play("menu_accept")
            self.answer(placing.key)
        elif button & ACCEPT:
            mixer.play("drop")
            placing.put_down()
        elif button in (LEFT, RIGHT) and not placing.full:
            mixer.play("menu_move")
            placing.shift_die(1 if button == RIGHT else -1)
        elif button in (UP, DOWN) and not placing.full:
            mixer.play("menu_move")
            placing.shift_risk(1 if button == DOWN else -1)

    def _prepare(self) -> None:
        state, step = self.state, self.step
        self._cast = story_cast(state.players, self.entrants)
        self._bots_choice = ""
        """The key of an option, if a bot is being asked."""
        self.placing = (
            DicePlacing(state.roll) if state.task.kind is TaskKind.PLACE and state.roll else None
        )
        if isinstance(step, Question):
            keys = [option.key for option in step.options]
            if step.player is not None and self.seats.is_a_bots(step.player):
                self._bots_choice = self.campaign.advise(state, step)
                self.menu.focus = 0 if self.placing else keys.index(self._bots_choice)
            if self.placing and (self._bots_choice or len(keys) == 1):
                self.placing.lay_out(self._bots_choice or keys[0])
        if self.placing:
            self.busy_until = TUMBLE

    def _chase_controls(self) -> list[Hint]:
        """Those of whoever pressed something last. The countdown shows everyone theirs."""
        if not isinstance(self.step, ChaseDue):
            return []
        reader = self.party.holder_of(self.app.devices.last_used) if self.party else None
        reader = reader or next(iter(self.entrants.values()), None)
        return chase_controls(self.state, reader.prompt) if reader else []

    def _paint(self, controls: list[Hint], *, settled: bool) -> Surface:
        """All that stands still."""
        state, picture = self.state, Surface(SIZE)
        routing = state.task.kind is TaskKind.ROUTE
        locale = state.task.offers[self.menu.focus] if routing else state.trail[-1]
        picture.fill(INK)
        paint_map(picture, state, self._cast, locale)
        paint_stage(picture, state, self._cast, locale)
        if self.placing:
            paint_board(picture, state, self.placing, settled=settled)
        else:
            paint_page(picture, state, self.step, self.menu, self._cast)
        picture.fblits(hint_row(controls, CONTROLS, "left"))
        return picture


SCREEN = HuntedScreen
