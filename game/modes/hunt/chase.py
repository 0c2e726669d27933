"""A team chase: get the Targets home ahead of the Hunter, on either race's ground."""

from functools import partial

from game.core.systems.chase import add_chaser, drag_and_crush
from game.core.systems.foes import hit_foes
from game.core.systems.running import run
from game.core.systems.stocking import stock_course
from game.core.tick import Schedule
from game.core.world import World
from game.modes.hunt.escort_bot import EscortNavigator
from game.modes.hunt.figures import HUNT
from game.modes.hunt.hunter import add_hunter, call_the_hunt
from game.modes.hunt.marks import lay_marks_along, take_marks
from game.modes.hunt.pursuit import give_chase, shoot_ahead
from game.modes.mode import Ground, schedule
from game.modes.race import RaceMode
from game.rules.outcome import Cause


class Hunt(RaceMode):
    title = "Hunted"
    about = "Get the Targets home. Weapons stagger the Hunter."
    navigator = EscortNavigator
    soundtrack = "hunted"
    view = "hunter"

    def __init__(self, race: RaceMode) -> None:
        self.race, self.name = race, f"hunt_{race.scenery}"
        self.tileset, self.tile_size = race.tileset, race.tile_size
        self.scenery, self.race_file = race.scenery, race.race_file
        self.speed_figure = race.speed_figure
        self.figure_files = (HUNT, race.race_file)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        # Both sides move while a blow winds up, so a near miss counts.
        add_hunter(world, add_chaser(world, self.figures(world.rules)), bulk=1)
        stock_course(world)
        lay_marks_along(world)
        catch = partial(drag_and_crush, cause=Cause.HUNTER)
        return schedule(
            moves=(run, *self.race.extra_moves(world.rules, ground), self.stride(world.rules)),
            threats=(hit_foes, take_marks, give_chase, shoot_ahead, catch, stock_course),
            referee=call_the_hunt,
        )
