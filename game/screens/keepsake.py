"""A round's replay, and what a player can do with it: keep it, or save its ending as a GIF."""

from collections.abc import Iterator
from pathlib import Path

from pygame import Surface

from game.input.buttons import NORTH, WEST
from game.input.device import Press
from game.match.playback import Playback
from game.match.replay import Credit, Replay
from game.screens.app import App
from game.screens.show import Show
from game.storage import replays
from game.storage.files import home
from game.view.cast import CAST, Billing, character_named
from game.view.gif import MILLISECONDS, GifWriter
from game.view.prompts import Hint
from game.view.style import SIZE

HIGHLIGHT_STEPS = 80
HIGHLIGHT_SPEED = 0.45
HIGHLIGHT_TAIL = 16
"""Ticks for which the picture lives on after the result."""


def replay_of(show: Show) -> Replay:
    return Replay.of(show.game, [Credit(one.name, one.character.name) for one in show.billings])


def show_from(app: App, playback: Playback, step: int, *, quiet: bool = False) -> Show:
    credits = playback.replay.credits
    billings = [Billing(one.name, character_named(one.runner)) for one in credits]
    billings += [Billing(one.name, one) for one in CAST[len(credits) :]]
    show = Show(app, playback.at(step), billings[: len(playback.replay.seats)], quiet=quiet)
    show.stops = lambda game: game.steps >= playback.steps
    return show


def save_gif(app: App, playback: Playback, last_step: int) -> None:
    """Of the moments up to that step, in slow motion."""
    app.notices.add("Making a GIF…")
    app.jobs.append(_gif_job(app, playback, last_step))


def _gif_job(app: App, playback: Playback, last_step: int) -> Iterator[None]:
    yield from playback.approach(last_step)
    show = show_from(app, playback, last_step - HIGHLIGHT_STEPS, quiet=True)
    writer = GifWriter(replays.dated_name(home() / "gifs", show.game.mode.name, ".gif"))
    picture, seconds = Surface(SIZE), MILLISECONDS / 1000
    try:
        while show.scene.age < HIGHLIGHT_STEPS + HIGHLIGHT_TAIL and not writer.saved.done():
            if writer.hungry:
                show.advance(seconds, lambda: playback.commands(show.game), speed=HIGHLIGHT_SPEED)
                show.draw(picture)
                writer.add(picture)
            yield
    finally:
        writer.finish()
    while not writer.saved.done():
        yield
    try:
        app.notices.replace(f"Saved {writer.saved.result()}")
    except OSError as error:
        app.notices.replace(f"The GIF could not be saved: {error.strerror}.")


class Keepsake:
    def __init__(self, app: App, show: Show) -> None:
        self._app, self.replay = app, replay_of(show)
        self.playback = Playback(self.replay)
        self._path: Path | None = None
        self._kept = self._filmed = False

    def file(self) -> None:
        """Among the recent rounds."""
        try:
            self._path = replays.add_recent(self.replay)
        except OSError as error:
            self._app.notices.add(f"Could not save the replay: {error.strerror}.")

    def hints(self) -> list[Hint]:
        hints = [self._app.hint(NORTH, "Kept" if self._kept else "Keep replay")] * bool(self._path)
        return hints + [self._app.hint(WEST, "Save GIF")] * (not self._filmed)

    def press(self, press: Press) -> None:
        if press.button == WEST and not self._filmed:
            self._filmed = True
            save_gif(self._app, self.playback, self.playback.steps)
        elif press.button == NORTH and self._path and not self._kept:
            self._kept = keep(self._app, self._path)


def keep(app: App, path: Path) -> bool:
    try:
        replays.keep(path)
    except OSError as error:
        app.notices.add(f"Could not keep the replay: {error.strerror}.")
        return False
    app.mixer.play("pickup")
    return True
