"""What the stand-alone build runs. It runs itself again for the deck editor's bots."""

from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()
    raise SystemExit(main())
