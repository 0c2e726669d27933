from dataclasses import replace

import pytest
from PIL import Image

from game import loop
from game.cli import main
from game.match.endless import endless
from game.match.playback import KEYFRAME_EVERY, Playback
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.screens.crash import CrashScreen
from game.screens.replays.browser import ReplaysScreen
from game.screens.replays.gif_saving import save_gif
from game.screens.replays.replay_show import HIGHLIGHT_STEPS
from game.screens.replays.viewer import SEEK, ViewerScreen
from game.screens.results.highlight import HighlightScreen
from game.screens.results.results import ResultsScreen
from game.screens.title import TitleScreen
from game.storage import replays
from game.storage.replay_file import open_replay, read_replay
from tools.couch import setup_of


@pytest.fixture
def pad(couch):
    return couch.plug()


@pytest.fixture
def game(couch, pad):
    """A round that has just been won, and whose highlight is starting."""
    played = couch.play(setup_of("cave")).game
    played.play()
    couch.until(lambda: isinstance(couch.top, HighlightScreen))
    return played


@pytest.mark.slow
def test_every_round_is_recorded_and_one_press_keeps_it(couch, pad, game):
    [recent] = replays.listed("recent")
    assert open_replay(recent).verify().result == game.result
    couch.until_on(ResultsScreen)
    couch.tap(pad, "north")
    assert (replays.listed("recent"), [path.name for path in replays.listed("kept")]) == (
        [],
        [recent.name],
    )


@pytest.mark.slow
def test_the_highlight_shows_the_last_moments_slowly(couch, game):
    frames = 0
    while isinstance(couch.top, HighlightScreen):
        couch.frames()
        frames += 1
    assert 2 * HIGHLIGHT_STEPS < frames < 5 * HIGHLIGHT_STEPS
    assert isinstance(couch.top, ResultsScreen)


@pytest.mark.slow
def test_the_highlight_can_be_skipped(couch, pad, game):
    couch.tap(pad, "south", "south")
    assert isinstance(couch.top, ResultsScreen)


@pytest.mark.slow
def test_a_gif_is_saved_while_the_game_goes_on(couch, pad, game, home):
    couch.until_on(ResultsScreen)
    couch.tap(pad, "west", "south")
    assert couch.app.jobs
    assert couch.round.game is not game
    couch.until(lambda: not couch.app.jobs, seconds=0, most=10**6)
    [path] = (home / "gifs").iterdir()
    with Image.open(path) as gif:
        assert gif.size == (640, 360)
        assert gif.n_frames > 50
    assert str(path) in couch.app.notices.waiting[-1]


@pytest.mark.slow
def test_the_viewer_pauses_steps_speeds_up_and_seeks_on_a_pad(couch, pad, game):
    couch.app.unwind(1)
    couch.choose(pad, "Replays")
    couch.tap(pad, "south")
    viewer = couch.top
    assert isinstance(viewer, ViewerScreen)

    def steps_during(*buttons, frames=0):
        before = viewer.show.game.steps
        couch.tap(pad, *buttons)
        couch.frames(frames)
        return viewer.show.game.steps - before

    assert steps_during(frames=20) == 20
    assert steps_during("right") == SEEK + 2
    assert steps_during("south", frames=20) == 0
    assert steps_during("right", "right", "right", "left") == 2
    assert steps_during("up", "south", frames=18) == 40
    couch.until(lambda: viewer.show.game.result)
    assert viewer.show.game.result == game.result


@pytest.mark.slow
def test_a_broken_replay_in_the_browser_is_explained_and_hides_no_other(couch, pad, game):
    (replays.folder("recent") / "9999 broken.replay").write_text("nonsense")
    couch.app.unwind(1)
    couch.choose(pad, "Replays", "9999")
    assert isinstance(couch.top, ReplaysScreen)
    assert "not a Runaway replay" in couch.app.notices.waiting[-1]
    couch.tap(pad, "down", "south")
    assert isinstance(couch.top, ViewerScreen)


def test_an_unexpected_error_saves_a_replay_and_a_log_and_says_where(
    couch, home, monkeypatch, capsys
):
    game = couch.start(setup_of("cave")).game
    couch.frames(100)
    with monkeypatch.context() as patch:
        patch.setattr("game.match.round.tick", lambda *_: 1 / 0)
        loop.guarded_frame(couch.app, 0.05)
    assert isinstance(couch.top, CrashScreen)
    log, replay = sorted((home / "crashes").iterdir())
    assert "ZeroDivisionError" in log.read_text()
    assert read_replay(replay).recording.steps == game.steps
    assert str(log) in couch.top.words
    assert str(replay) in capsys.readouterr().err
    couch.tap(None, "escape")
    assert isinstance(couch.top, TitleScreen)


def run_unslept(app, frames):
    """Each waits for its load, or all of them could be over before the round had opened."""
    app.loader.patience = None
    for _ in range(frames):
        loop.guarded_frame(app, 0.1)


@pytest.mark.slow
@pytest.mark.parametrize("frames", [60, 2000])
def test_play_records_its_round_whether_it_ends_or_the_window_is_closed(
    couch, tmp_path, monkeypatch, frames
):
    def run(app):
        run_unslept(app, frames)
        app.close()

    couch.app.close()
    monkeypatch.setattr(loop, "run", run)
    path = tmp_path / "a.replay"
    assert main(["play", "--seed", "3", "--seats", "hard,easy", "--record", str(path)]) == 0
    game = Round(setup_of("cave", "hard,easy", 3))
    playback = open_replay(path)
    for _ in range(playback.steps):
        game.step()
    assert playback.steps
    assert playback.replay.result == game.standing()
    assert bool(game.result) == (frames > 60)


def test_play_still_records_its_round_after_an_unexpected_error(couch, tmp_path, monkeypatch):
    def run(app):
        run_unslept(app, 60)
        with monkeypatch.context() as patch:
            patch.setattr("game.screens.rounds.show.Show.draw", lambda *_: 1 / 0)
            loop.guarded_frame(app, 0.1)
        assert isinstance(app.top, CrashScreen)
        app.close()

    couch.app.close()
    monkeypatch.setattr(loop, "run", run)
    assert main(["play", "--seats", "hard,easy", "--record", str(tmp_path / "a.replay")]) == 0
    assert open_replay(tmp_path / "a.replay").steps


@pytest.mark.slow
def test_a_gif_of_a_long_run_never_replays_it_all_in_one_frame(couch, monkeypatch):
    setup = setup_of("truck", "hard")
    game = Round(replace(setup, rules=endless(setup.rules)), Recorder())
    for _ in range(4000):
        game.step()
    played, step = [], Round.step
    monkeypatch.setattr(Round, "step", lambda *given: played.append(1) or step(*given))
    save_gif(couch.app, Playback(Replay.of(game)), game.steps)
    [job] = couch.app.jobs
    for _ in job:
        assert len(played) <= KEYFRAME_EVERY + 1
        played.clear()


@pytest.mark.slow
def test_the_browser_describes_a_file_afresh_once_it_has_changed(couch, pad, game):
    [path] = replays.listed("recent")
    whole = path.read_bytes()
    for data, words in ((whole[:-200], "cut short"), (whole, "")):
        path.write_bytes(data)
        couch.app.unwind(1)
        couch.choose(pad, "Replays")
        preview = couch.top.preview
        couch.until(lambda preview=preview: preview.show or preview.message)
        assert words in preview.message
        assert bool(preview.show) == (data is whole)
