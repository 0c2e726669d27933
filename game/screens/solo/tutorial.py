"""The tutorial: one short round for each lesson, tried again until it is passed."""

from collections.abc import Sequence

from pygame import Rect

from game.audio.mixer import Mixer
from game.core.command import Command
from game.core.events import Event, Happening
from game.core.world import World
from game.input.buttons import BY_NAME
from game.match.lessons import PARTNER, PUPIL, load_lessons
from game.match.round import Round
from game.match.setup import IDLE, fresh_seed
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.screens.app import App
from game.screens.menus.menu import Action
from game.screens.menus.row_view import icon
from game.screens.rounds.countdown import AFTER_READING, Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import bot
from game.screens.solo.player import SoloPlayer
from game.tiled.library import duel_ring, shipped_level
from game.view.blow_warnings import is_time_to_parry
from game.view.cast import CAST
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import panel
from game.view.prompts import illustrated
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, GREEN, WHITE
from game.view.text import heading

BOX = Rect(4, 130, 146, 170)
"""The most that the lesson's card may take. It is cut to the length of its words."""
INSIDE = inset(BOX, 6, MARGIN)
PRAISE = Rect(BOX.x, BOX.y - 32, BOX.width, 30)
TICKS_AFTER_PASSING = 60
"""Time in which to see what the press did."""
SHOVES_BEFORE_HELP, HELPFUL_SPEED = 2, 0.3


class Tutorial(Director):
    def __init__(self, app: App) -> None:
        self._app = app
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)
        self.number = 0
        self._shoves_taken = 0

    def start(self) -> None:
        self._lesson = lesson = load_lessons()[self.number]
        partner = next(one for one in CAST if one != self._player.character)
        party = self._player.party(*[bot(partner, IDLE)] * (len(lesson.columns) - 1))
        pupil = party.entrants[0]
        pictures = {name: pupil.prompt(button) for name, button in BY_NAME.items()}
        column = Column(INSIDE)
        words = [
            column.line(f"Lesson {self.number + 1} of {len(load_lessons())}", GOLD),
            column.heading(lesson.title, WHITE),
            *illustrated(lesson.words, pictures, inset(column.rest, GAP, GAP)),
        ]
        foot = max(top + image.height for image, (_, top) in words) + MARGIN + GAP
        self._card = [panel(Rect(BOX.topleft, (BOX.width, foot - BOX.y))), *words]
        setup = lesson.setup(
            load_rules(), shipped_level(MAPS / f"{lesson.map}.tmx"), duel_ring(), fresh_seed()
        )
        self._app.unwind(self._depth, RoundScreen(self._app, setup, party, self._finished, self))

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self._passed_at: int | None = None
        return Countdown(AFTER_READING, mixer)

    def commands(self, world: World) -> dict[int, Command]:
        return {PARTNER: self._lesson.partners_command(world)}

    def pause_rows(self) -> list[Action]:
        return [Action("Skip this lesson", self._move_on, icon=icon("skip"))]

    def haste(self, world: World) -> float:
        """For a pupil who keeps being shoved, the moment for a parry is drawn out."""
        shove = world.wind_ups.get(PARTNER) if self._lesson.sparring == "shove" else None
        if shove and self._shoves_taken >= SHOVES_BEFORE_HELP and is_time_to_parry(world, shove):
            return HELPFUL_SPEED
        return 1

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        world = game.world
        for event in events:
            if event.kind is Happening.SHOVED and event.runner == PUPIL:
                self._shoves_taken += 1
        if self._passed_at is None and self._lesson.passed(world, events):
            self._passed_at = world.tick
            self._app.mixer.play("join")

    def calls_it_off(self, game: Round) -> bool:
        if self._passed_at is None:
            return game.world is not game.chase
        return game.world.tick >= self._passed_at + TICKS_AFTER_PASSING

    def blits(self, scene: Scene) -> list[Blit]:
        if self._passed_at is None:
            return self._card
        return [*self._card, panel(PRAISE, "banner"), heading("Well done!", PRAISE, GREEN)]

    def _finished(self, played: RoundScreen) -> None:
        if self._passed_at is None:
            self.start()
        else:
            self._move_on()

    def _move_on(self) -> None:
        self.number += 1
        if self.number < len(load_lessons()):
            self.start()
            return
        with self._player.progress() as profile:
            profile.taught = True
        self._app.mixer.play("win")
        self._app.notices.add("That is all there is to it. Now try the Tour.")
        self._app.unwind(self._depth)
