"""Lastday on pads: three at the table, and then one alone in the trials."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.campaigns.frame import ChaseDue, Ending, Question, Style
from game.campaigns.lastday.state import StoryPhase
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
    for pad in pads:
        pad.unplug()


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
