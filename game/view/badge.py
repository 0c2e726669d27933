"""Number, health and kind stand over each head, so that eyes need not leave the track."""

from functools import cache

from pygame import Surface

from game.core.store import Entity
from game.core.world import World
from game.view.sprites import Animation, joined, sheet
from game.view.style import GOLD, GREEN, INK, RED, Colour
from game.view.text import rendered

LOW_HP = 3
BAR = 10


def team_letter(world: World, runner: Entity) -> str:
    """Empty unless there are sides, and one of them has more than one runner."""
    sides = sorted(set(world.teams.values()))
    return "ABCD"[sides.index(world.teams[runner])] if 1 < len(sides) < len(world.teams) else ""


def badge(world: World, seat: Entity, trim: str, company: int) -> Animation:
    """It narrows to its number when it would overlap those of others on the same tile."""
    health, item, team = world.health[seat], world.items.get(seat), team_letter(world, seat)
    bar = meter(-(-BAR * health.hp // health.most), BAR, RED if health.hp <= LOW_HP else GREEN)
    parts = [sheet("interface")[f"tag_{trim}_{seat + 1}"].at(0, -3), (bar, (-6, -3))]
    if company + bool(team) < 2:
        if team:
            parts.append((rendered(team, GOLD), (-14, -15)))
        if item:
            parts.append(sheet("items")[f"kind_{item.kind}"].at(11, -8))
    return joined(*parts)


@cache
def meter(filled: int, length: int, colour: Colour, height: int = 2) -> Surface:
    bar = Surface((length + 2, height + 2))
    bar.fill(INK)
    bar.fill(colour, (1, 1, filled, height))
    return bar
