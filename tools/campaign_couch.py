"""Gets players to a campaign's table through the real menus, for tests and screenshots."""

from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

from game.campaigns import campaign_named
from game.campaigns.autoplay import play_out
from game.campaigns.frame import (
    Campaign,
    ChaseDue,
    Difficulty,
    Ending,
    Player,
    Question,
    S,
    State,
    Step,
    Style,
)
from game.rules.grid import TICKS_PER_SECOND
from game.screens.campaigns.table import TableScreen
from game.screens.seating.entrant import default_name
from game.storage.backlog import Backlog
from game.storage.saves import SaveSlot
from game.storage.stored import Notify
from game.tiled.shelf import SHELF
from game.view.cast import CAST
from tools.couch import Couch, Hand

STEPS_TO = {Difficulty.NORMAL: 0, Difficulty.HARD: 1, Difficulty.EASY: 2}


def sit_down(
    couch: Couch,
    hands: Sequence[Hand],
    name: str,
    style: Style | None,
    seed: int = 1,
    difficulty: Difficulty = Difficulty.NORMAL,
    *,
    guided: bool = False,
) -> TableScreen[Any]:
    """From the title screen. With no style, it continues the saved game.

    A tip, or a chase that was left, may be showing over the table.
    """
    first, *others = hands
    couch.choose(first, "Campaigns", name.capitalize())
    if style is Style.TABLE:
        couch.choose(first, "Style")
    for _ in range(STEPS_TO[difficulty]):
        couch.choose(first, "Difficulty")
    guide = next(row for row in vars(couch.top)["menu"].rows if row.title.startswith("Guide"))
    if style and guide.value != guided:
        couch.choose(first, "Guide")
    couch.choose(first, "New game" if style else "Continue")
    couch.agree(first)
    for hand in (*others, *hands):
        couch.tap(hand, "south")
    with patch("game.screens.campaigns.menus.fresh_seed", return_value=seed):
        couch.tap(first, "start")
    return next(one for one in couch.app.screens if isinstance(one, TableScreen))


def until_listening(couch: Couch, table: TableScreen[Any]) -> None:
    couch.until(
        lambda: couch.top is table and table.seconds >= table.busy_until and not table.bots_turn
    )


def save_slot(campaign: Campaign[S], notify: Notify = print) -> SaveSlot[S]:
    """As another copy of the game would open it."""
    return SaveSlot(campaign, Backlog(notify))


def chase_is_due(step: Step) -> bool:
    return isinstance(step, ChaseDue)


def someone_chooses(player: int) -> Callable[[Step], bool]:
    def is_theirs(step: Step) -> bool:
        return isinstance(step, Question) and step.player == player and len(step.options) > 1

    return is_theirs


def save_at(name: str, wanted: Callable[[Step], bool], people: int = 1) -> State:
    """Saves a game in which the bot has answered up to such a step."""
    campaign = campaign_named(name)
    style = Style.ARCADE if wanted is chase_is_due else Style.TABLE
    state: State = campaign.new(style, 1, _people(people))
    while not wanted(step := campaign.step(state)):
        assert isinstance(step, Question)
        campaign.choose(state, campaign.advise(state, step))
    save_slot(campaign).save(state)
    return state


def leave_a_chase(couch: Couch, hand: Hand, name: str) -> None:
    """Quits to the title screen, a second into the campaign's first chase."""
    save_at(name, chase_is_due)
    until_listening(couch, sit_down(couch, [hand], name, None))
    couch.tap(hand, "south")
    couch.until(lambda: couch.round.game.steps > TICKS_PER_SECOND)
    couch.tap(None, "escape")
    couch.choose(hand, "Quit")
    couch.app.unwind(1)


def play_elsewhere(name: str, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Ending:
    """A whole game in Table style, as another copy of the game would play and record it."""
    campaign = campaign_named(name)
    slot = save_slot(campaign)
    state = campaign.new(Style.TABLE, seed, _people(1), difficulty=difficulty)
    slot.begin(state, guided=False)
    ending = play_out(campaign, state, SHELF)
    slot.go_on(state)
    slot.save(None)
    return ending


def _people(count: int) -> list[Player]:
    return [
        Player(name=default_name(seat), runner=CAST[seat].look, human=True) for seat in range(count)
    ]
