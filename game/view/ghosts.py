"""Draws the markers of players who are out."""

from collections.abc import Mapping

from game.core.world import World
from game.view.badge import seat_tag
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import sheet

CORNERS = ((-17, -4), (17, -4), (-17, 4), (17, 4))
"""Each seat's ghost keeps to its own corner of the tile, clear of whoever stands there."""
TAG_UP = 9


def draw_ghosts(
    layers: Layers,
    world: World,
    camera: Camera,
    runner_sprites: Mapping[int, RunnerSprite],
    age: int,
) -> None:
    interface = sheet("interface")
    for seat, ghost in world.ghosts.items():
        if ghost.marker is None or world.outcome:
            continue
        x, y = camera.cell(ghost.marker)
        for chaser in world.chasers:
            y = camera.entity(chaser)[1] - ghost.marker[1] * camera.tile_height
        across, down = CORNERS[seat]
        x, y = x + across, y + down
        trim = runner_sprites[seat].identity.character.trim
        state = "ghost" if world.tick >= ghost.ready_at else "ghost_faint"
        layers.labels.append(interface[f"{state}_{trim}"].at(x, y, age))
        layers.labels.append(seat_tag(trim, seat).at(x, y - TAG_UP))
