"""From a show to its replay, and back."""

from game.match.playback import Playback
from game.match.replay import Credit, Replay
from game.screens.app import App
from game.screens.rounds.show import Show
from game.view.cast import CAST, Identity, character_named

HIGHLIGHT_STEPS = 80
HIGHLIGHT_SPEED = 0.45
HIGHLIGHT_TAIL = 16
"""Ticks for which the picture lives on after the result."""


def replay_of(show: Show) -> Replay:
    return Replay.of(show.game, [Credit(one.name, one.character.name) for one in show.identities])


def show_from(app: App, playback: Playback, step: int, *, quiet: bool = False) -> Show:
    credits = playback.replay.credits
    identities = [Identity(one.name, character_named(one.runner)) for one in credits]
    identities += [Identity(one.name, one) for one in CAST[len(credits) :]]
    show = Show(app, playback.at(step), identities[: len(playback.replay.seats)], quiet=quiet)
    show.stops = lambda game: game.steps >= playback.steps
    return show
