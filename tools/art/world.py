"""Writes a world's folder, as an author would by hand: a PNG for each picture, and world.toml."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.scenery.manifest import FILE_NAME, PictureTable
from game.scenery.roles import ACROSS_TRACK, BACKDROP, LAYERS, NARROW, Look, role_of, usual_anchor
from game.view.track_pictures import NARROW_TRACK, WIDE_TRACK
from tools.art.canvas import Canvas
from tools.art.indexed import smallest_image
from tools.art.sheet import Animation, Sheet

CARRY_PROPS = (*LAYERS, BACKDROP)
_NOT_WORDS = ("pictures", "layers_round")


@dataclass(frozen=True)
class WorldLook:
    """The words are the keys of [race] or [arena] in docs/worlds.md.

    What spans the track is drawn for the wide one, or for the narrow one if its name says so.
    """

    pictures: Sheet
    title: str = ""
    about: str = ""
    chaser: str = ""
    caught: str = ""
    drop: str = ""
    mode: str = ""
    tileset: str = ""
    without: tuple[str, ...] = ()
    layers_round: int = NARROW_TRACK
    """The width of the track that its layers are drawn round."""


@dataclass(frozen=True)
class WorldArt:
    title: str
    based_on: str = ""
    race: WorldLook | None = field(default=None, kw_only=True)
    arena: WorldLook | None = field(default=None, kw_only=True)


def save_world(world: WorldArt, folder: Path) -> None:
    lines = list(_settings({"title": world.title, "based_on": world.based_on}))
    for name, look in ((Look.RACE, world.race), (Look.ARENA, world.arena)):
        if look:
            (folder / name).mkdir(parents=True, exist_ok=True)
            for picture, animation in look.pictures.items():
                smallest_image(_strip(animation)).save(folder / name / f"{picture}.png")
            lines += _tables(name, look)
    (folder / FILE_NAME).write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


def _frame_size(animation: Animation) -> tuple[int, int]:
    return max(one.width for one in animation.frames), max(one.height for one in animation.frames)


def _strip(animation: Animation) -> Canvas:
    width, height = _frame_size(animation)
    strip = Canvas(width * len(animation.frames), height)
    for number, frame in enumerate(animation.frames):
        strip.paste(frame, number * width, 0)
    return strip


def _tables(name: Look, look: WorldLook) -> Iterator[str]:
    yield f"\n[{name}]"
    words = {key: value for key, value in vars(look).items() if key not in _NOT_WORDS}
    yield from _settings(words)
    yield f"\n[{name}.pictures]"
    for picture, animation in look.pictures.items():
        if settings := list(_settings(_picture_table(picture, animation, look.layers_round))):
            yield f"{picture} = {{ {', '.join(settings)} }}"
    for picture, animation in look.pictures.items():
        if picture in CARRY_PROPS and animation.marks:
            yield f"\n[{name}.props.{picture}]"
            yield from _settings(animation.marks)


def _picture_table(name: str, animation: Animation, layers_round: int) -> dict[str, object]:
    """Only what differs from the usual."""
    table: dict[str, object] = {}
    if len(animation.frames) > 1:
        table["frames"] = len(animation.frames)
    if animation.ticks != PictureTable().ticks:
        table["ticks"] = animation.ticks
    if tuple(animation.anchor) != usual_anchor(name, _frame_size(animation)):
        table["anchor"] = animation.anchor
    if name in LAYERS:
        table["track"] = layers_round
    if role_of(name) in ACROSS_TRACK:
        table["track"] = NARROW_TRACK if name.endswith(NARROW) else WIDE_TRACK
    if "seat" in animation.marks:
        table["seat"] = animation.marks["seat"][0]
    table["runners"] = animation.marks.get("runners")
    return table


def _settings(table: Mapping[str, object]) -> Iterator[str]:
    """JSON writes strings, numbers and lists as TOML does."""
    return (f"{key} = {json.dumps(value, default=int)}" for key, value in table.items() if value)
