"""The options that describe a round, shared by `play` and `simulate`."""

from argparse import Namespace
from collections.abc import Sequence

from game.errors import BadInputError, unknown
from game.match.setup import Setup, opposed, parse_seats
from game.modes import MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.packs.opening import is_pack
from game.packs.pack import load_pack
from game.tiled.library import default_ground, duel_ring, playable
from game.tiled.loading import MapError, load_level


def setup_from(options: Namespace, default_seed: int) -> tuple[Setup, Sequence[Ground]]:
    """The first round, and the grounds to play in turn. Only a pack has more than one."""
    seats = parse_seats(options.seats)
    rules = load_rules(tuple(options.variant))
    seed = default_seed if options.seed is None else options.seed
    grounds = _pack_cup(options) if options.map and is_pack(options.map) else [_ground(options)]
    return Setup(rules, grounds[0], duel_ring(), opposed(seats, rules), seed), grounds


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


def _pack_cup(options: Namespace) -> Sequence[Ground]:
    pack = load_pack(options.map)
    if pack.problems:
        raise MapError(options.map, list(pack.problems))
    cup = [one for one in pack.cup if not options.mode or one.mode == mode_from(options.mode)]
    if not cup:
        raise MapError(options.map, [f"it has no {options.mode or 'whole'} map"])
    return cup
