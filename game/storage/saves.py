"""saves/NAME.json: a campaign in progress."""

from contextlib import suppress
from copy import deepcopy
from typing import Any, ClassVar, Generic, Self, get_args

from game.campaigns.frame import Campaign, S
from game.storage.backlog import Backlog
from game.storage.document import Document
from game.storage.files import home
from game.storage.stored import Stored


class Save(Document, Generic[S]):
    FORMAT: ClassVar[int] = 2
    PARTS_STAND_ALONE: ClassVar[bool] = False
    state: S | None = None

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
            self.state = after.state
        return after.state in (self.state, before.state)


class SaveSlot(Generic[S]):
    """It replaces only the save that this window last saw, and never another window's progress."""

    def __init__(self, campaign: Campaign[S], backlog: Backlog) -> None:
        shapes: Any = Save
        path = home() / "saves" / f"{campaign.name}.json"
        self._stored: Stored[Save[S]] = backlog.open(path, shapes[campaign.state_type])
        self._seen = self._stored.value.state

    @property
    def at_risk(self) -> bool:
        return self._stored.at_risk

    def load(self) -> S | None:
        self._stored.sync()
        self._seen = self._stored.value.state
        return _copy(self._seen)

    def changed_elsewhere(self) -> bool:
        self._stored.sync()
        return self._stored.value.state != self._seen

    def save(self, state: S | None) -> None:
        with self._stored.editing() as save:
            if save.state == self._seen:
                save.state = self._seen = _copy(state)


def _copy(state: S | None) -> S | None:
    return state.model_copy(deep=True) if state else None
