"""Finds the files that a map names.

Ours stand in for missing files of the kit, so that a map can be sent alone. They never stand in
for an author's file that only shares a name with one.
"""

# Unlike Path's methods, isfile and isdir do not raise for another user's folder or too long a name.
# ruff: noqa: PTH100, PTH112, PTH113

from dataclasses import dataclass, replace
from os.path import abspath, isdir, isfile
from pathlib import Path, PureWindowsPath

from game.paths import MAPS, SPRITES
from game.tiled.files import TILESETS, read_document
from game.tiled.finding import brought_along, in_any_case
from game.tiled.kit import is_retired, kit_files, original_at, original_of
from game.tiled.limits import TiledError


@dataclass(frozen=True, slots=True)
class Link:
    reference: str
    place: Path | None
    """Where the file should be. None on a network."""
    ours: Path | None
    """What may stand in for it."""
    was_brought_along: bool = False
    """Then the reference leads nowhere, and `place` is beside the file that holds it."""

    def places(self) -> list[Path]:
        return [path for path in (self.place, self.ours) if path]

    def is_found(self) -> bool:
        return any(isfile(path) for path in self.places())

    def file(self, what: str) -> Path:
        for path in self.places():
            if isfile(path):
                return path.resolve()
        remedy = "put it back, or relink it" if self.place else "copy it here, and relink it"
        raise TiledError(f"{self.absence(what)}; {remedy} in Tiled")

    def absence(self, what: str) -> str:
        if self.place is None:
            return f'its {what} "{self.reference}" is on a network, where the game does not look'
        return f'its {what} "{self.reference}" is missing'

    def base(self, what: str) -> Path:
        """What the file's own links start from. In a kit, a stand-in takes the lost file's place,
        so that it uses what the author has changed in the rest of that kit."""
        if self.place and _is_lost_from_a_kit(self.place):
            return _tidied(self.place)
        return self.file(what)

    def is_doubtful(self) -> bool:
        """Whether ours stands in for a file that the author may have made different."""
        if not self.place or not self.ours or isfile(self.place):
            return False
        if _is_lost_from_a_kit(self.place):
            # With no kit at all, or one that never had such files, the map was simply sent alone.
            kit = _tidied(self.place).parent.parent
            return _has_retired_files(kit) if is_retired(self.ours) else isdir(kit)
        return True


def link(reference: str, beside: Path) -> Link:
    literal = _as_written(reference, beside)
    if literal.place and (found := in_any_case(literal.place)):
        return replace(literal, place=found)
    if not literal.ours and _leads_to_another_computer(literal):
        found = brought_along(PureWindowsPath(reference), beside.absolute().parent)
        if found:
            return Link(reference, found, None, was_brought_along=True)
    return literal


def _leads_to_another_computer(lost: Link) -> bool:
    """A lost "winter/tiles.png" does not: the "tiles.png" beside the map is some other picture."""
    written = PureWindowsPath(lost.reference)
    climbs_out = written.parts[:1] == ("..",) and not (lost.place and isdir(lost.place.parent))
    return bool(written.anchor) or climbs_out


def _as_written(reference: str, beside: Path) -> Link:
    # A Windows path understands both kinds of slash.
    written = PureWindowsPath(reference)
    # On Windows, merely looking at a network path signs in to whichever server it names.
    if written.drive.startswith("\\\\"):
        return Link(reference, None, original_of(written) or _in_the_games_folder(written))
    if _is_lost_from_a_kit(beside):
        # Ours is standing in, and all that ours name is among a kit's tilesets.
        place = beside.parent.parent / TILESETS.name / written.name
    else:
        place = beside.absolute().parent / reference.replace("\\", "/")
    ours = original_of(_tidied(place))
    # If the folder is there, it is the author's, and they have lost a file from it.
    if not ours and not isdir(place.parent):
        ours = _in_the_games_folder(written) or _as_our_maps_name_it(written, beside)
    return Link(reference, place, ours)


def _tidied(path: Path) -> Path:
    """Without any "..". Path.resolve would also follow a symbolic link, and lose a kit's name."""
    return Path(abspath(path))


def _is_lost_from_a_kit(place: Path) -> bool:
    return original_of(_tidied(place)) is not None and not isfile(place)


def _has_retired_files(kit: Path) -> bool:
    return any(is_retired(ours) and isfile(kit / name) for name, ours in kit_files().items())


def _in_the_games_folder(written: PureWindowsPath) -> Path | None:
    """One of our maps that Tiled has saved elsewhere points back into the game's "maps"."""
    if written.parent.parent.name == MAPS.name:
        return original_at(written.parent.name, written.name)
    return None


def _as_our_maps_name_it(written: PureWindowsPath, beside: Path) -> Path | None:
    """A map copied out of our folder says "../tilesets/cave.tsx", or names the image in "sprites"
    if its tileset is embedded. Authors have such folders too, but their maps use a kit."""
    ours = original_at(written.parent.name, written.name)
    if not ours:
        return None
    # Our tilesets, copied with the whole "maps" folder, still name their images in "sprites".
    if ours.parent == SPRITES and _in_the_games_folder(PureWindowsPath(_tidied(beside))):
        return ours
    if not _is_a_map_with_no_kit(beside):
        return None
    steps = [part for part in written.parts if part != ".."]
    if ours.parent == SPRITES or steps == [ours.parent.name, ours.name]:
        return ours
    return None


def _is_a_map_with_no_kit(path: Path) -> bool:
    try:
        named = read_document(path, "map").findall(".//*[@source]")
    except TiledError:
        return False
    return not any(original_of(PureWindowsPath(one.attrib["source"])) for one in named)
