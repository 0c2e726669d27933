import json
from pathlib import Path

import pytest

from game.cli import BAD_INPUT, main
from game.match.setup import parse_seats
from game.match.tour import load_tour
from game.match.tour_tries import try_event
from game.tiled.shelf import SHELF

FLAILER = str(Path(__file__).parents[2] / "tools" / "players" / "flailer.py")


@pytest.mark.slow
def test_it_prints_a_line_an_event_in_order_just_as_one_process_would(capsys):
    events = load_tour().events[:2]
    chosen = [word for event in reversed(events) for word in ("--event", event.title.upper())]
    options = ["--seats", FLAILER, "--rounds", "2", "--seed", "5", "--json"]
    assert main(["simulate", "--tour", *chosen, *options]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    alone = [try_event(event, parse_seats(FLAILER)[0], [5, 6], SHELF) for event in events]
    assert [(line["event"], line["passed"], line["seconds"]) for line in lines] == [
        (event.title, 0, round(tally.seconds_a_try, 1))
        for event, tally in zip(events, alone, strict=True)
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--tour", "--seats", "human"], "takes one seat"),
        (["--tour", "--seats", "easy,hard"], "takes one seat"),
        (["--tour", "--seats", "nowhere.py"], "nowhere.py"),
        (["--tour", "--event", "first step"], 'did you mean "first steps"'),
        (["--tour", "--mode", "cave"], "it takes only"),
        (["--tour", "--campaign", "heist"], "it takes only"),
        (["--event", "First Steps"], "goes with --tour"),
    ],
)
def test_bad_options_are_explained(capsys, options, words):
    assert main(["simulate", *options]) == BAD_INPUT
    assert words in capsys.readouterr().err
