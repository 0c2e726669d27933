"""The time trials' menu: a world and a course from their pictures, with its medals and bests."""

from collections.abc import Iterator
from functools import partial
from operator import is_not

from pygame import Rect, Surface

from game.errors import BadInputError
from game.input.buttons import ACCEPT
from game.input.device import Press
from game.match.playback import Playback
from game.match.recording import Recorder
from game.match.replay import Credit, Replay
from game.match.round import Round
from game.match.trail import Trail
from game.match.trials import GoldRun, trial_setup
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.lobby.courses import shelf_scenery
from game.screens.lobby.cup_pictures import CupPictures
from game.screens.lobby.cup_rows import NOT_READ_YET
from game.screens.lobby.cup_setup import ABOUT
from game.screens.menus.menu import Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.menus.row_view import icon
from game.screens.replays.viewer import ViewerScreen
from game.screens.solo.player import SoloPlayer
from game.screens.solo.trials import menu_panels as panels
from game.screens.solo.trials.finder import Trial, TrialFinder
from game.screens.solo.trials.run import TimeTrial
from game.screens.spots import Spot
from game.storage.best_runs import BestRun
from game.storage.replay_file import cause_of, open_replay
from game.tiled.library import duel_ring
from game.view.clocks import clock_face
from game.view.layout import MARGIN, TextBlock, centred, inset
from game.view.panels import dark_bar, panel
from game.view.sprites import Blit
from game.view.tiles import forget_pictures

WORLD_ROW, COURSE_ROW, RUN_ROW = range(3)
ABOUT_LINES = 2


class TimeTrialScreen(MenuScreen):
    wipes = True

    def __init__(self, app: App) -> None:
        self._player = SoloPlayer(app)
        self.finder = TrialFinder(self._player.name)
        self.pictures = CupPictures([self._player.character])
        self._shelf, self._course = next(iter(self.finder.shelves)), ""
        self._seconds = 0.0
        self._opening: Iterator[None] | None = None
        """The gold run, which is played through a little each frame before it can be watched."""
        super().__init__(app)
        self.menu.focus = COURSE_ROW

    def rows(self) -> list[Row]:
        finder = self.finder
        self._built_from = self._findings()
        self._trials = finder.shelves[self._shelf]
        self.trial = self._trials.get(self._course) or next(iter(self._trials.values()), None)
        worlds = {shelf: shelf_scenery(shelf).title for shelf in finder.shelves}
        courses = {name: trial.offer.title for name, trial in self._trials.items()} or {"": ""}
        course = self.trial.name if self.trial else ""
        return [
            Choice("World", worlds, self._shelf, self._take_world),
            Choice("Course", courses, course, self._take_course),
            *(self._actions(self.trial) if self.trial else ()),
        ]

    def enter(self) -> None:
        self.app.mixer.music("title")
        self._opening = None
        forget_pictures()
        self.finder.search(self.app.settings.value, self._shelf)
        super().enter()

    def close(self) -> None:
        self.finder.stop()

    def go_back(self) -> None:
        self.finder.stop()
        super().go_back()

    def press(self, press: Press) -> None:
        """Choosing a world leads on to its courses, and choosing a course starts it."""
        if not press.button & ACCEPT:
            self._opening = None
        if press.button & ACCEPT and self.menu.focus == WORLD_ROW:
            self.menu.point_at(COURSE_ROW)
        elif press.button & ACCEPT and self.menu.focus == COURSE_ROW:
            if self.trial:
                self.app.mixer.play("menu_accept")
                self._run(self.trial)
        else:
            super().press(press)

    def spots(self) -> list[Spot]:
        menu, spots = self.menu, []
        for index, shelf in ((WORLD_ROW, self.pictures.modes), (COURSE_ROW, self.pictures.courses)):
            choice = self._choice(index)
            spots += shelf.spots(
                choice, partial(menu.point_at, index), partial(self._click, choice)
            )
        for index, box in self._buttons().items():
            spots.append(Spot(box, menu.accept, partial(menu.point_at, index), scroll=menu.scroll))
        return spots

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if any(map(is_not, self._findings(), self._built_from)):
            self.menu.refresh()
        if self._opening:
            next(self._opening, None)

    def draw(self, target: Surface) -> None:
        target.blit(self.behind)
        target.fblits(
            [
                *self._world_blits(),
                *self._course_blits(),
                *self._about_blits(),
                *self._foot_blits(),
                *standard_hints(self.app),
            ]
        )

    def _findings(self) -> tuple[object, ...]:
        return self.finder.busy, self.finder.shelves, self.finder.bests

    def _actions(self, trial: Trial) -> list[Action]:
        film = icon("film")
        actions = [Action("Run!", partial(self._run, trial), icon=icon("resume"))]
        if trial.gold:
            watch = partial(self._watch_gold, trial, trial.gold)
            actions.append(Action("Watch the gold run", watch, icon=film))
        if best := self._best_of(trial):
            actions.append(Action("Watch your best", partial(self._watch, best), icon=film))
        for old in self.finder.earlier_bests(trial):
            title = f"Watch earlier {clock_face(old.ticks)}"
            actions.append(Action(title, partial(self._watch, old), icon=film))
        return actions

    def _best_of(self, trial: Trial) -> BestRun | None:
        return self.finder.bests.get(trial.best_path)

    def _choice(self, index: int) -> Choice:
        row = self.menu.rows[index]
        assert isinstance(row, Choice)
        return row

    def _buttons(self) -> dict[int, Rect]:
        """Those in view, by their rows."""
        first = max(RUN_ROW, self.menu.focus - len(panels.BUTTONS) + 1)
        return dict(zip(range(first, len(self.menu.rows)), panels.BUTTONS, strict=False))

    def _world_blits(self) -> list[Blit]:
        choice, age = self._choice(WORLD_ROW), int(self._seconds * TICKS_PER_SECOND)
        blits = self.pictures.mode_blits(choice, age, focused=self.menu.focus == WORLD_ROW)
        for shelf, card in self.pictures.modes.cards(list(choice.options), choice.value).items():
            blits += panels.world_marks(card, shelf, self._player.profile.trial_medals)
        return blits

    def _course_blits(self) -> list[Blit]:
        choice, focused = self._choice(COURSE_ROW), self.menu.focus == COURSE_ROW
        offers = {name: trial.offer for name, trial in self._trials.items()}
        blits = self.pictures.course_blits(choice, offers or {"": NOT_READ_YET}, focused=focused)
        for name, card in self.pictures.courses.cards(list(choice.options), choice.value).items():
            if trial := self._trials.get(name):
                medal = panels.medal_at(self._player.profile.trial_medals, name)
                blits += panels.course_marks(card, medal, self._words_on(trial))
        return blits

    def _words_on(self, trial: Trial) -> str:
        if best := self._best_of(trial):
            return clock_face(best.ticks)
        return "Earlier best" if self.finder.earlier_bests(trial) else ""

    def _about_blits(self) -> list[Blit]:
        trial, box = self.trial, inset(ABOUT, MARGIN)
        words = f"{trial.offer.title}. {trial.offer.about}" if trial else "Reading the courses…"
        block = TextBlock(words, align="centre", most_lines=ABOUT_LINES)
        return [
            dark_bar(ABOUT),
            *block.blits(centred((box.width, block.height(box.width)), box.center)),
        ]

    def _foot_blits(self) -> list[Blit]:
        if not (trial := self.trial):
            return [panel(box) for box in (panels.TARGETS, panels.BEST, panels.ACTIONS)]
        best = self._best_of(trial)
        blits = [
            *panels.targets_blits(trial.targets, best),
            *panels.best_blits(self._player.name, best, self.finder.earlier_bests(trial)),
            panel(panels.ACTIONS),
        ]
        for index, box in self._buttons().items():
            blits += self.menu.row_blits(index, box)
        return blits

    def _take_world(self, shelf: str) -> None:
        self._shelf = shelf

    def _take_course(self, name: str) -> None:
        self._course = name

    def _click(self, choice: Choice, value: object) -> None:
        self.app.mixer.play("menu_move")
        self._opening = None
        choice.choose(value)
        self.menu.refresh()

    def _run(self, trial: Trial) -> None:
        self.finder.stop()
        TimeTrial(self.app, trial).start()

    def _watch(self, best: BestRun) -> None:
        self.app.load(partial(self._open_viewer, best))

    def _open_viewer(self, best: BestRun) -> None:
        try:
            self.app.push(ViewerScreen(self.app, open_replay(best.path)))
        except BadInputError as error:
            self.app.notices.add(f"That run cannot be watched: {cause_of(error, best.path)}.")

    def _watch_gold(self, trial: Trial, gold: GoldRun) -> None:
        self._opening = self._opening or self._open_gold(trial, gold)

    def _open_gold(self, trial: Trial, gold: GoldRun) -> Iterator[None]:
        game = Round(trial_setup(trial.level, duel_ring()), Recorder())
        yield from Trail(finish_row=0).trace(game, gold.changes, gold.ticks)
        replay = Replay.of(game, [Credit("Gold", self._player.character.name)])
        yield
        playback = Playback(replay)
        yield
        self.app.open(ViewerScreen, playback)
