"""Builds the world that a round starts in."""

from game.core.components import Fate, Ghost, Order, Turn
from game.core.systems.stashes import stock_row
from game.core.turns import begin_turn
from game.core.world import World
from game.match.setup import HUMAN, IDLE, Setup
from game.modes.map_rules import rules_on
from game.modes.mode import Mode
from game.rules.dice import Dice
from game.rules.outcome import Cause


def first_world(setup: Setup, mode: Mode, dice: Dice) -> World:
    rules = rules_on(setup.ground, setup.rules)
    world = World(rules, mode.course(setup.ground, rules, dice.fork()), mode.movement, dice)
    starts = dice.shuffled(world.course.starts)
    weapons = {weapon.name: weapon for weapon in rules.weapons}
    for number, seat in enumerate(setup.seats):
        hp, team = max(1, rules.runner.hp + seat.handicap), number // rules.runner.team_size
        team = team if seat.team is None else seat.team
        world.add_runner(number, starts[number], hp=hp, team=team, truce=rules.timing.truce)
        if seat.weapon:
            world.items[number] = rules.new_item(weapons[seat.weapon])
        if rules.orders.turn_based:
            world.orders[number] = Order(awaited=seat.player != IDLE)
        if seat.ghost or (seat.player == HUMAN and rules.ghosts.haunt):
            world.ghosts[number] = Ghost()
        if seat.ghost:
            world.fates[number] = Fate(0, Cause.GHOST, None, began_as_ghost=True)
            world.retire(number)
    for row in range(world.course.arena_rows):
        stock_row(world, row)
    if rules.orders.turn_based:
        world.turn = Turn()
        begin_turn(world, world.turn)
    return world
