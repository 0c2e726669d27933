"""A long search for crashes, hangs, stuck runners and replays that diverge.

    python -m tools.soak [--rounds 10000] [--minutes 60] [--seed N]

The tests run a short one.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.core.queries import cell_of
from game.match.playback import Playback
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.match.setup import Setup
from game.modes import MODES
from game.rules.book import load_variants
from game.rules.grid import TICKS_PER_SECOND
from game.screens.lobby.lobby import LobbyScreen
from game.tiled.library import levels_of
from tools.couch import Couch, setup_of
from tools.virtual_pads import BUTTON_NUMBERS

LONGEST_ROUND = 20 * 60 * TICKS_PER_SECOND
STUCK_AFTER = 10 * TICKS_PER_SECOND
LOBBY_SECONDS = 30
FRAME_SECONDS = 0.05
PLAYERS = ("easy", "normal", "hard", "idle")


def random_setup(seed: int) -> Setup:
    random = Random(seed)
    mode = random.choice(list(MODES))
    level = random.choice(levels_of(mode))
    seats = ",".join(random.choices(PLAYERS, (3, 3, 3, 1), k=random.choice((1, 2, 3, 4, 4, 4))))
    variants = random.sample(list(load_variants()), random.choice((0, 0, 1, 1, 2, 3)))
    return setup_of(mode if random.random() < 0.5 else level, seats, seed, *variants)


def fault_in_round(seed: int) -> str | None:
    game = Round(random_setup(seed), Recorder())
    rows: dict[int, int] = {}
    while not game.result:
        game.step()
        world = game.world
        if game.steps > LONGEST_ROUND:
            return f"seed {seed}: it never ends"
        if game.steps % STUCK_AFTER == 0 and world.is_race and not world.turn:
            before, rows = rows, {runner: cell_of(world, runner)[1] for runner in world.in_play}
            if any(rows[runner] <= before.get(runner, -1) for runner in rows):
                return f"seed {seed}: a runner is stuck"
    playback = Playback(Replay.of(game))
    return None if playback.verify().result == game.result else f"seed {seed}: its replay diverges"


def mash(couch: Couch, seconds: float, seed: int) -> Counter[str]:
    """Four pads, pressed at about a person's rate. Returns the seconds spent on each screen."""
    random, pads = Random(seed), [couch.plug() for _ in range(4)]
    tastes = dict.fromkeys(BUTTON_NUMBERS, 1.0) | {"south": 3, "east": 0.25, "start": 0.2}
    visits: Counter[str] = Counter()
    in_lobby = 0.0
    for _ in range(round(seconds / FRAME_SECONDS)):
        for pad in pads:
            if not pad.plugged:
                pad.plug()
            elif random.random() < 0.0002:
                pad.unplug()
            elif random.random() < 0.15:
                [pressed] = random.choices(list(tastes), list(tastes.values()))
                for button in BUTTON_NUMBERS:
                    pad.set(button, button == pressed)
        couch.frames(1, FRAME_SECONDS)
        visits[type(couch.top).__name__] += 1
        # Left alone, mashers would spend the whole hour in one corner of the game.
        if random.random() < FRAME_SECONDS / 60:
            couch.app.unwind(1)
        # Four of them are seldom all ready at once.
        in_lobby = in_lobby + FRAME_SECONDS if isinstance(couch.top, LobbyScreen) else 0
        if in_lobby > LOBBY_SECONDS:
            couch.play(setup_of(random.choice(list(MODES)), "human,human,human,human"))
    return Counter({name: round(frames * FRAME_SECONDS) for name, frames in visits.items()})


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    with ProcessPoolExecutor() as pool:
        faults = list(filter(None, pool.map(fault_in_round, seeds, chunksize=50)))
    print(f"{options.rounds} bot rounds, {len(faults)} faults", *faults, sep="\n")
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        visits = mash(couch, options.minutes * 60, options.seed)
        couch.close()
    print(f"{options.minutes:g} minutes of random input, in seconds: {dict(visits.most_common())}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
