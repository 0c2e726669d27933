"""However many cores play them, games give the same output in the same order."""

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
