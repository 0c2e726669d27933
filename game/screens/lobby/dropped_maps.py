"""Maps and packs that are dropped on the window."""

import filecmp
from collections.abc import Callable
from pathlib import Path

from game.packs.opening import is_pack, pack_files
from game.packs.pack import load_pack
from game.screens.lobby.courses import EVERY_MODE, maps_folder
from game.storage.files import write_new
from game.storage.settings import Settings
from game.storage.stored import Stored
from game.tiled.library import MAP_SUFFIXES, listings, shelf_of

MOST_DROPPED_MAPS = 50


def take_dropped(path: Path, stored: Stored[Settings], notify: Callable[[str], None]) -> bool:
    """Says whether it is a file of ours."""
    if path.suffix.lower() not in MAP_SUFFIXES and not is_pack(path):
        notify(f"{path.name} is not a Tiled map (.tmx or .tmj) or a pack (.zip).")
        return False
    take = install_pack if is_pack(path) else remember_map
    with stored.editing() as settings:
        take(path, settings, notify)
    return True


def remember_map(path: Path, settings: Settings, notify: Callable[[str], None]) -> None:
    """It is not copied, since it may need tilesets that lie beside it."""
    others = [other for other in settings.dropped_maps if other != str(path)]
    settings.dropped_maps = [*others, str(path)][-MOST_DROPPED_MAPS:]
    if len(others) >= MOST_DROPPED_MAPS:
        notify(f"{Path(others[0]).name} makes way. Maps in your maps folder are always listed.")
    found = listings([path])
    if not found:
        notify(f"{path.name} is a chunk, and now joins the random courses.")
    for listing in found:
        if listing.level:
            settings.cup.mode = shelf_of(listing.level.scenery, listing.level.mode)
            settings.cup.course = str(path)
            notify(f"{listing.level.name} is now among the courses.")
        else:
            notify(f"{path.name}: {listing.problems[0]}")


def install_pack(path: Path, settings: Settings, notify: Callable[[str], None]) -> None:
    """It is copied to the maps folder, so that the download can be thrown away."""
    pack = load_pack(path)
    if not pack.maps:
        notify(f"{path.name}: {pack.problems[0]}")
        return
    try:
        kept = _copy_in_maps_folder(path)
    except OSError as error:
        notify(f"{path.name} cannot be copied to your maps folder ({error.strerror}).")
        return
    if pack.cup:
        settings.cup.mode, settings.cup.course = EVERY_MODE, str(kept)
    notify(f"{pack.title} is now among the courses.")
    if pack.problems:
        notify(pack.problems[0])


def _copy_in_maps_folder(path: Path) -> Path:
    for other in pack_files(maps_folder()):
        if filecmp.cmp(path, other, shallow=False):
            return other
    return write_new(maps_folder() / path.name.lstrip("."), path.read_bytes())
