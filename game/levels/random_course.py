"""A course stitched from chunks as the runners advance."""

from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property

from game.levels.course import Course
from game.levels.level import Level, Obstacle, Row, Tile, bare, mirrored_tile
from game.rules.dice import Dice
from game.rules.figures import Hazards, RaceFigures
from game.rules.hazards import roll_obstacle

HARDEST = 3
UNREPEATED_CHUNKS = 4


@dataclass(frozen=True)
class ChunkSet:
    """What random courses are made of."""

    mode: str
    ends: Level
    """A small whole map. The chunks go in just below its finish line."""
    chunks: tuple[Level, ...]
    """With tiles of the same size as the ends'."""
    name: str = "Random"
    about: str = "New ground every time, harder as you go."

    @property
    def scenery(self) -> str:
        return self.ends.scenery

    @cached_property
    def has_machines(self) -> bool:
        return any(level.has_machines for level in (self.ends, *self.chunks))

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        """One of each strength that is painted in the chunks."""
        painted = (tile.obstacle for chunk in self.chunks for row in chunk.rows for tile in row)
        return list({(one.damage, one.knockback): one for one in painted if one}.values())

    @cached_property
    def _mirror_images(self) -> dict[int, Tile]:
        return {}

    def mirrored(self, row: Row) -> Row:
        """Tiles painted alike are one object, so few ever have to be turned round."""
        images = self._mirror_images
        for tile in row:
            if id(tile) not in images:
                images[id(tile)] = mirrored_tile(tile)
        return tuple([images[id(tile)] for tile in reversed(row)])


class RandomCourse(Course):
    def __init__(self, parts: ChunkSet, race: RaceFigures, hazards: Hazards, dice: Dice) -> None:
        self._parts, self._race, self._hazards, self._dice = parts, race, hazards, dice
        self.columns, self.starts = parts.ends.columns, parts.ends.starts
        self.tile_size, self.scenery = parts.ends.tile_size, parts.scenery
        self.has_machines = parts.has_machines
        opening = parts.ends.rows[: parts.ends.finish_row]
        self._finish = len(opening) + race.random_rows
        self.finish_row = None if race.endless else self._finish
        self._closing = parts.ends.rows[parts.ends.finish_row :]
        self._floor = bare(opening[0])
        self._rows = dict(enumerate(opening))
        self._lowest, self._next = 0, len(opening)
        self._recent: deque[str] = deque(maxlen=UNREPEATED_CHUNKS)
        self._obstacles = parts.obstacles

    def row(self, number: int) -> Row:
        if self.finish_row is not None and number >= self._finish:
            past = number - self._finish
            return self._closing[past] if past < len(self._closing) else self._floor
        while number >= self._next:
            self._add_chunk()
        return self._rows.get(number, self._floor)

    def forget_below(self, number: int) -> None:
        while self._lowest < min(number, self._next):
            del self._rows[self._lowest]
            self._lowest += 1

    def _add_chunk(self) -> None:
        percent_run = min(100, 100 * self._next // self._finish)
        difficulty = 1 + (HARDEST * percent_run + self._dice.between(-50, 50)) // 100

        chunks = self._dice.shuffled(self._parts.chunks)
        fresh = [chunk for chunk in chunks if chunk.name not in self._recent]
        chunk = min(fresh or chunks, key=lambda one: abs((one.difficulty or 1) - difficulty))
        self._recent.append(chunk.name)
        flip = self._dice.chance(50)
        first, last = self._race.clutter
        clutter = first + (last - first) * percent_run // 100
        for row in chunk.rows:
            tiles = self._parts.mirrored(row) if flip else row
            self._rows[self._next] = tuple(self._refilled(tile, clutter) for tile in tiles)
            self._next += 1

    def _refilled(self, tile: Tile, clutter: int) -> Tile:
        if tile.stash and not tile.weapon and not self._dice.chance(self._race.stash_percent):
            tile = replace(tile, stash=False)
        if not (tile.obstacle or tile.maybe_obstacle):
            return tile
        obstacle = self._obstacle() if tile.obstacle or self._dice.chance(clutter) else None
        if obstacle and obstacle.art and tile.art and obstacle.art.layer < tile.art[0].layer:
            # It comes from a chunk with fewer layers, and this one's floor would hide it.
            obstacle = replace(obstacle, art=replace(obstacle.art, layer=tile.art[0].layer + 1))
        return replace(tile, obstacle=obstacle, maybe_obstacle=False)

    def _obstacle(self) -> Obstacle | None:
        effects = roll_obstacle(self._hazards, self._dice)
        fitting = [o for o in self._obstacles if (o.damage > 0, o.knockback > 0) == effects]
        return self._dice.pick(fitting or self._obstacles) if self._obstacles else None
