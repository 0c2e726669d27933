"""Draws what lies on the ground, and the finish gate."""

from game.core.world import World
from game.match.stand_ins import weapon_shown
from game.rules.weapons import Item
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation, sheet
from game.view.style import HEIGHT, MIDDLE
from game.view.tile_marks import tile_mark
from game.view.tints import haloed
from game.view.track_pictures import across_track

BOB = (0, 0, -1, -2, -2, -1)
BOB_TICKS = 6
# In pixels from the middle of a tile.
CHEST_DOWN, SHADOW_DOWN, LOOT_UP = 6, 5, 3
SET_WEAPON_UP = 17
GATE_REACH = 36
"""Pixels that the finish gate hangs below its line."""


def item_icon(item: Item) -> Animation:
    return sheet("items")[_picture_name(item)]


def held_item(item: Item) -> Animation:
    return sheet("items")[f"{_picture_name(item)}_held"]


def _picture_name(item: Item) -> str:
    return f"guard_{item.kind}" if item.guard else weapon_shown(item.weapon)


def draw_things(
    layers: Layers, world: World, camera: Camera, scenery: SceneryPictures, age: int
) -> None:
    bob = BOB[age // BOB_TICKS % len(BOB)]
    for strike in world.strikes.values():
        danger = tile_mark("danger", camera.tile_size)
        layers.ground.append(danger.at(*camera.cell(strike.cell), age))
    for stash in world.stashes.values():
        x, y = camera.cell(stash.cell)
        if -CHEST_DOWN < y < HEIGHT:
            chest = sheet("items")["chest" if world.tick >= stash.full_at else "chest_open"]
            layers.ground.append(chest.at(x, y + CHEST_DOWN, age))
            if stash.weapon and world.tick >= stash.full_at:
                icon = sheet("items")[weapon_shown(stash.weapon)]
                layers.ground.append(
                    (haloed(icon.frames[0]), icon.at(x, y - SET_WEAPON_UP + bob)[1])
                )
    for loot in world.loot.values():
        x, y = camera.cell(loot.cell)
        shadow = sheet("effects")["shadow"]
        layers.ground += (
            shadow.at(x, y + SHADOW_DOWN),
            item_icon(loot.item).at(x, y - LOOT_UP + bob),
        )
    if world.is_race and world.course.finish_row is not None:
        _, y = camera.cell((0, world.course.finish_row))
        if y > -GATE_REACH:
            gate = across_track(scenery, "finish_gate", camera.track_width)
            layers.standing[y].append(gate.at(MIDDLE + camera.shake[0], y, age))
