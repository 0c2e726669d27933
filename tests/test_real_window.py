"""The game in a real window, on a private X server, with real key presses."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pytest
from PIL import ImageGrab

from game.view.style import SIZE

DESKTOP = 1600, 1000
PATIENCE = 45
SETTLING = 0.5
"""Seconds for a window to take its new shape, so that the old one is not judged."""
MISSING = [name for name in ("Xvfb", "openbox", "xdotool") if not shutil.which(name)]

pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


def end(process):
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(2)
    process.kill()
    process.wait()
    process.stdout.close()


class Desktop:
    def __init__(self, cleanup, size=DESKTOP):
        self._cleanup = cleanup
        self._environment = {**os.environ, "SDL_VIDEODRIVER": "x11"}
        screen = "{}x{}x24".format(*size)
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen)
        self._environment["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.start("openbox", "--sm-disable")
        # Openbox can miss a window that opens as it starts, so wait until it obeys an order.
        wait_for(lambda: self.xdotool("set_num_desktops", 1, "get_num_desktops").strip() == "1")

    def start(self, *command):
        process = subprocess.Popen(
            command, env=self._environment, stdout=subprocess.PIPE, text=True
        )
        self._cleanup.callback(end, process)
        return process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def press(self, *keys):
        self.xdotool("key", "--delay", 80, *keys)

    def window(self):
        """The game's place and size while it has the focus, or else None."""
        name, *facts = self.xdotool(
            "getactivewindow", "getwindowname", "getwindowgeometry", "--shell"
        ).splitlines() or [""]
        return dict(fact.split("=") for fact in facts) if name == "Runaway" else None

    def size(self):
        window = self.window()
        return window and (int(window["WIDTH"]), int(window["HEIGHT"]))

    def resize(self, *size):
        """It is lost if SDL remakes the window, as it does while the game starts."""
        self.xdotool("getactivewindow", "windowsize", *size)
        time.sleep(SETTLING)
        return self.size() == size

    def maximise(self):
        """By a double click on the title bar, which misses if the window is still moving."""
        self.xdotool("getactivewindow", "mousemove", "--window", "%1", 300, -8)
        self.xdotool("click", "--repeat", 2, "--delay", 50, 1)
        time.sleep(SETTLING)
        return (self.size() or SIZE)[0] == DESKTOP[0]

    def picture(self):
        return ImageGrab.grab(xdisplay=self._environment["DISPLAY"])

    def lit_width(self):
        left, _, right, _ = self.picture().getbbox() or (0, 0, 0, 0)
        return right - left

    def lit_width_at(self, y):
        """Of one line, so that a title bar does not count."""
        picture = self.picture()
        left, _, right, _ = picture.crop((0, y, picture.width, y + 1)).getbbox() or (0, 0, 0, 0)
        return right - left


@pytest.fixture
def desktop():
    with ExitStack() as cleanup:
        yield Desktop(cleanup)


def saved(path):
    return json.loads(path.read_text()) if path.exists() else {}


def go_full_screen_and_back(desktop):
    desktop.press("F11")
    wait_for(lambda: desktop.size() == DESKTOP)
    time.sleep(SETTLING)
    wait_for(lambda: desktop.lit_width() == DESKTOP[0])
    desktop.press("F11")
    wait_for(lambda: desktop.size() not in (None, DESKTOP))


@pytest.mark.slow
def test_a_session_from_the_title_to_a_round_and_out(desktop, home):
    game = desktop.start(sys.executable, "-m", "game")
    wait_for(lambda: SIZE[1] <= (desktop.size() or DESKTOP)[1] < DESKTOP[1])

    wait_for(lambda: desktop.resize(900, 600))
    go_full_screen_and_back(desktop)
    wait_for(desktop.maximise)
    go_full_screen_and_back(desktop)

    # Play, be ready, go on, start.
    desktop.press("Return", "Return", "Return", "Return")
    desktop.xdotool("keydown", "Down")

    def played_a_round():
        desktop.press("i")  # Skips to the result, once the boulder has had the runner.
        return saved(home / "profiles.json").get("players", {}).get("Player 1", {}).get("rounds")

    wait_for(played_a_round)
    desktop.press("alt+F4")
    assert game.wait(PATIENCE) == 0
    assert saved(home / "settings.json")["full_screen"] is False


@pytest.mark.slow
@pytest.mark.parametrize("screen", [(1280, 800), (1366, 768), (1280, 720)], ids=str)
def test_the_picture_nearly_fills_a_small_screen_before_and_after_full_screen(screen):
    width, height = screen

    def nearly_fills_it():
        in_a_window = (desktop.size() or screen)[1] < height
        return in_a_window and desktop.lit_width_at(height // 2) > 0.9 * width

    with ExitStack() as cleanup:
        desktop = Desktop(cleanup, screen)
        desktop.start(sys.executable, "-m", "game")
        assert wait_for(nearly_fills_it)
        desktop.press("F11")
        wait_for(lambda: desktop.size() == screen)
        time.sleep(SETTLING)
        desktop.press("F11")
        assert wait_for(nearly_fills_it)
