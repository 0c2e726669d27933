"""Reads maps on a thread of its own, since one map takes longer than a frame to read."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from threading import Event

from game.packs.opening import is_unpacked
from game.packs.pack import load_pack
from game.paths import EXAMPLE_PACK
from game.screens.lobby.courses import (
    EVERY_MODE,
    Offer,
    UsersMaps,
    offers,
    read_each,
    users_files,
    users_maps,
)
from game.storage.settings import Settings
from game.tiled.library import shelves

PATIENCE_SECONDS = 0.25
"""How long a cup waits to start, in case there are chunks of the user's still to be read."""
EXAMPLE_PACKS: tuple[Path, ...] = (EXAMPLE_PACK,)

map_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="maps")
Shelves = dict[str, dict[str, Offer]]
"""The courses of each world."""


class CourseFinder:
    """The thread replaces `shelves` whole, so a screen never sees one that is half made."""

    def __init__(self) -> None:
        self.shelves: Shelves = {}
        self.files_read = self.files = 0
        self._stopped = Event()
        self._stages: list[Future[None]] = []

    def search(self, settings: Settings) -> None:
        """What the last search found stays on show until this one is over."""
        self.stop()
        self._stopped, settings = Event(), settings.model_copy(deep=True)
        self._stages = [
            map_reader.submit(self._find_ours_and_the_chosen, settings),
            map_reader.submit(self._find_the_rest, settings, self._stopped),
        ]

    @property
    def busy(self) -> bool:
        """An error on the thread is raised here."""
        for stage in self._stages:
            if not stage.done():
                return True
            stage.result()
        return False

    def wait_until_playable(self) -> None:
        first, rest = self._stages
        first.result()
        wait([rest], PATIENCE_SECONDS)

    def stop(self) -> None:
        self._stopped.set()

    def _find_ours_and_the_chosen(self, settings: Settings) -> None:
        chosen = Path(settings.cup.course)
        is_offered = chosen in users_files(settings) or is_unpacked(chosen)
        users = users_maps([chosen] if is_offered else [])
        if chosen in EXAMPLE_PACKS:
            users = replace(users, examples=[load_pack(chosen)])
        for shelf in sorted(_every_shelf(), key=lambda shelf: shelf != settings.cup.mode):
            found = offers(shelf, users) | self.shelves.get(shelf, {})
            self.shelves = self.shelves | {shelf: found}

    def _find_the_rest(self, settings: Settings, stopped: Event) -> None:
        paths = users_files(settings)
        self.files_read, self.files = 0, len(paths)
        for _ in read_each(paths, stopped):
            self.files_read += 1
        if stopped.is_set():
            return
        examples = [load_pack(path) for path in EXAMPLE_PACKS]
        self.shelves = _shelves(replace(users_maps(paths), examples=examples))


def _every_shelf() -> list[str]:
    return [*shelves(), EVERY_MODE]


def _shelves(users: UsersMaps) -> Shelves:
    return {mode: offers(mode, users) for mode in _every_shelf()}
