"""Words for what happened."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.round import Round
from game.rules.outcome import Cause, End
from game.scenery.scenery import Scenery
from game.view.cast import Identity


class FateWords(NamedTuple):
    brief: str
    by_accident: str
    with_culprit: str


_FATES = {
    Cause.CHASER: FateWords(
        "{caught}",
        "{chaser} {caught} {victim}",
        "{culprit} fed {victim} to {chaser}",
    ),
    Cause.HUNTER: FateWords("Caught", "the Hunter got {victim}", "the Hunter got {victim}"),
    Cause.CART: FateWords(
        "Run over", "{chaser} ran {victim} over", "{culprit} put {victim} under {chaser}"
    ),
    Cause.EDGE: FateWords(
        "In {drop}", "{victim} fell in {drop}", "{culprit} shoved {victim} in {drop}"
    ),
    Cause.WEAPON: FateWords(
        "Struck down", "{victim} was struck down", "{culprit} struck {victim} down"
    ),
    Cause.OBSTACLE: FateWords(
        "Hit a hazard",
        "{victim} hit a hazard",
        "{culprit} sent {victim} into a hazard",
    ),
    Cause.TRAP: FateWords(
        "Trapped", "a trap caught {victim}", "{culprit} sprang a trap on {victim}"
    ),
    Cause.TIMED: FateWords(
        "Mistimed it", "{victim} mistimed a hazard", "{culprit} sent {victim} into a hazard"
    ),
    Cause.FALL: FateWords(
        "Fell too far", "{victim} fell too far", "{culprit} sent {victim} over the brink"
    ),
    Cause.GHOST: FateWords(
        "Haunted", "a ghost got {victim}", "{culprit} haunted {victim} to death"
    ),
    Cause.TURNED_BACK: FateWords("Turned back", "{victim} turned back", "{victim} turned back"),
}
_ENDINGS = {
    End.FINISH: "First to the finish",
    End.LAST_ALIVE: "The last one standing",
    End.DUEL: "A dead heat, settled by a duel",
    End.NONE: "Nobody got away",
}


def fate_in_brief(cause: Cause, scenery: Scenery) -> str:
    return _capitalised(_FATES[cause].brief.format(caught=scenery.caught, drop=scenery.drop))


def fate_in_full(
    cause: Cause, victim: int, culprit: int | None, identities: Sequence[Identity], scenery: Scenery
) -> str:
    words = _FATES[cause].by_accident if culprit is None else _FATES[cause].with_culprit
    # A player's name is left as they wrote it.
    chaser = _capitalised(scenery.chaser) if words.startswith("{chaser}") else scenery.chaser
    return _capitalised(words).format(
        victim=identities[victim].name,
        culprit=identities[culprit or 0].name,
        chaser=chaser,
        caught=scenery.caught,
        drop=scenery.drop,
    )


def _capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves "the Bursar" his capital."""
    return text[:1].upper() + text[1:]


def ending_in_words(game: Round) -> str:
    assert game.result
    world = game.world
    if game.result.end is End.FINISH and len(world.finished_at) > 1:
        hps = [world.health[seat].hp for seat in world.finished_at]
        settler = "health" if hps.count(max(hps)) == 1 else "who was armed"
        return f"A dead heat, settled by {settler}"
    if game.result.end is End.NONE and world.in_play:
        return "Time ran out"
    return _ENDINGS[game.result.end]
