"""`runaway`, with no command."""

from argparse import Namespace

from game.window import open_window


def run(options: Namespace) -> None:
    surface = open_window()
    # Imported only now, so that the title picture is up while they load.
    from game import loop
    from game.screens.app import App
    from game.screens.title import TitleScreen

    app = App(surface)
    app.push(TitleScreen(app))
    loop.run(app)
