"""Finds the courses and a player's bests on the picker's thread, so that no frame waits."""

from collections import defaultdict
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from game.errors import BadInputError
from game.levels.level import Level
from game.levels.packed import PackedLevel
from game.match.endless import RACES
from game.match.trials import GoldRun, Targets, load_gold_runs
from game.screens.lobby.course_finder import map_reader
from game.screens.lobby.courses import Offer, UsersMaps, one_map, read_each, users_files
from game.storage.best_runs import BestRun, best_path, bests_of, layout_of, read_best, version_of
from game.storage.settings import Settings
from game.tiled.library import is_race, shelf_of, shelves, trial_courses


@dataclass(frozen=True, slots=True)
class Trial:
    """A course, as one player's time trial."""

    name: str
    """As in `cave/1-first-light`, or the path of a user's map."""
    offer: Offer
    gold: GoldRun | None
    best_path: Path

    @property
    def level(self) -> Level:
        [level] = self.offer.grounds
        assert isinstance(level, Level)
        return level

    @property
    def targets(self) -> Targets:
        return self.gold.targets if self.gold else {}


def trial_of(name: str, held: Level | PackedLevel, player: str) -> Trial:
    """One of ours that somebody has edited has no medals, like any map of theirs."""
    level = held.whole if isinstance(held, PackedLevel) else held
    gold = load_gold_runs().get(name)
    if gold and gold.layout != layout_of(level):
        gold = None
    return Trial(name, one_map(held), gold, best_path(player, version_of(level)))


def _worlds_with_races() -> list[str]:
    """Known before any map is read."""
    measured = {name.partition("/")[0] for name in load_gold_runs()}
    return [shelf for shelf in shelves() if shelf in measured or shelf in RACES]


class TrialFinder:
    """The thread replaces each finding whole, so a screen never sees one that is half made."""

    def __init__(self, player: str) -> None:
        self._player = player
        self.shelves: dict[str, dict[str, Trial]] = {shelf: {} for shelf in _worlds_with_races()}
        self.bests: dict[Path, BestRun] = {}
        self._earlier: dict[tuple[str, str], list[BestRun]] = {}
        self._stopped = Event()
        self._search: Future[None] | None = None

    def search(self, settings: Settings, first_shelf: str) -> None:
        self.stop()
        self._stopped = Event()
        self._search = map_reader.submit(
            self._find, settings.model_copy(deep=True), first_shelf, self._stopped
        )

    def stop(self) -> None:
        self._stopped.set()

    @property
    def busy(self) -> bool:
        """An error on the thread is raised here."""
        if self._search and self._search.done():
            self._search.result()
            return False
        return True

    def earlier_bests(self, trial: Trial) -> list[BestRun]:
        """Those set on a course of this name that are no longer any course's best."""
        return self._earlier.get((trial.level.mode, trial.level.name), [])

    def _find(self, settings: Settings, first_shelf: str, stopped: Event) -> None:
        for shelf in sorted(shelves(), key=lambda shelf: shelf != first_shelf):
            if stopped.is_set():
                return
            for name, level in trial_courses(shelf).items():
                self._add(shelf, name, level)
        for maps in read_each(users_files(settings), stopped):
            self._add_users(maps)
        if not stopped.is_set():
            self._find_earlier_bests()

    def _find_earlier_bests(self) -> None:
        current = {one.best_path for shelf in self.shelves.values() for one in shelf.values()}
        earlier = defaultdict(list)
        for best in bests_of(self._player):
            if best.path not in current:
                earlier[best.course].append(best)
        self._earlier = earlier

    def _add_users(self, maps: UsersMaps) -> None:
        for listing in maps.whole:
            if listing.packed and is_race(level := listing.packed.outline):
                self._add(shelf_of(level.scenery, level.mode), str(listing.path), listing.packed)

    def _add(self, shelf: str, name: str, level: Level | PackedLevel) -> None:
        trials = self.shelves.get(shelf, {})
        trial = trials.get(name)
        # The library hands back the same level until its file is saved again.
        if not trial or trial.offer.held[0] is not level:
            trial = trial_of(name, level, self._player)
        # Starting the trial says why, if its best cannot be read.
        with suppress(BadInputError):
            if best := read_best(trial.best_path):
                self.bests = self.bests | {best.path: best}
        self.shelves = self.shelves | {shelf: trials | {name: trial}}
