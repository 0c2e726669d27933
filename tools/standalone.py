"""Builds dist/runaway/, a folder that plays without Python, for the system that it is run on.

pip install pyinstaller && python -m tools.standalone
"""

import os
from pathlib import Path

from PyInstaller.__main__ import run

ROOT = Path(__file__).parents[1]


def main() -> None:
    assets = {ROOT / name: f"game/assets/{name}" for name in ("maps", "sprites", "sounds")}
    content = (path for path in ROOT.glob("game/**/*.*") if path.suffix not in (".py", ".pyc"))
    data = {path: path.parent.relative_to(ROOT).as_posix() for path in content}
    # Commands and campaigns are imported by name, which PyInstaller cannot follow.
    sources = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/[!_]*.py"))
    files = {**assets, **data, ROOT / "LICENSE": "."}
    run(
        [
            str(ROOT / "tools" / "standalone_entry.py"),
            *("--name", "runaway", "--noconfirm", "--paths", str(ROOT), "--log-level", "WARN"),
            *("--distpath", str(ROOT / "dist"), "--workpath", str(ROOT / "build")),
            *("--specpath", str(ROOT / "build")),
            *(f"--add-data={source}{os.pathsep}{target}" for source, target in files.items()),
            *(f"--hidden-import={'.'.join(source.parts)}" for source in sources),
            # Other libraries would use these if they could, but the game never asks them to.
            *(
                f"--exclude-module={name}"
                for name in ("numpy", "tkinter", "mypy", "hypothesis", "rich")
            ),
        ]
    )


if __name__ == "__main__":
    main()
