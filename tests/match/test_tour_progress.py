import json
from pathlib import Path

from game.match.tour import STARS_AN_EVENT, Kind, load_tour
from game.match.tour_progress import TourProgress
from game.storage.profiles import Profile

EVENTS = load_tour().events
RELEASED = Path(__file__).parents[1] / "storage" / "released" / "profiles.json"
FIRST_EDITION = (
    *("First Steps", "The Commute", "Mind the Rails", "Elbows Out", "Hot Pursuit"),
    *("Round and Round", "Three Spells", "Mind the Gap", "Cold Steel", "Old Grudges"),
    *("Fare Fight", "Last Train", "The Old Way", "Master of Games"),
)


def open_titles(progress):
    return [event.title for event in EVENTS if progress.is_open(event)]


def test_only_the_first_event_is_open_at_first():
    progress = TourProgress({}, {})
    assert open_titles(progress) == [EVENTS[0].title]
    assert progress.lock_words(EVENTS[1]) == f"Pass {EVENTS[0].title} first."


def test_a_showdown_waits_for_stars():
    showdown = next(event for event in EVENTS if event.kind is Kind.SHOWDOWN)
    starless = {event.title: [] for event in EVENTS[: EVENTS.index(showdown)]}
    progress = TourProgress(starless, {})
    assert progress.next_event is showdown
    assert progress.lock_words(showdown) == f"Earn {showdown.stars_needed} more stars."


def test_the_tour_can_be_finished_with_no_optional_event_and_not_before_its_last():
    profile = Profile()
    for event in EVENTS:
        assert profile.tour_progress().is_open(event)
        assert not profile.tour_progress().is_finished
        if not event.optional:
            profile.note_tour_pass(event.title, range(STARS_AN_EVENT))
    assert profile.tour_progress().is_finished


def test_an_event_added_to_a_world_that_is_won_is_open_and_shuts_nothing():
    showdown = next(event for event in EVENTS if event.kind is Kind.SHOWDOWN)
    added, following = EVENTS[1], EVENTS[EVENTS.index(showdown) + 1]
    before = EVENTS[: EVENTS.index(following)]
    progress = TourProgress({event.title: [] for event in before if event is not added}, {})
    assert progress.next_event is following
    assert progress.is_open(added)


def test_stars_from_different_tries_and_different_copies_add_up():
    here, there = Profile(tour_stars={"A": [2]}), Profile(tour_stars={"A": [0], "B": []})
    here.redo(Profile(), there)
    assert here.tour_stars == {"A": [0, 2], "B": []}


def test_released_medals_pass_their_events_and_are_worth_stars():
    released = json.loads(RELEASED.read_text(encoding="utf-8"))["players"]["Zoë"]
    profile = Profile.model_validate(released)
    assert profile.tour == released["tour"]
    assert profile.tour_progress().stars == 15
    assert set(released["tour"]) < set(open_titles(profile.tour_progress()))


def test_each_medal_is_worth_a_star_more_than_the_one_below():
    progresses = [TourProgress({}, {EVENTS[0].title: place}) for place in (1, 2, 3, 4)]
    assert [one.stars for one in progresses] == [3, 2, 1, 0]
    assert [one.has_passed(EVENTS[0]) for one in progresses] == [True, True, True, False]


def test_every_old_medal_counts_but_none_wins_a_showdown():
    progress = TourProgress({}, dict.fromkeys(FIRST_EDITION, 1))
    assert progress.stars == STARS_AN_EVENT * len(FIRST_EDITION)
    assert not any(progress.has_passed(one) for one in EVENTS if one.kind is Kind.SHOWDOWN)
