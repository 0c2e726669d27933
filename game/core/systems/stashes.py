"""Items on the ground: putting stashes there, and taking from them."""

from game.core.components import Stash
from game.core.events import Happening
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import Cell
from game.rules.weapons import Item


def add_stash(world: World, cell: Cell, *, refills: bool) -> bool:
    """Whether there was anything to put in it."""
    if stocked := bool(world.rules.stashes.kinds):
        world.stashes[world.spawn()] = Stash(cell, refills)
    return stocked


def pick_up(world: World, runner: Entity, cell: Cell) -> None:
    if runner in world.items or runner in world.unarmed:
        return
    if item := _take_loot(world, cell) or _open_stash(world, cell):
        world.items[runner] = item
        world.tell(Happening.PICKED_UP, runner, detail=item.weapon.name)


def scatter_stashes(world: World, percent: int, most: int) -> None:
    if world.tick % world.rules.timing.turn == 0:
        offer_stash(world, percent, most)


def offer_stash(world: World, percent: int, most: int) -> None:
    """In an arena a stash turns up now and then, on a tile that has nothing and nobody on it."""
    course, dice = world.course, world.dice
    if len(world.stashes) < most and dice.chance(percent):
        taken = {world.footing[runner].cell for runner in world.in_play}
        taken |= {stash.cell for stash in world.stashes.values()}
        cell = dice.below(course.columns), dice.below(course.arena_rows)
        if cell not in taken and add_stash(world, cell, refills=False):
            world.tell_at(Happening.STASH_APPEARED, cell)


def _take_loot(world: World, cell: Cell) -> Item | None:
    for entity, loot in world.loot.items():
        if loot.cell == cell:
            world.despawn(entity)
            return loot.item
    return None


def _open_stash(world: World, cell: Cell) -> Item | None:
    rules = world.rules
    for entity, stash in world.stashes.items():
        if stash.cell == cell and world.tick >= stash.full_at:
            stash.full_at = world.tick + rules.stashes.refill
            if not stash.refills:
                world.despawn(entity)
            # The kind comes first, so that a kind with more weapons is no commoner.
            kind = world.dice.pick(rules.stashes.kinds)
            return rules.new_item(world.dice.pick(rules.weapons_of(kind)))
    return None
