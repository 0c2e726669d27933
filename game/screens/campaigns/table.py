"""What the campaigns' screens share: asking, saving after every step, and sending for chases."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.campaigns.frame import (
    Campaign,
    ChaseDue,
    Ending,
    Question,
    S,
    Step,
)
from game.input.buttons import ACCEPT, EAST, ESCAPE, SOUTH, START, Button
from game.input.device import Press
from game.input.mouse import MOUSE
from game.input.pads import Pad
from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.campaigns.bot_choice import POINTS_AFTER, BotChoice, bot_choice
from game.screens.campaigns.chase import ChaseTable
from game.screens.campaigns.guide import Guide, TipScreen
from game.screens.campaigns.hooks import TableHooks
from game.screens.campaigns.parts import is_pause
from game.screens.campaigns.pause import CampaignPauseScreen, quit_row, rules_rows
from game.screens.campaigns.seats import Seats
from game.screens.menus.menu import Action, Menu
from game.screens.seating.party import Entrant, Party
from game.screens.spots import Spot
from game.storage.profiles import CAMPAIGN_POINTS
from game.storage.saves import SaveSlot
from game.view.frame_time import capped
from game.view.layout import inset
from game.view.panels import HINT_BAR
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.style import GOLD
from game.view.text import label

HINTS = inset(HINT_BAR, 8)
WHOSE_TURN = Rect(HINTS.topleft, (200, HINTS.height))
BOTS_WORDS = Rect(HINTS.topleft, (390, HINTS.height))
LONGEST_THOUGHT = 120
"""Seconds. Any longer over one step is a break, and not part of the game's length."""
DEAF_AFTER_CHASE = 0.8
"""Seconds in which a press meant for the chase cannot answer the next question."""


class TableScreen(TableHooks[S]):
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
        self.party, self.seats = party, Seats(state.players, party)
        self.guide = Guide(save, lambda: save.go_on(self.state))
        self._stood_in_for = self.seats.stood_in_for
        self._bot: BotChoice | None = None
        self._bot_waited = 0.0
        self.seconds = self.busy_until = 0.0
        """Since this step began. An animation sets the second to hold back the next answer."""
        self.step_number = 0
        """The state is changed in place, so this stands for it in the key of a cached picture."""
        self._begin_step()
        self._opened_in_a_chase = isinstance(self.step, ChaseDue) and save.in_a_chase
        self.opened()

    @property
    def entrants(self) -> dict[int, Entrant]:
        """By player. A saved player whom nobody came to play has none."""
        return self.seats.came

    @property
    def stand_in(self) -> Entrant | None:
        """The person for whom a bot is to answer this step, if any."""
        return self.seats.stand_in_for(self.step) if isinstance(self.step, Question) else None

    @property
    def bots_turn(self) -> bool:
        """A beat of the story always waits for a reader."""
        step = self.step
        if not isinstance(step, Question) or len(step.options) == 1:
            return False
        if step.by_the_game or self.stand_in:
            return True
        return step.player is not None and self.seats.is_a_bots(step.player)

    def point_out(self, key: str) -> None:
        """Show the answer that a stand-in is about to give."""
        assert isinstance(self.step, Question)
        for index, option in enumerate(self.step.options):
            if option.key == key:
                self.menu.point_at(index)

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
        elif is_pause(press):
            self._pause()
        elif self.seconds >= self.busy_until and self._may_answer(press):
            self.steer(press)

    def update(self, seconds: float) -> None:
        self.seconds += capped(seconds)
        # It goes on moving beneath a tip, but nothing may happen until that has been read.
        if self.app.top is not self:
            return
        if self._stood_in_for != self.seats.stood_in_for:
            self._stood_in_for, self._bot, self._bot_waited = self.seats.stood_in_for, None, 0
            self.seats_changed()
        if self._opened_in_a_chase:
            self._opened_in_a_chase = False
            self.draw(self.app.surface)
            self._chase()
        elif self.seconds >= self.busy_until:
            if self.guide.is_on and (tips := self.guide.unread(self.tips())):
                self.app.push(TipScreen(self.app, self.guide, tips, self))
            elif isinstance(self.step, Question) and self.bots_turn:
                self._play_for_bot(self.step, capped(seconds))

    def draw(self, target: Surface) -> None:
        self.draw_table(target)
        person = self.stand_in if self.bots_turn and self.seconds >= self.busy_until else None
        target.fblits(self._stand_in_blits(person) if person else self.hint_blits())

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
        name = self.state.players[number].name
        who = f"{name}'s bot" if number in self.seats.stood_in_for else name
        return label(f"{who} {doing}", WHOSE_TURN, GOLD, "left")

    def _stand_in_blits(self, person: Entrant) -> list[Blit]:
        """In place of the hint bar, while a bot chooses in someone's name."""
        bot = self._bot
        words = f"{person.name}'s bot is choosing"
        if bot and bot.title and self._bot_waited >= POINTS_AFTER:
            words = f"{person.name}'s bot chooses: {bot.title}"
        claim = hint_for("pad_south", "on a free pad takes the seat")
        return [*self.hints_and_pause([claim]), label(words, BOTS_WORDS, GOLD, "left")]

    def _play_for_bot(self, question: Question, seconds: float) -> None:
        if not self._bot:
            key = self.campaign.advise(self.state, question)
            self._bot = bot_choice(question, key, for_a_person=bool(self.stand_in))
        was_pointing = self._bot_waited >= POINTS_AFTER
        self._bot_waited += seconds
        if self._bot_waited >= POINTS_AFTER and self.stand_in and not was_pointing:
            self.point_out(self._bot.key)
        if self._bot_waited >= self._bot.seconds and not self._leaves_for_newer_save():
            self.answer(self._bot.key)

    def _leaves_for_newer_save(self) -> bool:
        """A window that was forgotten must not take the story back to where it stood then."""
        if not self._save.changed_elsewhere():
            return False
        self._give_way()
        return True

    def _give_way(self) -> None:
        self.app.notices.add("This campaign has gone on in another window. That game is kept.")
        self._leave()

    def _leave(self) -> None:
        self.app.unwind(self._depth)

    def _may_answer(self, press: Press) -> bool:
        asked = self._asked()
        if self.bots_turn:
            return False
        # There is one mouse for the whole table.
        if asked is None or press.control == MOUSE:
            return True
        return self.party is not None and self.party.holder_of(press.device) is asked

    def _asked(self) -> Entrant | None:
        return self.seats.asked(self.step) if isinstance(self.step, Question) else None

    def _begin_step(self) -> None:
        self.step: Step = self.campaign.step(self.state)
        self.step_number += 1
        self._save.notes.count(min(self.seconds, LONGEST_THOUGHT))
        self.seconds = self.busy_until = self._bot_waited = 0
        self._bot = None
        self.app.pointer.mouse.ignore_clicks_briefly()
        self._save.go_on(self.state)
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

    def _pause(self) -> None:
        rules = rules_rows(self.app, self.campaign.name, self.rules_pages())
        quit_game = quit_row(self.app, self._save, self._leave)
        self.app.push(CampaignPauseScreen(self.app, self.seats, self.guide, rules, quit_game))

    def _chase(self) -> None:
        rules = rules_rows(self.app, self.campaign.name, self.rules_pages())
        table = ChaseTable(self._save, rules, self._chased, self._leave, self._give_way)
        self.director(self.app, self.campaign, self.state, self.entrants, table).start()

    def _chased(self, game: Round) -> None:
        """Called the moment it is decided, so that quitting then cannot undo it."""
        before = self.state.model_copy(deep=True)
        self.campaign.chased(self.state, game)
        self._save.notes.chases += 1
        self._save.notes.count(game.steps / TICKS_PER_SECOND)
        self._begin_step()
        self.changed(before)
        self.busy_until = max(self.busy_until, DEAF_AFTER_CHASE)

    def _close(self, ending: Ending) -> None:
        if ending.won:
            with self.app.profiles.editing() as profiles:
                for entrant in self.entrants.values():
                    profiles.of(entrant.name).points += CAMPAIGN_POINTS
        self._save.save(None)
        self._leave()
