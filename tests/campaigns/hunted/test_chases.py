"""The Hunter as a chaser, and the last Fight."""

from dataclasses import replace

import pytest

from game.campaigns.autoplay import run_chase
from game.campaigns.frame import Difficulty, Style
from game.campaigns.hunted.briefing import briefing
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import LOCALES, TWISTS, Goal, Tactic
from game.campaigns.hunted.goals import goal_of, tactic_of
from game.campaigns.hunted.state import TaskKind
from game.core.command import ATTACK, DOWN
from game.core.events import Happening
from game.core.queries import cell_of, chaser_lead
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.modes.hunt.hunter import the_hunter
from game.modes.hunt.marks import marks_in
from game.modes.hunt.stalking import VOLLEYS
from game.rules.grid import COMPASS, HERE, TILE
from game.rules.outcome import Cause
from game.storage.replay_file import open_replay, save_replay
from game.tiled.shelf import SHELF
from tests.campaigns.hunted.games import (
    ALL_ANSWERS,
    FOR_HISTORY,
    PROTECTOR,
    TARGET,
    game,
    go_on,
    place,
)
from tests.scenario import HARM, armed


def due(locale="abbey", stance="run", **changes):
    state = game(style=Style.ARCADE, trail=["docks", "market", "maze", locale], **changes)
    CAMPAIGN.choose(state, stance)
    return state


def showdown(answers=ALL_ANSWERS, **changes):
    return due(stance="fight", answers=answers, **changes)


def escort(**changes):
    return due(gap=2, answers=ALL_ANSWERS[:2], loved_one="safe", escorting=True, **changes)


def put_on(world, seat, cell):
    world.bodies[seat].x, world.bodies[seat].y = cell[0] * TILE, cell[1] * TILE


def round_of(state, *players):
    setup = CAMPAIGN.chase(state, SHELF).setup
    seats = (replace(seat, player=one) for seat, one in zip(setup.seats, players, strict=True))
    return Round(replace(setup, seats=tuple(seats)), Recorder())


def hunter_of(chase):
    hunter = the_hunter(chase.world)
    return hunter.entity, hunter


@pytest.mark.parametrize("gap", range(4))
def test_it_starts_three_tiles_back_and_two_more_for_each_locale(gap):
    world = round_of(due(gap=gap), "idle", "idle").world
    assert chaser_lead(world, TARGET) == (3 + 2 * gap) * TILE


@pytest.mark.slow
@pytest.mark.parametrize("locale", {one.ground: key for key, one in LOCALES.items()}.values())
def test_a_chase_on_each_ground_takes_ten_to_twenty_five_seconds(locale):
    staged = CAMPAIGN.chase(due(locale, gap=2), SHELF)
    # Bots lose a few bridge chases in a hundred, so this is a seed on which they lose none.
    chase = run_chase(replace(staged, setup=replace(staged.setup, seed=1)))
    assert chase.winners() == [TARGET, PROTECTOR]
    assert 10 <= chase.world.tick / 60 <= 25


def test_nobody_hits_their_stride_with_it_behind_them():
    chase = round_of(due(gap=0), "idle", "idle")
    for _ in range(2 * chase.world.rules.stride.charge):
        chase.step()
        assert not chase.world.striding


def test_a_protectors_weapon_staggers_it():
    chase = round_of(due(), "normal", "human")
    entity, hunter = hunter_of(chase)
    while not hunter.foe.damage:
        chase.step({PROTECTOR: ATTACK * (chase.steps % 2)})
    stopped_at = chase.world.bodies[entity].y
    for _ in range(hunter.figures.stagger - 1):
        chase.step()
    assert chase.world.bodies[entity].y == stopped_at


@pytest.mark.slow
def test_bots_arm_themselves_hang_back_and_save_targets_who_would_be_caught():
    saved = {"normal": 0, "idle": 0}
    pickers, hung_back = set(), False
    for seed in range(8):
        for guard in saved:
            chase = round_of(due(seed=seed, gap=1), "normal", guard)
            while not chase.result:
                events = chase.step()
                pickers |= {one.runner for one in events if one.kind is Happening.PICKED_UP}
                hung_back |= bool(chase.world.commands[PROTECTOR] & DOWN)
            if chase.winners():
                saved[guard] += 1
    assert (pickers, hung_back) == ({PROTECTOR}, True)
    assert saved["normal"] >= saved["idle"] + 4


@pytest.mark.parametrize(("stopper", "run"), [(None, 1), (PROTECTOR, 0), (TARGET, -1)])
def test_a_clean_run_adds_a_die_and_a_bad_one_takes_one(stopper, run):
    state = due("bridge", gap=3)
    chase = round_of(state, *("human" if seat == stopper else "hard" for seat in range(2)))
    while not chase.result:
        chase.step({stopper: DOWN} if stopper is not None else {})
        if stopper is not None and chase.steps == 1:
            chase.world.bodies[stopper].y = chase.world.bodies[hunter_of(chase)[0]].y
    CAMPAIGN.chased(state, chase)
    assert (state.task.kind, len(state.roll.dice)) == (TaskKind.PLACE, 4 + run)
    assert [fate.cause for fate in chase.world.fates.values()] == (
        [Cause.HUNTER] if run < 1 else []
    )


def test_damage_done_in_a_chase_wears_its_disguise_away():
    state = due()
    chase = run_chase(CAMPAIGN.chase(state, SHELF))
    _, hunter = hunter_of(chase)
    CAMPAIGN.chased(state, chase)
    assert state.wear == hunter.foe.damage // hunter.figures.damage_a_stage > 0


@pytest.mark.parametrize("covers", VOLLEYS)
def test_one_step_clears_each_volley_even_from_a_corner(covers):
    assert covers(HERE)
    assert not all(covers(step) for step in COMPASS if min(step) >= 0)


def test_every_volley_is_shown_before_it_lands_and_a_target_who_stands_still_loses():
    state = showdown()
    chase = round_of(state, "idle", "idle")
    world, least = chase.world, hunter_of(chase)[1].figures.least_warning
    while not chase.result:
        shown = {
            one.cell for one in world.strikes.values() if world.tick - one.announced_at >= least
        }
        hurt = [event.runner for event in chase.step() if event.kind is Happening.HURT]
        assert all(cell_of(world, runner) in shown for runner in hurt)
    CAMPAIGN.chased(state, chase)
    assert state.runners[TARGET].dead
    assert not CAMPAIGN.step(state).won


def test_destroying_it_in_the_arena_wins():
    state = showdown(wear=3)
    chase = round_of(state, "hard", "hard")
    hunter_of(chase)[1].foe.damage = hunter_of(chase)[1].hp - 10
    chase.play()
    CAMPAIGN.chased(state, chase)
    assert hunter_of(chase)[1].hp == 0
    assert CAMPAIGN.step(state).won


def test_running_out_of_time_in_the_arena_loses():
    state = showdown()
    chase = round_of(state, "idle", "idle")
    chase.world.began_at -= hunter_of(chase)[1].figures.time_limit
    chase.step()
    CAMPAIGN.chased(state, chase)
    assert (CAMPAIGN.step(state).won, state.living) == (False, [TARGET, PROTECTOR])


@pytest.mark.slow
@pytest.mark.parametrize("state", [due("quarry", gap=2), due("market"), showdown(FOR_HISTORY)])
def test_each_kind_of_chase_replays(state, tmp_path):
    chase = round_of(state, "normal", "idle")
    result = chase.play()
    save_replay(Replay.of(chase), tmp_path / "chase.replay")
    assert open_replay(tmp_path / "chase.replay").replay.result == result


@pytest.mark.parametrize(("venting", "factor"), [(True, 2), (False, 1)])
def test_it_takes_double_damage_only_while_it_vents(venting, factor):
    chase = round_of(showdown(), "idle", "human")
    world, (entity, hunter) = chase.world, hunter_of(chase)
    world.items[PROTECTOR], world.stamina[PROTECTOR].action_at = armed(slow=5), 0
    world.bodies[PROTECTOR] = replace(world.bodies[entity], x=world.bodies[entity].x - TILE)
    if venting:
        hunter.foe.exposed_at, hunter.foe.exposed_until = 0, 100
    while not hunter.foe.damage:
        chase.step({PROTECTOR: ATTACK})
    assert hunter.foe.damage == HARM * factor
    assert hunter.foe.staggered_until == world.tick + hunter.figures.stagger + 5


@pytest.mark.parametrize(
    ("state", "goal"),
    [
        (due(gap=1), Goal.OUTRUN),
        (due(stance="fire", turn=PROTECTOR), Goal.OPEN_FIRE),
        (due(gap=2), Goal.COVER_TRACKS),
        (escort(), Goal.ESCORT),
        (escort(roles="TPPP"), Goal.COVER_TRACKS),
        (showdown(gap=2), Goal.PREPARE),
        (due(cornered=TARGET), Goal.HOLD_OUT),
        (showdown(), Goal.DESTROY),
        (showdown(FOR_HISTORY), Goal.REWRITE),
    ],
)
def test_the_situation_sets_the_goal_and_the_locale_the_look(state, goal):
    assert goal_of(state) is goal
    assert "{" not in "".join(briefing(state))
    assert CAMPAIGN.chase(state, SHELF).setup.ground.scenery == LOCALES["abbey"].place.world


def test_a_locale_has_one_chase_whose_die_lasts_and_another_for_someone_cornered():
    state = game(style=Style.ARCADE, goals_run=[Goal.OUTRUN], run=1)
    CAMPAIGN.choose(state, "run")
    assert (state.task.kind, len(state.roll.dice)) == (TaskKind.PLACE, 5)
    assert due(goals_run=[Goal.OUTRUN], cornered=TARGET).task.kind is TaskKind.CHASE
    go_on(place(state, flee=6), [TaskKind.CHASE, TaskKind.PLACE])
    assert (state.task.kind, state.run) == (TaskKind.CHASE, 0)


def test_a_rescued_loved_one_runs_under_their_own_name_and_is_hunted():
    chase = CAMPAIGN.chase(escort(), SHELF)
    assert (chase.cast[-1].name, chase.cast[-1].runner) == ("Gran", "gran")
    assert hunter_of(Round(chase.setup))[1].figures.targets == (TARGET, 2)


@pytest.mark.parametrize(("taker", "run"), [(PROTECTOR, 0), (TARGET, 1)])
def test_only_a_target_takes_a_mark_and_a_run_is_clean_only_with_enough(taker, run):
    state = due(gap=2)
    chase = round_of(state, "idle", "idle")
    for mark in marks_in(chase.world)[:3]:
        for seat in (TARGET, PROTECTOR):
            put_on(chase.world, seat, (mark.cell[0], mark.cell[1] - (seat != taker)))
        chase.step()
    CAMPAIGN.chased(state, chase)
    assert state.run == run


def test_it_surges_in_some_locales_and_never_in_others():
    def paces(locale):
        chase = round_of(due(locale, gap=3), "hard", "idle")
        entity, seen = hunter_of(chase)[0], set()
        body = chase.world.bodies[entity]
        chase.world.chasers[entity].most_gap *= 2
        for _ in range(90):
            before = body.y
            chase.step()
            seen.add(body.y - before)
        return seen

    assert (len(paces("forest")), len(paces("abbey"))) == (2, 1)


def test_it_shoots_where_a_target_is_going_with_time_to_step_aside():
    chase = round_of(due("quarry", gap=3), "idle", "idle")
    world, hunter = chase.world, hunter_of(chase)[1]
    while not hunter.volleys:
        chase.step()
    lane, row = cell_of(world, TARGET)
    shots = [one for one in world.strikes.values() if one.cause is Cause.HUNTER]
    assert {(one.cell[0], one.cell[1] > row) for one in shots} == {(lane, True)}
    assert {one.lands_at - one.announced_at for one in shots} == {hunter.figures.warning}


def test_its_arms_change_how_it_gives_chase_where_it_would_only_have_stalked():
    assert tactic_of(due(arms=["rifle", "motorbike"])) is Tactic.DRIVES
    assert tactic_of(due("forest", arms=["motorbike"])) is Tactic.SURGES


def test_every_twist_and_difficulty_changes_the_chase():
    def terms(**changes):
        setup = CAMPAIGN.chase(due(gap=1, **changes), SHELF).setup
        return setup.rules, setup.seats

    twists = {(one.helps, one.hinders): key for key, one in TWISTS.items()}.values()
    assert terms() not in [terms(twist=key) for key in twists]
    assert terms() not in [terms(difficulty=one) for one in (Difficulty.EASY, Difficulty.HARD)]


def test_targets_carry_no_weapons_in_the_showdown_unless_alone():
    chase = round_of(showdown(), "idle", "idle")
    world = chase.world
    assert (list(world.items), list(world.unarmed)) == ([PROTECTOR], [TARGET])
    world.health[PROTECTOR].hp = 0
    chase.step()
    chase.step()
    assert not world.unarmed
    assert list(round_of(showdown(roles="T"), "idle").world.items) == [TARGET]


@pytest.mark.parametrize(("answers", "damage"), [(ALL_ANSWERS, 3), (FOR_HISTORY, 0)])
def test_in_an_arena_a_mark_must_be_stood_on_for_a_while(answers, damage):
    chase = round_of(showdown(answers), "idle", "idle")
    chase.step()
    world, hunter = chase.world, hunter_of(chase)[1]
    put_on(world, TARGET, marks_in(world)[0].cell)
    for _ in range(hunter.figures.mark_work):
        assert not hunter.marks_taken
        chase.step()
    assert (hunter.marks_taken, hunter.foe.damage) == (1, damage)


def test_history_is_changed_by_marks_and_not_by_damage():
    state = showdown(FOR_HISTORY)
    chase = round_of(state, "idle", "idle")
    hunter = hunter_of(chase)[1]
    hunter.foe.damage = hunter.hp
    chase.step()
    assert not chase.result
    hunter.marks_taken = hunter.figures.marks
    chase.step()
    CAMPAIGN.chased(state, chase)
    assert CAMPAIGN.step(state).title == "It never was"


@pytest.mark.parametrize(("player", "caught"), [("hard", False), ("idle", True)])
def test_a_cornered_runner_must_last_out_the_clock(player, caught):
    state = due(cornered=TARGET)
    chase = round_of(state, player, "idle")
    chase.play()
    CAMPAIGN.chased(state, chase)
    assert (state.run == -1, state.living) == (caught, [TARGET, PROTECTOR])
