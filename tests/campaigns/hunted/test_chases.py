"""The Hunter as a chaser, and the last Fight."""

from dataclasses import replace

import pytest

from game.campaigns.autoplay import run_chase
from game.campaigns.frame import Style
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import LOCALES
from game.campaigns.hunted.state import TaskKind
from game.core.command import ATTACK, DOWN
from game.core.events import Happening
from game.core.queries import cell_of, chaser_lead
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.modes.hunt.hunter import the_hunter
from game.modes.hunt.stalking import VOLLEYS
from game.rules.grid import COMPASS, HERE, TILE
from game.rules.outcome import Cause
from game.storage.replay_file import open_replay, save_replay
from game.tiled.shelf import SHELF
from tests.campaigns.hunted.games import ALL_ANSWERS, PROTECTOR, TARGET, game
from tests.scenario import HARM, armed


def due(locale="quarry", stance="run", **changes):
    state = game(style=Style.ARCADE, trail=["docks", "market", "abbey", locale], **changes)
    CAMPAIGN.choose(state, stance)
    return state


def showdown(**changes):
    return due(stance="fight", answers=ALL_ANSWERS, **changes)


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
@pytest.mark.parametrize("state", [due("quarry"), due("motel"), showdown()])
def test_each_kind_of_chase_replays(state, tmp_path):
    chase = round_of(state, "normal", "normal")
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
