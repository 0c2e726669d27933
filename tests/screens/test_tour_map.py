"""The Tour's map: walking it, what is shut, and a second player."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.match.tour import Kind, Tour, load_tour
from game.screens.solo.player import SoloPlayer
from game.screens.tour import stops
from game.screens.tour.captions import WORLD_TITLES
from game.screens.tour.card import EventCard
from game.screens.tour.joining import JoinScreen
from game.screens.tour.map_screen import TourScreen
from game.screens.tour.rivals import looks_of
from game.view.cast import RUNNERS
from game.view.sprites import sheet
from game.view.style import WIDTH
from tests.screens.steps import seats_moved_by
from tools.tour_sights import first_event, reach, settle, start

EVENTS = load_tour().events
SHOWDOWN = first_event(lambda one: one.kind is Kind.SHOWDOWN)


@pytest.fixture
def pad(couch):
    plugged = couch.plug()
    couch.choose(plugged, "Single player", "The Tour")
    return plugged


def test_a_new_player_may_look_ahead_but_open_only_the_first_stop(couch, pad):
    road = couch.top.road
    couch.tap(pad, "left", "right", "south")
    assert road.focus is EVENTS[1]
    assert isinstance(couch.top, TourScreen)
    couch.tap(pad, "up")
    assert road.focus.world == load_tour().worlds[1]
    couch.tap(pad, "down", "south")
    assert couch.top.event is EVENTS[0]


def test_the_mouse_walks_the_map_and_starts_an_event(couch):
    road = reach(couch, EVENTS[1]).road
    couch.point((WIDTH // 2, 100))
    couch.wheel(1)
    assert road.focus is EVENTS[2]
    couch.click(next(box for event, box in road.boxes() if event is EVENTS[0]).center)
    assert couch.top.event is EVENTS[0]
    couch.click((WIDTH // 2, 100))
    assert couch.round is couch.top


def test_a_gate_stops_the_road_until_its_stars_are_earned(couch):
    screen = reach(couch, SHOWDOWN, stars=0)
    couch.tap(None, "south")
    assert couch.top is screen
    assert stops.road_end(screen.road.progress) < stops.place_of(SHOWDOWN) - stops.GATE_BEFORE
    reach(couch, SHOWDOWN)
    couch.tap(None, "south")
    assert couch.top.event is SHOWDOWN


def test_stops_are_spread_over_their_own_world_however_many_it_has(monkeypatch):
    more = Tour((replace(EVENTS[0], title="One more"), *EVENTS))
    monkeypatch.setattr(stops, "load_tour", lambda: more)
    places = stops.stop_places.__wrapped__()
    assert [more.worlds[x // WIDTH] for x in places] == [one.world for one in more.events]
    assert min(right - left for left, right in pairwise(places)) > stops.GATE_BEFORE


def test_every_kind_has_a_badge_and_every_world_a_title(couch):
    assert {f"badge_{kind.name.lower()}" for kind in Kind} <= sheet("tour").keys()
    assert list(WORLD_TITLES) == load_tour().worlds


def test_the_map_holds_two_worlds_at_most_and_none_under_a_card(couch, pad):
    atlas, seen = couch.top.road.atlas, set()
    for _ in load_tour().worlds:
        couch.tap(pad, "up")
        for _ in range(6):
            couch.frames(1, 0.1)
            assert 1 <= len(atlas._sheets) <= 2
            seen |= atlas._sheets.keys()
    assert len(seen) == len(load_tour().worlds)
    couch.tap(pad, "south")
    assert not atlas._sheets


def test_a_rival_never_shares_a_players_colour():
    entries = [event.rivals[0] for event in EVENTS if stops.is_showdown(event)]
    for first, second in pairwise(RUNNERS):
        for players in zip(first.looks, second.looks, strict=True):
            everyone = [*players, *looks_of(entries, players)]
            assert len({one.look for one in everyone}) == len(everyone)
            assert len({one.trim for one in everyone}) == len(everyone)


def test_a_second_player_picks_a_runner_and_plays_for_the_firsts_stars(couch, pad):
    other = couch.plug()
    couch.tap(other, "north")
    picker = couch.top
    offered = picker.runner
    couch.tap(pad, "right", "south")
    assert (couch.top, picker.runner) == (picker, offered)
    couch.tap(other, "right", "south")
    start(couch, pad)
    assert couch.round.show.identities[1].character == picker.runner != offered
    assert [seats_moved_by(couch, hand) for hand in (pad, other)] == [[0], [1]]
    assert couch.round.game.world.teams[0] == couch.round.game.world.teams[1]
    assert settle(couch, winning=True).passed
    assert list(SoloPlayer(couch.app).profile.tour_stars) == [EVENTS[0].title]
    assert not couch.app.profiles.value.of("Player 2").tour_stars


def test_the_first_player_can_invite_a_second_from_the_card_who_can_leave_again(couch, pad):
    travellers = couch.top.travellers
    couch.tap(pad, "south", "north", "south")
    assert isinstance(couch.top, JoinScreen)
    assert couch.top.device is None
    couch.tap(None, "south", "south")
    assert isinstance(couch.top, EventCard)
    assert travellers.names == ["Player 1", "Player 2"]
    couch.tap(None, "north")
    assert travellers.names == ["Player 1"]


def test_a_partner_whose_pad_is_unplugged_on_the_map_leaves(couch, pad):
    other = couch.plug()
    couch.tap(other, "north", "south")
    assert couch.top.travellers.pair
    other.unplug()
    couch.frames(2)
    start(couch, pad)
    assert list(couch.round.party.humans()) == [0]
