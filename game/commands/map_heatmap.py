"""`runaway map check --heatmap`."""

import os
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pygame
from tqdm import tqdm

from game.core.events import Event, Happening
from game.errors import BadInputError
from game.levels.level import Level
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.grid import Cell, cell_at
from game.rules.outcome import MOST_RUNNERS
from game.storage.files import write_atomically
from game.tiled.library import duel_ring
from game.view.heatmap import heatmap
from game.window import open_window

ROUNDS = 60
BOTS = (Seat("normal"),) * MOST_RUNNERS


def save_heatmap(level: Level, path: Path, picture: Path) -> None:
    if picture.suffix.lower() != ".png":
        raise BadInputError(f"--heatmap: {picture} should end in .png")
    if level.difficulty or level.mode not in MODES:
        raise BadInputError(f"{path}: a heatmap needs a whole map, not a chunk or a duel ring")
    seeds = tqdm(range(1, ROUNDS + 1), unit="round", leave=False, disable=None)
    outs = [event for seed in seeds for event in _eliminations(level, seed)]
    causes = Counter(event.detail for event in outs).most_common()
    caption = f"In {ROUNDS} rounds, {len(outs)} bots went out"
    caption += f": {', '.join(f'{count} {cause}' for cause, count in causes)}." if outs else "."

    # Pictures can be converted only once there is a display, though none is to be shown.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    if not pygame.display.get_surface():
        open_window()
    places, data = Counter(_tile_nearest(event, level) for event in outs), BytesIO()
    pygame.image.save(heatmap(level, places, caption), data, "png")
    try:
        write_atomically(picture, data.getvalue())
    except OSError as error:
        raise BadInputError(f"{picture}: it cannot be written ({error.strerror})") from None
    print(f"{picture}: {caption}")


def _eliminations(level: Level, seed: int) -> Iterator[Event]:
    """Those of a duel do not happen on the map."""
    game = Round(Setup(load_rules(), level, duel_ring(), BOTS, seed))
    while not game.result and game.world is game.chase:
        yield from (event for event in game.step() if event.kind is Happening.WENT_OUT)


def _tile_nearest(event: Event, level: Level) -> Cell:
    column, row = cell_at(event.x, event.y)
    return max(0, min(column, level.columns - 1)), max(0, min(row, len(level.rows) - 1))
