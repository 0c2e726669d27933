"""The real frame loop and tick clock, on imaginary screens and an imaginary wall clock."""

from collections import Counter
from itertools import pairwise
from math import ceil
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game import loop
from game.rules.grid import TICKS_PER_SECOND
from game.screens.rounds.clock import TickClock

RATES = [30, 50, 57, 59.94, 60, 60.05, 62, 75, 119.88, 144, 360]
SECONDS = 60
WORK = 0.001
"""Seconds that a frame takes to draw."""
JITTER = 0.003
"""The most seconds by which the system is late in waking the game."""


class Machine:
    """It stands in for the App, the screen and the `time` module."""

    minimised, jobs = False, ()

    def __init__(self, rate, vsync, jitter):
        self._rate, self._vsync, self._jitter = rate, vsync, jitter
        self._luck, self._clock = Random(1), TickClock()
        self._now = self._played = 0
        self.frames = []

    @property
    def running(self):
        return self._now < SECONDS

    def frame(self, events, seconds):
        ticks = self._clock.due(seconds)
        self._played += ticks
        shown = self._played + self._clock.between
        self.frames.append(SimpleNamespace(time=self._now, ticks=ticks, shown=shown))
        self._now += WORK
        return True

    def close(self):
        pass

    def get_current_refresh_rate(self):
        return int(self._rate)

    def flip(self):
        if self._vsync:
            self._now = ceil(self._now * self._rate) / self._rate

    def perf_counter(self):
        return self._now

    def sleep(self, seconds):
        self._now += seconds + self._luck.uniform(0, self._jitter)


@pytest.fixture
def play(monkeypatch):
    def play(rate, vsync, jitter):
        machine = Machine(rate, vsync, jitter)
        pygame = SimpleNamespace(display=machine, event=SimpleNamespace(get=list), quit=Mock())
        monkeypatch.setattr(loop, "pygame", pygame)
        monkeypatch.setattr(loop, "time", machine)
        monkeypatch.setattr(loop, "gc", Mock())
        loop.run(machine)
        return machine.frames

    return play


@pytest.mark.slow
@pytest.mark.parametrize("jitter", [0, JITTER])
@pytest.mark.parametrize("vsync", [True, False])
@pytest.mark.parametrize("rate", RATES)
def test_the_game_is_never_a_tick_from_true_time(play, rate, vsync, jitter):
    frames = play(rate, vsync, jitter)
    assert max(abs(frame.shown - frame.time * TICKS_PER_SECOND) for frame in frames) < 1


@pytest.mark.parametrize("jitter", [0, JITTER])
@pytest.mark.parametrize("vsync", [True, False])
@pytest.mark.parametrize("rate", [59.94, 60])
def test_near_sixty_a_frame_is_one_tick(play, rate, vsync, jitter):
    frames_with = Counter(frame.ticks for frame in play(rate, vsync, jitter)[2:])
    assert frames_with.keys() <= {1, 2}
    assert frames_with[2] <= ceil((TICKS_PER_SECOND - rate) * SECONDS)


@pytest.mark.slow
@pytest.mark.parametrize("rate", [50, 57, 59.94, 62, 75, 119.88, 144])
def test_every_refresh_has_a_frame_and_the_picture_moves_evenly(play, rate):
    frames = play(rate, vsync=True, jitter=0)
    assert len(frames) == pytest.approx(rate * SECONDS, abs=2)
    steps = [after.shown - before.shown for before, after in pairwise(frames[TICKS_PER_SECOND:])]
    assert steps == pytest.approx([TICKS_PER_SECOND / rate] * len(steps), abs=0.01)


@pytest.mark.parametrize(("rate", "drawn"), [(0, 60), (59.94, 60), (144, 145), (360, 60)])
def test_without_vsync_the_loop_paces_itself(play, rate, drawn):
    assert len(play(rate, vsync=False, jitter=0)) == pytest.approx(drawn * SECONDS, abs=2)


def test_a_minimised_window_is_never_shown_and_seldom_looked_at(play, monkeypatch):
    monkeypatch.setattr(Machine, "minimised", True)
    monkeypatch.setattr(Machine, "flip", Mock())
    draw = Machine.frame
    monkeypatch.setattr(Machine, "frame", lambda *given: not draw(*given))
    assert len(play(60, False, 0)) <= 10 * SECONDS + 1
    assert not Machine.flip.called
