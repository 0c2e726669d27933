"""What a bot makes of the track ahead: what draws it, and what it overlooks. Costs are in HP."""

from game.ai.mind import Mind
from game.ai.odds import stash_worth
from game.core.world import World
from game.levels.level import Tile
from game.rules.grid import HALF_TILE, TILE, Cell

STASH = -0.8
SLIPSTREAM = -0.35
BESIDE_RIVAL = -0.1
CROWDING = 0.45
"""Sharing a tile hides a runner, and lets one blow hit both."""
FRESH_ROWS = 20
"""Nobody's attention wanders at the very start."""
BESIDE_GAP = 0.5


class Reading:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._misread: dict[int, bool] = {}

    def misreads(self, row: int) -> bool:
        """It is settled when the row is first looked at."""
        mind = self._mind
        if row not in self._misread:
            self._misread[row] = mind.lapses(self._world) and row > FRESH_ROWS
            self._misread.pop(row - 4 * mind.skill.sight, None)
        return self._misread[row]

    def with_tastes(self, cost: float, tile: Tile) -> float:
        world, mind = self._world, self._mind
        if tile.stash and mind.seat not in world.items:
            cost += STASH * mind.personality.greed * stash_worth(world.rules, tile.weapon)
        if tile.gap:
            cost += BESIDE_GAP * mind.skill.wits / 100
        return cost

    def temptations(self, cell: Cell) -> dict[Cell, float]:
        """Costs that come from rivals and from dropped items."""
        world, mind = self._world, self._mind
        extras: dict[Cell, float] = {}
        seen = mind.recall(world.tick)
        # Two who always gave way would move together for ever.
        giving_way = 2 if mind.dice.chance(50) else 0
        company = BESIDE_RIVAL * mind.personality.company
        for x, y in seen.rivals:
            if abs(ahead := y - seen.own_y) > 2 * TILE:
                continue
            lane = (x + HALF_TILE) // TILE
            drafting = TILE // 4 < ahead <= world.rules.slipstream.reach * TILE
            for row in (cell[1] + 1, cell[1] + 2):
                if abs(ahead) <= TILE // 4:
                    extras[lane, row] = extras.get((lane, row), 0) + CROWDING * giving_way
                if drafting:
                    extras[lane, row] = (
                        extras.get((lane, row), 0) + SLIPSTREAM * mind.personality.drafting
                    )
                for beside in ((lane - 1, row), (lane + 1, row)):
                    extras[beside] = extras.get(beside, 0) + company
        if mind.seat not in world.items:
            extras |= dict.fromkeys(seen.items, STASH)
        return extras
