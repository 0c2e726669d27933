"""Playing Lastday at its real screen."""

import pytest

from game.campaigns.frame import Question
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.state import Lastday
from game.storage.saves import open_save
from tools.campaign_couch import sit_down, until_listening


def on_disk():
    return open_save(CAMPAIGN, pytest.fail).value.state


def resume(couch, pad, state):
    state.players[0].human = True
    with open_save(CAMPAIGN, pytest.fail).editing() as save:
        save.state = Lastday.model_validate_json(state.model_dump_json())
    return sit_down(couch, [pad], "lastday", None)


def take_step(couch, table, pads):
    until_listening(couch, table)
    step = table.step
    couch.tap(pads[step.player or 0] if isinstance(step, Question) else pads[0], "south")
    return step


def play_until(couch, table, pads, phase):
    while table.state.phase is not phase:
        take_step(couch, table, pads)
        until_listening(couch, table)
