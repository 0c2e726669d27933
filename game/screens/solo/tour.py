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
from game.screens.menus.row_view import icon, mode_icon
from game.screens.results.highlight import show_results
from game.screens.results.results import ResultsScreen
from game.screens.results.verdict import NextStep
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import Entrant
from game.screens.solo.player import STOOD_IN, SoloPlayer
from game.tiled.library import default_ground, duel_ring, shipped_level
from game.view.cast import Character, cast_runners, character_named


class TourScreen(MenuScreen):
    title = "The Tour"
    width = 380

    def rows(self) -> list[Action]:
        tour = load_tour()
        places = SoloPlayer(self.app).profile.tour
        opened = tour.open_events(places)
        rows = []
        for number, event in enumerate(tour.events, 1):
            medal = MEDALS.get(places.get(event.title, 0))
            is_open = event in opened
            rows.append(
                Action(
                    f"{number}. {event.title}",
                    partial(self._play, event),
                    _blurb(event) if is_open else "Win a medal in the event before it.",
                    note="Open" if is_open else "Locked",
                    enabled=is_open,
                    badge=f"medal_{medal}" if medal else "",
                    icon=mode_icon(MODES[event.mode]) if is_open else icon("lock"),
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
        place = played.game.place_of(0)
        events = load_tour().events
        if played.stood_in:
            self.app.notices.add(STOOD_IN)
        else:
            with SoloPlayer(self.app).progress() as profile:
                profile.note_tour_place(event.title, place)
                profile.note_round(won=place == 1, knockouts=played.game.deeds[0]["knockouts"])
        next_step = NextStep("Try again", partial(self._play, event))
        if place in MEDALS and not played.stood_in:
            self.menu.focus = min(events.index(event) + 1, len(events) - 1)
            next_step = NextStep("On with the Tour", self.app.pop)
            if event is events[-1]:
                next_step = NextStep("Finish the Tour", self._congratulate)
        show_results(played, lambda: ResultsScreen(played, next_step))

    def _congratulate(self) -> None:
        places = SoloPlayer(self.app).profile.tour
        events = load_tour().events
        golds = [places.get(event.title) for event in events].count(1)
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
    wanted = [players.name, *(known[name].runner for name in event.rivals)]
    # The other rivals are fixed too, so that the borrowed looks are not theirs.
    fixed = {seat: character_named(one) for seat, one in enumerate(wanted) if one != players.name}
    _, *looks = cast_runners(wanted, {0: players} | fixed)
    return [
        Entrant(name, replace(character, personality=known[name].personality), skill)
        for (name, skill), character in zip(event.rivals.items(), looks, strict=True)
    ]
