"""The tools that measure balance run, and say what they found."""

import sys

import pytest

from tools import balance, mindless
from tools.line_ups import Column, play
from tools.players.mindless import Style


def test_a_figure_knows_its_target_and_whether_it_is_met():
    assert balance.figure("Wins", 9.96, "%", 10, 30) == balance.Figure(
        "Wins", "10 to 30%", "10.0%", False
    )
    assert balance.figure("Wins", 2, "%", most=2).met
    assert balance.figure("Out", 12, " s", least=12).target == "12 s or more"


def test_a_script_that_haunts_is_played_by_its_adviser_once_it_is_out():
    haunting = balance.LineUp(balance.EAGER.players, haunting=True)
    tallies = [play(Column("minecart", False), one, range(2)) for one in (balance.EAGER, haunting)]
    assert tallies[0].balance.results != tallies[1].balance.results
    assert 0 < tallies[0].hops_made <= tallies[0].hops_pressed


@pytest.mark.slow
def test_the_search_names_its_best_style(monkeypatch, capsys):
    styles = [Style(("blow",), 12), Style(("attack",), 60, kind="fire")]
    monkeypatch.setattr(mindless, "styles", lambda: styles)
    monkeypatch.setattr(sys, "argv", ["mindless", "cave", "--rounds", "2"])
    mindless.main()
    words = capsys.readouterr().out
    assert any(f"the best style, {style}, wins" in words for style in styles)
