"""The carrier's crew. They follow in its steps, leap ahead to open gates, and hold off the chaser.

They are never in play, so nothing on the track touches them, and none of them can finish.
"""

from dataclasses import dataclass, field

from game.core.components import Hop, OpenGate
from game.core.events import Happening
from game.core.harm import hurt, put_out
from game.core.queries import cell_of, chaser_lead, weapon_of
from game.core.store import Entity
from game.core.world import World
from game.errors import BadInputError
from game.modes.getaway.figures import CARRIER, GETAWAY, Errand, GetawayFigures
from game.modes.getaway.guard import floor_the_guard, has_come_to
from game.rules.grid import FORWARD, TILE, Cell, Position, heading, offset_to
from game.rules.outcome import Cause

FORCE, RESCUE = "attack", "rescue"
"""Two of the details of a HELPED event. The others are skills."""
SLOTS = ((-TILE // 3, -TILE * 3 // 4), (TILE // 3, -TILE), (0, -TILE * 3 // 2))
"""Where each follows, from the carrier."""
CLEAR_OF_CHASER = TILE // 3
CATCHING_UP = TILE // 9
"""Position units a tick."""


@dataclass(slots=True)
class Mate:
    slot: Position
    errand: Errand | None = None
    """The one that it is leaping to, or standing at."""
    has_arrived: bool = False
    has_rescued: bool = False


@dataclass(slots=True)
class Crew:
    figures: GetawayFigures
    mates: dict[Entity, Mate]
    errands: list[Errand]
    """Those that nobody has set off on."""
    steps: dict[int, int] = field(default_factory=dict)
    """Where across the track the carrier last was, in each row."""
    rescuer: Entity | None = None
    """Who is holding off the chaser."""
    rescue_until: int = 0


def add_crew(world: World) -> None:
    figures, leader = GETAWAY.of(world.rules), world.bodies[CARRIER]
    seats = [seat for seat in world.in_play if world.teams[seat] == world.teams[CARRIER]][1:]
    mates = {seat: Mate(slot) for seat, slot in zip(seats, SLOTS, strict=False)}
    for errand in figures.errands:
        is_on_the_track = world.course.contains(errand.post) and world.course.contains(errand.gate)
        if errand.seat not in mates or not is_on_the_track:
            raise BadInputError("a getaway's errand needs one of the crew, and a gate on the track")
    for seat, mate in mates.items():
        world.retire(seat)
        body = world.bodies[seat]
        body.x, body.y = leader.x + mate.slot[0], leader.y + mate.slot[1]
    world.table_of(Crew)[world.spawn()] = Crew(figures, mates, list(figures.errands))


def the_crew(world: World) -> Crew:
    [crew] = world.table_of(Crew).values()
    return crew


def help_the_carrier(world: World) -> None:
    crew = the_crew(world)
    crew.steps[cell_of(world, CARRIER)[1]] = world.bodies[CARRIER].x
    _send_ahead(world, crew)
    _rescue(world, crew)
    for seat, mate in crew.mates.items():
        if seat in world.fates or seat in world.hops:
            continue
        if mate.errand:
            _run_errand(world, crew, seat, mate.errand)
        else:
            _follow(world, crew, seat)


def _send_ahead(world: World, crew: Crew) -> None:
    if not crew.errands:
        return
    errand = crew.errands[0]
    seat, to_go = errand.seat, errand.gate[1] * TILE - world.bodies[CARRIER].y
    if to_go > crew.figures.leap_within * TILE or seat in world.hops:
        return
    del crew.errands[0]
    if seat not in world.fates:
        mate, start = crew.mates[seat], cell_of(world, seat)
        mate.errand, mate.has_arrived = errand, False
        world.stopped.pop(seat, None)
        world.hops[seat] = Hop(start, offset_to(start, errand.post), crew.figures.leap)
        world.tell(Happening.HOPPED, seat)


def _run_errand(world: World, crew: Crew, seat: Entity, errand: Errand) -> None:
    """It does its work as it lands, and then waits there for the others to go by."""
    mate = crew.mates[seat]
    if not mate.has_arrived:
        mate.has_arrived = world.stopped[seat] = True
        _open(world, crew, seat, errand)
    is_passed = world.bodies[CARRIER].y >= errand.post[1] * TILE
    meets_guard = errand.floors_guard and (is_passed or has_come_to(world, errand.post[1]))
    if meets_guard and (where := floor_the_guard(world, seat)):
        _strike(world, seat, where)
    if not world.health[seat].hp:
        put_out(world, seat, Cause.WEAPON)
    elif is_passed:
        mate.errand = None


def _open(world: World, crew: Crew, seat: Entity, errand: Errand) -> None:
    ticks = crew.figures.gate_open
    world.open_gates[errand.gate] = OpenGate(errand.post, ticks, world.tick + ticks)
    world.tell_at(Happening.GATE_OPENED, errand.gate)
    world.tell(Happening.HELPED, seat, detail=errand.means)
    hurt(world, seat, errand.blow, Cause.WEAPON)
    if errand.means == FORCE:
        _strike(world, seat, errand.gate)


def _strike(world: World, seat: Entity, cell: Cell) -> None:
    """Only for show: the cards have settled what it does."""
    offset = offset_to(cell_of(world, seat), cell)
    if weapon := weapon_of(world, seat):
        world.tell(Happening.ATTACKED, seat, detail=weapon.name, cells=(heading(offset), offset))


def _rescue(world: World, crew: Crew) -> None:
    if world.tick < crew.rescue_until:
        return
    crew.rescuer = None
    if (chaser_lead(world, CARRIER) or 0) > crew.figures.rescue_within * TILE:
        return
    for seat, mate in crew.mates.items():
        is_busy = mate.errand and not mate.has_arrived
        if not (mate.has_rescued or is_busy or seat in world.fates):
            mate.errand, mate.has_rescued = None, True
            crew.rescuer, crew.rescue_until = seat, world.tick + crew.figures.rescue
            world.tell(Happening.HELPED, seat, detail=RESCUE)
            return


def _follow(world: World, crew: Crew, seat: Entity) -> None:
    body, leader = world.bodies[seat], world.bodies[CARRIER]
    across, behind = crew.mates[seat].slot
    hindmost = leader.y - (chaser_lead(world, CARRIER) or 0) + CLEAR_OF_CHASER
    # Only to face the chaser does anyone go back.
    y = hindmost if seat == crew.rescuer else max(hindmost, leader.y + behind, body.y)
    x = crew.steps.get(round(y / TILE), leader.x) + across
    if y == body.y:
        world.stopped[seat] = True
    else:
        world.stopped.pop(seat, None)
    body.x += max(-CATCHING_UP, min(CATCHING_UP, x - body.x))
    body.y += max(-CATCHING_UP, min(CATCHING_UP, y - body.y))
    body.facing = (0, -1) if seat == crew.rescuer else FORWARD
