"""Gets players to a campaign's table through the real menus, for tests and screenshots."""

from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

from game.campaigns.frame import Campaign, Difficulty, S, Style
from game.screens.campaigns.table import TableScreen
from game.storage.backlog import Backlog
from game.storage.saves import SaveSlot
from game.storage.stored import Notify
from tools.couch import Couch, Hand

STEPS_TO = {Difficulty.NORMAL: 0, Difficulty.HARD: 1, Difficulty.EASY: 2}


def sit_down(
    couch: Couch,
    hands: Sequence[Hand],
    name: str,
    style: Style | None,
    seed: int = 1,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> TableScreen[Any]:
    """From the title screen. With no style, it continues the saved game."""
    first, *others = hands
    couch.choose(first, "Campaigns", name.capitalize())
    if style is Style.TABLE:
        couch.choose(first, "Style")
    for _ in range(STEPS_TO[difficulty]):
        couch.choose(first, "Difficulty")
    couch.choose(first, "New game" if style else "Continue")
    couch.agree(first)
    for hand in (*others, *hands):
        couch.tap(hand, "south")
    with patch("game.screens.campaigns.menus.fresh_seed", return_value=seed):
        couch.tap(first, "start")
    table = couch.top
    assert isinstance(table, TableScreen)
    return table


def until_listening(couch: Couch, table: TableScreen[Any]) -> None:
    couch.until(
        lambda: couch.top is table and table.seconds >= table.busy_until and not table.bots_turn
    )


def save_slot(campaign: Campaign[S], notify: Notify = print) -> SaveSlot[S]:
    """As another copy of the game would open it."""
    return SaveSlot(campaign, Backlog(notify))
