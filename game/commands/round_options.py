"""The options that describe a round, shared by `play` and `simulate`."""

from argparse import Namespace

from game.errors import BadInputError, unknown
from game.match.setup import Setup, opposed, parse_seats
from game.modes import MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.tiled.library import default_ground, duel_ring, playable
from game.tiled.loading import MapError, load_level


def setup_from(options: Namespace, default_seed: int) -> Setup:
    seats = parse_seats(options.seats)
    rules = load_rules(tuple(options.variant))
    seed = default_seed if options.seed is None else options.seed
    return Setup(rules, _ground(options), duel_ring(), opposed(seats, rules), seed)


def mode_from(text: str | None) -> str:
    """The first mode is the default."""
    if text is None:
        return next(iter(MODES))
    if (mode := text.lower()) not in MODES:
        raise BadInputError(f"--mode: {unknown('mode', text, MODES)}")
    return mode


def _ground(options: Namespace) -> Ground:
    mode = mode_from(options.mode or None)
    if not options.map:
        return default_ground(mode)
    level = load_level(options.map)
    if options.mode and mode != level.mode:
        raise MapError(options.map, [f"it is a {level.mode} map, but --mode says {mode}"])
    if level.mode not in MODES:
        raise MapError(options.map, ["it is a duel ring, and a round cannot start in one"])
    return playable(level)
