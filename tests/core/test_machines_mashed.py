"""Four mashers on ground that is strewn with every machine, and what must hold all the same."""

from dataclasses import replace
from random import Random

import pytest

from game.core.queries import cell_of, is_grounded
from game.core.terrain import is_blocked, is_over_pit
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.rules.grid import TILE
from game.storage.replay_file import open_replay, save_replay
from tests.grounds import FOUR_HUMANS
from tests.mashing import mash
from tests.scenario import draw
from tools.couch import setup_of

WORDS = [*"##GGpp!!<>udzz$$kKxo", *"." * 24]
RIDES = ["s", "m", "t", *"|" * 12, "|#", "|G", "|o"]
MOST_STEPS = 60_000


def strewn(mode, seed):
    random = Random(seed)

    def rows(count, columns, words):
        return "".join(" ".join(random.choices(words, k=columns)) + "/" for _ in range(count))

    if mode == "minecart":
        return draw(f"A . . . . B/{rows(4, 6, WORDS)}C . . . . D", mode, rails=("ns", "ew"))
    words = WORDS + RIDES if mode == "truck" else WORDS
    return draw(f"= = = =/{rows(20, 4, words)}A B C D", mode)


def assert_nobody_is_stuck(world):
    for runner in world.in_play:
        body = world.bodies[runner]
        if is_grounded(world, runner):
            assert not is_blocked(world, cell_of(world, runner))
            if runner not in world.rides:
                assert not is_over_pit(world, body.x, body.y)
                assert body.x % TILE == 0


def mashed(mode, variants, seed, recorder=None):
    setup = setup_of(strewn(mode, seed), FOUR_HUMANS, seed, *variants)
    brisk = replace(setup.rules.orders, clock=40)
    game = Round(replace(setup, rules=replace(setup.rules, orders=brisk)), recorder)
    for world in mash(game, seed, MOST_STEPS):
        assert_nobody_is_stuck(world)
    assert game.result
    return game


@pytest.mark.parametrize("variants", [(), ("original",), ("orders",)])
@pytest.mark.parametrize("mode", ["cave", "truck", "minecart"])
def test_nobody_is_ever_inside_a_wall_and_the_round_ends(mode, variants):
    for seed in range(3):
        mashed(mode, variants, seed)


@pytest.mark.parametrize("mode", ["cave", "minecart"])
def test_its_replay_verifies(mode, tmp_path):
    game = mashed(mode, (), 7, Recorder())
    save_replay(Replay.of(game), tmp_path / "a.replay")
    assert open_replay(tmp_path / "a.replay").replay.result == game.result
