"""Lastday on pads: three at the table, one alone in the trials, and a party with a hunter."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.campaigns.frame import ChaseDue, Ending, Question, Style
from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerFate
from game.campaigns.lastday.state import StoryPhase
from game.campaigns.lastday.terms import CELLS
from game.screens.campaigns.table import TableScreen
from tools.campaign_couch import sit_down, until_listening
from tools.couch import Couch, Hand

TABLE_SEED, ARCADE_SEED = 3, 1


def sights(couch: Couch) -> Iterator[str]:
    pads = [couch.plug() for _ in range(3)]
    seen: set[str] = set()
    for hands, style, seed in (
        (pads, Style.TABLE, TABLE_SEED),
        (pads[:1], Style.ARCADE, ARCADE_SEED),
    ):
        couch.app.unwind(1)
        for sight in _game(couch, hands, sit_down(couch, hands, "lastday", style, seed)):
            if sight not in seen:
                seen.add(sight)
                yield f"lastday_{sight}"
    couch.app.unwind(1)
    yield from _hunted_party(couch, pads)
    for pad in pads:
        pad.unplug()


def _hunted_party(couch: Couch, hands: Sequence[Hand]) -> Iterator[str]:
    """The second player has died, and the first is in the decadent years."""
    table = sit_down(couch, hands, "lastday", Style.ARCADE, ARCADE_SEED)
    _advised_until(table, StoryPhase.FIRST)
    first, dead = table.state.runners[:2]
    first.bubbles, first.stars = 3, 2
    dead.cells = [Entry(EntryKind.LOST, "Struck off")] * CELLS
    dead.fate, dead.epitaph = RunnerFate.HUNTING, "Filed"
    _advised_until(table, StoryPhase.APPROACH)
    couch.frames(12, 0.1)
    yield "lastday_hunter"
    couch.tap(hands[0], "south", "south")
    couch.frames(8, 0.1)
    yield "lastday_ghosts_controls"
    couch.app.unwind(1)


def _advised_until(table: TableScreen[Any], phase: StoryPhase) -> None:
    while table.state.phase is not phase:
        assert isinstance(table.step, Question)
        table.answer(table.campaign.advise(table.state, table.step))


def _game(couch: Couch, hands: Sequence[Hand], table: TableScreen[Any]) -> Iterator[str]:
    state = table.state
    while True:
        until_listening(couch, table)
        couch.frames(8, 0.1)
        step = table.step
        hand = hands[step.player or 0] if isinstance(step, Question) else hands[0]
        yield f"{state.style}_{state.phase}"
        if state.phase is StoryPhase.ATTEMPT:
            yield state.scene.stage
        if state.phase is StoryPhase.KEEPSAKE:
            couch.tap(hand, "west", "down", "south", "up", "south", "down", "right", "south")
            yield "own_words"
            couch.tap(hand, *["east"] * 4)
        couch.tap(hand, "south")
        if isinstance(step, Ending):
            return
        if isinstance(step, ChaseDue):
            couch.until(lambda: couch.round.game.world.tick > 80)
            yield f"trial_{state.scene.resource}"
