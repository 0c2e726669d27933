"""What the stand-alone build runs. It runs itself again for the deck editor's bots."""

import sys
from multiprocessing import freeze_support

from game.cli import main
from tools.standalone_windowed import run_without_console

if __name__ == "__main__":
    freeze_support()
    if sys.stdout is None or sys.stderr is None:
        raise SystemExit(run_without_console(main))
    raise SystemExit(main())
