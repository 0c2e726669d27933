"""Arcade style: who runs in the chase that is due, and what comes of it."""

from dataclasses import replace
from math import ceil

from game.campaigns.frame import Chase, Player
from game.campaigns.hunted.arcade import ARCADE
from game.campaigns.hunted.content import RULES, Goal
from game.campaigns.hunted.goals import IN_AN_ARENA, goal_of
from game.campaigns.hunted.grounds import arena, course
from game.campaigns.hunted.state import Hunted, Role, Run, TaskKind
from game.campaigns.hunted.terms import hunt_figures, tilts_of
from game.campaigns.hunted.turns import add_task, roll_dice
from game.core.world import World
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.modes.hunt.figures import HUNT
from game.modes.hunt.hunter import the_hunter
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.rules.grid import TICKS_PER_SECOND


def chase(state: Hunted, shelf: Shelf) -> Chase:
    goal, rules = goal_of(state), load_rules()
    rules = replace(
        rules,
        modes=rules.modes | {HUNT.name: hunt_figures(state)},
        ghosts=replace(rules.ghosts, haunt=False),
    )
    ground: Ground
    if goal in IN_AN_ARENA:
        ground = arena(state, shelf)
    else:
        rules, ground = course(state, shelf, rules)
    seats = [_seat(state, one) for one in state.living]
    cast: list[int | Player] = [*state.living]
    if goal is Goal.ESCORT and state.loved:
        seats.append(Seat("normal", team=0))
        cast.append(Player(name=state.loved.loved, runner=state.loved.face, human=False))
    setup = Setup(rules, ground, shelf.ring(), tuple(seats), state.task.seed)
    return Chase(setup, tuple(cast), seconds_left=_seconds_left if goal in IN_AN_ARENA else None)


def chased(state: Hunted, game: Round) -> None:
    goal, task = goal_of(state), state.agenda.pop(0)
    state.news = []
    if task.kind is TaskKind.SHOWDOWN:
        _end_showdown(state, game)
        return
    assert state.roll
    state.goals_run.append(goal)
    state.run = state.roll.run = run_of(game.world)
    state.wear = min(RULES.most_wear, the_hunter(game.world).wear)
    roll_dice(state, state.roll)


def run_of(world: World) -> Run:
    """A chase that sets no other errand asks that nobody whom it hunts be hurt."""
    hunter = the_hunter(world)
    figures = hunter.figures
    if any(seat in world.fates for seat in figures.targets):
        return -1
    if figures.marks or figures.damage_wanted:
        is_done = hunter.marks_taken >= figures.marks and hunter.foe.damage >= figures.damage_wanted
    else:
        is_done = all(world.health[seat].hp == world.health[seat].most for seat in figures.targets)
    return 1 if is_done and not world.fates else 0


def _seat(state: Hunted, runner: int) -> Seat:
    tilts = tilts_of(state)
    sidearms = [ARCADE.sidearm, *(tilt.sidearm for tilt in tilts if tilt.sidearm is not None)]
    wounds = ARCADE.hp_an_impairment * state.runners[runner].impaired
    return Seat(
        "normal",
        handicap=sum(tilt.hp for tilt in tilts) - wounds,
        weapon=(sidearms[-1] or None) if runner in state.with_role(Role.PROTECTOR) else None,
        team=0,
    )


def _end_showdown(state: Hunted, game: Round) -> None:
    world, living = game.world, state.living
    fallen = [living[seat] for seat in HUNT.of(world.rules).targets if seat in world.fates]
    state.scenes += 1
    if game.winners():
        add_task(state, TaskKind.VICTORY)
    else:
        add_task(state, TaskKind.DEFEAT, fallen[0] if fallen else None)
    for seat, number in enumerate(living):
        # A Target who falls as it does is picked up again.
        spared = bool(game.winners()) and number in fallen
        state.runners[number].dead = seat in world.fates and not spared


def _seconds_left(game: Round) -> int:
    return ceil((HUNT.of(game.world.rules).time_limit - game.world.tick) / TICKS_PER_SECOND)
