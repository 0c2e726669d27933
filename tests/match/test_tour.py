import pytest

from game.match.tour import load_tour


@pytest.mark.parametrize(
    ("places", "opened"), [((), 1), ((4,), 1), ((3,), 2), ((1, 2, 4), 3), ((4, 4, 1), 4)]
)
def test_a_medal_opens_every_event_up_to_the_next(places, opened):
    tour = load_tour()
    by_title = {event.title: place for event, place in zip(tour.events, places, strict=False)}
    assert tour.open_events(by_title) == tour.events[:opened]
