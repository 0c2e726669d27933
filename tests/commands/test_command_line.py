import json
import subprocess
import sys

import pytest

from game.cli import main
from game.paths import MAPS
from game.rules.weapons import Kind

CAVE_MAP = str(MAPS / "cave" / "1-first-light.tmx")


def lines(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out.splitlines()


@pytest.mark.slow
def test_simulate_prints_a_line_a_round_with_seeds_counting_up(capsys):
    rounds = [
        json.loads(line)
        for line in lines(capsys, "simulate", "--seed", "7", "--rounds", "3", "--json")
    ]
    assert [one["seed"] for one in rounds] == [7, 8, 9]
    assert rounds[0].keys() == {"seed", "ticks", "winner", "end", "checksum", "runners"}
    assert all({"hp", "out_tick", "cause"} <= runner.keys() for runner in rounds[0]["runners"])
    assert json.loads(*lines(capsys, "simulate", "--seed", "8", "--json")) == rounds[1]


@pytest.mark.slow
def test_simulate_reports_on_balance(capsys):
    report = "\n".join(
        lines(
            capsys, "simulate", "--map", CAVE_MAP, "--rounds", "12", "--seats", "Hard, easy ,easy"
        )
    )
    for words in (
        "12 cave rounds",
        "median",
        "last_alive",
        "seat 2",
        "hard",
        "ranged",
        "sword",
        "rush",
    ):
        assert words in report


def test_a_team_win_counts_for_both_seats_and_once_for_their_skill(capsys):
    report = lines(capsys, "simulate", "--variant", "teams", "--seats", "hard,hard,idle,idle")
    assert "Seat wins  seat 0 100%, seat 1 100%, seat 2 0%, seat 3 0%" in report
    assert "Skill wins hard 100%, idle 0%" in report


def test_rules_gives_all_105_match_ups_and_the_weapons(capsys):
    rules = json.loads(*lines(capsys, "rules", "--json"))
    assert sum(map(len, rules["multipliers"].values())) == 105
    fire = rules["multipliers"]["fire"]
    assert (fire["none"], fire["ice"], fire["ice_guard"], fire["water_guard"]) == (1, 2, 2, 0)
    assert all([weapon["kind"] for weapon in rules["weapons"]].count(kind) >= 2 for kind in Kind)
    assert "chaser_speed" in "".join(lines(capsys, "rules"))


@pytest.mark.parametrize("command", ["simulate", "play"])
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--mode", "cav"], 'did you mean "cave"'),
        (["--seats", "normal,expert"], 'unknown seat "expert"'),
        (["--seats", ""], "unknown seat"),
        (["--seats", "easy,easy,easy,easy,easy"], "4 at most"),
        (["--variant", "one_hpp"], 'did you mean "one_hp"'),
        (["--map", "nowhere.tmx"], "nowhere.tmx: no such file"),
        (["--map", __file__], __file__),
        (["--map", CAVE_MAP, "--mode", "truck"], "it is a cave map"),
    ],
)
def test_bad_input_gets_one_clear_message(capsys, command, arguments, words):
    assert main([command, *arguments]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert words in message


def test_simulate_has_no_seat_for_a_human(capsys):
    assert main(["simulate", "--seats", "human"]) == 2
    assert "no window" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["a" * 300, "a" * 300 + "/b"], ids=["file", "folder"])
@pytest.mark.parametrize(
    "command",
    [
        "play --map {}.tmx",
        "play --watch --map {}.tmx",
        "play --record {}.replay",
        "simulate --map {}.tmx",
        "simulate --record {}.replay",
        "simulate --campaign heist --deck {}.deck",
        "replay {}.replay",
        "map new {}.tmx",
        "map edit {}.tmx",
        "map check {}.tmx",
        "map check any.tmx --heatmap {}.png",
    ],
)
def test_a_name_too_long_gets_one_message(capsys, monkeypatch, tmp_path, command, name):
    monkeypatch.chdir(tmp_path)
    assert main(command.format(name).split()) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert message.startswith("a" * 300)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links")
def test_a_link_to_itself_gets_one_message(capsys, tmp_path):
    link = tmp_path / "round.replay"
    link.symlink_to(link)
    assert main(["simulate", "--record", str(link)]) == 2
    assert capsys.readouterr().err.startswith(f"{link}: Too many levels")


def test_any_other_file_that_the_system_refuses_is_named(capsys, monkeypatch):
    def run(options):
        raise PermissionError(13, "Permission denied", "maps")

    monkeypatch.setattr("game.commands.map_list.run", run)
    assert main(["map", "list"]) == 2
    assert capsys.readouterr().err == "maps: Permission denied\n"


@pytest.mark.parametrize("number", [str(10**25), str(-(10**25)), "9" * 5000, "²", ""], ids=len)
@pytest.mark.parametrize(
    ("option", "limit"), [("--rounds", "1 to 1,000,000,000"), ("--seed", "at most 20 digits")]
)
def test_an_impossible_number_is_told_the_limit(capsys, option, limit, number):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", option, number])
    assert limit in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("seed", [10**20 - 1, 1 - 10**20])
def test_the_furthest_seeds_play_and_replay(capsys, tmp_path, seed):
    replay = str(tmp_path / "round.replay")
    played = lines(capsys, "simulate", "--seed", str(seed), "--record", replay, "--json")
    assert json.loads(*played)["seed"] == seed
    assert lines(capsys, "replay", replay, "--json") == played
    for campaign in ("lastday", "hunted", "heist"):
        options = ("--campaign", campaign, "--style", "table", "--seed", str(seed), "--json")
        assert json.loads(*lines(capsys, "simulate", *options))["seed"] == seed


@pytest.fixture
def no_display(monkeypatch, tmp_path):
    if sys.platform != "linux":
        pytest.skip("Windows and macOS always have a desktop")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    # Wayland would look here for its usual socket.
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))


def runaway_without_its_loop(*arguments):
    program = "from game import cli, loop; loop.run = lambda app: app.close(); exit(cli.main())"
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [[], ["play"], ["play", "--watch", "--map", CAVE_MAP]])
def test_with_no_display_the_game_says_so_unless_a_driver_is_named(
    no_display, monkeypatch, arguments
):
    ended = runaway_without_its_loop(*arguments)
    assert ended.returncode == 2
    assert "there is no display" in ended.stderr
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    assert runaway_without_its_loop(*arguments).returncode == 0


@pytest.mark.slow
def test_a_heatmap_needs_no_display(no_display, tmp_path):
    picture = tmp_path / "heat.png"
    ended = runaway_without_its_loop("map", "check", CAVE_MAP, "--heatmap", picture)
    assert ended.returncode == 0
    assert picture.is_file()


@pytest.mark.slow
def test_a_reader_who_stops_reading_causes_no_traceback():
    command = [sys.executable, "-m", "game", "simulate", "--rounds", "500", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["seed"] == 1
        process.stdout.close()
        assert process.stderr.read() == b""


def test_the_title_picture_is_up_before_the_heavy_imports():
    program = (
        "import os, sys, pygame\n"
        "pygame.display.flip = lambda: os._exit('pydantic' in sys.modules)\n"
        "from game.cli import main; main([]); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.slow
def test_play_starts_running_though_a_new_window_loses_and_regains_the_focus():
    program = (
        "from game import cli, loop\n"
        "def run(app):\n"
        "    loop.guarded_frame(app, 0)\n"
        "    print(type(app.top).__name__)\n"
        "    app.close()\n"
        "loop.run = run; cli.main(['play'])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines()[-1] == "RoundScreen"
