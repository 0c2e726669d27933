"""However many cores play them, games give the same output in the same order."""

import subprocess
import sys

import pytest

from game.cli import BAD_INPUT, main
from game.commands import cores

CHATTY = """
print("loaded")

class Player:
    def __init__(self, seed):
        print("seed", seed)
        assert seed != 16

    def buttons(self, view):
        return view.advice
"""


@pytest.mark.slow
@pytest.mark.parametrize("forks", sorted({False, cores.CAN_FORK}))
def test_a_pool_prints_and_complains_just_as_one_process_does(tmp_path, capsys, monkeypatch, forks):
    monkeypatch.setattr(cores, "CAN_FORK", forks)
    script = tmp_path / "chatty.py"
    script.write_text(CHATTY)
    monkeypatch.setattr(cores, "SECONDS_ALONE", 0)
    outputs = []
    for count in (1, 2):
        monkeypatch.setattr(cores, "_usable_cores", lambda count=count: count)
        assert main(["simulate", "--seats", str(script), "--rounds", "5", "--json"]) == BAD_INPUT
        outputs.append(capsys.readouterr())
    assert outputs[0] == outputs[1]
    assert outputs[1].out.count('"ticks"') == 3
    assert "chatty.py, line 7" in outputs[1].err


@pytest.mark.slow
def test_the_pool_ends_though_a_script_ignores_the_signal_to_stop(tmp_path):
    script = tmp_path / "deaf.py"
    deaf = "import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)"
    script.write_text(deaf + CHATTY.replace("assert seed != 16", "assert seed != 120"))
    line = [sys.executable, "-m", "game", "simulate", "--seats", str(script), "--rounds", "9999"]
    assert subprocess.run(line, capture_output=True, timeout=90).returncode == BAD_INPUT
