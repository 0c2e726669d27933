"""Starts what the face buttons ask for: a shove, an attack, a guard or an ability."""

from game.core.command import (
    ABILITY,
    ATTACK,
    CONVERT,
    DIRECTIONS,
    NOTHING,
    SHOVE,
    direction_of,
)
from game.core.components import NEVER, Intent, WindUp
from game.core.events import Happening
from game.core.queries import abilities_on_offer, is_helpless, weapon_of
from game.core.store import Entity
from game.core.systems.hopping import take_back_hop
from game.core.targeting import attack_options, choose, shove_options
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.grid import HERE, heading
from game.rules.weapons import Weapon


def start_actions(world: World) -> None:
    for runner, intent in world.intents.items():
        if wind_up := world.wind_ups.get(runner):
            if intent.pressed & DIRECTIONS and wind_up.elapsed <= world.rules.timing.chord:
                _aim(world, runner, wind_up)
        elif intent.button and not is_helpless(world, runner) and _act(world, runner, intent):
            intent.button = NOTHING
        if intent.button and _is_early_blow(world, runner, intent):
            _keep_stick_for_aiming(world, runner)
        if intent.button and world.tick >= intent.button_until:
            intent.button = NOTHING
            world.tell(Happening.REFUSED, runner)


def _act(world: World, runner: Entity, intent: Intent) -> bool:
    """Whether the press could be carried out."""
    stamina, weapon = world.stamina[runner], weapon_of(world, runner)
    ready = world.tick >= stamina.action_at
    offers = abilities_on_offer(world, runner)
    figures, turn = world.rules.abilities, world.rules.timing.turn

    if intent.button & ABILITY and Ability.SUPER_RUSH in offers:
        _use_ability(world, runner, Ability.SUPER_RUSH, cost=figures.super_rush_cost)
        world.super_rushing[runner] = turn
    elif intent.button & ATTACK and weapon and ready:
        _spend_action(world, runner, attacked=True)
        _wind_up(world, runner, weapon)
    elif intent.button & ATTACK and weapon and stamina.attacked and Ability.ADRENALINE in offers:
        _use_ability(world, runner, Ability.ADRENALINE)
        _wind_up(world, runner, weapon, frenzied=True)
    elif intent.button & ATTACK and ready and Ability.RUSH in offers:
        _spend_action(world, runner)
        _use_ability(world, runner, Ability.RUSH)
        world.rushing[runner] = turn
    elif intent.button & SHOVE and ready:
        _spend_action(world, runner)
        _wind_up(world, runner, None)
    elif intent.button & CONVERT and weapon and ready:
        _spend_action(world, runner)
        world.items[runner] = world.items[runner].converted(world.rules.combat.guard_blocks)
        world.tell(Happening.CONVERTED, runner, detail=weapon.name)
    else:
        return False
    return True


def _is_early_blow(world: World, runner: Entity, intent: Intent) -> bool:
    """Whether the press is a shove or attack that will begin while it is still remembered."""
    blows = SHOVE | ATTACK if weapon_of(world, runner) else SHOVE
    ready_at = world.stamina[runner].action_at
    return bool(intent.button & blows) and world.tick < ready_at <= intent.button_until


def _spend_action(world: World, runner: Entity, *, attacked: bool = False) -> None:
    stamina = world.stamina[runner]
    stamina.action_at, stamina.attacked = world.tick + world.rules.timing.turn, attacked


def _use_ability(world: World, runner: Entity, ability: Ability, cost: int = 0) -> None:
    world.stamina[runner].ability_at = world.tick + world.rules.timing.turn
    world.health[runner].hp -= cost
    world.tell(Happening.USED_ABILITY, runner, amount=cost, detail=ability)


def _wind_up(
    world: World, runner: Entity, weapon: Weapon | None, *, frenzied: bool = False
) -> None:
    ticks = weapon.wind_up if weapon else world.rules.combat.shove_wind_up
    wind_up = world.wind_ups[runner] = WindUp(weapon, HERE, None, ticks, frenzied)
    _aim(world, runner, wind_up)
    world.tell(Happening.WOUND_UP, runner, detail=weapon.name if weapon else "")


def _aim(world: World, runner: Entity, wind_up: WindUp) -> None:
    _keep_stick_for_aiming(world, runner)
    intent, body = world.intents[runner], world.bodies[runner]
    stick, weapon = direction_of(intent.held), wind_up.weapon
    options = attack_options(world, runner, weapon) if weapon else shove_options(world, runner)
    if option := choose(options, stick):
        wind_up.target, wind_up.aim = option.target, option.aim
    else:
        wind_up.aim = body.facing if stick == HERE else stick
    if wind_up.aim != HERE:
        body.facing = heading(wind_up.aim)


def _keep_stick_for_aiming(world: World, runner: Entity) -> None:
    intent = world.intents[runner]
    # Someone who has already stopped stays stopped.
    stopping = intent.steering & world.movement.brake & ~intent.pressed
    intent.aiming = intent.held & DIRECTIONS & ~stopping
    if intent.aiming:
        take_back_hop(world, runner)
    intent.aiming_until = world.tick + world.rules.runner.aim_hold
    intent.steering, intent.hop_until = stopping, NEVER
