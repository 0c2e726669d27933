"""Starts what the face buttons ask for: a shove, an attack, a guard or an ability."""

from game.core.command import ABILITY, ATTACK, CONVERT, DIRECTIONS, NOTHING, SHOVE
from game.core.components import Intent, WindUp
from game.core.events import Happening
from game.core.harm import break_stride, unbalance
from game.core.queries import abilities_on_offer, is_helpless, weapon_of
from game.core.store import Entity
from game.core.systems.aiming import aim, is_aiming, keep_stick_for_aiming
from game.core.systems.guarding import can_feint, convert, feint, raise_guard, warn_of_shove
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.grid import HERE
from game.rules.weapons import Weapon


def start_actions(world: World) -> None:
    for runner, intent in world.intents.items():
        if wind_up := world.wind_ups.get(runner):
            _change_of_mind(world, runner, intent, wind_up)
        elif intent.button and not is_helpless(world, runner) and _act(world, runner, intent):
            intent.button = NOTHING
        if not intent.button:
            continue
        if _is_aiming_an_early_blow(world, runner, intent):
            keep_stick_for_aiming(world, runner)
        if world.tick >= intent.button_until:
            if intent.button & ATTACK and world.is_race and runner not in world.items:
                _rush_in_vain(world, runner)
            intent.button = NOTHING
            world.tell(Happening.REFUSED, runner)


def _rush_in_vain(world: World, runner: Entity) -> None:
    """One slip is free. Otherwise pressing blindly would find every Rush, at no cost."""
    stamina, within = world.stamina[runner], world.rules.misses.vain_rush_within
    if within and world.tick >= stamina.action_at:
        if world.tick - stamina.missed_at <= within:
            unbalance(world, runner)
        stamina.missed_at = world.tick


def _change_of_mind(world: World, runner: Entity, intent: Intent, wind_up: WindUp) -> None:
    if intent.pressed & CONVERT and can_feint(world, wind_up):
        intent.button = NOTHING
        feint(world, runner)
        return
    is_chord = intent.pressed & DIRECTIONS and wind_up.elapsed <= world.rules.timing.chord
    if is_chord and is_aiming(world, runner, wind_up.weapon):
        aim(world, runner, wind_up)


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
    elif intent.button & CONVERT and ready and world.rules.parry.window:
        _spend_action(world, runner)
        raise_guard(world, runner)
    elif intent.button & CONVERT and ready and weapon:
        _spend_action(world, runner)
        convert(world, runner)
    else:
        return False
    return True


def _is_aiming_an_early_blow(world: World, runner: Entity, intent: Intent) -> bool:
    """An early one is a shove or an attack that will begin while its press is still remembered."""
    if not world.tick < world.stamina[runner].action_at <= intent.button_until:
        return False
    weapon = weapon_of(world, runner) if intent.button & ATTACK else None
    return bool(weapon or intent.button & SHOVE) and is_aiming(world, runner, weapon)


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
    aim(world, runner, wind_up)
    break_stride(world, runner)
    if not weapon:
        warn_of_shove(world, runner)
    world.tell(Happening.WOUND_UP, runner, detail=weapon.name if weapon else "")
