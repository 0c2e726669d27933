"""Hunted on pads, choosing as the normal bot would: three at the table, then each chase."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.campaigns.frame import ChaseDue, Ending, Question, Style
from game.campaigns.hunted.risks import plans
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.turns import adopt
from game.input.buttons import BY_NAME
from game.screens.campaigns.hunted.screen import HuntedScreen
from tools.campaign_couch import save_slot, sit_down, until_listening
from tools.couch import FRAME, Couch, Hand, hard_bot

TABLE_SEED = 7
WIPE_FRAMES = 16
FOUND_OUT = ["typo", "gran", "debt"]
CHASES: dict[str, dict[str, Any]] = {
    "marks": {"trail": ["motel", "docks", "quarry"], "gap": 2, "twist": "geese"},
    "escort": {
        "trail": ["motel", "docks", "suburb"],
        "gap": 2,
        "wear": 2,
        "answers": FOUND_OUT,
        "escorting": True,
    },
    "showdown": {"trail": ["foundry"], "wear": 1, "answers": [*FOUND_OUT, "napkin"]},
}
"""How the game stands before each chase that is shown."""


def sights(couch: Couch) -> Iterator[str]:
    pads = [couch.plug() for _ in range(3)]
    seen: set[str] = set()
    couch.app.unwind(1)
    table = seat(couch, pads, Style.TABLE, TABLE_SEED)
    while table in couch.app.screens:
        for sight in take_step(couch, pads, table):
            if sight not in seen:
                seen.add(sight)
                yield f"hunted_{sight}"
    for name, changes in CHASES.items():
        _before_chase(couch, pads[0], changes)
        couch.frames(WIPE_FRAMES, 0.1)
        yield f"hunted_briefing_{name}"
        couch.tap(pads[0], "south")
        couch.until(lambda: couch.round.game.world.tick > 125)
        yield f"hunted_chase_{name}"
    couch.app.unwind(1)
    for pad in pads:
        pad.unplug()


def seat(couch: Couch, hands: Sequence[Hand], style: Style | None, seed: int = 1) -> HuntedScreen:
    table = sit_down(couch, hands, "hunted", style, seed)
    assert isinstance(table, HuntedScreen)
    return table


def resume(couch: Couch, hands: Sequence[Hand], table: HuntedScreen, state: Hunted) -> HuntedScreen:
    """Leave the table, and come back to a game that has been saved as `state`."""
    couch.app.unwind(1)
    save_slot(table.campaign, couch.app.notices.add).save(state)
    table = seat(couch, hands, None)
    until_listening(couch, table)
    return table


def take_step(couch: Couch, hands: Sequence[Hand], table: HuntedScreen) -> Iterator[str]:
    """Yields wherever there is something new to see."""
    until_listening(couch, table)
    couch.frames(WIPE_FRAMES, 0.1)
    step, state = table.step, table.state
    player = step.player if isinstance(step, Question) else None
    human = player is not None and state.players[player].human
    hand = hands[player if player is not None and human else 0]
    yield state.task.kind
    if isinstance(step, Question) and human:
        key = table.campaign.advise(state, step)
        if table.placing:
            yield from _place(couch, hand, table, key)
        else:
            couch.tap(hand, *["down"] * [option.key for option in step.options].index(key))
    couch.tap(hand, "south")
    if isinstance(step, ChaseDue):
        _run(couch, hands[0], table)
    assert isinstance(step, Ending) or table.step is not step, "the press was not heard"


def _run(couch: Couch, hand: Hand, table: HuntedScreen) -> None:
    """Presses for the first seat whatever a hard bot would."""
    world, bot = couch.round.game.world, hard_bot(couch.round.game)
    while couch.top is not table:
        command = bot.command()
        for name in ("left", "right", "up", "down", "west"):
            couch.set(hand, name, bool(command & BY_NAME[name]) and not world.outcome)
        couch.frames(1, 0.1 if world.outcome or not world.tick else FRAME)


def _place(couch: Couch, hand: Hand, table: HuntedScreen, key: str) -> Iterator[str]:
    dice = table.placing
    assert dice
    faces = [] if dice.full else [int(digit) for digit in key]
    for face in faces:
        while dice.roll.dice[dice.held] != face:
            couch.tap(hand, "right")
        if len(dice.placed) == 2 and table.state.scenes > 1:
            yield "placing"
        couch.tap(hand, "south")
    if table.state.cornered is not None:
        yield "cornered"
    yield "placed"


def _before_chase(couch: Couch, hand: Hand, changes: dict[str, Any]) -> HuntedScreen:
    """A Target with a bot for a Protector, who have just taken the first plan on offer."""
    couch.app.unwind(1)
    table = seat(couch, [hand], Style.ARCADE)
    couch.tap(hand, "south", "south")
    state = table.state.model_copy(update={"scenes": 1, "agenda": [], "roll": None} | changes)
    adopt(state, plans(state)[0])
    return resume(couch, [hand], table, state)
