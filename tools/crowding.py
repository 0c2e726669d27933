"""Measures how often a runner is hidden, in real frames of real rounds.

While three or more runners are in play, every sixth frame is drawn with each runner's body in a
flat colour of its own. Whatever changes one of those pixels covers it: a rival, a cart, the item in
its hand, an effect however faint, a label, or the HUD. The figure is the share of runners in
frames of whom over a quarter is covered. Scripts are shown as humans, with all of their prompts.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from pygame import Surface

from game.errors import BadInputError
from game.match.round import Round
from game.match.setup import HUMAN, Setup, parse_seats
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.screens.rounds.show import Show
from game.screens.seating.command_line import seat_party
from game.tiled.library import default_ground, duel_ring, shipped_level, shipped_maps
from game.view.runner_figure import RunnerFigure
from game.view.sprites import Blit
from game.view.style import Colour
from game.view.surfaces import editable
from tools.couch import FRAME, Couch

FOUR_EAGER = ",".join([str(Path(__file__).with_name("players") / "eager.py")] * MOST_RUNNERS)
FEWEST_RUNNERS, SAMPLE_FRAMES, MOST_COVERED = 3, 6, 0.25
EXACTLY = (1, 1, 1, 255)
"""As a mask's threshold."""


class FlatFigure:
    """Stands in for a runner's figure, and draws the same shape in one colour."""

    def __init__(self, figure: RunnerFigure, seat: int) -> None:
        self.notice, self._blits = figure.notice, figure.blits
        self._colour = 251, 3 + 8 * seat, 247
        self._body: Blit | None = None

    def blits(self, *details: Any, **more: Any) -> list[Blit]:
        (image, corner), *others = self._blits(*details, **more)
        self._body = _flat(image, self._colour), corner
        return [self._body, *others]

    def share_covered(self, frame: Surface) -> float:
        assert self._body
        image, corner = self._body
        part = frame.subsurface(image.get_rect(topleft=corner).clip(frame.get_rect()))
        seen = pygame.mask.from_threshold(part, self._colour, EXACTLY).count()
        return 1 - seen / pygame.mask.from_surface(image).count()


@cache
def _flat(image: Surface, colour: Colour) -> Surface:
    shape = pygame.mask.from_surface(editable(image))
    return shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def shown(couch: Couch, setup: Setup) -> Show:
    devices = couch.app.devices
    prompt = seat_party(parse_seats(HUMAN), devices).entrants[0].identity().prompt
    identities = [one.identity() for one in seat_party(setup.seats, devices).entrants]
    for seat, player in enumerate(setup.seats):
        if player.script:
            identities[seat] = replace(identities[seat], prompt=prompt)
    return Show(couch.app, Round(setup), identities)


def shares_covered(show: Show, frame: Surface) -> Iterator[float]:
    """Of each runner in play, in each frame that is sampled."""
    world, figures = show.game.world, {}
    for seat, runner in show.scene.runner_sprites.items():
        figures[seat] = runner.figure = FlatFigure(runner.figure, seat)  # type: ignore[assignment]
    while True:
        for _ in range(SAMPLE_FRAMES):
            show.advance(FRAME)
            show.scene.camera.aim(1, (0, 0))
        if len(world.in_play) < FEWEST_RUNNERS or world.outcome:
            return
        show.draw(frame)
        for seat in world.in_play:
            yield figures[seat].share_covered(frame)


def crowding(couch: Couch, mode: str, seats: str, seeds: range) -> float:
    """The rounds take the mode's usual ground and its shipped maps in turn."""
    grounds = [default_ground(mode), *map(shipped_level, shipped_maps(mode))]
    hidden: list[bool] = []
    for number, seed in enumerate(seeds):
        ground = grounds[number % len(grounds)]
        show = shown(couch, Setup(load_rules(), ground, duel_ring(), parse_seats(seats), seed))
        hidden += (share > MOST_COVERED for share in shares_covered(show, couch.app.surface))
    if not hidden:
        raise BadInputError(f"it takes at least {FEWEST_RUNNERS} seats")
    return sum(hidden) / len(hidden)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.crowding",
        description=__doc__,
        formatter_class=argparse.RawTextHelpFormatter,
    )
    parser.add_argument("--seats", default=FOUR_EAGER, help="four eager players unless given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=10, help="of each mode")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        try:
            shares = {mode: crowding(couch, mode, options.seats, seeds) for mode in MODES}
        except BadInputError as error:
            parser.error(str(error))
        finally:
            couch.close()
    if options.json:
        print(json.dumps({mode: round(share, 4) for mode, share in shares.items()}))
    else:
        for mode, share in shares.items():
            print(f"{mode:10}{share:6.1%}")


if __name__ == "__main__":
    main()
