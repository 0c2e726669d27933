"""Turns phones on without holding up a frame."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from game.errors import BadInputError
from game.screens.app import App

LIBRARIES = ("game.phones.server", "game.input.phone", "segno")


def load_libraries() -> None:
    for name in LIBRARIES:
        import_module(name)


def turn_phones_on(app: App, then: Callable[[], object]) -> None:
    app.jobs.append(_starting(app, then))


def _starting(app: App, then: Callable[[], object]) -> Iterator[None]:
    with ThreadPoolExecutor(1) as pool:
        loading = pool.submit(load_libraries)
        while not loading.done():
            yield
    loading.result()
    # It may have been asked for twice, and the code must not change under someone's camera.
    if app.devices.phones.server or not app.running:
        return
    try:
        app.devices.phones.turn_on()
    except BadInputError as error:
        app.notices.add(str(error))
    else:
        then()
