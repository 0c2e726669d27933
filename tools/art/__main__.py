"""Each subject is a package with `sheets()`, and with `tiles()` if it has a tileset."""

import argparse
from importlib import import_module
from pathlib import Path

from tools.art.sheet import save_sheet
from tools.art.tilesets import TILESETS, save_tileset

SUBJECTS = (
    "runners",
    "items",
    "effects",
    "lettering",
    "interface",
    "cave",
    "bridge",
    "mine",
    "lastday",
    "hunted",
    "heist",
)


def build(subject: str, root: Path) -> None:
    package = import_module(f"tools.art.{subject}")
    (root / "sprites").mkdir(parents=True, exist_ok=True)
    for name, sheet in package.sheets().items():
        save_sheet(sheet, root / "sprites" / name)
    if subject in TILESETS:
        save_tileset(subject, package.tiles(), root)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art")
    parser.add_argument("subjects", nargs="*", default=SUBJECTS, help=", ".join(SUBJECTS))
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2])
    options = parser.parse_args()
    for subject in options.subjects:
        build(subject, options.root)


if __name__ == "__main__":
    main()
