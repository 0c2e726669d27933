"""Puts the App together with the screens that it cannot import, since they import it."""

from pygame import Surface

from game.screens.app import App
from game.screens.seating.reconnect import ReconnectScreen
from game.screens.title import TitleScreen


def open_app(surface: Surface) -> App:
    """On its title screen."""
    app = App(surface, ReconnectScreen)
    app.push(TitleScreen(app))
    return app
