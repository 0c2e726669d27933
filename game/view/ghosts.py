"""Draws the markers of players who are out."""

from collections.abc import Mapping

from game.core.world import World
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import sheet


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
        # Each ghost keeps to its own corner of the tile, clear of whoever stands there.
        x, y = x + (17 if seat % 2 else -17), y + (4 if seat >= 2 else -4)
        trim = runner_sprites[seat].identity.character.trim
        state = "ghost" if world.tick >= ghost.ready_at else "ghost_faint"
        layers.labels.append(interface[f"{state}_{trim}"].at(x, y, age))
        layers.labels.append(interface[f"tag_{trim}_{seat + 1}"].at(x, y - 9))
