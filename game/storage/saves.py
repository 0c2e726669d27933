"""saves/NAME.json: a campaign in progress."""

from contextlib import suppress
from copy import deepcopy
from typing import Any, ClassVar, Generic, Self, get_args
from zlib import crc32

from pydantic import BaseModel, Field, NonNegativeInt

from game.campaigns.frame import Campaign, Ending, S
from game.storage.backlog import Backlog
from game.storage.chase_log import ChaseLog
from game.storage.document import Document
from game.storage.files import home
from game.storage.past_games import PastGames, past_game
from game.storage.stored import Stored


class Notes(BaseModel):
    """What is kept about a game, besides the state that its rules read."""

    chases: NonNegativeInt = 0
    """How many are over."""
    seconds: NonNegativeInt | None = None
    """Of play. Unknown for a game that was begun before they were counted."""
    tips_read: list[str] | None = None
    """None while the guide is off."""

    def count(self, seconds: float) -> None:
        if self.seconds is not None:
            self.seconds += round(seconds)


class Save(Document, Generic[S]):
    FORMAT: ClassVar[int] = 2
    PARTS_STAND_ALONE: ClassVar[bool] = False
    state: S | None = None
    notes: Notes = Field(default_factory=Notes)

    @classmethod
    def upgraded(cls, content: dict[str, Any], version: float) -> dict[str, Any]:
        if version < 2:
            state_type, _ = get_args(cls.model_fields["state"].annotation)
            # A state too damaged to upgrade is left for the checks, which say what is wrong.
            with suppress(LookupError, TypeError, ValueError, AttributeError):
                if content["state"] is not None:
                    return content | {"state": state_type.from_format_1(deepcopy(content["state"]))}
        return content

    def redo(self, before: Self, after: Self) -> bool:
        """Two lines of one story cannot be combined, so the one that was saved first stays."""
        if self.state == before.state:
            self.state, self.notes = after.state, after.notes
        return after.state in (self.state, before.state)


class SaveSlot(Generic[S]):
    """It replaces only the save that this window last saw, and never another window's progress."""

    def __init__(self, campaign: Campaign[S], backlog: Backlog) -> None:
        shapes: Any = Save
        path = home() / "saves" / f"{campaign.name}.json"
        self._campaign = campaign
        self._stored: Stored[Save[S]] = backlog.open(path, shapes[campaign.state_type])
        self.past = backlog.open(path.with_stem(f"{campaign.name}-past"), PastGames)
        self.chase_log = ChaseLog(path.with_suffix(".chase"), backlog, self._stored)
        self._look()

    @property
    def at_risk(self) -> bool:
        return self._stored.at_risk or self.chase_log.at_risk

    @property
    def in_a_chase(self) -> bool:
        """Whether the chase that is due has been begun."""
        return self.chase_log.holds(self.notes.chases)

    def load(self) -> S | None:
        self._stored.sync()
        self._look()
        return _copy(self._seen)

    def changed_elsewhere(self) -> bool:
        self._stored.sync()
        return self._stored.value.state != self._seen

    def begin(self, state: S, *, guided: bool) -> None:
        """A new game. The one that it replaces goes on the record."""
        if self._seen and not self.changed_elsewhere():
            self._record(self._seen)
        self.save(state, Notes(seconds=0, tips_read=[] if guided else None))

    def go_on(self, state: S) -> None:
        """The same game, with `notes` as they now are. An ending goes on the record at once."""
        if self._replace(state) and isinstance(self._campaign.step(state), Ending):
            self._record(state)

    def save(self, state: S | None, notes: Notes | None = None) -> None:
        """Another game, or none."""
        self.notes = notes or Notes()
        if self._replace(state):
            self.chase_log.clear()

    def _look(self) -> None:
        self._seen = self._stored.value.state
        self.notes = self._stored.value.notes.model_copy(deep=True)

    def _replace(self, state: S | None) -> bool:
        with self._stored.editing() as save:
            is_ours = save.state == self._seen
            if is_ours:
                save.state = self._seen = _copy(state)
                save.notes = self.notes.model_copy(deep=True)
        return is_ours

    def _record(self, state: S) -> None:
        game = past_game(state, self._campaign.step(state), self.notes.chases, self.notes.seconds)
        with self.past.editing() as past:
            past.games.setdefault(f"{crc32(state.model_dump_json().encode()):08x}", game)


def _copy(state: S | None) -> S | None:
    return state.model_copy(deep=True) if state else None
