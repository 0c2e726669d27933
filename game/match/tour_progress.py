"""How far someone has got in the Tour, and what that opens."""

from collections.abc import Collection, Mapping

from game.match.tour import MEDALS, STARS_AN_EVENT, Kind, TourEvent, load_tour


class TourProgress:
    def __init__(self, stars: Mapping[str, Collection[int]], places: Mapping[str, int]) -> None:
        """Given a profile's `tour_stars` and `tour`."""
        self._stars, self._places = stars, places
        self._events = load_tour().events

    def medal(self, event: TourEvent) -> str | None:
        """From the Tour's first edition. It passes the event that has the same title now."""
        return MEDALS.get(self._places.get(event.title, 0))

    def has_passed(self, event: TourEvent) -> bool:
        return event.title in self._stars or self.medal(event) is not None

    def stars_in(self, event: TourEvent) -> set[int]:
        """Its goals that have been met, from 0. Bronze is worth the first, and gold all three."""
        by_medal = STARS_AN_EVENT + 1 - self._places[event.title] if self.medal(event) else 0
        earned = self._stars.get(event.title, ())
        return {star for star in range(STARS_AN_EVENT) if star < by_medal or star in earned}

    @property
    def stars(self) -> int:
        return sum(len(self.stars_in(event)) for event in self._events)

    @property
    def passes(self) -> int:
        return sum(map(self.has_passed, self._events))

    @property
    def is_finished(self) -> bool:
        return self.has_passed(self._events[-1])

    @property
    def next_event(self) -> TourEvent:
        """The first that must still be passed, which may be waiting for stars, or else the last."""
        to_do = (one for one in self._road_ahead() if not (one.optional or self.has_passed(one)))
        return next(to_do, self._events[-1])

    def _road_ahead(self) -> tuple[TourEvent, ...]:
        """From the last showdown won, so that an event added to an earlier world shuts nothing."""
        start = 0
        for number, event in enumerate(self._events):
            if event.kind is Kind.SHOWDOWN and self.has_passed(event):
                start = number
        return self._events[start:]

    def is_open(self, event: TourEvent) -> bool:
        return not self.lock_words(event)

    def lock_words(self, event: TourEvent) -> str:
        """What it takes to open an event. It is empty for one that is open."""
        if self.has_passed(event):
            return ""
        if self._events.index(event) > self._events.index(self.next_event):
            return f"Pass {self.next_event.title} first."
        missing = event.stars_needed - self.stars
        if missing > 0:
            return f"Earn {missing} more {'star' if missing == 1 else 'stars'}."
        return ""
