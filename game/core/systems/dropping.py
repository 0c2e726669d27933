"""Leaves a held item on the tile."""

from game.core.command import DROP
from game.core.components import Loot
from game.core.events import Happening
from game.core.world import World


def drop_items(world: World) -> None:
    for runner, intent in world.intents.items():
        if not intent.pressed & DROP:
            continue
        if runner not in world.items:
            world.tell(Happening.REFUSED, runner)
        else:
            wind_up = world.wind_ups.get(runner)
            if wind_up and wind_up.weapon:
                del world.wind_ups[runner]
            item = world.items.pop(runner)
            cell = world.footing[runner].cell
            # Items are taken on entry, so this one stays until its owner leaves and comes back.
            if not world.course.tile(cell).pit:
                world.loot[world.spawn()] = Loot(cell, item)
            world.tell(Happening.DROPPED, runner, detail=item.weapon.name)
