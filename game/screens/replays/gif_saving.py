"""Saves a few moments of a replay as a GIF, a frame at a time behind the game."""

from collections.abc import Iterator

from pygame import Surface

from game.match.playback import Playback
from game.screens.app import App
from game.screens.replays.replay_show import (
    HIGHLIGHT_SPEED,
    HIGHLIGHT_STEPS,
    HIGHLIGHT_TAIL,
    show_from,
)
from game.storage import replays
from game.storage.files import home, write_new
from game.view.gif import MILLISECONDS, GifWriter
from game.view.style import SIZE


def save_gif(app: App, playback: Playback, last_step: int) -> None:
    """Of the moments up to that step, in slow motion."""
    app.notices.add("Making a GIF…")
    app.jobs.append(_gif_job(app, playback, last_step))


def _gif_job(app: App, playback: Playback, last_step: int) -> Iterator[None]:
    yield from playback.approach(last_step)
    show = show_from(app, playback, last_step - HIGHLIGHT_STEPS, quiet=True)
    writer = GifWriter()
    picture = Surface(SIZE)
    seconds = MILLISECONDS / 1000
    try:
        while show.scene.age < HIGHLIGHT_STEPS + HIGHLIGHT_TAIL and not writer.encoded.done():
            if writer.hungry:
                show.advance(seconds, lambda: playback.commands(show.game), speed=HIGHLIGHT_SPEED)
                show.draw(picture)
                writer.add(picture)
            yield
    finally:
        writer.finish()
    while not writer.encoded.done():
        yield
    path = replays.dated_name(home() / "gifs", show.game.mode.name, ".gif")
    data = writer.encoded.result()
    app.backlog.write("the GIF", lambda: app.notices.replace(f"Saved {write_new(path, data)}"))
