"""The rows in a bot's sight as it believes them to be, and what each tile is worth in HP."""

from typing import NamedTuple

from game.ai.guide import Guide
from game.ai.mind import Mind, Threat
from game.ai.odds import is_worth_pressing
from game.ai.reading import Reading
from game.core.components import Strike
from game.core.queries import cell_of
from game.core.targeting import FATAL, tile_harm
from game.core.world import World
from game.levels.course import FixedCourse
from game.levels.level import Tile
from game.rules.grid import Cell

BARE_FLOOR = Tile()
PIT_OVERLOOKED = 12
"""The percent of misread rows in which even a pit goes unseen. A wall never does."""
OUT = 3 * FATAL
PLENTY_OF_HP = 6
"""With less, each is worth more."""
ROWS_REMEMBERED = 20
SWITCH = -5.0
BESIDE_PIT = 0.15
WHIM = 40
"""Equal ways are told apart by a random number of thousandths a tile, up to this."""


class Spot(NamedTuple):
    tile: Tile
    cost: float
    """Of arriving there, apart from the time lost and whatever depends on the time."""


class Outlook:
    def __init__(self, mind: Mind, world: World, reading: Reading) -> None:
        self.mind, self.world, self._reading = mind, world, reading
        self.rows: dict[int, list[Spot]] = {}
        self.strikes: list[Strike] = []
        self.hp_price = 1.0
        self._believed: dict[int, list[Spot]] = {}
        self._threat: Threat | None = None
        self._memory: Guide | None = None

    def notice(self, threat: Threat | None) -> bool:
        """Whether there is something new to dodge."""
        seen_by = self.world.tick - self.mind.skill.reaction
        strikes = [one for one in self.world.strikes.values() if one.announced_at <= seen_by]
        is_new = any(strike not in self.strikes for strike in strikes)
        self.strikes, self._threat = strikes, threat or self._threat
        return is_new or threat is not None

    def refreshed(self) -> "Outlook":
        world, mind = self.world, self.mind
        cell = cell_of(world, mind.seat)
        self.hp_price = max(1, PLENTY_OF_HP / max(1, world.health[mind.seat].hp))
        extras = self._reading.temptations(cell)
        if threat := self._threat:
            for across, along in threat.offsets:
                if not along:
                    ahead = cell[0] + across, cell[1] + 1
                    extras[ahead] = extras.get(ahead, 0) + threat.weapon.effects.damage
        self._threat = None
        self._recall_from(cell[1])
        in_sight = range(cell[1], cell[1] + mind.skill.sight + 1)
        self._believed = {row: self._believed.get(row) or self._read(row) for row in in_sight}
        self.rows = {
            row: [
                Spot(tile, whim + extras.get((lane, row), 0) + self._cost((lane, row), tile))
                for lane, (tile, whim) in enumerate(self._believed[row])
            ]
            for row in in_sight
        }
        return self

    def ticks_lost_beyond(self, cell: Cell) -> float:
        """By going on from there, as far as it remembers."""
        return self._memory.ticks_lost(cell) if self._memory else 0

    def _recall_from(self, row: int) -> None:
        """With racecraft it knows a map as a regular does. Nobody knows a random course."""
        world, memory = self.world, self._memory
        if not (self.mind.skill.racecraft and isinstance(world.course, FixedCourse)):
            return
        if not memory or row + ROWS_REMEMBERED > memory.rows.stop:
            rows = range(row, row + ROWS_REMEMBERED * 3 // 2)
            self._memory = Guide(world, rows, world.plain_pace)

    def _read(self, row: int) -> list[Spot]:
        """Once, so that it keeps to its mistakes and its whims."""
        dice, tiles = self.mind.dice, self.world.course.row(row)
        if self._reading.misreads(row):
            sees_pits = not dice.chance(PIT_OVERLOOKED)
            tiles = tuple(
                tile if tile.wall or tile.gate or (tile.pit and sees_pits) else BARE_FLOOR
                for tile in tiles
            )
        spots = []
        for lane, tile in enumerate(tiles):
            cost = dice.below(WHIM) / 1000
            if any(beside.pit for beside in tiles[max(0, lane - 1) : lane + 2]):
                cost += BESIDE_PIT * self.mind.skill.wits / 100
            spots.append(Spot(tile, cost))
        return spots

    def _cost(self, cell: Cell, tile: Tile) -> float:
        cost = self._reading.with_tastes(0, tile)
        if tile.pit and not tile.pad:
            return OUT
        if tile.trap:
            # There may be time to dodge what it springs.
            cost += self.hp_price * tile.trap.damage / 2
        elif not (tile.obstacle or tile.timed):
            cost += tile_harm(tile)
        if tile.switch and is_worth_pressing(self.world, cell):
            cost += SWITCH
        return cost
