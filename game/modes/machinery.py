"""Adds the systems of walls, pits, belts, gates and timed hazards to any mode's schedule.

A course that has none of them pays nothing for them.
"""

from game.core.systems.arrivals import enter_tiles
from game.core.systems.belts import run_belts, turn_belts
from game.core.systems.gates import hold_switches, shut_gates
from game.core.systems.hopping import advance_hops
from game.core.systems.perils import announce_timed_hazards, burn_standers, fall_into_pits
from game.core.systems.walls import crash_rides, stop_at_walls
from game.core.tick import Phase, Schedule, System
from game.core.turns import advance_turn_clock
from game.core.world import World


def with_machines(world: World, schedule: Schedule) -> Schedule:
    if not world.course.has_machines:
        return schedule
    if world.turn:
        after = (fall_into_pits, hold_switches, turn_belts)
        settling = _around_landings(schedule[Phase.SETTLING], (crash_rides,), after)
        turn_end = (burn_standers, advance_turn_clock, announce_timed_hazards, shut_gates)
        return schedule | {
            Phase.SETTLING: settling,
            Phase.TURN_END: (*turn_end, *schedule[Phase.TURN_END]),
        }
    before = (run_belts, crash_rides, stop_at_walls) if world.is_race else (run_belts,)
    then = (fall_into_pits, announce_timed_hazards, burn_standers, hold_switches, shut_gates)
    return schedule | {Phase.MOVEMENT: _around_landings(schedule[Phase.MOVEMENT], before, then)}


def _around_landings(
    systems: tuple[System, ...], before: tuple[System, ...], after: tuple[System, ...]
) -> tuple[System, ...]:
    first, end = systems.index(advance_hops), systems.index(enter_tiles) + 1
    return *systems[:first], *before, *systems[first:end], *after, *systems[end:]
