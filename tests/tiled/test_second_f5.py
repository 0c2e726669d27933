"""A second F5 hands its map to the game that the first one opened."""

import subprocess
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

import game
from game.commands import play
from game.storage.handover import Handover
from tests.tiled.draft import Draft

SECOND_GAME = """
import sys
from pathlib import Path
from game.storage.handover import Handover
print(Handover(sys.argv[1]).was_passed_on(Path(sys.argv[2]), float(sys.argv[3])))
"""


def second_game(kind, path, patience):
    """In a process of its own, since a process never locks itself out."""
    words = [sys.executable, "-c", SECOND_GAME, kind, path, str(patience)]
    return subprocess.check_output(words, cwd=Path(game.__file__).parents[1], text=True).strip()


@pytest.mark.slow
def test_the_open_game_plays_the_new_map(couch, draft, tmp_path):
    other, handover = Draft(tmp_path / "Zoë's", "minecart").save(), Handover("F5")
    assert not handover.was_passed_on(draft.save())
    options = {"mode": None, "world": None, "seed": None, "seats": "human,normal", "variant": []}
    couch.app.close()
    couch.app = play.watching_app(Namespace(map=draft.path, **options), handover)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(second_game, "F5", other, 30)
        while not answer.done():
            couch.frames(1, 0)
            wait([answer], timeout=0.05)
    assert answer.result() == "True"
    assert couch.round.game.setup.ground.mode == "minecart"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["F5", "other options"])
def test_a_game_that_hangs_or_is_of_another_kind_stops_no_other(couch, draft, kind):
    first = Handover("F5")
    assert not first.was_passed_on(draft.save())
    assert second_game(kind, draft.path, 0.1) == "False"
    assert first.received() is None
