import json
from random import Random

import pytest

from game.campaigns import NAMES, campaign_named
from game.campaigns.autoplay import bot_players, play_out
from game.campaigns.frame import Question, State, Style
from game.storage.saves import Save
from game.tiled.shelf import SHELF
from tools.campaign_couch import save_slot, sit_down

ODD_VALUES = (None, -1, 0, 1, 3, 99, "", "zz", [], {}, True)


def scramble(content, random):
    holder, key = content, "state"
    while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9:
        holder = holder[key]
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = random.choice(ODD_VALUES)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_any_change_to_a_save_plays_to_an_ending_or_is_set_aside(name, home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    campaign, random, outcomes = campaign_named(name), Random(1), set()
    path = home / "saves" / f"{name}.json"
    for seed in range(300):
        state = campaign.new(Style.TABLE, seed, bot_players(campaign.simulated_players))
        for _ in range(random.randrange(25)):
            if isinstance(step := campaign.step(state), Question):
                campaign.choose(state, campaign.advise(state, step))
        content, notices = {"format": Save.FORMAT, "state": state.model_dump(mode="json")}, []
        scramble(content, random)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
        if loaded := save_slot(campaign, notices.append).load():
            assert play_out(campaign, loaded, SHELF).title
        outcomes.add(bool(notices))
    assert outcomes == {True, False}


def test_only_a_save_of_the_first_format_is_upgraded_by_its_state():
    class Renamed(State):
        @classmethod
        def from_format_1(cls, saved):
            return {"scenes": saved.pop("turns"), **saved}

    old = {"state": {"turns": 3}}
    assert Save[Renamed].upgraded(old, 1) == {"state": {"scenes": 3}}
    assert Save[Renamed].upgraded(old, 2) == old
    assert Save[Renamed].upgraded({"state": 7}, 1) == {"state": 7}


def test_quitting_warns_when_the_game_could_not_be_saved(couch, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("in the way")
    table = sit_down(couch, [None], "lastday", Style.TABLE)
    couch.tap(None, "escape")
    couch.choose(None, "Quit")
    assert couch.top.menu.focused.about == "Your game could not be saved."
    couch.choose(None, "Yes")
    assert table not in couch.app.screens
