"""The tutorial: one short round for each lesson, tried again until it is passed."""

from collections.abc import Sequence

from game.audio.mixer import Mixer
from game.core.command import Command
from game.core.events import Event
from game.core.world import World
from game.input.buttons import BY_NAME
from game.match.coaching import ParryCoach, Verdict
from game.match.lessons import PARTNER, load_lessons
from game.match.round import Round
from game.match.setup import IDLE, fresh_seed
from game.paths import MAPS
from game.screens.app import App
from game.screens.menus.menu import Action
from game.screens.menus.row_view import icon
from game.screens.rounds.countdown import AFTER_READING, OPENING, Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import bot
from game.screens.solo.lesson_card import call_blits, card_blits
from game.screens.solo.player import SoloPlayer
from game.screens.tour.map_screen import TourScreen
from game.tiled.library import duel_ring, shipped_level
from game.view.blow_warnings import is_time_to_parry
from game.view.cast import CAST
from game.view.keyed_cache import KeyedCache
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, GREEN, RED

STEPS_TO_TAKE_IT_IN = 60
"""Time in which to see what the press did."""


class Tutorial(Director):
    def __init__(self, app: App) -> None:
        self._app = app
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)
        self.number = 0
        self.coach = ParryCoach()
        self._has_been_read = False
        self._card: KeyedCache[list[Blit]] = KeyedCache()

    def start(self) -> None:
        self._app.load(self._open_round)

    def _open_round(self) -> None:
        self._lesson = lesson = load_lessons()[self.number]
        partner = next(one for one in CAST if one.name != self._player.character.name)
        party = self._player.party(*[bot(partner, IDLE)] * (len(lesson.columns) - 1))
        self._buttons = {name: party.entrants[0].prompt(one) for name, one in BY_NAME.items()}
        level = shipped_level(MAPS / f"{lesson.map}.tmx")
        setup = lesson.setup(lesson.rules(), level, duel_ring(), fresh_seed())
        self._app.unwind(self._depth, RoundScreen(self._app, setup, party, self._finished, self))

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self._ends_at: int | None = None
        self._passed = False
        self.coach.start_again()
        beats = OPENING if self._has_been_read else AFTER_READING
        self._has_been_read = True
        return Countdown(beats, mixer)

    def commands(self, world: World) -> dict[int, Command]:
        return {PARTNER: self._lesson.partners_command(world)}

    def pause_rows(self) -> list[Action]:
        return [Action("Skip this lesson", self._move_on, icon=icon("skip"))]

    def haste(self, world: World) -> float:
        """For a pupil who keeps being shoved, the moment for a parry is drawn out."""
        return self.coach.speed if self._is_time_to_parry(world) else 1

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        if self._ends_at is not None:
            return
        lesson, world = self._lesson, game.world
        if lesson.parries:
            self.coach.watch(world.tick, events)
        if lesson.failed(world):
            self._ends_at = game.steps + STEPS_TO_TAKE_IT_IN
        elif lesson.passed(world, events, self.coach.parries):
            self._ends_at, self._passed = game.steps + STEPS_TO_TAKE_IT_IN, True
            self._app.mixer.play("join")

    def calls_it_off(self, game: Round) -> bool:
        if self._ends_at is None:
            return game.world is not game.chase
        return game.steps >= self._ends_at

    def blits(self, scene: Scene) -> list[Blit]:
        shown = self.number, self._buttons, self.coach.parries
        return self._card.get(shown, lambda: card_blits(*shown)) + self._call(scene.world)

    def _call(self, world: World) -> list[Blit]:
        if self._passed:
            return call_blits("Well done!", GREEN)
        if self._ends_at is not None or world.outcome:
            return call_blits("Once more", GOLD)
        if self._is_time_to_parry(world):
            return call_blits("Now!", GOLD)
        if verdict := self.coach.verdict(world.tick):
            return call_blits(verdict.value, GREEN if verdict is Verdict.PARRIED else RED)
        return []

    def _is_time_to_parry(self, world: World) -> bool:
        shove = world.wind_ups.get(PARTNER)
        return bool(self._lesson.parries and shove and is_time_to_parry(world, shove))

    def _finished(self, played: RoundScreen) -> None:
        if self._passed:
            self._move_on()
        else:
            self.start()

    def _move_on(self) -> None:
        self.number += 1
        self._has_been_read = False
        if self.number < len(load_lessons()):
            self.start()
            return
        with self._player.progress() as profile:
            profile.taught = True
        self._app.mixer.play("win")
        self._app.notices.add("That is all there is to it. Your rivals are waiting on the Tour.")
        self._app.load(lambda: self._app.unwind(self._depth, TourScreen(self._app)))
