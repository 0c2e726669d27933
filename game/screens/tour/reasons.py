"""Why a round of the Tour was passed or was not, in plain words."""

from collections.abc import Sequence

from game.match.attempt import Attempt
from game.match.goals import Reading, still_in
from game.match.round import Round
from game.match.tour import Kind
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause
from game.scenery.library import scenery_around
from game.view.cast import Identity
from game.view.narration import fate_in_full


def how_it_was_passed(attempt: Attempt, game: Round) -> str:
    event = attempt.event
    if event.wins > 1:
        to_go = event.wins - attempt.wins
        return f"Win {to_go} more to take the series." if to_go else "The series is yours."
    if event.kind is Kind.SURVIVAL:
        return f"You lasted {game.world.tick // TICKS_PER_SECOND} seconds."
    if attempt.rivals and attempt.seats[0] in game.winners():
        return "You won."
    return f"{event.pass_words}: done."


def why_not(attempt: Attempt, game: Round, identities: Sequence[Identity]) -> str:
    unmet = [one for one in attempt.conditions(game) if not one.met]
    sentences = [_what_happened(attempt, game, identities), *map(_what_was_needed, unmet)]
    if not unmet:
        sentences.append("You must still be in at the end.")
    return " ".join(sentences).strip()


def _what_happened(attempt: Attempt, game: Round, identities: Sequence[Identity]) -> str:
    if not still_in(game, attempt.seats):
        fates = game.chase.fates
        last = max(attempt.seats, key=lambda seat: fates[seat].out_at)
        scenery, fate = scenery_around(game.setup.ground), fates[last]
        words = fate_in_full(fate.cause, last, fate.culprit, identities, scenery).rstrip(".")
        # Or it would seem that one touch of a hazard loses an event.
        return f"{words} with no HP to spare." if fate.cause is Cause.OBSTACLE else f"{words}."
    winners = game.winners() if game.result else []
    if winners and attempt.seats[0] not in winners:
        return f"{' and '.join(identities[seat].name for seat in winners)} won."
    return ""


def _what_was_needed(condition: Reading) -> str:
    words = f"You had to {condition.words[0].lower()}{condition.words[1:]}"
    return f"{words} ({condition.progress})." if condition.progress else f"{words}."
