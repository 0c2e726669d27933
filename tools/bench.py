"""Measures the speed targets in docs/performance.md, each beside its yardstick in the same run.

python -m tools.bench [frames] [menus] [launch] [simulation] [memory]
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import pygame

from game.match.round import Round
from game.modes import MODES
from game.rules.grid import TICKS_PER_SECOND
from game.screens.results import ResultsScreen
from game.screens.round import RoundScreen
from tools import bench_maps
from tools.baseline import BARE_WINDOW, Baseline
from tools.couch import FRAME, Couch, setup_of
from tools.sights import sights

FRAMES, MENU_FRAMES = 1200, 60
FIRST_SEED = 900_000
LAUNCHES = 9
SIMULATED_ROUNDS = 60
MEMORY_ROUNDS = 500
EXIT_AT_FIRST_PICTURE = "import os, pygame; pygame.display.flip = lambda: os._exit(0); "
SKIP_ONE_PICTURE = "d = pygame.display; last = d.flip; d.flip = lambda: setattr(d, 'flip', last); "
GAME = "from game.cli import main; main([])"


def paced_costs(frame: Callable[[], object], frames: int) -> list[float]:
    """Milliseconds of CPU a frame. Sleeping between frames leaves the caches as cold as in play."""
    costs = []
    for _ in range(frames):
        started = time.thread_time()
        frame()
        costs.append((time.thread_time() - started) * 1000)
        pygame.display.flip()
        time.sleep(FRAME / 2)
    return costs


def yardstick(couch: Couch) -> float:
    scene = Baseline()
    return median(paced_costs(lambda: scene.frame(couch.app.surface), FRAMES // 4))


def frames(couch: Couch) -> Iterator[str]:
    long = setup_of("cave")
    long = replace(
        long,
        rules=replace(
            long.rules, cave=replace(long.rules.cave, random_rows=10 * long.rules.cave.random_rows)
        ),
    )
    for name, setup in {
        **{mode: setup_of(mode) for mode in MODES},
        "cave, 10 times longer": long,
    }.items():
        scene, seeds = yardstick(couch), count(FIRST_SEED)
        costs: list[float] = []
        while len(costs) < FRAMES:
            game = couch.start(replace(setup, seed=next(seeds))).game
            while not game.result and len(costs) < FRAMES:
                costs += paced_costs(couch.frames, 1)
        usual, worst = median(costs), quantiles(costs, n=100)[-1]
        yield (
            f"{name}: median {usual:.2f} ms = {usual / scene:.2f} of pyscroll's {scene:.2f} ms,"
            f" 99th percentile {worst:.2f} ms = {worst / scene:.2f}"
        )


def menus(couch: Couch) -> Iterator[str]:
    scene = yardstick(couch)
    for name in sights(couch):
        if not isinstance(couch.top, RoundScreen):
            usual = median(paced_costs(couch.frames, MENU_FRAMES))
            yield f"{name}: {usual / scene:.2f} of pyscroll"


def launch(couch: Couch) -> Iterator[str]:
    def seconds(program: str) -> float:
        started = time.perf_counter()
        quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        subprocess.run(
            [sys.executable, "-c", EXIT_AT_FIRST_PICTURE + program], check=True, env=quiet
        )
        return time.perf_counter() - started

    runs = [
        [seconds(p) for p in (BARE_WINDOW, GAME, SKIP_ONE_PICTURE + GAME)] for _ in range(LAUNCHES)
    ]
    bare, picture, live = map(median, zip(*runs, strict=True))
    yield f"title picture: {picture:.3f} s = {picture / bare:.2f} of a bare window's {bare:.3f} s"
    yield f"menu answering, with bots playing: {live:.3f} s = {live / bare:.2f}"


def simulation(couch: Couch) -> Iterator[str]:
    for mode in MODES:
        setup, started = setup_of(mode), time.process_time()
        seeds = range(FIRST_SEED, FIRST_SEED + SIMULATED_ROUNDS)
        ticks = sum(Round(replace(setup, seed=seed)).play().ticks for seed in seeds)
        speed = ticks / TICKS_PER_SECOND / (time.process_time() - started)
        yield f"{mode}: {speed:.0f} times real time"


def memory(couch: Couch) -> Iterator[str]:
    """It runs first, since its figure is the whole process's peak so far. Linux only."""
    import resource

    for number in range(1, MEMORY_ROUNDS + 1):
        game = couch.play(setup_of([*MODES][number % len(MODES)], seed=FIRST_SEED + number)).game
        couch.frames(40, 0.1)
        game.play()
        couch.until_on(ResultsScreen)
        if number in (MEMORY_ROUNDS // 10, MEMORY_ROUNDS // 2, MEMORY_ROUNDS):
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            yield f"after {number} rounds: peak {peak:.0f} MB"


def maps(couch: Couch) -> Iterator[str]:
    return bench_maps.maps()


BENCHES = {bench.__name__: bench for bench in (memory, frames, menus, launch, simulation, maps)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("benches", nargs="*", default=list(BENCHES))
    for name in parser.parse_args().benches:
        print(name.capitalize())
        with TemporaryDirectory() as home:
            couch = Couch(Path(home))
            for line in BENCHES[name](couch):
                print(f"  {line}", flush=True)
            couch.close()


if __name__ == "__main__":
    main()
