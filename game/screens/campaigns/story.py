"""Moves a campaign on at its screen: it saves each step, sends for chases, and ends the game."""

from functools import partial

from game.campaigns.frame import (
    Campaign,
    ChaseDue,
    Ending,
    S,
    Step,
)
from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.campaigns.bot_choice import BotChoice
from game.screens.campaigns.chase import ChaseTable
from game.screens.campaigns.guide import Guide
from game.screens.campaigns.hooks import TableHooks
from game.screens.campaigns.pause import rules_rows
from game.screens.campaigns.seats import Seats
from game.screens.menus.menu import Action, Menu
from game.screens.seating.party import Entrant, Party
from game.storage.profiles import CAMPAIGN_POINTS
from game.storage.saves import SaveSlot

LONGEST_THOUGHT = 120
"""Seconds. Any longer over one step is a break, and not part of the game's length."""
DEAF_AFTER_CHASE = 0.8
"""Seconds in which a press meant for the chase cannot answer the next question."""


class StoryScreen(TableHooks[S]):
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
        self.seconds = self.busy_until = 0.0
        """Since this step began. An animation sets the second to hold back the next answer."""
        self.step_number = 0
        """The state is changed in place, so this stands for it in the key of a cached picture."""
        self._before_chase: S | None = None
        self._begin_step()
        self._opened_in_a_chase = isinstance(self.step, ChaseDue) and save.in_a_chase
        self.opened()

    @property
    def entrants(self) -> dict[int, Entrant]:
        """By player. A saved player whom nobody came to play has none."""
        return self.seats.came

    def answer(self, key: str) -> None:
        before = self.state.model_copy(deep=True)
        self.campaign.choose(self.state, key)
        self._begin_step()
        self.changed(before)

    def enter(self) -> None:
        self.app.mixer.music(self.music)
        if self._before_chase:
            # The table is laid out again only now, so that the round's last frames keep their pace.
            self.changed(self._before_chase)
            self._before_chase = None
            self.busy_until = max(self.busy_until, DEAF_AFTER_CHASE)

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

    def _begin_step(self) -> None:
        self.step: Step = self.campaign.step(self.state)
        self.step_number += 1
        self._save.notes.count(min(self.seconds, LONGEST_THOUGHT))
        self.seconds = self.busy_until = 0
        self._bot: BotChoice | None = None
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

    def _chase(self) -> None:
        self.app.load(self._open_chase)

    def _open_chase(self) -> None:
        rules = rules_rows(self.app, self.campaign.name, self.rules_pages())
        table = ChaseTable(self._save, rules, self._chased, self._leave, self._give_way)
        self.director(self.app, self.campaign, self.state, self.entrants, table).start()

    def _chased(self, game: Round) -> None:
        """Called the moment it is decided, so that quitting then cannot undo it."""
        self._before_chase = self.state.model_copy(deep=True)
        self.campaign.chased(self.state, game)
        self._save.notes.chases += 1
        self._save.notes.count(game.steps / TICKS_PER_SECOND)
        self._begin_step()

    def _close(self, ending: Ending) -> None:
        if ending.won:
            with self.app.profiles.editing() as profiles:
                for entrant in self.entrants.values():
                    profiles.of(entrant.name).points += CAMPAIGN_POINTS
        self._save.save(None)
        self._leave()
