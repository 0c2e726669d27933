"""`runaway map world`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game.errors import BadInputError, unknown
from game.modes import MODES
from game.paths import SPRITES
from game.scenery.folder import SOUNDS_FOLDER, entries
from game.scenery.library import look_of, scenery_of
from game.scenery.manifest import FILE_NAME
from game.scenery.ours import modes_of, our_folder, playable_worlds
from game.scenery.roles import ICONS, NARROW, Look
from game.storage.files import write_atomically
from game.tiled.files import TILESETS
from game.tiled.project import ProjectFile, with_its_image_beside_it

SKELETON = Path(__file__).with_name("new_world.toml")
MOST_TITLE = 40


def run(options: Namespace) -> None:
    folder, base = options.folder, (options.base or "").lower()
    if options.base is not None and base not in playable_worlds():
        raise BadInputError(f"--from: {unknown('world', options.base, playable_worlds())}")
    if folder.is_file() or entries(folder):
        raise BadInputError(f"{folder}: it already exists; choose another name")
    title = f"title = {json.dumps(_title(folder), ensure_ascii=False)}\n"
    settings = _settings_of(base) if base else SKELETON.read_text("utf-8")
    try:
        write_atomically(folder / FILE_NAME, (title + settings).encode(errors="replace"))
        for name in (*Look, SOUNDS_FOLDER):
            (folder / name).mkdir(exist_ok=True)
        for path, content in _copies(base) if base else ():
            write_atomically(folder / path, content)
    except OSError as error:
        raise BadInputError(f"{folder}: it cannot be written ({error.strerror})") from None
    next_step = "Paint over what you like, and delete the rest" if base else "It says what to add"
    print(f"Wrote {folder / FILE_NAME}. {next_step}.")
    print(f'Try it with: runaway play --world "{folder}" --watch')
    first = folder.parent / f"{folder.resolve().name}-1.tmx"
    print(f'Make a map in it with: runaway map new "{first}" --world "{folder}"')


def _title(folder: Path) -> str:
    return folder.resolve().name[:MOST_TITLE].capitalize()


def _is_left_out(picture: str) -> bool:
    """These would go on showing our chaser after the author had repainted it."""
    return picture.endswith(NARROW) or picture in (*ICONS, "chaser_lunge")


def _settings_of(base: str) -> str:
    """Our file, less our titles, and with the copies of its tilesets."""
    lines = [f'based_on = "{base}"']
    tilesets = {f"[{look}]": path for look, path in _tilesets(base).items()}
    for line in (our_folder(base).path / FILE_NAME).read_text("utf-8").splitlines():
        key = line.partition(" = ")[0]
        if key not in ("title", "about", "tileset") and not _is_left_out(key):
            lines.append(line)
        if line in tilesets:
            lines.append(f'tileset = "{tilesets[line].as_posix()}"')
    return "\n".join(lines) + "\n"


def _tilesets(base: str) -> dict[Look, Path]:
    """Where each goes in the copy."""
    return {
        look_of(MODES[mode]): Path(TILESETS.name, f"{scenery_of(base, mode).tileset}.tsx")
        for mode in modes_of(base)
    }


def _copies(base: str) -> Iterator[ProjectFile]:
    """No sounds, which are replaced rather than edited, and would only swell a pack."""
    folder = our_folder(base)
    for look in Look:
        for name, strip in folder.strips[look].items():
            if not _is_left_out(name):
                yield ProjectFile(strip.path.relative_to(folder.path), strip.path.read_bytes())
    for tileset in _tilesets(base).values():
        image = f"{tileset.stem}_tiles.png"
        yield ProjectFile(tileset, with_its_image_beside_it(TILESETS / tileset.name))
        yield ProjectFile(tileset.with_name(image), (SPRITES / image).read_bytes())
