"""Phones played by Chromium with touch emulation, against a Couch on 127.0.0.1."""

import shutil
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from playwright.sync_api import sync_playwright

from tools.couch import FRAME, Couch

T = TypeVar("T")
Finger = tuple[float, float]

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SIDEWAYS = 844, 390
SWIPES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SWIPE_PIXELS = 40
PATIENCE_SECONDS = 60


class Browser:
    """It has a thread of its own, since the game must go on running to answer it."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._playwright = self.thread.submit(sync_playwright().start).result()
        launch = self._playwright.chromium.launch
        self.chromium = self.thread.submit(launch, executable_path=CHROMIUM, args=OFFLINE).result()

    def close(self) -> None:
        self.thread.submit(self.chromium.close).result()
        self.thread.submit(self._playwright.stop).result()
        self.thread.shutdown()


def run_until(couch: Couch, done: Callable[[], object]) -> None:
    """In real time, at the game's own rate."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    deadline = time.perf_counter()
    while not done():
        if time.monotonic() > give_up:
            raise TimeoutError(f"still on {type(couch.top).__name__}")
        couch.frames()
        deadline = max(deadline + FRAME, time.perf_counter())
        time.sleep(max(0, deadline - time.perf_counter()))


class BrowserPhone:
    def __init__(self, browser: Browser, couch: Couch, size: tuple[int, int] = SIDEWAYS) -> None:
        self._browser, self._couch = browser, couch
        self.heard: list[str] = []
        """Every message that the game has sent it."""
        self.errors: list[str] = []
        self.do(lambda: self._open(size))

    def do(self, work: Callable[[], T]) -> T:
        """Whatever touches `page` must go through here."""
        future = self._browser.thread.submit(work)
        run_until(self._couch, future.done)
        return future.result()

    def scan(self, url: str) -> None:
        self.do(lambda: self.page.goto(url))
        self.wait_for_link()

    def wait_for_link(self) -> None:
        self.do(lambda: self.page.wait_for_selector("#status:not(:empty)", state="attached"))
        self.do(lambda: self.page.wait_for_selector("#trouble", state="hidden"))

    def type_name(self, name: str) -> None:
        self.do(lambda: self.page.tap("#name"))
        self.do(lambda: self.page.keyboard.insert_text(name))
        self.do(lambda: self.page.keyboard.press("Enter"))

    def middle_of(self, selector: str) -> Finger:
        box = self.do(lambda: self.page.locator(selector).bounding_box())
        assert box, selector
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place_of(self, button: str) -> Finger:
        return self.middle_of(f'button[data-buttons="{button}"]:visible >> nth=-1')

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            if button in SWIPES:
                (x, y), (across, down) = self.middle_of("#stick"), SWIPES[button]
                self.touch("touchStart", (x, y))
                self.touch("touchMove", (x + across * SWIPE_PIXELS, y + down * SWIPE_PIXELS))
            else:
                self.touch("touchStart", self.place_of(button))
            self.touch("touchEnd")

    def touch(self, kind: str, *fingers: Finger) -> None:
        self.do(lambda: self.send_touch(kind, *fingers))

    def send_touch(self, kind: str, *fingers: Finger) -> None:
        """On the browser's thread. It takes all the fingers that are down."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def evaluate(self, script: str) -> Any:
        return self.do(lambda: self.page.evaluate(script))

    def wait_for_text(self, selector: str, text: str) -> None:
        self.do(lambda: self.page.locator(selector, has_text=text).wait_for())

    def close(self) -> None:
        self._browser.thread.submit(self.page.context.close).result()

    def _open(self, size: tuple[int, int]) -> None:
        context = self._browser.chromium.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True
        )
        self.page = context.new_page()
        self._devtools = context.new_cdp_session(self.page)
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _note(self, message: str | bytes) -> None:
        self.heard.append(str(message))
