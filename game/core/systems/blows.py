"""Lands the blows whose wind-up is over. What each does is for rules/combat.py."""

from game.core.harm import unbalance
from game.core.systems.attacks import Hit, apply_hit, judge_attack, wear_weapon
from game.core.systems.shoves import Shoves, apply_shoves, judge_shove
from game.core.world import World


def land_blows(world: World) -> None:
    if not world.wind_ups:
        return
    due = []
    for runner, wind_up in world.wind_ups.items():
        wind_up.elapsed += 1
        if wind_up.elapsed > wind_up.ticks:
            due.append(runner)
    if not due:
        return
    # No seat strikes first: every blow is judged before any takes effect, and the dice order them.
    hits: list[Hit] = []
    shoves = Shoves()
    for runner in world.dice.shuffled(due):
        wind_up = world.wind_ups[runner]
        if wind_up.weapon:
            landed = judge_attack(world, runner, wind_up, hits)
        else:
            landed = judge_shove(world, runner, wind_up, shoves)
        if not landed:
            unbalance(world, runner)
    for runner in due:
        if world.wind_ups.pop(runner).weapon:
            wear_weapon(world, runner)
    for hit in hits:
        apply_hit(world, hit)
    apply_shoves(world, shoves)
