# PyInstaller's recipe, which `python -m tools.standalone` runs. Only a recipe can put two
# executables in one folder.

import sys

from game.tiled.launcher import CONSOLE_PROGRAM, WINDOWED_PROGRAM
from tools.standalone import ICON, ROOT, UNUSED_MODULES, data_files, game_modules

found = Analysis(
    [str(ROOT / "tools" / "standalone_entry.py")],
    pathex=[str(ROOT)],
    datas=data_files(),
    hiddenimports=game_modules(),
    excludes=UNUSED_MODULES,
)
code = PYZ(found.pure)


def executable(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "win32":
    # A Windows program either always has a console or never prints, so there is one of each.
    programs = [
        executable(CONSOLE_PROGRAM, icon=str(ICON), console=True),
        executable(WINDOWED_PROGRAM, icon=str(ICON), console=False),
    ]
else:
    programs = [executable(CONSOLE_PROGRAM)]

COLLECT(*programs, found.binaries, found.datas, name="runaway")
