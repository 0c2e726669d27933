"""What a campaign's screen subclasses: who may answer, be it a person or a bot, and the hints."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.campaigns.frame import Question, S
from game.input.buttons import ACCEPT, EAST, ESCAPE, SOUTH, START, Button
from game.input.device import Press
from game.input.mouse import MOUSE
from game.screens.campaigns.bot_choice import BotChoice
from game.screens.campaigns.guide import TipScreen
from game.screens.campaigns.parts import is_pause
from game.screens.campaigns.pause import CampaignPauseScreen, quit_row, rules_rows
from game.screens.campaigns.story import StoryScreen
from game.screens.seating.party import Entrant
from game.screens.spots import Spot
from game.view.frame_time import capped
from game.view.layout import inset
from game.view.panels import HINT_BAR
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.style import GOLD, PALE
from game.view.text import label

HINTS = inset(HINT_BAR, 8)
WHOSE_TURN = Rect(HINTS.topleft, (200, HINTS.height))
BOTS_WORDS = Rect(HINTS.topleft, (390, HINTS.height))


class TableScreen(StoryScreen[S]):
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
            self._stood_in_for, self._bot = self.seats.stood_in_for, None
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
        if self._bot and self._bot.person:
            claim = hint_for("pad_south", "on a free pad takes the seat")
            words = label(self._bot.words, BOTS_WORDS, GOLD, "left")
            target.fblits([*self.hints_and_pause([claim]), words])
        else:
            target.fblits(self.hint_blits())

    def hint_blits(self) -> list[Blit]:
        step = self.step
        blits = self.hints_and_pause([self.hint(ACCEPT, "Choose"), *self.hints()])
        if isinstance(step, Question) and step.player is not None and len(self.state.players) > 1:
            blits.append(self.whose_turn(step.player, "chooses"))
        return blits

    def hints_and_pause(self, hints: Sequence[Hint]) -> list[Blit]:
        pause = START if self.app.devices.last_used.is_handheld else ESCAPE
        hint = self.app.hint(pause, "Pause")._replace(button=START)
        return self.app.hint_bar([*hints, hint], "right")

    def whose_turn(self, number: int, doing: str) -> Blit:
        name = self.state.players[number].name
        who = f"{name}'s bot" if number in self.seats.stood_in_for else name
        # Gold for everyone would look like the turn of whoever runs in gold.
        entrant = self.entrants.get(number)
        colour = entrant.character.colour if entrant else PALE
        return label(f"{who} {doing}", WHOSE_TURN, colour, "left")

    def _pause(self) -> None:
        rules = rules_rows(self.app, self.campaign.name, self.rules_pages())
        quit_game = quit_row(self.app, self._save, self._leave)
        self.app.push(CampaignPauseScreen(self.app, self.seats, self.guide, rules, quit_game))

    def _play_for_bot(self, question: Question, seconds: float) -> None:
        if not self._bot:
            key = self.campaign.advise(self.state, question)
            self._bot = BotChoice(question, key, self.stand_in)
        self._bot.update(seconds, self.point_out)
        if self._bot.is_due and not self._leaves_for_newer_save():
            self.answer(self._bot.key)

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
