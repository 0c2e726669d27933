"""Lets a second F5 in Tiled pass its map to the game that the first one opened.

The running game holds a lock, which the system frees however it ends. The newcomer leaves the
map's path in a file, and the running game takes the file away.
"""

import os
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import ThreadError

from fasteners import InterProcessLock

from game.storage.files import home, write_atomically

PATIENCE = 8.0
"""Seconds, since the other game may be starting or loading a long map."""
_SECONDS_BETWEEN_LOOKS = 0.05


class Handover:
    def __init__(self, kind: str) -> None:
        """Only games of the same kind, such as those with the same options, take over a map."""
        name = f".watch-{sha256(os.fsencode(kind)).hexdigest()[:12]}"
        self._lock = InterProcessLock(home() / f"{name}.lock")
        self._message = home() / name

    def was_passed_on(self, path: Path, patience: float = PATIENCE) -> bool:
        """If it was not, this game must play the map itself."""
        # A folder that cannot be written or locked must not stop the game.
        with suppress(OSError, ThreadError):
            if not self._lock.acquire(blocking=False):
                write_atomically(self._message, os.fsencode(path.absolute()))
                if self._was_taken(time.monotonic() + patience):
                    return True
            self._message.unlink(missing_ok=True)
        return False

    def received(self) -> Path | None:
        """The map that a later game has left for this one, if any."""
        if not self._lock.acquired:
            return None
        try:
            written = self._message.read_bytes()
            self._message.unlink()
        except OSError:
            return None
        return Path(os.fsdecode(written))

    def _was_taken(self, deadline: float) -> bool:
        while self._message.exists():
            # The other game may have been closing.
            if time.monotonic() > deadline or self._lock.acquire(blocking=False):
                return False
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        return True
