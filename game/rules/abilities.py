"""Who may use Rush, Super Rush and Adrenaline, and how fast a runner then goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.rules.figures import Rules
from game.rules.grid import HALF_TILE, TILE


class Ability(StrEnum):
    RUSH = "rush"
    SUPER_RUSH = "super_rush"
    ADRENALINE = "adrenaline"


@dataclass(frozen=True, slots=True)
class Standing:
    """One runner's place in a race, in position units."""

    last: bool
    behind_leader: int
    ahead_of_chaser: int


def is_last(distance: int, everyone: Sequence[int]) -> bool:
    """Runners within half a tile look level, so they tie; someone must be further ahead."""
    rear = min(everyone)
    return distance < rear + HALF_TILE <= max(everyone)


def on_offer(rules: Rules, standing: Standing, hp: int, *, empty_handed: bool) -> list[Ability]:
    if not standing.last:
        return []
    figures, offers = rules.abilities, []
    if empty_handed and standing.behind_leader >= figures.rush_behind * TILE:
        offers.append(Ability.RUSH)
    if (
        hp > figures.super_rush_cost
        and standing.ahead_of_chaser <= figures.super_rush_within * TILE
    ):
        offers.append(Ability.SUPER_RUSH)
    if standing.ahead_of_chaser <= figures.adrenaline_within * TILE:
        offers.append(Ability.ADRENALINE)
    return offers


def moves_a_turn(rules: Rules, *, rushing: bool, super_rushing: bool, winded: bool) -> int:
    moves = rules.abilities.winded_moves if winded else rules.runner.moves
    if rushing:
        moves += rules.abilities.rush_extra_moves
    return moves * rules.abilities.super_rush_factor if super_rushing else moves
