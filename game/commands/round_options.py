"""The options that describe a round, shared by `play` and `simulate`."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.errors import BadInputError, unknown
from game.match.setup import HUMAN, Seat, Setup, opposed, parse_seats
from game.modes import MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.packs.opening import is_pack
from game.packs.pack import load_pack
from game.scenery.library import usual_mode
from game.tiled.library import default_ground, duel_ring, in_world, playable
from game.tiled.loading import MapError, load_level
from game.tiled.map_world import NoSuchWorldError, world_named

USUAL_SEAT = "normal"


def setup_from(options: Namespace, default_seed: int) -> tuple[Setup, Sequence[Ground]]:
    """The first round, and the grounds to play in turn. Only a pack has more than one."""
    seats = parse_seats(options.seats)
    rules = load_rules(tuple(options.variant))
    seed = default_seed if options.seed is None else options.seed
    world = world_from(options.world, options.map.parent if options.map else Path())
    grounds = [in_world(ground, world) for ground in _grounds(options, world)]
    return Setup(rules, grounds[0], duel_ring(), opposed(seats, rules), seed), grounds


def one_seat_from(options: Namespace, option: str) -> Seat:
    """For a way of simulating in which the game fills the other seats."""
    text = USUAL_SEAT if options.seats is options.usual_seats else options.seats
    seat, *others = parse_seats(text)
    if others or seat.player == HUMAN:
        raise BadInputError(f"--seats: {option} takes one seat: a bot, idle or a script")
    return seat


def world_from(text: str | None, beside: Path) -> str:
    """A folder is looked for from here, as any path is, and then from the map's folder."""
    with suppress(NoSuchWorldError):
        return world_named(text or "", Path())
    try:
        return world_named(text or "", beside)
    except NoSuchWorldError as error:
        raise NoSuchWorldError(f"--world: {error}") from None


def mode_from(text: str | None, world: str = "") -> str:
    """The world's own is the default, and otherwise the first."""
    if text is None:
        return usual_mode(world)
    if (mode := text.lower()) not in MODES:
        raise BadInputError(f"--mode: {unknown('mode', text, MODES)}")
    return mode


def _grounds(options: Namespace, world: str) -> Sequence[Ground]:
    return _pack_cup(options) if options.map and is_pack(options.map) else [_ground(options, world)]


def _ground(options: Namespace, world: str) -> Ground:
    mode = mode_from(options.mode or None, world)
    if not options.map:
        return default_ground(mode, world)
    level = load_level(options.map)
    if options.mode and mode != level.mode:
        raise MapError(options.map, [f"it is a {level.mode} map, but --mode says {mode}"])
    if level.mode not in MODES:
        raise MapError(options.map, ["it is a duel ring, and a round cannot start in one"])
    return playable(level)


def _pack_cup(options: Namespace) -> Sequence[Ground]:
    pack = load_pack(options.map)
    if pack.problems:
        raise MapError(options.map, list(pack.problems))
    cup = [one for one in pack.cup if not options.mode or one.mode == mode_from(options.mode)]
    if not cup:
        raise MapError(options.map, [f"it has no {options.mode or 'whole'} map"])
    return cup
