"""What in an author's world does nothing, though they may expect it to."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from game.paths import SOUNDS
from game.scenery.folder import (
    PICTURE_SUFFIXES,
    SOUND_SUFFIXES,
    SOUNDS_FOLDER,
    Folder,
    files_in,
)
from game.scenery.headers import sound_length
from game.scenery.manifest import FILE_NAME
from game.scenery.roles import ROLES, Look, role_of
from game.scenery.scenery import MUSIC, MUSIC_LAYERS, ROAR, RUMBLE

OTHER_SOUND_SUFFIXES = (".mp3", ".flac", ".opus", ".m4a", ".mid")
OTHER_PICTURE_SUFFIXES = (".gif", ".bmp", ".webp")
MOST_DRIFT = 0.001
"""Seconds by which a layer may miss the end of its tune."""


def world_notes(folder: Folder) -> list[str]:
    notes = [*_misplaced_files(folder)]
    for look in Look:
        notes += [*_unused_pictures(folder, look), *_idle_keys(folder, look)]
        notes += [*_unused_sounds(folder, look), *_stray_layers(folder, look)]
    return [f"{folder.path.name}/{note}" for note in dict.fromkeys(notes)]


def _misplaced_files(folder: Folder) -> Iterator[str]:
    for file in files_in(folder.path):
        name, suffix = _name(folder, file), file.suffix.lower()
        if suffix in OTHER_SOUND_SUFFIXES:
            yield f"{name} is not played; save it as .ogg or .wav"
        elif suffix in OTHER_PICTURE_SUFFIXES:
            yield f"{name} is not drawn; save it as .png, with any frames side by side"
        elif file.parent == folder.path and suffix in PICTURE_SUFFIXES:
            yield f"{name} is not drawn; move it into {Look.RACE}/ or {Look.ARENA}/"
        elif file.parent == folder.path and suffix in SOUND_SUFFIXES:
            yield f"{name} is not played; move it into {SOUNDS_FOLDER}/"


def _unused_pictures(folder: Folder, look: Look) -> Iterator[str]:
    placed = {prop for strip in folder.strips[look].values() for prop in strip.props}
    for name, strip in folder.strips[look].items():
        if role_of(name) not in ROLES[look] and name not in placed:
            hint = _nearest(name, ROLES[look]) or f"place it under [{look}.props]"
            yield f"{_name(folder, strip.path)} is not drawn; {hint}"


def _idle_keys(folder: Folder, look: Look) -> Iterator[str]:
    table = folder.table(look)
    for key, names in (("pictures", table.pictures), ("props", table.props)):
        for name in names:
            if name not in folder.strips[look]:
                yield f"{FILE_NAME}: {look}.{key}.{name} does nothing without {look}/{name}.png"


def _unused_sounds(folder: Folder, look: Look) -> Iterator[str]:
    effects = (path.stem.removesuffix("_0") for path in sorted(SOUNDS.glob("*_0.ogg")))
    known = (MUSIC, *MUSIC_LAYERS, RUMBLE, ROAR, *effects)
    for name, takes in folder.sounds[look].items():
        if name not in known:
            hint = _nearest(name, known) or f"name it {MUSIC}, {RUMBLE}, {ROAR} or after an effect"
            yield f"{_name(folder, takes[0])} is not played; {hint}"


def _stray_layers(folder: Folder, look: Look) -> Iterator[str]:
    sounds = folder.sounds[look]
    for layer in (sounds[name][0] for name in MUSIC_LAYERS if name in sounds):
        if MUSIC not in sounds or sounds[MUSIC][0].parent != layer.parent:
            yield f"{_name(folder, layer)} is not played without a {MUSIC} file beside it"
            continue
        tune, loop = sound_length(sounds[MUSIC][0]).seconds, sound_length(layer).seconds
        if not loop or abs(tune - loop * round(tune / loop)) > MOST_DRIFT:
            yield f"{_name(folder, layer)} will drift, as it does not go evenly into the tune"


def _nearest(name: str, known: tuple[str, ...]) -> str:
    near = get_close_matches(name, known, n=1)
    return f'did you mean "{near[0]}"?' if near else ""


def _name(folder: Folder, file: Path) -> str:
    return file.relative_to(folder.path).as_posix()
