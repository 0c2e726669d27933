"""The getaway's systems, by the cave's rules. It is won when the carrier finishes."""

from game.core.events import Happening
from game.core.harm import put_out
from game.core.systems.chase import add_chaser
from game.core.systems.running import run
from game.core.systems.stocking import stock_course
from game.core.tick import Schedule
from game.core.world import World
from game.modes.cave import CAVE, Cave
from game.modes.getaway.crew import add_crew, help_the_carrier, the_crew
from game.modes.getaway.figures import CARRIER, GETAWAY
from game.modes.getaway.guard import GuardNavigator, ambush, post_the_guard
from game.modes.mode import Ground, schedule
from game.rules.outcome import NO_WINNER, Cause, End, Verdict


class Getaway(Cave):
    name = "getaway"
    title = "Heist"
    about = "Carry the loot out. Your crew clear the way."
    navigator = GuardNavigator
    view = "getaway"

    def __init__(self) -> None:
        super().__init__()
        self.figure_files = (GETAWAY, CAVE)

    def set_up(self, world: World, ground: Ground) -> Schedule:
        add_chaser(world, self.figures(world.rules))
        stock_course(world)
        post_the_guard(world)
        add_crew(world)
        return schedule(
            moves=(run, self.stride(world.rules)),
            threats=(ambush, help_the_carrier, sound_the_alarm, give_chase, stock_course),
            referee=call_the_getaway,
        )


def is_alarmed(world: World) -> bool:
    pace = world.rules.pace(GETAWAY.of(world.rules).alarm_speed)
    return any(chaser.pace == pace for chaser in world.chasers.values())


def sound_the_alarm(world: World) -> None:
    figures = GETAWAY.of(world.rules)
    if figures.alarm_row is None or world.footing[CARRIER].cell[1] < figures.alarm_row:
        return
    if not is_alarmed(world):
        for chaser in world.chasers.values():
            chaser.pace = world.rules.pace(figures.alarm_speed)
        world.tell(Happening.ALARMED, CARRIER)


def give_chase(world: World) -> None:
    """Only the carrier drags it on, so that a guard who gets ahead costs them nothing."""
    for entity, chaser in world.chasers.items():
        front = world.bodies[entity]
        if the_crew(world).rescuer is None:
            front.y = max(front.y + chaser.pace, world.bodies[CARRIER].y - chaser.most_gap)
        for runner in [one for one in world.in_play if world.bodies[one].y <= front.y]:
            put_out(world, runner, Cause.CHASER)


def call_the_getaway(world: World) -> None:
    if CARRIER in world.fates:
        world.outcome = NO_WINNER
    elif CARRIER in world.finished_at:
        world.outcome = Verdict(CARRIER, End.FINISH)
