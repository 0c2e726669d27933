"""Playing Lastday at its real screen."""

import pytest

from game.campaigns.frame import Question
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.state import Lastday
from tools.campaign_couch import save_slot, sit_down, until_listening


def on_disk():
    return save_slot(CAMPAIGN, pytest.fail).load()


def resume(couch, pad, state):
    state.players[0].human = True
    save_slot(CAMPAIGN, pytest.fail).save(Lastday.model_validate_json(state.model_dump_json()))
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
