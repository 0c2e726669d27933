"""Items on the ground: putting stashes there, and taking from them."""

from game.core.components import Stash
from game.core.events import Happening
from game.core.store import Entity
from game.core.world import World
from game.rules.grid import Cell
from game.rules.weapons import Item, Weapon


def add_stash(world: World, cell: Cell, *, refills: bool) -> bool:
    """Whether there was anything to put in it."""
    if stocked := bool(world.rules.stashes.kinds):
        world.stashes[world.spawn()] = Stash(cell, refills, weapon=_set_weapon(world, cell))
    return stocked


def stock_row(world: World, row: int) -> None:
    """With the stashes that are painted on it."""
    for column, tile in enumerate(world.course.row(row)):
        if tile.stash:
            add_stash(world, (column, row), refills=True)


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
    scattered = [stash for stash in world.stashes.values() if not stash.refills]
    if len(scattered) < most and dice.chance(percent):
        taken = {world.footing[runner].cell for runner in world.in_play}
        taken |= {stash.cell for stash in world.stashes.values()}
        cell = dice.below(course.columns), dice.below(course.arena_rows)
        is_free = cell not in taken and course.tile(cell).harmless
        if is_free and add_stash(world, cell, refills=False):
            world.tell_at(Happening.STASH_APPEARED, cell)


def _set_weapon(world: World, cell: Cell) -> Weapon | None:
    """A variant that the players chose, such as Magic only, overrules the map."""
    name, rules = world.course.tile(cell).weapon, world.rules
    for weapon in rules.weapons:
        if weapon.name == name and weapon.kind in rules.stashes.kinds:
            return weapon
    return None


def _take_loot(world: World, cell: Cell) -> Item | None:
    for entity, loot in world.loot.items():
        if loot.cell == cell:
            world.despawn(entity)
            return loot.item
    return None


def _open_stash(world: World, cell: Cell) -> Item | None:
    rules = world.rules
    # Runners pass a race's stash once each, but could live beside an arena's.
    refill = rules.stashes.refill if world.is_race else rules.machines.arena_refill
    for entity, stash in world.stashes.items():
        if stash.cell == cell and world.tick >= stash.full_at:
            stash.full_at = world.tick + refill
            if not stash.refills:
                world.despawn(entity)
            if stash.weapon:
                return rules.new_item(stash.weapon)
            # The kind comes first, so that a kind with more weapons is no commoner.
            kind = world.dice.pick(rules.stashes.kinds)
            return rules.new_item(world.dice.pick(rules.weapons_of(kind)))
    return None
