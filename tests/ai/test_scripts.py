"""Player scripts, through the command line as their writers use them."""

import gzip
import json
import re
from pathlib import Path
from textwrap import indent

import pytest

import game
from game.ai.script_view import Viewer
from game.cli import main
from game.core.command import SHOVE
from game.core.systems.carts import add_cart
from game.match.round import Round
from tests.scenario import CART_PACE, HARM, RULES, A, B, arena, armed, race
from tools.couch import setup_of

MANUAL = Path(game.__file__).parents[1] / "docs" / "scripts.md"
TEMPLATE = """class Player:
    def __init__(self, seed):
        self.seed = seed

    def buttons(self, view):
        {}
"""


@pytest.fixture
def script(tmp_path):
    def write(body="return view.advice", *, source=None, name="My Bot é.py"):
        (tmp_path / name).write_text(source or TEMPLATE.format(body), encoding="utf-8")
        return str(tmp_path / name)

    return write


def simulated(capsys, seats, *options):
    assert main(["simulate", "--json", "--seats", seats, *options]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    "options", ["--mode cave", "--mode minecart", "--mode truck --seed 29", "--variant orders"]
)
def test_following_the_advice_is_being_a_normal_bot(script, capsys, options):
    seats = ",".join([script()] * 4)
    bots = simulated(capsys, "normal,normal,normal,normal", *options.split())
    assert simulated(capsys, seats, *options.split()) == bots


def test_each_seat_and_round_has_a_player_and_a_seed_of_its_own(script, capsys):
    path = script("view.tick or print(self.seed); return set()")
    lines = simulated(capsys, f"{path},{path}", "--rounds", "2")
    assert len({line for line in lines if isinstance(line, int)}) == 4
    assert simulated(capsys, f"{path},{path}", "--rounds", "2") == lines


def test_the_manuals_example_outlasts_standing_still(script, capsys):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    rounds = simulated(capsys, f"{script(source=example)},idle", "--rounds", "10")
    assert [one["winner"] for one in rounds].count(0) >= 8


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (TEMPLATE.format("return 1 / 0"), ", line 6: ZeroDivisionError: division by zero"),
        (TEMPLATE.format("return view.me.item.name"), ", line 6: AttributeError"),
        (TEMPLATE.format("view.me.hp = 99"), ", line 6: AttributeError"),
        (TEMPLATE.format("raise SystemExit"), ", line 6: SystemExit"),
        (TEMPLATE.format("return {'left'"), ", line 6: SyntaxError"),
        (TEMPLATE.format("pass"), "it gave None; give a set"),
        (TEMPLATE.format("return 'left'"), "it gave 'left'; give a set"),
        (TEMPLATE.format("return {'shvoe'}"), 'did you mean "shove"'),
        ("import nowhere", ", line 1: ModuleNotFoundError"),
        ("class Bot: pass", "it needs a class Player"),
        ("class Player:\n def buttons(self, view): pass", "def __init__(self, seed)"),
        (TEMPLATE.replace("self, view", "self").format("pass"), "def buttons(self, view)"),
    ],
)
def test_a_mistake_gets_one_line_that_says_where(script, capsys, source, words):
    path = script(source=source)
    assert main(["simulate", "--seats", path]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(path)
    assert words in line


def test_a_missing_script_is_named(capsys):
    assert main(["simulate", "--seats", "gone.py,easy"]) == 2
    assert capsys.readouterr().err.startswith("gone.py: No such file")


def test_a_script_from_notepad_can_import_its_neighbour(script, capsys):
    script(source="HELD = {'down'}", name="neighbour_of_a_script.py")
    source = "\ufefffrom neighbour_of_a_script import HELD\n" + TEMPLATE.format("return HELD")
    [result] = simulated(capsys, script(source=source, name="BOT.PY"))
    assert result["runners"][0]["cause"] == "chaser"


def test_a_replay_neither_names_nor_runs_a_script(script, tmp_path, capsys):
    path, replay = script(), tmp_path / "a.replay"
    [result] = simulated(capsys, f"{path},easy", "--record", str(replay))
    assert b"My Bot" not in gzip.decompress(replay.read_bytes())
    script(source="raise SystemExit")
    assert main(["replay", str(replay), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == result


def test_a_script_plays_on_screen_beside_a_human_under_its_files_name(couch, script):
    path = script("return {'down'}")
    screen = couch.start(setup_of("cave", f"human,{path}"))
    couch.until(lambda: screen.game.world.fates)
    assert list(screen.game.world.fates) == [1]
    assert screen.party.entrants[1].name == "My Bot é"


def test_the_view_shows_the_ground_in_sight_and_no_further():
    play = race("x . . . / . . . . / . . . . / . . . . / . . . . / 2x . + . / A B . .", threat=True)
    view = Viewer(play.world).view_for(A, frozenset())
    assert (view.tile(0.2, 0.9).damage, view.tile(0, 1).elevation) == (HARM, 2)
    assert view.tile(2, 1).sanctuary
    assert [view.tile(*cell) is None for cell in ((0, 5), (0, 6), (-1, 0))] == [False, True, True]
    assert view.chaser == -RULES.modes["cave"].chaser_start


def test_the_view_shows_items_wind_ups_and_carts():
    play = arena(". A B")
    play.give(A, armed(reach=2))
    add_cart(play.world, tuple((column, 3) for column in range(-1, 7)), CART_PACE)
    play.press(B, SHOVE)
    view = Viewer(play.world).view_for(A, frozenset())
    [rival] = view.rivals
    assert (view.me.item.kind, view.me.item.reach, view.me.item.guard) == ("regular", 2, False)
    assert (rival.x, rival.action_ready, rival.wind_up.aim) == (2, False, (-1, 0))
    assert view.carts[1:3] == ({(0, 3)}, {(1, 3)})
    play.wait(rival.wind_up.ticks_left - 1)
    assert not play.world.flights
    play.wait(1)
    assert A in play.world.flights


def test_the_manuals_parry_turns_back_shoves(script):
    parry = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    body = indent(f"{parry}return set(view.advice) - {{'shove', 'attack', 'guard'}}", " " * 8)
    shover = script("return {'shove'} if view.tick % 2 else set()", name="shover.py")
    round_ = Round(setup_of("cave", f"{script(body.lstrip())},{shover},{shover},{shover}"))
    round_.play()
    assert round_.deeds[0]["parries"]


@pytest.mark.slow
@pytest.mark.parametrize("body", ["return set()", "return view.advice or {'drop'}"])
def test_a_turn_with_no_clock_does_not_wait_for_ever(script, capsys, body):
    assert main(["simulate", "--seats", f"{script(body)},easy", "--variant", "orders_untimed"])
    assert "turn 1 has waited 60 s for its orders" in capsys.readouterr().err


@pytest.mark.slow
def test_a_script_whose_orders_are_in_waits_for_a_slow_person(script):
    played = Round(setup_of("cave", f"{script()},human", 1, "orders_untimed"))
    for _ in range(4000):
        played.step()
    assert played.world.turn.elapsed == 4000
