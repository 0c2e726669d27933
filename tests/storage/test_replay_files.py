import gzip
import os
import subprocess
import sys
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from game.cli import main
from game.errors import BadInputError
from game.match.endless import endless
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.modes import MODES
from game.paths import SPRITES
from game.rules.book import load_variants
from game.screens.replays.viewer import ViewerScreen
from game.storage import replay_file, replays
from game.storage.replay_file import open_replay, save_replay
from game.tiled.library import levels_of
from tests.effort import tries
from tests.storage.replay_tools import RECORDED, RECORDED_FOLDER, recorded, rewrite
from tools.couch import setup_of

VERIFY_ALL = """
import pathlib, sys
from game.storage.replay_file import open_replay
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    print(open_replay(path).verify().result.checksum)
"""


@pytest.fixture
def saved(tmp_path):
    recorded(setup_of("cave"), tmp_path / "a.replay")
    return tmp_path / "a.replay"


@pytest.mark.slow
def test_rounds_across_modes_variants_and_skills_verify_in_a_fresh_process(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    random, checksums, folder = Random(1), [], tmp_path / "many"
    for number, mode, variant in zip(
        range(tries(100, 300)), cycle(MODES), cycle([*load_variants()] * 3 + [None])
    ):
        ground = random.choice([mode, random.choice(levels_of(mode))])
        seats = ",".join(random.choices(["easy", "normal", "hard", "idle"], k=random.randint(1, 4)))
        setup = setup_of(ground, seats, number, *filter(None, [variant]))
        checksums.append(recorded(setup, folder / f"{number:03}.replay").result.checksum)
    fresh = subprocess.run(
        [sys.executable, "-c", VERIFY_ALL, folder], capture_output=True, text=True, check=True
    )
    assert fresh.stdout.split()[-len(checksums) :] == checksums
    assert max(path.stat().st_size for path in folder.iterdir()) < 50_000


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_replays_from_earlier_versions_still_verify(path):
    """If this fails, see "Changing the game" in docs/replays.md. Never record them again."""
    playback = open_replay(path)
    assert playback.verify().result == playback.replay.result


def test_there_are_such_replays():
    assert len(RECORDED) >= 5


def test_verify_prints_the_line_that_simulate_did(tmp_path, capsys):
    path = str(tmp_path / "my round é.bin")
    assert main(["simulate", "--mode", "truck", "--seed", "5", "--json", "--record", path]) == 0
    assert main(["replay", path, "--verify", "--json"]) == 0
    simulated, verified = capsys.readouterr().out.splitlines()
    assert simulated == verified


def test_record_takes_one_round_and_overwrites_only_replays(tmp_path, capsys):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert main(["simulate", "--record", str(notes)]) == 2
    assert main(["simulate", "--rounds", "2", "--record", str(tmp_path / "two")]) == 2
    assert main(["simulate", "--record", str(tmp_path / "nowhere" / "a")]) == 2
    assert notes.read_text() == "mine"
    assert len(capsys.readouterr().err.splitlines()) == 3


@pytest.mark.slow
def test_seeking_reaches_the_same_world_as_playing(saved):
    playback, game, seen = open_replay(saved), Round(setup_of("cave")), []
    while not game.result:
        seen.append(game.world.checksum())
        game.step()
    for step in (len(seen) - 1, 0, 481, 480, 479, 700, 1):
        assert playback.at(step).world.checksum() == seen[step]


def test_an_endless_run_and_an_unfinished_round_replay(tmp_path):
    setup = setup_of("truck", "hard")
    game = Round(replace(setup, rules=endless(setup.rules)), Recorder())
    for _ in range(4000):
        game.step()
    save_replay(Replay.of(game), tmp_path / "a")
    assert not game.result
    assert open_replay(tmp_path / "a").verify().standing() == game.standing()


def test_it_names_no_file_and_no_bot(saved):
    text = gzip.decompress(saved.read_bytes()).decode()
    assert "cave_wide/floor1_0" in text
    assert not any(word in text for word in (".png", str(SPRITES.parent), "normal", "bully"))


def truncate(path):
    path.write_bytes(path.read_bytes()[:-200])


def change_the_seed(content):
    content["replay"]["seed"] += 1


def change_the_winner(content):
    content["replay"]["result"]["winner"] = None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (truncate, "cut short"),
        (Path.unlink, "No such file"),
        (lambda path: path.write_bytes(b""), "not a Runaway replay"),
        (lambda path: path.write_text("hello"), "not a Runaway replay"),
        (lambda path: rewrite(path, change_the_seed, honest_digest=False), "edited"),
        (lambda path: rewrite(path, change_the_seed, honest_digest=True), "diverges"),
        (lambda path: rewrite(path, change_the_winner, honest_digest=True), "diverges"),
        (lambda path: rewrite(path, lambda c: c.update(format=99), honest_digest=True), "newer"),
        (
            lambda path: path.write_bytes(gzip.compress(bytes(replay_file.MOST_BYTES + 1), 1)),
            "limit",
        ),
    ],
)
@pytest.mark.parametrize("flags", [["--verify"], []])
def test_a_bad_replay_gets_one_message_and_is_never_shown(saved, capsys, spoil, words, flags):
    spoil(saved)
    assert main(["replay", str(saved), *flags]) == 2
    output = capsys.readouterr()
    assert not output.out
    assert output.err.startswith(f"{saved}: ")
    assert words in output.err


@pytest.mark.slow
@pytest.mark.parametrize("name", ["teams", "2-own-art", None])
def test_any_change_to_the_data_gives_a_playable_round_or_a_message(couch, tmp_path, name):
    random, path, outcomes = Random(1), tmp_path / "a.replay", set()
    recorded(setup_of("truck", "easy,idle"), path)
    original = (RECORDED_FOLDER / f"{name}.replay" if name else path).read_bytes()

    def scramble(content):
        holder, key = content, "replay"
        while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.93:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice(
            [None, -1, 0, 7, 10**12, 1.5, float("nan"), "", "zz", [], {}, True]
        )

    for _ in range(120):
        path.write_bytes(original)
        rewrite(path, scramble, honest_digest=True)
        try:
            couch.app.unwind(1, ViewerScreen(couch.app, open_replay(path)))
        except BadInputError:
            outcomes.add("refused")
        else:
            couch.tap(None, "right", "right", "right")
            outcomes.add("shown")
    assert outcomes == {"refused", "shown"}


def test_recent_replays_are_capped_and_kept_ones_are_not(saved, monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 3)
    path, data = replays.name_for(open_replay(saved).replay), saved.read_bytes()
    kept = replays.keep(replays.add_recent(path, data), data)
    assert not replays.listed("recent")
    newest = [replays.add_recent(path, data) for _ in range(6)][-3:]
    assert set(replays.listed("recent")) == set(newest)
    assert replays.listed("kept") == [kept]


def test_the_oldest_rounds_are_pruned_even_after_the_clock_is_set_back(monkeypatch):
    monkeypatch.setattr(replays, "MOST_RECENT", 3)
    recent = replays.folder("recent")
    recent.mkdir(parents=True)
    for year in (2040, 2041):
        (recent / f"{year}.replay").touch()
    for year in (2030, 2020):
        replays.add_recent(recent / f"{year}.replay", b"")
    assert [path.stem for path in replays.listed("recent")] == ["2041", "2030", "2020"]
    for year in (2010, 2011):
        replays.add_recent(recent / f"{year}.replay", b"")
    assert [path.stem for path in replays.listed("recent")] == ["2020", "2011", "2010"]


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_record_refuses_a_pipe_instead_of_waiting_to_read_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    command = [sys.executable, "-m", "game", "simulate", "--record", tmp_path / "pipe"]
    assert subprocess.run(command, capture_output=True, timeout=8).returncode == 2
