"""Draws the Hunter, its kill line, the marks on its Targets, and its card."""

from pygame import Rect

from game.core.components import Hunter
from game.core.store import Entity
from game.core.systems.hunting import quarry_of
from game.core.world import World
from game.view.badge import meter
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.panels import panel
from game.view.runner_sprite import FEET, FLASH, HEAD
from game.view.sprites import Animation, Blit, sheet, whitened
from game.view.style import GOLD, MIDDLE, PALE, RED, WHITE
from game.view.text import LINE, label

DISGUISES = ("Unmarked", "Torn", "Half bare", "Stripped")
BEHIND_LINE = 57
"""Pixels from its kill line down to its feet."""
TALL = 76
CARD = Rect(4, 240, 136, 56)
BAR = (70, 6)


def stage_of(wear: int) -> int:
    return min(wear, len(DISGUISES) - 1)


def hunter_pin() -> Animation:
    return sheet("hunted")["pin"]


def draw_hunters(layers: Layers, world: World, camera: Camera, age: int, *, flashes: bool) -> None:
    sprites, effects = sheet("hunted"), sheet("effects")
    for entity, hunter in world.hunters.items():
        x, y = camera.entity(entity)
        if entity in world.chasers:
            layers.ground.append(sprites["kill_line"].at(MIDDLE + camera.shake[0], y, age))
        y += BEHIND_LINE if entity in world.chasers else FEET
        image, corner = sprites[_pose(world, entity, hunter)].at(x, y, age)
        flashing = flashes and world.tick < hunter.hit_at + FLASH and not world.outcome
        layers.ground += (effects["shadow"].at(x + aside, y - 1) for aside in (-6, 6))
        layers.standing.append((y, [(whitened(image) if flashing else image, corner)]))
        if world.outcome:
            continue
        if world.tick < hunter.staggered_until:
            layers.above.append(effects["stars"].at(x, y - TALL + 4, age))
        for target in quarry_of(world, hunter):
            across, down = camera.entity(target)
            layers.labels.append(sprites["sign_target"].at(across - 12, down + FEET - HEAD - 9))


def hunter_card(world: World, hunter: Hunter) -> list[Blit]:
    stage, figures = stage_of(hunter.wear), hunter.figures
    words = Rect(CARD.x + 56, CARD.y + 6, BAR[0] + 6, LINE)
    if world.is_race:
        status = "Staggered!" * (world.tick < hunter.staggered_until)
    else:
        status = "Strike now!" * (hunter.is_open(world.tick) and hunter.hp > 0)
    blits = [
        panel(CARD),
        sheet("hunted")[f"portrait_{stage}"].at(CARD.x + 6, CARD.y + 6),
        label("The Hunter", words, WHITE, "left"),
        label(status or DISGUISES[stage], words.move(0, 15), GOLD if status else PALE, "left"),
    ]
    if not world.is_race:
        filled = -(-BAR[0] * hunter.hp // (figures.stages * figures.damage_a_stage))
        blits.append((meter(filled, BAR[0], RED, BAR[1]), (words.x, words.y + 33)))
    return blits


def _pose(world: World, entity: Entity, hunter: Hunter) -> str:
    if entity in world.chasers:
        still = world.outcome or world.tick == world.began_at
        name = "wait" if still else "reel" if world.tick < hunter.staggered_until else "run"
    elif not hunter.hp:
        return "wreck"
    elif world.tick < hunter.rested_at:
        name = "vent" if hunter.is_open(world.tick) else "aim"
    else:
        name = "walk" if hunter.heading_for and not world.outcome else "stand"
    return f"{name}_{stage_of(hunter.wear)}"
