"""From a show to its replay, and back."""

from game.match.playback import Playback
from game.match.replay import Credit, Replay
from game.match.round import Round
from game.screens.app import App
from game.screens.rounds.show import Show
from game.view.cast import CAST, Identity, cast_runners

HIGHLIGHT_STEPS = 80
HIGHLIGHT_SPEED = 0.45
HIGHLIGHT_TAIL = 16
"""Ticks for which the picture lives on after the result."""
LATE_PARRY_STEPS, PARRY_LEAD_IN = 110, 30


def highlight_start(last_step: int, last_parry_step: int | None) -> int:
    """It goes back a little further for a parry, and for the shove that led to it."""
    usual = last_step - HIGHLIGHT_STEPS
    if last_parry_step is None or last_step - last_parry_step > LATE_PARRY_STEPS:
        return usual
    return min(usual, last_parry_step - PARRY_LEAD_IN)


def replay_of(show: Show) -> Replay:
    return Replay.of(show.game, [Credit(one.name, one.character.look) for one in show.identities])


def show_from(app: App, playback: Playback, step: int, *, quiet: bool = False) -> Show:
    return show_of(app, playback, playback.at(step), quiet=quiet)


def show_of(app: App, playback: Playback, game: Round, *, quiet: bool) -> Show:
    show = Show(app, game, identities_of(playback.replay), quiet=quiet)
    show.stops = lambda game: game.steps >= playback.steps
    return show


def identities_of(replay: Replay) -> list[Identity]:
    """A seat that the replay does not credit goes by the name of its usual runner."""
    usual = [Credit(one.name, one.name) for one in CAST]
    credits = [*replay.credits, *usual[len(replay.credits) :]][: len(replay.seats)]
    cast = cast_runners([credit.runner for credit in credits])
    return [Identity(credit.name, one) for credit, one in zip(credits, cast, strict=True)]
