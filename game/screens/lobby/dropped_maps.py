"""Maps that are dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from game.storage.settings import Settings
from game.tiled.library import listings

MOST_DROPPED_MAPS = 50


def remember_map(path: Path, settings: Settings, notify: Callable[[str], None]) -> None:
    """It is not copied, since it may need tilesets that lie beside it."""
    others = [other for other in settings.dropped_maps if other != str(path)]
    settings.dropped_maps = [*others[-MOST_DROPPED_MAPS:], str(path)]
    found = listings([path])
    if not found:
        notify(f"{path.name} is a chunk, and now joins the random courses.")
    for listing in found:
        if listing.level:
            settings.cup.mode = listing.level.mode
            settings.cup.course = str(path)
            notify(f"{listing.level.name} is now among the courses.")
        else:
            notify(f"{path.name}: {listing.problems[0]}")
