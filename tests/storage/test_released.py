"""A user's folder as the first release wrote it opens whole. Never edit or remake those files."""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from game.campaigns import campaign_named
from game.campaigns.autoplay import play_out
from game.cli import main
from game.core.command import ATTACK, SHOVE
from game.screens.campaigns.heist.decks import chosen_deck
from game.screens.replays.viewer import ViewerScreen
from game.storage import replays
from game.storage.replay_file import open_replay
from game.tiled.shelf import SHELF
from tests.screens.steps import command_from, relaunch, to_round, type_keys
from tools.campaign_couch import save_slot, sit_down
from tools.trial_couch import open_trial, run_trial

RELEASED = Path(__file__).with_name("released")
RESULTS = json.loads(RELEASED.with_name("released-results.json").read_bytes())
CAMPAIGNS = ("lastday", "hunted", "heist")
REPLAYS = sorted(path.relative_to(RELEASED) for path in RELEASED.rglob("*.replay"))


@pytest.fixture
def upgraded(couch, home):
    shutil.copytree(RELEASED, home, dirs_exist_ok=True)
    relaunch(couch, home)
    yield couch
    assert not couch.app.notices.waiting
    assert not list(home.rglob("*.damaged"))


def holds_all_of(new, old):
    """A later format may add to a file, but may lose nothing from it."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def released(name):
    content = json.loads((RELEASED / name).read_bytes())
    del content["format"]
    return content


def test_every_kind_of_file_in_the_folder_is_tried_here():
    documents = {path.stem for path in RELEASED.rglob("*.json")}
    assert documents == {"settings", "profiles", "chosen", *CAMPAIGNS}
    assert len(REPLAYS) == 8


def test_settings_and_profiles_open_and_save_whole(upgraded, home):
    with upgraded.app.settings.editing() as settings:
        settings.names[3] = "New"
    with upgraded.app.profiles.editing() as profiles:
        profiles.of("New").points = 1
    for name in ("settings.json", "profiles.json"):
        assert holds_all_of(json.loads((home / name).read_bytes()), released(name))


def test_chosen_keys_and_buttons_still_do_their_jobs(upgraded):
    to_round(upgraded, [pad := upgraded.plug()])
    assert command_from(upgraded, pad, "west", 0) == SHOVE
    type_keys(upgraded, "n")
    upgraded.key("m", True)
    upgraded.frames(2)
    assert upgraded.round.game.world.commands[0] == ATTACK


@pytest.mark.slow
@pytest.mark.parametrize("name", CAMPAIGNS)
@pytest.mark.parametrize("folder", ["saves", "saves/table"])
def test_a_campaign_goes_on_from_its_save_to_an_ending(upgraded, home, name, folder):
    shutil.copy(RELEASED / folder / f"{name}.json", home / "saves")
    state = sit_down(upgraded, [None], name, None).state
    assert holds_all_of(state.model_dump(mode="json"), released(f"{folder}/{name}.json")["state"])
    campaign = campaign_named(name)
    assert play_out(campaign, save_slot(campaign).load(), SHELF).title


def test_the_chosen_deck_is_dealt(upgraded):
    deck = chosen_deck(upgraded.app)
    assert (deck.name, len(deck.cards), deck.cards.count("dustbin")) == ("My Front Door", 30, 4)


@pytest.mark.slow
@pytest.mark.parametrize("name", REPLAYS, ids=lambda path: path.parent.name + "/" + path.stem)
def test_a_replay_ends_as_it_did_and_can_be_watched(upgraded, home, name):
    playback = open_replay(home / name)
    if name.parent.name == "kept":
        result = json.loads(json.dumps(asdict(playback.verify().standing())))
        assert holds_all_of(result, RESULTS[name.name])
    upgraded.app.push(viewer := ViewerScreen(upgraded.app, playback))
    viewer.speed = -1
    upgraded.until(lambda: viewer.show.game.steps == playback.steps)


def test_the_best_time_is_shown_as_an_earlier_one_and_outlasts_a_new_best(upgraded):
    [path] = replays.listed("best")
    before = path.read_bytes()
    menu = open_trial(upgraded, None, "truck/1-evening-commute")
    assert [best.path for best in menu.finder.earlier_bests(menu.trial)] == [path]
    upgraded.choose(None, "Watch earlier 0:36.53")
    assert isinstance(upgraded.top, ViewerScreen)
    upgraded.tap(None, "escape")
    upgraded.choose(None, "Run!")
    attempt = run_trial(upgraded, menu.trial.gold.presses).attempt
    assert attempt.is_record
    assert attempt.best is None
    assert len(replays.listed("best")) == 2
    assert path.read_bytes() == before


def test_the_map_checks_and_plays_with_its_own_kit(upgraded, home, capsys):
    path = str(home / "maps" / "mine" / "first.tmx")
    assert main(["map", "check", path]) == 0
    [line] = capsys.readouterr().out.splitlines()
    assert "no problems" in line
    assert main(["simulate", "--map", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ticks"] > 0
