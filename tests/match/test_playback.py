"""Seeking in a replay, and noticing when it does not go as recorded."""

from dataclasses import replace

import pytest

from game.core.command import LEFT, RIGHT
from game.match.playback import KEYFRAME_EVERY, STEPS_AT_A_TIME, DivergenceError, Playback
from game.match.recording import CHECK_EVERY, Recorder
from game.match.replay import Replay
from tests.scenario import TURN, A, arena

STEPS = 2 * KEYFRAME_EVERY + 10


@pytest.fixture
def recorded():
    """The replay of a runner pacing to and fro, and the checksum before each step."""
    play, checksums = arena("A"), []
    play.game.recorder = Recorder()
    for step in range(STEPS):
        checksums.append(play.world.checksum())
        play.press(A, RIGHT if step // TURN % 2 else LEFT)
    return Replay.of(play.game), [*checksums, play.world.checksum()]


def test_any_moment_can_be_reached_from_any_other(recorded):
    replay, checksums = recorded
    playback = Playback(replay)
    for step in (5, STEPS, KEYFRAME_EVERY, KEYFRAME_EVERY - 1, 0, STEPS - 1):
        game = playback.at(step)
        assert (game.steps, game.world.checksum()) == (step, checksums[step])
    assert (playback.at(-1).steps, playback.at(STEPS + 1).steps) == (0, STEPS)


def test_a_distant_moment_is_approached_a_little_at_a_time_and_only_once(recorded):
    playback = Playback(recorded[0])
    near, far, again = (
        len(list(playback.approach(goal))) for goal in (KEYFRAME_EVERY, 9999, STEPS)
    )
    assert (near, again) == (0, 0)
    assert far >= (STEPS - KEYFRAME_EVERY) // STEPS_AT_A_TIME


def test_a_wrong_checksum_is_noticed_as_soon_as_it_is_passed(recorded):
    replay, _ = recorded
    replay.recording.checksums[1] = "wrong"
    playback = Playback(replay)
    assert playback.at(CHECK_EVERY).steps == CHECK_EVERY
    with pytest.raises(DivergenceError, match=r"^by \d s$"):
        playback.at(CHECK_EVERY + 1)


def test_a_wrong_result_is_noticed_at_the_end(recorded):
    replay, _ = recorded
    assert Playback(replay).verify().steps == STEPS
    with pytest.raises(DivergenceError, match=r"^at the end$"):
        Playback(replace(replay, result=replace(replay.result, winner=A))).verify()
