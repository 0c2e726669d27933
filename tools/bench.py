"""Measures the speed targets in docs/performance.md, each beside its yardstick in the same run.

python -m tools.bench [BENCH ...]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Timer

import pygame

from game import loop
from game.campaigns import NAMES
from game.match.endless import endless
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.modes import MODES
from game.modes.cave import CAVE
from game.rules.grid import TICKS_PER_SECOND
from game.scenery.library import usual_mode
from game.scenery.ours import playable_worlds
from game.screens.replays.replay_show import show_from
from game.screens.results.results import ResultsScreen
from game.screens.rounds.round import RoundScreen
from game.storage.files import home
from game.storage.replay_file import open_replay, save_replay
from game.tiled.library import default_ground
from tools import bench_maps
from tools.baseline import BARE_WINDOW, Baseline
from tools.couch import FRAME, Couch, setup_of
from tools.memory import peak_megabytes
from tools.sights import sights

FRAMES, MENU_FRAMES, ROUND_FRAMES = 1800, 15, 90
SPELL = 30
FIRST_SEED = 900_000
LAUNCHES = 9
SIMULATED_ROUNDS = 300
IDLE_SECONDS = 8
MEMORY_ROUNDS = 500
EXIT_AT_FIRST_PICTURE = "import os, pygame; pygame.display.flip = lambda: os._exit(0); "
SKIP_ONE_PICTURE = "d = pygame.display; last = d.flip; d.flip = lambda: setattr(d, 'flip', last); "
EXIT_AFTER_FIRST_LOAD = (
    "pygame.display.flip = lambda: None; from concurrent.futures import Future;"
    " Future.set_result = lambda *_: os._exit(0); "
)
GAME = "from game.cli import main; main([])"


def paced_costs(frame: Callable[[], object], frames: int) -> list[float]:
    """Milliseconds of CPU a frame. Sleeping between frames leaves the caches as cold as in play."""
    costs = []
    for _ in range(frames):
        started = time.thread_time()
        frame()
        costs.append((time.thread_time() - started) * 1000)
        pygame.display.flip()
        time.sleep(FRAME)
    return costs


def frames(couch: Couch) -> Iterator[str]:
    long, baseline = setup_of("cave"), Baseline()
    rows = 10 * CAVE.of(long.rules).random_rows
    long = replace(long, rules=CAVE.changed(long.rules, random_rows=rows))
    for name, setup in {
        **{one: setup_of(default_ground(usual_mode(one), one)) for one in playable_worlds()},
        "cave, 10 times longer": long,
    }.items():
        seeds = count(FIRST_SEED)
        costs: list[float] = []
        baseline_costs: list[float] = []
        while len(costs) < FRAMES:
            game = couch.start(replace(setup, seed=next(seeds))).game
            while not game.result and len(costs) < FRAMES:
                costs += paced_costs(couch.frames, 1)
                # The two take turns, so that a change in the machine's mood falls on both.
                if len(costs) % SPELL == 0:
                    baseline_costs += paced_costs(
                        lambda: baseline.frame(couch.app.surface), SPELL // 2
                    )
        scene = median(baseline_costs)
        usual, worst = median(costs), quantiles(costs, n=100)[-1]
        yield (
            f"{name}: median {usual:.2f} ms = {usual / scene:.2f} of pyscroll's {scene:.2f} ms,"
            f" 99th percentile {worst:.2f} ms = {worst / scene:.2f}"
        )


def screens(couch: Couch) -> Iterator[str]:
    """Every sight in tools/sights.py, left to run, and grouped by the screen that shows it."""
    baseline = Baseline()
    shares: defaultdict[str, list[float]] = defaultdict(list)
    for name in sights(couch):
        screen, campaign = couch.top, name.partition("_")[0]
        if isinstance(screen, RoundScreen):
            group = f"{campaign} rounds" if campaign in (*NAMES, "orders", "duel") else ""
        else:
            group = type(screen).__name__
        if group:
            length = ROUND_FRAMES if isinstance(screen, RoundScreen) else MENU_FRAMES
            ours = paced_costs(couch.frames, length)
            scene = median(paced_costs(lambda: baseline.frame(couch.app.surface), MENU_FRAMES))
            shares[group] += [cost / scene for cost in ours]
    for group, frames in shares.items():
        usual, worst = median(frames), quantiles(frames, n=100, method="inclusive")[-1]
        yield f"{group}: median {usual:.2f}, 99th percentile {worst:.2f}"


def commands(couch: Couch) -> Iterator[str]:
    """Whole processes, from start to exit."""
    with TemporaryDirectory() as folder:
        short, long = (bench_maps.write_course(Path(folder, f"{n}.tmx"), n) for n in (200, 10_000))
        lines = [
            "rules --json",
            "map list",
            "map new new.tmx",
            f"map check {short.name}",
            f"map check {long.name}",
            "simulate --record short.replay",
            "replay short.replay --verify",
            *(f"simulate --mode {mode} --rounds 10" for mode in MODES),
            *(f"simulate --campaign {name} --style table --rounds 100" for name in NAMES),
            *(f"simulate --campaign {name} --style arcade --rounds 10" for name in NAMES),
        ]
        for line in lines:
            started = time.perf_counter()
            command = [sys.executable, "-m", "game", *line.split()]
            path = {"PYTHONPATH": str(Path(__file__).parents[1])}
            subprocess.run(
                command, cwd=folder, env=os.environ | path, check=True, capture_output=True
            )
            yield f"runaway {line}: {time.perf_counter() - started:.2f} s"


def replays(couch: Couch) -> Iterator[str]:
    usual = setup_of("truck", seed=FIRST_SEED)
    marathon = replace(setup_of("truck", "hard", FIRST_SEED), rules=endless(usual.rules))
    for setup in (usual, marathon):
        game, path = Round(setup, Recorder()), home() / "bench.replay"
        while not game.result and game.steps < 10 * 60 * TICKS_PER_SECOND:
            game.step()
        save_replay(Replay.of(game), path)
        started = time.perf_counter()
        playback, opened, seeks = open_replay(path), time.perf_counter(), []
        for step in range(0, game.steps, game.steps // 97):
            before = time.perf_counter()
            show_from(couch.app, playback, step).draw(couch.app.surface)
            seeks.append(time.perf_counter() - before)
        yield (
            f"{game.steps / TICKS_PER_SECOND:.0f} s round: {path.stat().st_size / 1000:.0f} KB,"
            f" opens in {(opened - started) * 1000:.0f} ms, slowest seek {max(seeks) * 1000:.0f} ms"
        )


def launch(couch: Couch) -> Iterator[str]:
    def seconds(program: str) -> float:
        started = time.perf_counter()
        quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        subprocess.run(
            [sys.executable, "-c", EXIT_AT_FIRST_PICTURE + program], check=True, env=quiet
        )
        return time.perf_counter() - started

    programs = BARE_WINDOW, GAME, SKIP_ONE_PICTURE + GAME, EXIT_AFTER_FIRST_LOAD + GAME
    runs = [[seconds(program) for program in programs] for _ in range(LAUNCHES)]
    bare, picture, menu, bots = map(median, zip(*runs, strict=True))
    yield f"title picture: {picture:.3f} s = {picture / bare:.2f} of a bare window's {bare:.3f} s"
    yield f"menu answering: {menu:.3f} s = {menu / bare:.2f}"
    yield f"bots playing behind it: {bots:.3f} s = {bots / bare:.2f}"


def simulation(couch: Couch) -> Iterator[str]:
    """The whole command, on one core and on all. Linux only."""

    def speed(mode: str, cores: Iterable[int]) -> float:
        line = f"simulate --mode {mode} --seed {FIRST_SEED} --rounds {SIMULATED_ROUNDS} --json"
        pinned = ["taskset", "--cpu-list", ",".join(map(str, cores))]
        started = time.perf_counter()
        run = subprocess.run(
            [*pinned, sys.executable, "-m", "game", *line.split()], check=True, capture_output=True
        )
        ticks: int = sum(json.loads(one)["ticks"] for one in run.stdout.splitlines())
        return ticks / TICKS_PER_SECOND / (time.perf_counter() - started)

    for mode in MODES:
        one, every = speed(mode, [0]), speed(mode, range(os.cpu_count() or 1))
        yield f"{mode}: {every:.0f} times real time = {every / one:.2f} of one core's {one:.0f}"


def idleness(couch: Couch) -> Iterator[str]:
    """The real loop. The sound's own thread counts too."""
    app = couch.app

    def share_of_a_core() -> float:
        couch.frames(60)
        app.running = True
        Timer(IDLE_SECONDS, app.quit).start()
        started = time.process_time()
        loop.run_frames(app)
        return (time.process_time() - started) / IDLE_SECONDS

    yield f"the title: {share_of_a_core():.1%}"
    couch.start(setup_of("cave", "human,normal"))
    couch.tap(None, "escape")
    yield f"the pause menu: {share_of_a_core():.1%}"
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    yield f"minimised: {share_of_a_core():.1%}"


def memory(couch: Couch) -> Iterator[str]:
    """It runs first, since its figure is the whole process's peak so far. Linux only."""
    for number in range(1, MEMORY_ROUNDS + 1):
        game = couch.play(setup_of([*MODES][number % len(MODES)], seed=FIRST_SEED + number)).game
        couch.frames(40, 0.1)
        game.play()
        couch.until_on(ResultsScreen)
        if number in (MEMORY_ROUNDS // 10, MEMORY_ROUNDS // 2, MEMORY_ROUNDS):
            yield f"after {number} rounds: peak {peak_megabytes():.0f} MB"
    couch.app.unwind(1)
    screens_seen = sum(1 for _ in sights(couch))
    yield f"and then {screens_seen} sights of every screen: peak {peak_megabytes():.0f} MB"


def maps(couch: Couch) -> Iterator[str]:
    return bench_maps.maps()


BENCHES = {
    bench.__name__: bench
    for bench in (memory, frames, screens, launch, idleness, simulation, commands, replays, maps)
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("benches", nargs="*", default=list(BENCHES), help=", ".join(BENCHES))
    for name in parser.parse_args().benches:
        print(name.capitalize())
        with TemporaryDirectory() as folder:
            couch = Couch(Path(folder))
            for line in BENCHES[name](couch):
                print(f"  {line}", flush=True)
            couch.close()


if __name__ == "__main__":
    main()
