"""Puts the App together with the screens that it cannot import, since they import it."""

from pygame import Surface

from game.screens.app import App
from game.screens.seating.reconnect import ReconnectScreen
from game.screens.title import TitleScreen
from game.screens.welcome import Welcome
from game.storage.first_launch import is_first_launch, mark_launched


def open_app(surface: Surface, *, welcomes: bool = False) -> App:
    """On its title screen. One that welcomes offers the tutorial, if this is the first launch."""
    is_new = welcomes and is_first_launch()
    app = App(surface, ReconnectScreen)
    app.push(TitleScreen(app, Welcome(app) if is_new else None))
    if is_new:
        mark_launched()
    return app
