"""The short cuts that keep long maps quick change no answer."""

from random import Random

import pytest

from game.levels.level import Obstacle, Tile, VehiclePad
from game.levels.routes import best_run
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.tiled.loading import load_level
from game.tiled.pytmx_workarounds import objects
from tests.tiled import resaves
from tools.bench_maps import write_course

RULES = load_rules()


def test_cells_painted_alike_share_a_tile(tmp_path):
    short, long = (load_level(write_course(tmp_path / f"{n}.tmx", n)) for n in (100, 1000))
    distinct = [len({id(tile) for _, tile in level.tiles()}) for level in (short, long)]
    assert distinct[1] < 1.2 * distinct[0]


def test_painted_traps_and_linked_ones_keep_their_own_targets(draft):
    target = draft.place("target", 2, 23).get("id")
    for row in (22, 25):
        draft.paint("Ground", 7, (2, row)).place("trap", 2, row, {"target1": target})
    level = draft.level()
    assert [level.tile((2, row)).trap.targets for row in (5, 2)] == [((0, -1),), ((0, 2),)]


def test_a_template_is_looked_for_once(draft, monkeypatch):
    resaves.as_objects("template", draft)
    sought, link = [], objects.link
    monkeypatch.setattr(objects, "link", lambda *got: sought.append(got) or link(*got))
    draft.level()
    assert len(sought) == len(set(sought)) == 3


@pytest.mark.slow
@pytest.mark.parametrize("chased", [False, True])
@pytest.mark.parametrize("mode", ["cave", "truck"])
def test_searches_that_share_what_they_know_end_as_they_would_alone(mode, chased):
    ride = Tile(pad=VehiclePad("taxi", tuple((0, row) for row in range(1, 6))))
    kinds, race = [Tile(), Tile(obstacle=Obstacle(1, 0)), ride], MODES[mode].figures(RULES)
    for seed in range(40):
        dice, known = Random(seed), {}
        rows = [tuple(dice.choices(kinds, (6, seed % 5, 1), k=4)) for _ in range(70)]
        for column in range(4):
            search = rows, (column, dice.randrange(20)), 69, RULES, race
            assert best_run(*search, chased=chased, known=known) == best_run(*search, chased=chased)
