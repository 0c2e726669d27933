"""`runaway play`."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from game import loop
from game.commands.recording import check_record_path, record
from game.commands.round_options import setup_from
from game.errors import BadInputError
from game.match.cup import Cup
from game.match.setup import Setup, fresh_seed
from game.modes.mode import Ground
from game.screens.app import App
from game.screens.opening import open_app
from game.screens.replays.replay_show import replay_of
from game.screens.results.cup import CupFlow
from game.screens.rounds.round import RoundScreen
from game.screens.seating.command_line import seat_party
from game.screens.watch import MapWatcher
from game.storage.handover import Handover
from game.tiled.map_world import world_place
from game.view.fitting import bring_to_the_front
from game.window import open_window


def run(options: Namespace) -> None:
    if options.record:
        check_record_path(options.record)
    handover = _handover(options)
    if handover and handover.was_passed_on(options.map):
        print(f"{options.map}: the game that is already open has taken it")
        return
    app = watching_app(options, handover) if options.watch else _plain_app(options)
    if options.record:
        app.jobs.append(_record_one_round(app, options.record))
    loop.run(app)


def _handover(options: Namespace) -> Handover | None:
    """F5 opens one game, however often it is pressed. A command with other options has its own."""
    if not (options.watch and options.map and options.map.is_file()):
        return None
    return Handover(repr(sorted((vars(options) | {"map": None}).items())))


def _take_over(handover: Handover, options: Namespace, watcher: MapWatcher) -> None:
    if path := handover.received():
        options.map = path
        watcher.watch(path)
        bring_to_the_front()


def _record_one_round(app: App, path: Path) -> Iterator[None]:
    """The first to end, or else the one that was being played when the game closed."""
    screen = None
    while app.running and not (screen and screen.game.result):
        if isinstance(app.top, RoundScreen):
            screen = app.top
        yield
    if screen:
        record(replay_of(screen.show), path)


def watching_app(options: Namespace, handover: Handover | None = None) -> App:
    world = world_place(options.world or "", Path())
    if world and not world.is_dir():
        world = None
    if not (watched := options.map or world):
        raise BadInputError("--watch: it needs a map to watch; add --map FILE, or --world FOLDER")
    if options.map and not options.map.is_file():
        raise BadInputError(f"{options.map}: no such file")
    # One seed throughout, so that only the author's edits differ from try to try.
    seed = fresh_seed()
    app = open_app(open_window())
    watcher = MapWatcher(app, watched, lambda: _begin(app, *setup_from(options, seed)), world)
    app.before_frame.append(watcher.update)
    if handover:
        app.before_frame.append(lambda _: _take_over(handover, options, watcher))
    return app


def _plain_app(options: Namespace) -> App:
    setup, grounds = setup_from(options, default_seed=fresh_seed())
    app = open_app(open_window())
    _begin(app, setup, grounds)
    return app


def _begin(app: App, setup: Setup, grounds: Sequence[Ground]) -> None:
    # One map is being tried out, and goes on for as long as its author likes.
    wins_needed = app.settings.value.cup.wins if len(grounds) > 1 else None
    party = seat_party(setup.seats, app.devices)
    CupFlow(app, Cup(setup, grounds, wins_needed), party).begin()
