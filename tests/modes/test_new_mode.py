"""A mode that is only registered, as in docs/architecture.md, works everywhere with no maps."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.modes import MODES
from game.screens.lobby.courses import EVERY_MODE, UsersMaps, offers
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.records import RecordsScreen
from game.screens.replays.browser import ReplaysScreen
from game.screens.results.results import ResultsScreen
from game.screens.seating.entrant import bot
from game.view.cast import CAST
from tests.modes.sumo import Sumo
from tools.couch import Couch

# In a process of its own, since other modules read the list of modes as they are imported.
WITH_SUMO = """
from game import modes
from tests.modes.sumo import Sumo

modes.MODES["sumo"] = modes.ALL_MODES["sumo"] = Sumo()

from tests.modes import test_new_mode

test_new_mode.use_the_commands()
test_new_mode.use_the_picker()
"""


def use_the_commands():
    for command in (
        "map new mine/ring.tmx --mode sumo",
        "map check mine/ring.tmx",
        "map list",
        "simulate --mode sumo --map mine/ring.tmx",
        "simulate --mode sumo --variant orders",
        "simulate --mode sumo --record sumo.replay",
        "replay sumo.replay --verify",
    ):
        assert main(command.split()) == 0, command


def use_the_picker():
    couch = Couch(Path("home").absolute())
    couch.app.push(CupSetupScreen(couch.app, {0: bot(CAST[0], "hard")}))
    row = couch.focus(None, "Mode").focused
    assert row.options["sumo"] == "Sumo"
    assert "sumo" in {ground.mode for ground in offers(EVERY_MODE, UsersMaps((), ()))[""].grounds}
    while couch.app.settings.value.cup.mode != "sumo":
        couch.tap(None, "right")
    couch.choose(None, "Start")
    assert couch.round.game.mode.name == "sumo"
    couch.until_on(ResultsScreen)
    for screen in (RecordsScreen, ReplaysScreen):
        couch.app.push(screen(couch.app))
        couch.frames()
    assert "Sumo" in couch.top.menu.focused.title
    couch.close()


@pytest.mark.slow
def test_a_mode_with_no_maps_borrows_a_starter(tmp_path, monkeypatch, pytestconfig):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    done = subprocess.run(
        [sys.executable, "-c", WITH_SUMO], cwd=tmp_path, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr


def test_a_mode_that_no_starter_suits_cannot_be_started_and_is_left_out_of_turns(monkeypatch):
    misfit, nothing = Sumo(), UsersMaps((), ())
    misfit.tileset = "sand"
    before = offers(EVERY_MODE, nothing)
    monkeypatch.setitem(MODES, "misfit", misfit)
    [offer] = offers("misfit", nothing).values()
    assert (offer.title, offer.grounds) == ("No maps yet", ())
    assert offers(EVERY_MODE, nothing) == before
