"""Each subject is a package with any of `sheets()`, `worlds()` and, for a tileset, `tiles()`."""

import argparse
import shutil
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.art.fingerprints import fingerprint, is_repainted, note_fingerprint, read_fingerprints
from tools.art.sheet import save_sheet
from tools.art.tileset_files import save_tileset
from tools.art.tilesets import TILESETS
from tools.art.world import save_world

SUBJECTS = (
    "runners",
    "outfits",
    "feats",
    "items",
    "effects",
    "lettering",
    "interface",
    "menus",
    "teams",
    "marks",
    "picker",
    "daily",
    "cave",
    "bridge",
    "mine",
    "streets",
    "lastday",
    "dome",
    "hunted",
    "heist",
    "vault",
    "places",
    "results",
    "rivals",
    "extras",
    "tour",
)


def build(subject: str, root: Path) -> None:
    """Writes over whatever is there."""
    package = import_module(f"tools.art.{subject}")
    (root / "sprites").mkdir(parents=True, exist_ok=True)
    for name, sheet in getattr(package, "sheets", dict)().items():
        save_sheet(sheet, root / "sprites" / name)
    for name, world in getattr(package, "worlds", dict)().items():
        save_world(world, root / "worlds" / name)
    for name, tileset in TILESETS.items():
        if tileset.subject == subject:
            save_tileset(name, getattr(package, tileset.drawn_by)(), root)


def generated_in(root: Path) -> list[Path]:
    """The files that an artist may repaint."""
    patterns = ("sprites/*.png", "worlds/**/*.png", "worlds/**/*.toml")
    return sorted(path for pattern in patterns for path in root.glob(pattern))


def update(subject: str, root: Path) -> None:
    """Builds it aside, and then copies in everything but the sheets that have been repainted."""
    with TemporaryDirectory() as folder:
        aside = Path(folder)
        build(subject, aside)
        for fresh in generated_in(aside):
            _update_sheet(fresh, root / fresh.relative_to(aside))
        for tileset in aside.glob("maps/tilesets/*.tsx"):
            tilesets = root / "maps" / "tilesets"
            tilesets.mkdir(parents=True, exist_ok=True)
            shutil.copy(tileset, tilesets)


def _update_sheet(fresh: Path, png: Path) -> None:
    if is_repainted(png) and fingerprint(png) != fingerprint(fresh):
        print(f"Kept {png.name}, which has been repainted. Delete it to have it generated again.")
        if fingerprint(fresh) != read_fingerprints(png.parent).get(png.name):
            print("  Its generator has changed. To see what that now draws, use --root FOLDER.")
        return
    png.parent.mkdir(parents=True, exist_ok=True)
    # Another build of the encoder writes other bytes for the same pixels.
    if not png.exists() or fingerprint(png) != fingerprint(fresh):
        for file in fresh.parent.glob(f"{fresh.stem}.*"):
            shutil.copyfile(file, png.with_name(file.name))
    note_fingerprint(png)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art")
    parser.add_argument("subjects", nargs="*", default=SUBJECTS, help=", ".join(SUBJECTS))
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2])
    options = parser.parse_args()
    for subject in options.subjects:
        update(subject, options.root)


if __name__ == "__main__":
    main()
