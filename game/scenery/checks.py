"""Everything that can be wrong with an author's world, found before anything is decoded."""

from collections.abc import Iterator, Mapping
from math import ceil
from pathlib import Path

from game.errors import BadInputError, unknown
from game.levels.tile_sizes import ROOM_ACROSS, Size
from game.modes import MODES
from game.scenery import limits
from game.scenery.fitting import SCREEN, scaled_size
from game.scenery.folder import Folder, Strip, entries, files_in, read_folder
from game.scenery.headers import picture_size, sound_length
from game.scenery.manifest import FILE_NAME
from game.scenery.ours import our_folder, our_worlds
from game.scenery.roles import ACROSS_TRACK, BACKDROP, LAYERS, OPTIONAL, RAILINGS, Look, role_of
from game.scenery.scenery import MUSIC, stacked_strips


class WorldError(BadInputError):
    def __init__(self, path: Path, problems: list[str]) -> None:
        """Each problem starts with its file's path within the world."""
        self.problems = [f"{path.name}/{problem}" for problem in dict.fromkeys(problems)]
        super().__init__("\n".join(str(path.parent / problem) for problem in self.problems))


def checked_folder(path: Path) -> Folder:
    if problems := list(_stray_files(path)):
        raise WorldError(path, problems)
    try:
        folder = read_folder(path)
    except BadInputError as error:
        raise WorldError(path, [str(error)[len(str(path)) + 1 :]]) from None
    problems = [f"{FILE_NAME}: {problem}" for problem in _bad_names(folder)]
    if not problems:
        for look in Look:
            problems += [*_bad_pictures(folder, look), *_bad_sounds(folder, look)]
    if problems:
        raise WorldError(path, problems)
    return folder


def base_strips(folder: Folder, look: Look) -> dict[str, Strip]:
    """Its own pictures over those of the world that it is based on."""
    base = folder.manifest.based_on
    return stacked_strips([our_folder(base), folder] if base else [folder], look)


def _stray_files(path: Path) -> Iterator[str]:
    files = files_in(path)
    if len(files) > limits.MOST_FILES:
        yield f".: it has {len(files):,} files; the limit is {limits.MOST_FILES}"
        return
    for file in files:
        if file.is_symlink():
            yield f"{file.relative_to(path).as_posix()}: it is a link; put the file itself here"
    manifest = entries(path).get(FILE_NAME)
    if manifest and manifest.lstat().st_size > limits.MOST_MANIFEST_BYTES:
        yield f"{FILE_NAME}: it is over the limit of {limits.MOST_MANIFEST_BYTES // 1000} kB"


def _bad_names(folder: Folder) -> Iterator[str]:
    if (base := folder.manifest.based_on) and base not in our_worlds():
        yield f"based_on: {unknown('world', base, our_worlds())}"
    for look in Look:
        table, is_race = folder.table(look), look is Look.RACE
        modes = [name for name, mode in MODES.items() if mode.movement.is_race == is_race]
        if table.mode and table.mode not in modes:
            yield f"{look}.mode: {unknown('mode', table.mode, modes)}"
        for name in table.without:
            if name not in OPTIONAL[look]:
                yield f"{look}.without: {unknown('optional picture', name, OPTIONAL[look])}"
        carriers = LAYERS if is_race else (BACKDROP,)
        for name in table.props:
            if name not in carriers:
                yield f"{look}.props: {unknown('backdrop', name, carriers)}"


def _bad_pictures(folder: Folder, look: Look) -> Iterator[str]:
    frames: dict[str, Size] = {}
    read = kept = 0
    for name, strip in folder.strips[look].items():
        try:
            width, height = picture_size(strip.path)
        except (ValueError, OSError) as error:
            yield _blamed(folder, strip.path, error)
            continue
        count = strip.table.frames
        if width % count:
            key = f"{FILE_NAME}: {look}.pictures.{name}.frames"
            yield f"{key}: {strip.path.name} is {width} wide, which is not {count} equal frames"
            continue
        frames[name] = scaled_size(name, (width // count, height), strip.table.track)
        read += width * height
        kept += count * _pixels_kept(name, frames[name], strip)
    for pixels, most, when in (
        (read, limits.MOST_PIXELS_READ, "as they are"),
        (kept, limits.MOST_PIXELS_KEPT, "once fitted to the screen"),
    ):
        if pixels > most:
            yield f"{look}: its pictures have {pixels:,} pixels {when}; the limit is {most:,}"
    if len(frames) == len(folder.strips[look]):
        yield from _bad_props(folder, look, frames)
        yield from _missing_railings(folder, look)


def _pixels_kept(name: str, frame: Size, strip: Strip) -> int:
    """In one frame, at the most."""
    role, (width, height) = role_of(name), frame
    if role == BACKDROP:
        return max(width, SCREEN[0]) * max(height, SCREEN[1])
    if role in LAYERS:
        # One that does not join up gets its reflection added.
        return SCREEN[0] * max(SCREEN[1], height * (1 if strip.table.track else 2))
    if role in ACROSS_TRACK:
        return height * max(width, ROOM_ACROSS * width // (strip.table.track or width))
    return width * height


def _bad_props(folder: Folder, look: Look, frames: Mapping[str, Size]) -> Iterator[str]:
    known, shown, pixels = base_strips(folder, look), 0, 0
    for layer, strip in folder.strips[look].items():
        repeats = ceil(SCREEN[1] / frames[layer][1]) if layer in LAYERS else 1
        for prop, places in strip.props.items():
            if prop not in known:
                key = f"{FILE_NAME}: {look}.props.{layer}.{prop}"
                yield f"{key}: there is no picture {look}/{prop}.png"
                continue
            width, height = frames.get(prop) or _our_frame(known[prop])
            shown += repeats * len(places)
            pixels += repeats * len(places) * width * height
    if shown > limits.MOST_PROPS or pixels > limits.MOST_PROP_PIXELS:
        most = f"{limits.MOST_PROPS} props, of {limits.MOST_PROP_PIXELS:,} pixels in all"
        yield f"{FILE_NAME}: {look}.props: they are over the limit of {most}, on a screen"


def _our_frame(strip: Strip) -> Size:
    width, height = picture_size(strip.path)
    return width // strip.table.frames, height


def _missing_railings(folder: Folder, look: Look) -> Iterator[str]:
    if look is Look.RACE and not folder.strips[look].keys().isdisjoint(RAILINGS):
        for name in RAILINGS:
            if name not in base_strips(folder, look):
                yield f"{look}/{name}.png: no such file; a world has all four railings, or none"


def _bad_sounds(folder: Folder, look: Look) -> Iterator[str]:
    total = could_be = 0.0
    for name, takes in folder.sounds[look].items():
        for path in takes:
            try:
                length = sound_length(path)
            except (ValueError, OSError) as error:
                yield _blamed(folder, path, error)
                continue
            if name != MUSIC:
                total, could_be = total + length.seconds, could_be + length.at_most
                if length.seconds > (most := limits.MOST_SECONDS_A_SOUND):
                    cause = f"it lasts {length.seconds:.0f} s; the limit is {most}"
                    yield _blamed(folder, path, cause)
    if total > (most := limits.MOST_SECONDS):
        yield f"sounds: they last {total:.0f} s besides the tune; the limit is {most}"
    elif could_be > (most := limits.MOST_SECONDS_DECODED):
        cause = f"they are packed so densely that they could decode to over {most} s"
        yield f"sounds: {cause}; shorten them, or save the longest as .wav"


def _blamed(folder: Folder, file: Path, cause: object) -> str:
    words = cause.strerror if isinstance(cause, OSError) else cause
    return f"{file.relative_to(folder.path).as_posix()}: {words}"
