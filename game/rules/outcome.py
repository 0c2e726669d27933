"""Who wins a round."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.rules.combat import BLOCKED, multiplier_against
from game.rules.weapons import Item

MOST_RUNNERS = 4


class Cause(StrEnum):
    """Why a runner was hurt, or is out."""

    CHASER = "chaser"
    HUNTER = "hunter"
    CART = "cart"
    EDGE = "edge"
    WEAPON = "weapon"
    OBSTACLE = "obstacle"
    TRAP = "trap"
    TIMED = "timed"
    FALL = "fall"
    """Onto lower ground, or into a pit."""
    GHOST = "ghost"
    TURNED_BACK = "turned_back"


class End(StrEnum):
    FINISH = "finish"
    LAST_ALIVE = "last_alive"
    DUEL = "duel"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: int | None
    end: End


@dataclass(frozen=True, slots=True)
class Tie:
    """These seats must duel: with what they hold, or after each picks a weapon."""

    seats: tuple[int, ...]
    pick_weapons: bool


@dataclass(frozen=True, slots=True)
class Finisher:
    seat: int
    hp: int
    item: Item | None
    team: int


NO_WINNER = Verdict(None, End.NONE)


def settle_finish(finishers: Sequence[Finisher]) -> Verdict | Tie:
    """Decide between runners who crossed the line together, given in the order that they did."""
    most_hp = max(finisher.hp for finisher in finishers)
    tied = [finisher for finisher in finishers if finisher.hp == most_hp]
    if len({finisher.team for finisher in tied}) == 1:
        return Verdict(tied[0].seat, End.FINISH)
    armed = [(one, one.item.kind) for one in tied if one.item and not one.item.guard]
    if len(armed) == 1:
        [(bearer, kind)] = armed
        rivals = (one for one in tied if one.team != bearer.team)
        if all(multiplier_against(kind, rival.item) != BLOCKED for rival in rivals):
            return Verdict(bearer.seat, End.FINISH)
    return Tie(tuple(sorted(one.seat for one in tied)), pick_weapons=len(armed) < len(tied))
