"""The table for Hunted."""

from collections.abc import Callable
from math import inf

from pygame import Surface

from game.campaigns.frame import ChaseDue, Question
from game.campaigns.hunted.state import Hunted, TaskKind
from game.core.command import Command
from game.input.buttons import ACCEPT, DOWN, EAST, ESCAPE, LEFT, RIGHT, START, UP
from game.input.device import Press
from game.input.pads import Pad
from game.rules.grid import TICKS_PER_SECOND
from game.screens.campaigns.hunted.board import TUMBLE, paint_board, tray
from game.screens.campaigns.hunted.page import chase_controls, paint_page
from game.screens.campaigns.hunted.placing import DicePlacing
from game.screens.campaigns.hunted.stage import figures, paint_stage
from game.screens.campaigns.hunted.trail_map import paint_map
from game.screens.campaigns.table import TableScreen
from game.view.cast import CAST, Character, character_named
from game.view.panels import HINT_BAR
from game.view.prompts import hint_row
from game.view.sprites import Blit
from game.view.style import INK, SIZE

OPENING_SOUNDS = {
    TaskKind.PLACE: "dice",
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
    hand: DicePlacing | None = None
    _picture: Surface | None = None
    """All that stands still, kept until something in it changes."""
    _prepared = False
    _arrived = inf
    """Seconds since the runners came to this locale."""

    def enter(self) -> None:
        super().enter()
        if not self._prepared:
            self._prepare()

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
        tumbling = self.seconds < TUMBLE
        self._arrived += seconds
        super().update(seconds)
        if self.hand and tumbling and self.seconds >= TUMBLE:
            self._picture = None

    @property
    def bots_turn(self) -> bool:
        """Only its plan goes by unasked, since the roll that follows shows what that was."""
        return super().bots_turn and self.state.task.kind is TaskKind.STANCE

    def steer(self, press: Press) -> None:
        self._picture = None
        if self._foregone:
            if press.button & ACCEPT:
                self.app.mixer.play("menu_accept")
                self.answer(self._foregone)
        elif self.hand:
            self._steer_hand(self.hand, press)
        else:
            super().steer(press)

    def draw_table(self, target: Surface) -> None:
        self._picture = self._picture or self._paint()
        target.blit(self._picture)
        age = int(self.seconds * TICKS_PER_SECOND)
        target.fblits(figures(self.state, self._cast, age, self._arrived))
        if self.hand:
            target.fblits(tray(self.hand, self.seconds))

    def hint_blits(self) -> list[Blit]:
        app, hand, player = self.app, self.hand, self.state.task.player
        if self._foregone:
            hints, doing = [self.hint(ACCEPT, "Go on")], "has chosen"
        elif hand:
            hints, doing = [self.hint(ACCEPT, "Confirm" if hand.full else "Place")], "rolls"
            hints += [self.hint(EAST, "Undo")] * bool(hand.placed)
        else:
            return super().hint_blits()
        bar = HINT_BAR.inflate(-16, 0)
        hints.append(app.hint(START if isinstance(app.devices.last_used, Pad) else ESCAPE, "Pause"))
        return [*hint_row(hints, bar, "right"), self.whose_turn(player or 0, doing)]

    def _steer_hand(self, hand: DicePlacing, press: Press) -> None:
        button, mixer = press.button, self.app.mixer
        if button == EAST and hand.placed:
            mixer.play("menu_back")
            hand.take_back()
        elif button & ACCEPT and hand.full:
            mixer.play("menu_accept")
            self.answer(hand.key)
        elif button & ACCEPT:
            mixer.play("drop")
            hand.put_down()
        elif button in (LEFT, RIGHT) and not hand.full:
            mixer.play("menu_move")
            hand.shift_die(1 if button == RIGHT else -1)
        elif button in (UP, DOWN) and not hand.full:
            mixer.play("menu_move")
            hand.shift_risk(1 if button == DOWN else -1)

    def _prepare(self) -> None:
        state, step = self.state, self.step
        self._prepared, self._cast = True, self._casting()
        self._picture = None
        self._foregone = ""
        """The key that a bot has chosen."""
        self.hand = (
            DicePlacing(state.roll) if state.task.kind is TaskKind.PLACE and state.roll else None
        )
        if isinstance(step, Question):
            keys = [option.key for option in step.options]
            if step.player is not None and not state.players[step.player].human:
                self._foregone = self.campaign.advise(state, step)
                self.menu.focus = 0 if self.hand else keys.index(self._foregone)
            if self.hand and (self._foregone or len(keys) == 1):
                self.hand.lay_out(self._foregone or keys[0])
        if self.hand:
            self.busy_until = TUMBLE
        if state.task.kind is TaskKind.SHOWDOWN:
            self.menu.rows[0].title = "Fight!"

    def _casting(self) -> list[Character]:
        """As in the chases: each person looks as they chose, and no two runners alike."""
        cast = {number: entrant.character for number, entrant in self.entrants.items()}
        for number, player in enumerate(self.state.players):
            spare = (
                one for one in (character_named(player.runner), *CAST) if one not in cast.values()
            )
            cast.setdefault(number, next(spare))
        return [cast[number] for number in range(len(cast))]

    def _prompt(self) -> Callable[[Command], Surface] | None:
        """That of whoever pressed something last. The countdown shows everyone theirs."""
        reader = self.party and self.party.holder_of(self.app.devices.last_used)
        return next((one.prompt for one in (reader, *self.entrants.values()) if one), None)

    def _paint(self) -> Surface:
        state, picture = self.state, Surface(SIZE)
        routing = state.task.kind is TaskKind.ROUTE
        locale = state.task.offers[self.menu.focus] if routing else state.trail[-1]
        picture.fill(INK)
        paint_map(picture, state, self._cast, locale)
        paint_stage(picture, state, self._cast, locale)
        if self.hand:
            paint_board(picture, state, self.hand, settled=self.seconds >= TUMBLE)
        else:
            paint_page(picture, state, self.step, self.menu, self._cast)
        if isinstance(self.step, ChaseDue) and (prompt := self._prompt()):
            picture.fblits(chase_controls(state, prompt))
        return picture


SCREEN = HuntedScreen
