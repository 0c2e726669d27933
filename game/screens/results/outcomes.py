"""How a round ended for one runner: a pose, a picture and a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.match.round import Round
from game.rules.outcome import Cause, End
from game.scenery.library import scenery_around
from game.view.cast import Identity
from game.view.layout import GAP, Column
from game.view.narration import fate_in_brief
from game.view.scenery_icons import icon_of
from game.view.sprites import Animation, Blit, sheet
from game.view.style import PALE, WHITE
from game.view.text import LINE

PICTURE = 28
"""The size of a fate's picture, and of a portrait."""
THREAT = "fate"
"""The world's own picture, of its chaser or a cart."""


class Look(NamedTuple):
    pose: str
    picture: str
    when_pushed: str = ""
    """The words, if someone was to blame and that changes them."""


class Outcome(NamedTuple):
    pose: str
    picture: Animation
    words: str
    detail: str = ""
    culprit: int | None = None


_LOOKS = {
    Cause.CHASER: Look("squashed", THREAT, "Fed to {chaser}"),
    Cause.HUNTER: Look("dizzy", "skull"),
    Cause.CART: Look("squashed", THREAT, "Put under {chaser}"),
    Cause.EDGE: Look("fall", "river", "Shoved in {drop}"),
    Cause.WEAPON: Look("dizzy", "swords"),
    Cause.OBSTACLE: Look("dizzy", "spikes", "Sent into a hazard"),
    Cause.TRAP: Look("dizzy", "trap"),
    Cause.TIMED: Look("dizzy", "spikes", "Sent into a hazard"),
    Cause.FALL: Look("fall", "ledge", "Sent over the brink"),
    Cause.GHOST: Look("teeter", "ghost"),
    Cause.TURNED_BACK: Look("idle_up", "skull"),
}


def outcome_of(game: Round, seat: int) -> Outcome:
    assert game.result
    runner = game.result.runners[seat]
    if runner.cause:
        culprit = None if runner.culprit == seat else runner.culprit
        outcome = _going_out(game, runner.cause, culprit)
    else:
        picture, words = _survival(game, seat)
        outcome = Outcome("idle_down", _picture(picture), words, f"{runner.hp} HP left")
    return outcome._replace(pose="cheer") if seat in game.winners() else outcome


def _going_out(game: Round, cause: Cause, culprit: int | None) -> Outcome:
    look, scenery = _LOOKS[cause], scenery_around(game.setup.ground)
    picture = icon_of(scenery, THREAT) if look.picture == THREAT else _picture(look.picture)
    words = fate_in_brief(cause, scenery)
    if culprit is not None and look.when_pushed:
        words = look.when_pushed.format(chaser=scenery.chaser, drop=scenery.drop)
    detail = f"by {scenery.chaser}" if cause is Cause.CHASER else ""
    return Outcome(look.pose, picture, words, detail, culprit)


def _picture(name: str) -> Animation:
    return sheet("scoreboard")[f"fate_{name}"]


def _survival(game: Round, seat: int) -> tuple[str, str]:
    """A picture, and words."""
    assert game.result
    if game.result.end is End.DUEL and seat in game.world.health:
        return "swords", "Won the duel" if seat in game.winners() else "Lost the duel"
    if seat in game.chase.finished_at:
        return "flag", "Got away" if seat in game.winners() else "Pipped at the line"
    if game.chase.finished_at:
        return "heart", "Still running" if seat in game.winners() else "Left behind"
    return "heart", "Still standing"


def outcome_blits(outcome: Outcome, identities: Sequence[Identity], box: Rect) -> list[Blit]:
    """Whoever did it, what did it, and two short lines."""
    x, blits = box.x, []
    detail, colour = outcome.detail, PALE
    if outcome.culprit is not None:
        culprit = identities[outcome.culprit]
        blits.append(culprit.character.sprites["portrait"].at(x, box.centery - PICTURE // 2))
        detail, colour = f"by {culprit.name}", culprit.character.colour
        x += PICTURE
    blits.append(outcome.picture.at(x + PICTURE // 2, box.centery))
    x += PICTURE + GAP
    height = 2 * LINE if detail else LINE
    column = Column((x, box.centery - height // 2 - 1, box.right - x, height))
    blits.append(column.line(outcome.words, WHITE, "left"))
    if detail:
        blits.append(column.line(detail, colour, "left"))
    return blits
