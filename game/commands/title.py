"""`runaway`, with no command."""

from argparse import Namespace

from game.window import open_window


def run(options: Namespace) -> None:
    surface = open_window()
    # Imported only now, so that the title picture is up while they load.
    from game import loop
    from game.screens.opening import open_app

    loop.run(open_app(surface, welcomes=True))
