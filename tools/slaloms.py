"""Draws slaloms at random, and reports how hard bots fare on those that `map check` passes."""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from random import Random

from game.levels.level import Level, Obstacle, Tile, VehiclePad
from game.match.proof import MOST_TICKS, prove_race
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.tiled.library import duel_ring

TRIES = 10
QUICK_SEARCH = 40_000
RUN_UP = 3
FLOOR = Tile()
OBSTACLES = {
    "springs": [Tile(obstacle=Obstacle(0, 2))],
    "lava": [Tile(obstacle=Obstacle(3, 0))],
    "deadly": [Tile(obstacle=Obstacle(10, 0))],
    "mixed": [Tile(obstacle=Obstacle(*harm)) for harm in ((1, 0), (2, 0), (0, 1), (2, 1), (0, 2))],
    "walls": [Tile(wall=True)],
    "pits": [Tile(pit=True), Tile(obstacle=Obstacle(2, 0))],
}
Rows = list[list[Tile]]


def slalom(seed: int) -> Level:
    dice = Random(seed)
    mode = dice.choice(("cave", "cave", "truck"))
    lanes, length = dice.choice((3, 4, 4, 4, 4, 5, 6, 8)), dice.randint(10, 60)
    style, kind = dice.choice(list(STYLES)), dice.choice(list(OBSTACLES))
    density = dice.choice((0.4, 0.6, 0.8, 1.0))
    rows = [[FLOOR] * lanes for _ in range(RUN_UP + length + RUN_UP)]
    for row, clear in enumerate(STYLES[style](dice, lanes, length, density), RUN_UP):
        for lane in range(lanes):
            if lane not in clear:
                rows[row][lane] = dice.choice(OBSTACLES[kind])
    if mode == "truck":
        _add_rides(dice, rows)
    starts = tuple((seat % lanes, seat // lanes) for seat in range(MOST_RUNNERS))
    name = f"{mode}, {lanes} lanes, {style} of {kind} at {density}"
    return Level(name, mode, tuple(map(tuple, rows)), starts, len(rows) - 1)


def _scatter(dice: Random, lanes: int, length: int, density: float) -> list[set[int]]:
    """Each row is drawn with no thought for the last."""
    least = max(2, lanes // 2)
    counts = (least if dice.random() < density else lanes - 1 for _ in range(length))
    return [set(dice.sample(range(lanes), count)) for count in counts]


def _weave(dice: Random, lanes: int, length: int, density: float) -> list[set[int]]:
    """One path that swings from side to side, with a second clear tile that may be a decoy."""
    rows, lane, side = [], dice.randrange(lanes), 1
    for _ in range(length):
        clear = {lane}
        for chance in (density, density / 4):
            if not 0 <= lane + side < lanes or dice.random() < 1 / lanes:
                side = -side
            if 0 <= lane + side < lanes and dice.random() < chance:
                lane += side
                clear = {lane} if chance == density else {*clear, lane}
        while len(clear) < 2:
            clear.add(dice.randrange(lanes))
        rows.append(clear)
    return rows


def _gates(dice: Random, lanes: int, length: int, density: float) -> list[set[int]]:
    """Rows with one gap of two tiles, and open ground between them."""
    rows: list[set[int]] = []
    for _ in range(length):
        gap = dice.randrange(lanes - 1)
        rows.append({gap, gap + 1} if dice.random() < density * 0.7 else set(range(lanes)))
    return rows


STYLES = {"scatter": _scatter, "weave": _weave, "gates": _gates}


def _add_rides(dice: Random, rows: Rows) -> None:
    """Every so often, straight up a lane that is cleared for it."""
    row = dice.randint(2, 5)
    while row + 8 < len(rows):
        length = dice.randint(4, 7)
        for lane in dice.sample(range(len(rows[0])), 2):
            track = tuple((0, along) for along in range(1, length + 1))
            vehicle = dice.choice(("skateboard", "motorbike", "taxi"))
            rows[row][lane] = replace(FLOOR, pad=VehiclePad(vehicle, track))
            for along in range(1, length + 1):
                rows[row + along][lane] = FLOOR
        row += length + dice.randint(3, 7)


def passes(level: Level, most_ticks: int = MOST_TICKS) -> bool:
    """Whether `map check` has nothing to say of its routes."""
    rules = load_rules()
    if any(MODES[level.mode].problems(level, rules)):
        return False
    return not any(prove_race(level, rules, most_ticks))


def finishes(level: Level, seed: int, skill: str = "hard") -> bool:
    """One bot, alone, from whichever start the seed gives it."""
    game = Round(Setup(load_rules(), level, duel_ring(), (Seat(skill),), seed))
    game.play()
    return bool(game.chase.finished_at)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first slalom")
    parser.add_argument("--count", type=int, default=100, help="of slaloms that must pass")
    options = parser.parse_args()
    tries_needed: Counter[int | None] = Counter()
    seed = options.seed
    while tries_needed.total() < options.count:
        level = slalom(seed)
        needed = next((one for one in range(1, TRIES + 1) if finishes(level, one)), None)
        # Only one that the bot failed is worth the whole of a long search.
        if passes(level, QUICK_SEARCH if needed else MOST_TICKS):
            tries_needed[needed] += 1
            if needed is None:
                print(f"never finished: slalom {seed} ({level.name})", flush=True)
        seed += 1
    print(f"{options.count} of {seed - options.seed} slaloms passed")
    print(f"tries that a hard bot needed: {dict(tries_needed.most_common())}")


if __name__ == "__main__":
    main()
