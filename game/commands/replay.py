"""`runaway replay`."""

import json
from argparse import Namespace
from dataclasses import asdict

from game.rules.grid import TICKS_PER_SECOND
from game.storage.replay_file import open_replay


def run(options: Namespace) -> None:
    playback = open_replay(options.file)
    result = playback.verify().standing()
    if options.json:
        print(json.dumps(asdict(result)))
    elif options.verify:
        winner = (
            "no winner" if result.winner is None else f"seat {result.winner} won ({result.end})"
        )
        seconds = result.ticks / TICKS_PER_SECOND
        print(f"{options.file}: verified; {seconds:.1f} s, {winner}, checksum {result.checksum}")
    else:
        # Imported only now, so that verifying needs nothing of the window's.
        from game import loop
        from game.screens.opening import open_app
        from game.screens.replays.viewer import ViewerScreen
        from game.window import open_window

        app = open_app(open_window())
        app.push(ViewerScreen(app, playback))
        loop.run(app)
