"""A team chase: get the Targets home ahead of the Hunter, on either race's ground."""

from functools import partial

from game.core.systems.chase import add_chaser, drag_and_crush
from game.core.systems.hopping import change_lanes
from game.core.systems.hunting import add_hunter, call_the_hunt, give_chase, wound_hunter
from game.core.systems.running import run
from game.core.systems.stocking import stock_course
from game.core.tick import Schedule
from game.core.world import World
from game.modes.mode import Ground, schedule
from game.modes.race import RaceMode
from game.rules.figures import RaceFigures, Rules
from game.rules.outcome import Cause


class Hunt(RaceMode):
    title = "Hunted"
    about = "Get the Targets home. Weapons stagger the Hunter."
    scenery = "hunted"

    def __init__(self, race: RaceMode) -> None:
        self.race, self.name = race, f"hunt_{race.scenery}"
        self.tileset, self.tile_size = race.tileset, race.tile_size

    @property
    def backdrop(self) -> str:
        return self.race.backdrop

    def figures(self, rules: Rules) -> RaceFigures:
        return self.race.figures(rules)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        # Both sides move while a blow winds up, so a near miss counts.
        add_hunter(world, add_chaser(world, self.figures(world.rules)), bulk=1)
        stock_course(world)
        catch = partial(drag_and_crush, cause=Cause.HUNTER)
        return schedule(
            moves=(change_lanes, run, *self.race.extra_moves(world.rules)),
            threats=(wound_hunter, give_chase, catch, stock_course),
            referee=call_the_hunt,
        )
