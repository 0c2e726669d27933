"""The ghost of a player who is out. It rises from the body and glides to where it is steered."""

from game.core.store import Entity
from game.core.world import World
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.view.badge import meter, seat_tag
from game.view.camera import Camera
from game.view.cast import Identity
from game.view.layers import Layers
from game.view.sprites import sheet
from game.view.style import Point
from game.view.tile_marks import tile_mark
from game.view.tints import coloured

APPEARS_AT, RISEN_AT = 18, 44
"""Ticks after going out. It waits a moment, so that the exit is seen first."""
FALL_WAIT = 20
"""More of them, or it would hide the runner who dwindles into a pit."""
SLOW_GLIDE, QUICK_GLIDE = 0.09, 0.45
"""The share of the way left that it covers in a tick: while it rises, and from then on."""
SIDES = (-0.3, 0.3, -0.1, 0.1)
"""By seat, in tiles. Each keeps to its own part of a tile, so that two can share one."""
# In pixels from the middle of its tile.
HEM_DOWN, TAG_UP, METER_DOWN = 12, 14, 13
METER_LENGTH = 16


class GhostSprite:
    def __init__(self, world: World, seat: Entity, identity: Identity) -> None:
        self._world, self._seat, self._character = world, seat, identity.character
        self._tag = seat_tag(identity.character.trim, identity.shown_seat(seat))
        self._ghost = world.ghosts[seat]
        self._chaser = next(iter(world.chasers), None)
        body = world.bodies[seat]
        front = 0 if self._chaser is None else world.bodies[self._chaser].y
        self._column, self._row = body.x / TILE, max(0, body.y - front) / TILE
        """As in its marker, a race's rows count from the chaser."""
        self._age = -FALL_WAIT if world.fates[seat].cause is Cause.FALL else 0
        self._rested_from = world.tick
        """When it was last ready to strike."""

    def tick(self) -> None:
        self._age += 1
        marker = self._ghost.marker
        if marker and self._age >= APPEARS_AT:
            share = SLOW_GLIDE if self._age < RISEN_AT else QUICK_GLIDE
            self._column += (marker[0] - self._column) * share
            self._row += (marker[1] - self._row) * share
        if self._world.tick >= self._ghost.ready_at:
            self._rested_from = self._world.tick

    def point(self, camera: Camera) -> Point:
        return self._on_screen(camera, self._column + SIDES[self._seat], self._row)

    def draw(self, layers: Layers, camera: Camera, age: int) -> None:
        now, ghost, character = self._world.tick, self._ghost, self._character
        if ghost.marker is None or self._age < APPEARS_AT or self._world.outcome:
            return
        x, y = self.point(camera)
        image, corner = tile_mark("aim", camera.tile_size).at(
            *self._on_screen(camera, *ghost.marker)
        )
        layers.effects.append((coloured(image, character.colour), corner))
        state = "ghost" if now >= ghost.ready_at else "ghost_resting"
        sheeted = sheet("marks")[f"{state}_{character.trim}"]
        # Lastday's Computer and wardens have pictures of their own, which may be taller.
        own = character.sprites.get(state, sheeted)
        taller = own.anchor[1] - sheeted.anchor[1]
        layers.labels.append(own.at(x, y + HEM_DOWN, age))
        layers.labels.append(self._tag.at(x, y - TAG_UP - taller))
        if now < ghost.ready_at:
            filled = (
                METER_LENGTH * (now - self._rested_from) // (ghost.ready_at - self._rested_from)
            )
            bar = meter(filled, METER_LENGTH, character.colour)
            layers.labels.append((bar, (x - bar.width // 2, y + METER_DOWN)))

    def _on_screen(self, camera: Camera, column: float, row: float) -> Point:
        x, y = camera.point(column * TILE, row * TILE)
        if self._chaser is not None:
            y = camera.entity(self._chaser)[1] - round(row * camera.tile_height)
        return x, y
