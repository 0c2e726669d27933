"""The Tour's list of events, and the playing of one."""

from dataclasses import replace
from functools import partial

from game.match.setup import Setup, fresh_seed
from game.match.tour import MEDALS, TourEvent, load_tour
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.rules.book import load_variants
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.results.highlight import report
from game.screens.results.results import ResultsScreen
from game.screens.results.verdict import Onward
from game.screens.rounds.round import RoundScreen
from game.screens.seating.party import Entrant
from game.screens.solo.player import STOOD_IN, SoloPlayer
from game.tiled.library import default_ground, duel_ring, shipped_level
from game.view.cast import CAST, Character, character_named


class TourScreen(MenuScreen):
    title = "The Tour"
    width = 380

    def rows(self) -> list[Action]:
        tour, places = load_tour(), SoloPlayer(self.app).profile.tour
        opened, rows = tour.open_events(places), []
        for number, event in enumerate(tour.events, 1):
            medal, is_open = MEDALS.get(places.get(event.title, 0)), event in opened
            rows.append(
                Action(
                    f"{number}. {event.title}",
                    partial(self._play, event),
                    _blurb(event) if is_open else "Win a medal in the event before it.",
                    note="Open" if is_open else "Locked",
                    enabled=is_open,
                    badge=f"medal_{medal}" if medal else "",
                )
            )
        return rows

    def enter(self) -> None:
        super().enter()
        self.app.mixer.music("title")

    def _play(self, event: TourEvent) -> None:
        player = SoloPlayer(self.app)
        party = player.party(*_rivals(event, player.character))
        ground = (
            shipped_level(MAPS / event.mode / f"{event.map}.tmx")
            if event.map
            else default_ground(event.mode)
        )
        seats = tuple(entrant.seat() for entrant in party.entrants)
        setup = Setup(
            load_rules((*event.variants, "no_ghosts")), ground, duel_ring(), seats, fresh_seed()
        )
        screen = RoundScreen(self.app, setup, party, partial(self._finished, event))
        self.app.unwind(self.app.screens.index(self) + 1, screen)

    def _finished(self, event: TourEvent, played: RoundScreen) -> None:
        place, events = played.game.place_of(0), load_tour().events
        if played.stood_in:
            self.app.notices.add(STOOD_IN)
        else:
            with SoloPlayer(self.app).progress() as profile:
                profile.note_tour_place(event.title, place)
                profile.note_round(won=place == 1, knockouts=played.game.deeds[0]["knockouts"])
        onward = Onward("Try again", partial(self._play, event))
        if place in MEDALS and not played.stood_in:
            self.menu.focus = min(events.index(event) + 1, len(events) - 1)
            onward = Onward("On with the Tour", self.app.pop)
            if event is events[-1]:
                onward = Onward("Finish the Tour", self._congratulate)
        report(played, lambda: ResultsScreen(played, onward))

    def _congratulate(self) -> None:
        places, events = SoloPlayer(self.app).profile.tour, load_tour().events
        golds = sum(places.get(event.title) == 1 for event in events)
        self.app.pop()
        self.app.mixer.play("win")
        self.app.notices.add(f"The Tour is yours, with gold in {golds} of {len(events)} events!")


def _blurb(event: TourEvent) -> str:
    rules = [MODES[event.mode].title, *(load_variants()[name].title for name in event.variants)]
    rivals = ", ".join(f"{name} ({skill})" for name, skill in event.rivals.items())
    return f"{', '.join(rules)}\n{rivals}\n{event.taunt}"


def _rivals(event: TourEvent, players: Character) -> list[Entrant]:
    """One who looks like the player borrows another runner's looks for the day."""
    known = load_tour().rivals
    looks = {name: character_named(known[name].runner) for name in event.rivals}
    spare = next(one for one in CAST if one != players and one not in looks.values())
    return [
        Entrant(
            name,
            replace(
                spare if looks[name] == players else looks[name],
                personality=known[name].personality,
            ),
            skill,
        )
        for name, skill in event.rivals.items()
    ]
