"""Files as people edit them and crashes leave them."""

import json
from random import Random

import pytest

from game.storage.mending import MOST_BYTES
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.storage.stored import Stored

PLAYERS = {f"Name {number}": {"points": number, "wins": 2} for number in range(50)}
LAYOUTS = {"some pad": {"button 3": "south"}}


@pytest.fixture
def opened(home):
    def open_it(shape, content):
        home.mkdir(exist_ok=True)
        text = content if isinstance(content, str) else json.dumps({"format": 1, **content})
        path, notices = home / "file.json", []
        path.write_text(text, encoding="utf-8")
        value = Stored(path, shape, notices.append).value
        assert Stored(path, shape, pytest.fail).value == value, "and it is said only once"
        if notices:
            assert sorted(home.glob("*.damaged"))[-1].read_text(encoding="utf-8") == text
        return value, notices

    return open_it


def test_one_bad_value_costs_only_itself(opened):
    players = PLAYERS | {"Bob": {"points": 7, "streak": -1, "tour": {"A": 0, "B": 2}}, "Cy": 3}
    profiles, [notice] = opened(Profiles, {"players": players})
    assert [one.points for one in profiles.players.values()] == [*range(50), 7]
    assert profiles.players["Bob"].tour == {"B": 2}
    assert "players/Bob/streak has a bad value, and 2 more" in notice


def test_a_bad_option_resets_no_other(opened):
    content = {"speed": 200, "flashes": False, "layouts": LAYOUTS, "names": {"x": "A", "1": "B"}}
    content["cup"] = {"wins": 0, "mode": "truck", "variants": [1, "teams", None, "no_ghosts"]}
    settings, [notice] = opened(Settings, content)
    assert (settings.speed, settings.flashes, settings.layouts) == (100, False, LAYOUTS)
    assert (settings.cup.mode, settings.cup.variants) == ("truck", ["teams", "no_ghosts"])
    assert settings.names == {1: "B"}
    assert "speed" in notice


@pytest.mark.parametrize("key", ["best_streak", "Best_Streak", "best streak", "bestStreak"])
def test_keys_may_be_typed_in_any_case_but_names_keep_theirs(opened, key):
    text = json.dumps({"Format": "1", "Players": {"McCoy": {key: 4}}})
    profiles, notices = opened(Profiles, text)
    assert (profiles.players["McCoy"].best_streak, notices) == (4, [])


def test_a_format_may_have_a_point_and_a_job_a_capital(opened):
    settings, notices = opened(Settings, {"format": 1.0, "layouts": {"pad": {"n": " South"}}})
    assert (settings.layouts, notices) == ({"pad": {"n": "south"}}, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"music": 3, "musik": 9}', "musik is unknown"),
        ('{"music": 3, "Music": 9}', "Music is unknown"),
        ('{"music": 9, "music": 3}', '"music" is there twice'),
        ('{"music": 3,\n}', "is not JSON"),
        ('{"music": 3 // quieter\n}', "line 1 is not JSON"),
        ('{"music": 3, "layouts": {"left ke', "line 1 is not JSON"),
    ],
)
def test_what_cannot_be_used_is_named_and_the_rest_is_kept(opened, text, words):
    settings, [notice] = opened(Settings, text)
    assert settings.music == 3
    assert words in notice


def test_a_file_cut_short_keeps_the_profiles_before_the_cut(opened):
    text = json.dumps({"format": 1, "players": PLAYERS}, indent=1)
    profiles, _ = opened(Profiles, text[: text.index('"Name 40"') + 4])
    assert [one.points for one in profiles.players.values()] == [*range(40)]


def test_a_file_past_the_limit_is_set_aside_whole(opened):
    _, [notice] = opened(Settings, " " * 2 * MOST_BYTES)
    assert "limit of 10 MB" in notice


def test_what_a_running_game_knows_outlives_damage_to_its_file(home):
    path = home / "profiles.json"
    stored = Stored(path, Profiles, print)
    with stored.editing() as profiles:
        profiles.of("Ann").points = 9
    path.write_bytes(b"\0" * 40)
    with stored.editing() as profiles:
        profiles.of("Ann").points += 1
    assert Stored(path, Profiles, pytest.fail).value.players["Ann"].points == 10


@pytest.mark.slow
def test_no_scrambling_of_a_file_stops_it_opening(opened, home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    random = Random(1)
    whole = Settings(layouts=LAYOUTS, names={0: "Ann"}, dropped_maps=["a"]).model_dump_json()
    outcomes = set()
    for _ in range(300):
        letters = list(whole)
        for _ in range(random.randint(1, 4)):
            letters[random.randrange(len(letters))] = random.choice([*'{}[]",:0-A ', "", "null"])
        settings, notices = opened(Settings, "".join(letters))
        assert 50 <= settings.speed <= 150
        outcomes.add(bool(notices))
        for aside in home.glob("*.damaged"):
            aside.unlink()
    assert outcomes == {True, False}
