from game.audio.cues import sound_of
from game.audio.roars import REST, Roars
from game.core.events import Event, Happening
from game.modes import ALL_MODES
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause
from game.scenery.library import scenery_of
from tools.couch import setup_of


def test_each_way_of_going_out_has_a_sound_of_its_own():
    ways = Cause.CHASER, Cause.CART, Cause.WEAPON, Cause.EDGE, Cause.GHOST, Cause.TURNED_BACK
    events = [Event(Happening.WENT_OUT, 0, 0, detail=way) for way in ways]
    assert len({sound_of(event, load_rules()) for event in events}) == len(ways)


def test_a_roar_needs_a_newcomer_to_peril_and_a_rest():
    roars = Roars()
    assert not roars.is_due(set(), 0)
    assert roars.is_due({0}, 10)
    assert not roars.is_due({0, 1}, 20)
    assert not roars.is_due({0, 1}, 20 + REST)
    assert roars.is_due({1, 2}, 30 + REST)


def test_every_race_s_chaser_has_a_roar():
    races = [mode for mode in ALL_MODES.values() if mode.movement.is_race]
    assert all(scenery_of("", mode.name).sounds["roar"] for mode in races)


def test_the_boulder_roars_before_it_catches_someone(couch, monkeypatch):
    heard = []
    monkeypatch.setattr(couch.app.mixer, "play", lambda name, pan=0: heard.append(name))
    couch.start(setup_of("cave", "human"))
    couch.set(None, "down", True)
    couch.until(lambda: "squash" in heard, 0.05, 200)
    assert heard.count("roar") == 1
