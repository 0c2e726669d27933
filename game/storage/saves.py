"""saves/NAME.json: a campaign in progress."""

from collections.abc import Callable
from typing import Any, Generic

from game.campaigns.frame import Campaign, S
from game.storage.files import home
from game.storage.stored import Document, Stored


class Save(Document, Generic[S]):
    state: S | None = None


def open_save(campaign: Campaign[S], notify: Callable[[str], None]) -> Stored[Save[S]]:
    shapes: Any = Save
    return Stored(home() / "saves" / f"{campaign.name}.json", shapes[campaign.state_type], notify)
