"""Builds dist/runaway/, a folder that plays without Python, for the system that it is run on.

pip install pyinstaller && python -m tools.standalone
"""

import subprocess
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).parents[1]
BUILD = ROOT / "build"
ICON = BUILD / "runaway.ico"
ICON_SIDES = (16, 32, 48, 64, 128, 256)
ASSETS = ("maps", "sprites", "sounds", "worlds", "examples")
UNUSED_MODULES = ["numpy", "tkinter", "mypy", "hypothesis", "rich"]
"""Other libraries would use these if they could, but the game never asks them to."""


def data_files() -> list[tuple[str, str]]:
    """Each file or folder that is not code, and the folder that it goes to."""
    assets = {ROOT / name: f"game/assets/{name}" for name in ASSETS}
    content = (path for path in ROOT.glob("game/**/*.*") if path.suffix not in (".py", ".pyc"))
    data = {path: path.parent.relative_to(ROOT).as_posix() for path in content}
    files = {**assets, **data, ROOT / "LICENSE": "."}
    return [(str(source), target) for source, target in files.items()]


def game_modules() -> list[str]:
    """Commands and campaigns are imported by name, which PyInstaller cannot follow."""
    sources = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/[!_]*.py"))
    return [".".join(source.parts) for source in sources]


def write_icon(path: Path) -> None:
    """Enlarged here, since Windows would blur the pixels."""
    with Image.open(ROOT / "sprites" / "icon.png") as icon:
        sizes = [icon.resize((side, side), Image.Resampling.NEAREST) for side in ICON_SIDES]
    sizes[-1].save(path, sizes=[one.size for one in sizes], append_images=sizes)


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    write_icon(ICON)
    options = ["--noconfirm", "--log-level=WARN", "tools/standalone.spec"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
