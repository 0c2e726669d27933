"""What can be done to a runner: hurt, moved by force, put off balance, put out."""

from game.core.components import Fate, Flight
from game.core.events import Happening
from game.core.queries import cell_of, is_sheltered
from game.core.store import Entity
from game.core.terrain import is_blocked, past_blocks
from game.core.world import World
from game.rules.grid import HERE, TILE, Cell, heading, offset_to, shifted, steps
from game.rules.outcome import Cause

BLAME_TURNS = 2


def blame(world: World, victim: Entity, culprit: Entity | None) -> None:
    if culprit is not None and culprit != victim:
        health = world.health[victim]
        health.culprit = culprit
        health.blamed_until = world.tick + BLAME_TURNS * world.rules.timing.turn


def culprit_of(world: World, victim: Entity) -> Entity | None:
    health = world.health[victim]
    return health.culprit if world.tick <= health.blamed_until else None


def shelters(world: World, runner: Entity) -> bool:
    """Whether a sanctuary turns away what was about to happen."""
    if sheltered := is_sheltered(world, runner):
        world.tell(Happening.SHELTERED, runner)
    return sheltered


def hurt(world: World, victim: Entity, damage: int, cause: Cause) -> None:
    if damage and not shelters(world, victim):
        health = world.health[victim]
        health.hp = max(0, health.hp - damage)
        health.last_blow = cause
        break_stride(world, victim)
        culprit = culprit_of(world, victim)
        world.tell(Happening.HURT, victim, culprit=culprit, amount=damage, detail=cause)


def landing_offset(world: World, cell: Cell, offset: Cell) -> Cell:
    """What is left of a forced move once walls and railings have stopped their part of it."""
    if steps(offset) <= 1:
        return _forced_step(world, cell, offset)
    landing = cell
    for _ in range(steps(offset)):
        if world.course.contains(landing):
            landing = shifted(landing, _forced_step(world, landing, heading(offset)))
    return offset_to(cell, landing)


def _forced_step(world: World, cell: Cell, step: Cell) -> Cell:
    course = world.course
    across, along = step
    if not course.contains((cell[0] + across, cell[1])) and not course.tile(cell).gap:
        across = 0
    if not course.contains((cell[0], cell[1] + along)):
        along = 0
    return past_blocks(world, cell, (across, along))


def force(world: World, victim: Entity, offset: Cell, ticks: int) -> None:
    """Send a runner flying to the middle of another tile."""
    cell, body = cell_of(world, victim), world.bodies[victim]
    if is_blocked(world, cell):
        # It is cutting a wall's corner, in the middle of a diagonal hop.
        cell = world.footing[victim].cell
    offset = landing_offset(world, cell, offset)
    world.wind_ups.pop(victim, None)
    world.stances.pop(victim, None)
    break_stride(world, victim)
    if offset == HERE:
        world.tell(Happening.BUMPED, victim)
        world.stumbling[victim] = world.rules.combat.stumble
        return
    world.hops.pop(victim, None)
    dismount(world, victim)
    column, row = shifted(cell, offset)
    elevation = world.course.tile(cell).elevation
    world.flights[victim] = Flight((body.x, body.y), (column * TILE, row * TILE), ticks, elevation)


def push(world: World, shover: Entity, victim: Entity, direction: Cell) -> None:
    if victim not in world.flights and not shelters(world, victim):
        blame(world, victim, shover)
        world.tell(Happening.SHOVED, victim, culprit=shover, cells=(direction,))
        force(world, victim, direction, world.rules.combat.shove_flight)
        if ticks := world.rules.combat.shove_immunity:
            world.immune[victim] = max(ticks, world.immune.get(victim, 0))


def unbalance(world: World, runner: Entity) -> None:
    """The price of a miss."""
    misses, stamina = world.rules.misses, world.stamina[runner]
    ticks = misses.in_race if world.is_race else misses.in_arena
    # Otherwise a masher would have a moment between misses in which to step off the rails.
    if not world.is_race and world.tick - stamina.missed_at <= misses.again_within:
        ticks *= 2
    stamina.missed_at = world.tick
    if ticks:
        world.off_balance[runner] = ticks
        world.tell(Happening.LOST_BALANCE, runner)


def give_burst(world: World, runner: Entity, ticks: int) -> None:
    """The reward, in a race, for turning a blow away."""
    if world.is_race and ticks:
        world.bursting[runner] = max(ticks, world.bursting.get(runner, 0))


def break_stride(world: World, runner: Entity) -> None:
    world.stamina[runner].clean = 0
    world.striding.pop(runner, None)


def dismount(world: World, runner: Entity) -> None:
    if ride := world.rides.pop(runner, None):
        world.tell(Happening.DISMOUNTED, runner, detail=ride.vehicle)


def put_out(world: World, runner: Entity, cause: Cause) -> None:
    culprit = None if cause is Cause.TURNED_BACK else culprit_of(world, runner)
    world.fates[runner] = Fate(world.tick, cause, culprit)
    world.retire(runner)
    world.tell(Happening.WENT_OUT, runner, culprit=culprit, detail=cause)
