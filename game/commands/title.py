"""`runaway`, with no command."""

from argparse import Namespace
from typing import TYPE_CHECKING

from game.window import open_window

if TYPE_CHECKING:
    from game.input.phones import Phones


def run(options: Namespace) -> None:
    phones = None if options.phones is None else _listen(options.phones)
    surface = open_window()
    # Imported only now, so that the title picture is up while they load.
    from game import loop
    from game.screens.opening import open_app
    from game.screens.phones.starting import load_libraries
    from game.screens.title import TitleScreen

    app = open_app(surface, welcomes=True)
    if phones:
        load_libraries()
        app.devices.phones = phones
        app.notices.add("Phones are on. Choose Play to see the code.")
    assert isinstance(app.top, TitleScreen)
    app.top.load_demo_meanwhile()
    loop.run(app)


def _listen(address: str) -> "Phones":
    """Before the window opens, so that a wrong address opens none."""
    from game.input.phones import Phones
    from game.phones.addresses import place_named

    phones = Phones()
    if address:
        phones.place = place_named(address)
    phones.turn_on()
    assert phones.server
    print(phones.server.url, flush=True)
    return phones
