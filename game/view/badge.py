"""Number, health and kind stand over each head, so that eyes need not leave the track."""

from functools import cache
from math import ceil

from pygame import Surface

from game.core.store import Entity
from game.core.world import World
from game.view.sprites import Animation, joined, sheet
from game.view.style import GOLD, GREEN, INK, RED, Colour
from game.view.text import rendered

LOW_HP = 3
BAR_LENGTH = 10
# From the top of the runner's head.
TAG = 0, -3
BAR = -6, -3
TEAM_LETTER = -14, -15
KIND_ICON = 11, -8


@cache
def seat_tag(trim: str, seat: Entity) -> Animation:
    """The player's number, in their runner's colour."""
    return sheet("interface")[f"tag_{trim}_{seat + 1}"]


def team_letter(world: World, runner: Entity) -> str:
    """Empty unless there are sides, and one of them has more than one runner."""
    sides = sorted(set(world.teams.values()))
    return "ABCD"[sides.index(world.teams[runner])] if 1 < len(sides) < len(world.teams) else ""


def badge(world: World, seat: Entity, trim: str, neighbours: int) -> Animation:
    """It narrows to its number when it would overlap those of others on the same tile."""
    health, item, team = world.health[seat], world.items.get(seat), team_letter(world, seat)
    filled = ceil(BAR_LENGTH * health.hp / health.most)
    bar = meter(filled, BAR_LENGTH, RED if health.hp <= LOW_HP else GREEN)
    parts = [seat_tag(trim, seat).at(*TAG), (bar, BAR)]
    most_neighbours = 0 if team else 1
    if neighbours <= most_neighbours:
        if team:
            parts.append((rendered(team, GOLD), TEAM_LETTER))
        if item:
            parts.append(sheet("items")[f"kind_{item.kind}"].at(*KIND_ICON))
    return joined(*parts)


@cache
def meter(filled: int, length: int, colour: Colour, height: int = 2) -> Surface:
    bar = Surface((length + 2, height + 2))
    bar.fill(INK)
    bar.fill(colour, (1, 1, filled, height))
    return bar
