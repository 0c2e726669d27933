"""Whether the game has been opened here before."""

from contextlib import suppress

from game.storage.files import home, write_atomically

MARK = "welcomed"
TRACES = (MARK, "settings.*", "profiles.*", "saves/*", "replays/recent/*")
"""Any one shows that it has, even if that was before there was a mark."""


def is_first_launch() -> bool:
    try:
        return not any(any(home().glob(trace)) for trace in TRACES)
    except OSError:
        return False


def mark_launched() -> None:
    # Where nothing can be saved, being welcomed again is not worth a notice.
    with suppress(OSError):
        write_atomically(home() / MARK, b"")
