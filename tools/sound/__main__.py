"""Command line: python -m tools.sound [--root DIR] [NAME ...]"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.paths import WORLDS
from game.scenery.scenery import MUSIC, RUMBLE
from tools.sound.effects import EFFECTS
from tools.sound.loops import LOOPS
from tools.sound.ogg import write_ogg
from tools.sound.sequencer import render_layer, render_tune
from tools.sound.synth import Signal
from tools.sound.tunes import LAYERS, TUNES

_PROJECT = Path(__file__).resolve().parents[2]


def catalogue() -> Iterator[tuple[str, str, Callable[[], Signal]]]:
    """Each file's name on the command line, its path in the project, and its renderer."""
    for name, effect in EFFECTS.items():
        stem, _, world = name.rpartition("_")
        is_a_worlds = stem and _is_a_world(world)
        start = f"worlds/{world}/sounds/{stem}" if is_a_worlds else f"sounds/{name}"
        for take in range(effect.takes):
            yield name, f"{start}_{take}.ogg", partial(effect.render, take)
    for name, loop in LOOPS.items():
        yield f"loops/{name}", f"{_in_a_world(name, RUMBLE) or f'sounds/loops/{name}'}.ogg", loop
    for name, tune in TUNES.items():
        start = _in_a_world(name, MUSIC) or f"sounds/music/{name}"
        yield f"music/{name}", f"{start}.ogg", partial(render_tune, tune)
        for layer, section in LAYERS.get(name, {}).items():
            yield f"music/{name}", f"{start}.{layer}.ogg", partial(render_layer, section)


def _is_a_world(name: str) -> bool:
    return (WORLDS / name).is_dir()


def _in_a_world(name: str, role: str) -> str:
    """A tune or loop named after a world is that world's. With _arena added, it is its arena's."""
    world = name.removesuffix("_arena")
    folder = "sounds" if world == name else "arena"
    return f"worlds/{world}/{folder}/{role}" if _is_a_world(world) else ""


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sound", description="Synthesise the game's sounds."
    )
    parser.add_argument(
        "--root", type=Path, default=_PROJECT, metavar="DIR", help="write under DIR"
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="such as hop, loops/cave or music/title (default: all)",
    )
    options = parser.parse_args(arguments)

    known = {name for name, _, _ in catalogue()}
    if unknown := sorted(set(options.names) - known):
        parser.error(
            f"no sound called {', '.join(unknown)}; choose from {', '.join(sorted(known))}"
        )
    for name, path, render in catalogue():
        if name in options.names or not options.names:
            target = options.root / path
            write_ogg(target, render())
            print(target)


if __name__ == "__main__":
    main()
