"""What a profile keeps, and how two copies of the game's changes to it are combined."""

import json
from pathlib import Path

from game.storage.profiles import Profile, Profiles
from game.storage.stored import Stored

RELEASED = Path(__file__).with_name("released") / "profiles.json"


def test_the_released_profiles_open_whole_and_are_saved_as_format_2(tmp_path):
    path, notices = tmp_path / "profiles.json", []
    path.write_bytes(RELEASED.read_bytes())
    with Stored(path, Profiles, notices.append).editing() as profiles:
        profiles.of("New").points = 1
    saved = json.loads(path.read_bytes())
    assert saved["format"] == 2
    assert not notices
    for name, old in json.loads(RELEASED.read_bytes())["players"].items():
        assert old.items() <= saved["players"][name].items()


def test_two_copies_add_up_their_feats_and_keep_each_others_outfits():
    before = Profile(feats={"parry": 1}, outfits={"Pip": "", "Dot": ""})
    theirs = Profile(feats={"parry": 3}, outfits={"Pip": "Miner", "Dot": ""}, shown=["Tusk"])
    ours = Profile(feats={"parry": 2, "feint": 1}, outfits={"Pip": "", "Dot": "Cat"}, shown=["Ink"])
    theirs.redo(before, ours)
    assert theirs.feats == {"parry": 4, "feint": 1}
    assert theirs.outfits == {"Pip": "Miner", "Dot": "Cat"}
    assert theirs.shown == ["Tusk", "Ink"]
