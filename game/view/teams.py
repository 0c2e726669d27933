"""How each team looks: a name, a colour that no runner has, and an emblem."""

from dataclasses import dataclass

from game.core.store import Entity
from game.core.world import World
from game.view.sprites import Animation, sheet
from game.view.style import RED, WHITE, Colour


@dataclass(frozen=True, slots=True)
class TeamLook:
    name: str
    colour: Colour

    @property
    def emblem(self) -> Animation:
        """9 by 9, anchored in its middle."""
        return sheet("teams")[self.name.lower()]

    @property
    def large_emblem(self) -> Animation:
        """21 by 21, anchored in its middle."""
        return sheet("teams")[f"{self.name.lower()}_large"]


TEAMS = (TeamLook("Sun", RED), TeamLook("Moon", WHITE), TeamLook("Star", (207, 156, 104)))
"""Four runners make three sides at most, if one side is to be a team."""


def team_look(world: World, seat: Entity) -> TeamLook | None:
    """None unless there are sides, and one of them has more than one runner.

    A duel's world holds only the duellists, so ask the chase's world about a whole round.
    """
    sides = sorted(set(world.teams.values()))
    if 1 < len(sides) < len(world.teams):
        return TEAMS[sides.index(world.teams[seat])]
    return None
