"""Plays the Tour on the couch: steps for tests, and a walk through its screens."""

from collections.abc import Callable, Iterator

from game.match.tour import STARS_AN_EVENT, Kind, TourEvent, load_tour
from game.screens.solo.player import SoloPlayer
from game.screens.tour.card import EventCard
from game.screens.tour.ending import EndingScreen
from game.screens.tour.entrance import EntranceScreen
from game.screens.tour.map_screen import TourScreen
from game.screens.tour.results import EventResults
from tools.couch import Couch, Hand


def first_event(wanted: Callable[[TourEvent], object]) -> TourEvent:
    return next(filter(wanted, load_tour().events))


def reach(couch: Couch, event: TourEvent | None, stars: int = STARS_AN_EVENT) -> TourScreen:
    """Opens the map with every event before that one passed, or with all passed."""
    events = load_tour().events
    with SoloPlayer(couch.app).progress() as profile:
        before = events[: events.index(event)] if event else events
        profile.tour_stars = {one.title: list(range(stars)) for one in before}
    screen = TourScreen(couch.app)
    screen.road.focus = event or screen.road.focus
    couch.app.unwind(1, screen)
    couch.frames()
    return screen


def start(couch: Couch, hand: Hand) -> None:
    """From the map to the first round of the event in focus."""
    couch.tap(hand, "south", "south")
    while isinstance(couch.top, EntranceScreen):
        couch.tap(hand, "south")


def settle(couch: Couch, *, winning: bool) -> EventResults:
    """A hard bot plays for one side, and the other stands still."""
    screen = couch.round
    game = screen.game
    for seat, one in enumerate(game.setup.seats):
        is_ours = one.team == game.setup.seats[0].team
        game.hand_over(seat, "hard" if is_ours == winning else "idle")
    while not screen.show.over:
        game.step()
    screen.skipping = True
    couch.until(lambda: couch.top is not screen)
    results = couch.top
    assert isinstance(results, EventResults)
    couch.until(lambda: results.settled)
    return results


def sights(couch: Couch) -> Iterator[str]:
    tour = load_tour()
    for world in tour.worlds:
        reach(couch, tour.events_in(world)[2], stars=2)
        couch.frames(8, 0.1)
        yield f"tour_map_{world}"
    yield from _events(couch)
    yield from _showdown(couch)
    reach(couch, None, stars=2)
    couch.tap(None, "west")
    while isinstance(ending := couch.top, EndingScreen):
        couch.frames(32, 0.1)
        yield f"tour_ending_{ending.scene.name}"
        couch.frames(4, 0.1)
        couch.tap(None, "south")
    couch.frames(8, 0.1)
    yield "tour_map_finished"


def _events(couch: Couch) -> Iterator[str]:
    for kind in (Kind.RACE, Kind.PUZZLE, Kind.TEAM_UP):
        reach(couch, next(one for one in load_tour().events if one.kind is kind))
        yield from _card(couch, kind)
        couch.tap(None, "south")
        couch.frames(36, 0.1)
        yield f"tour_round_{kind.name.lower()}"
        if kind is not Kind.PUZZLE:
            settle(couch, winning=kind is Kind.RACE)
            yield f"tour_results_{kind.name.lower()}"


def _card(couch: Couch, kind: Kind) -> Iterator[str]:
    couch.frames(8, 0.1)
    couch.tap(None, "south")
    assert isinstance(couch.top, EventCard)
    couch.top.course.wait()
    couch.frames(20)
    yield f"tour_card_{kind.name.lower()}"


def _showdown(couch: Couch) -> Iterator[str]:
    reach(couch, first_event(lambda one: one.kind is Kind.SHOWDOWN))
    couch.frames(8, 0.1)
    couch.tap(None, "north")
    yield "tour_invitation"
    couch.tap(None, "f")
    yield "tour_joining"
    couch.tap(None, "f")
    yield from _card(couch, Kind.SHOWDOWN)
    couch.tap(None, "south")
    couch.frames(30, 0.1)
    yield "tour_entrance"
    couch.tap(None, "south")
    settle(couch, winning=True)
    yield "tour_results_series"
