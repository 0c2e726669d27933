"""What a rival may truthfully talk about, before a round of the Tour and after it."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from game.match.attempt import Attempt
from game.match.round import Round
from game.match.tour import Kind
from game.rules.grid import TICKS_PER_SECOND, TILE
from game.rules.outcome import Cause

LOSSES_FOR_A_HINT = 2
EARLY = 10 * TICKS_PER_SECOND
CLOSE = TILE
FLATTENED = (Cause.CHASER, Cause.CART)
FELL = (Cause.EDGE, Cause.FALL)


class Topic(StrEnum):
    """The rival is "I" and "me", and the players are "you"."""

    GREETING = auto()
    SHOWDOWN = auto()
    DECIDER = auto()
    REMATCH = auto()
    PAIR = auto()
    HINT = auto()
    FAREWELL = auto()

    CONCEDED = auto()
    YOU_STRUCK_ME_OUT = auto()
    YOU_PUT_ME_OUT = auto()
    YOU_WON_NARROWLY = auto()
    YOU_WON_UNHURT = auto()
    YOU_PARRIED_ME = auto()
    I_WAS_FLATTENED = auto()
    I_FELL = auto()
    PAIR_PASSED = auto()
    YOU_PASSED = auto()

    I_STRUCK_YOU_OUT = auto()
    I_PUT_YOU_OUT = auto()
    I_WON_NARROWLY = auto()
    YOU_LEFT_EARLY = auto()
    I_PARRIED_YOU = auto()
    YOU_WERE_FLATTENED = auto()
    YOU_FELL = auto()
    PAIR_FAILED = auto()
    I_WON = auto()
    YOU_FAILED = auto()


def topics_before(attempt: Attempt, losses: int) -> list[Topic]:
    """The most fitting comes first. `losses` are the players' earlier tries that failed."""
    event = attempt.event
    holds = {
        Topic.DECIDER: 0 < attempt.wins == attempt.losses == event.wins - 1,
        Topic.HINT: losses + attempt.losses >= LOSSES_FOR_A_HINT,
        Topic.REMATCH: losses > 0,
        Topic.SHOWDOWN: event.kind is Kind.SHOWDOWN,
        Topic.PAIR: len(attempt.seats) > 1,
        Topic.GREETING: True,
    }
    return [topic for topic in holds if holds[topic]]


def topics_after(attempt: Attempt, game: Round, losses: int) -> list[Topic]:
    """The same, for the round that the attempt has just judged. Its first rival speaks."""
    me = len(attempt.seats) + attempt.entries.index(attempt.rivals[0])
    if attempt.rounds[-1].passed:
        holds = _when_passed(game, attempt.seats, me)
        has_conceded = attempt.passed and attempt.event.kind is Kind.SHOWDOWN
        holds = {Topic.CONCEDED: has_conceded} | holds
    else:
        holds = _when_failed(game, attempt.seats, me)
        holds = {Topic.HINT: losses + attempt.losses >= LOSSES_FOR_A_HINT} | holds
    return [topic for topic in holds if holds[topic]]


def _when_passed(game: Round, you: range, me: int) -> dict[Topic, bool]:
    runners, health = game.standing().runners, game.chase.health
    mine, you_won = runners[me], you[0] in game.winners()
    was_duel = game.world is not game.chase
    is_unhurt = not was_duel and all(
        runners[seat].hp == health[seat].most and not runners[seat].cause for seat in you
    )
    return {
        Topic.YOU_STRUCK_ME_OUT: mine.culprit in you and mine.cause is Cause.WEAPON,
        Topic.YOU_PUT_ME_OUT: mine.culprit in you,
        Topic.YOU_WON_NARROWLY: you_won and _was_close(game, you, me),
        Topic.YOU_WON_UNHURT: you_won and is_unhurt,
        Topic.YOU_PARRIED_ME: _must_have_parried(game, you, [me]),
        Topic.I_WAS_FLATTENED: mine.cause in FLATTENED,
        Topic.I_FELL: mine.cause in FELL,
        Topic.PAIR_PASSED: len(you) > 1,
        Topic.YOU_PASSED: True,
    }


def _when_failed(game: Round, you: range, me: int) -> dict[Topic, bool]:
    yours, i_won = game.standing().runners[: len(you)], me in game.winners()
    my_victims = [one for one in yours if one.culprit == me]
    return {
        Topic.I_STRUCK_YOU_OUT: any(one.cause is Cause.WEAPON for one in my_victims),
        Topic.I_PUT_YOU_OUT: bool(my_victims),
        Topic.I_WON_NARROWLY: i_won and _was_close(game, you, me),
        Topic.YOU_LEFT_EARLY: all(one.out_tick and one.out_tick < EARLY for one in yours),
        Topic.I_PARRIED_YOU: _must_have_parried(game, [me], you),
        Topic.YOU_WERE_FLATTENED: all(one.cause in FLATTENED for one in yours),
        Topic.YOU_FELL: all(one.cause in FELL for one in yours),
        Topic.PAIR_FAILED: len(you) > 1,
        Topic.I_WON: i_won,
        Topic.YOU_FAILED: True,
    }


def _was_close(game: Round, you: range, me: int) -> bool:
    """One of the two crossed the line, with the other at their heels."""
    world = game.chase
    return any(
        abs(world.bodies[seat].y - world.bodies[me].y) <= CLOSE
        and not world.fates.keys() & {seat, me}
        and world.finished_at.keys() & {seat, me}
        for seat in you
    )


def _must_have_parried(game: Round, parriers: Collection[int], shovers: Collection[int]) -> bool:
    """Deeds do not say whose shove a parry met, but here the others' cannot account for all."""

    def count(deed: str, seats: Iterable[int]) -> int:
        return sum(game.deeds[seat][deed] for seat in seats)

    others = [seat for seat in range(len(game.deeds)) if seat not in shovers]
    return count("parries", parriers) > count("parried", others)
