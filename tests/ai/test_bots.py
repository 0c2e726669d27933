"""Bots are fair, have characters, and get better with skill."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from game.ai.traits import QUICKEST_REACTION, load_traits
from game.core.command import EVERYTHING
from game.core.components import Loot, Strike, WindUp
from game.core.events import Happening
from game.core.queries import cell_of, offset_between
from game.core.systems.carts import add_cart
from game.levels.level import Obstacle
from game.match.round import Round
from game.match.setup import Seat
from game.modes import MODES
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.rules.weapons import Shape
from game.tiled.library import shipped_level, shipped_maps
from tests.grounds import MODE_NAMES
from tests.scenario import CART_PACE, TURN, A, B, arena, armed, tuned, weapon
from tools.couch import setup_of
from tools.line_ups import Column, one_against
from tools.line_ups import play as play_line_up


def commands_of(game, steps):
    sent = []
    for _ in range(steps):
        game.step()
        sent.append(game.world.commands[A])
    return sent


def wind_up_an_attack(world):
    ring = weapon(shape=Shape.SPOT, reach=6, wind_up=40, damage=5)
    world.wind_ups[B] = WindUp(ring, offset_between(world, B, A), A, ring.wind_up)


def step_beside(world):
    mine, theirs = world.bodies[A], world.bodies[B]
    theirs.x, theirs.y = mine.x + (TILE if mine.x < TILE else -TILE), mine.y
    world.footing[B].cell = cell_of(world, B)


def announce_a_strike(world):
    column, row = cell_of(world, A)
    for ahead in (1, 2):
        strike = Strike((column, row + ahead), 5, Cause.TRAP, None, world.tick, world.tick + 40)
        world.strikes[world.spawn()] = strike


def send_a_cart(world):
    column, row = cell_of(world, A)
    add_cart(world, tuple((column + step, row) for step in range(-1, 9)), CART_PACE)


def drop_an_item(world):
    column, row = cell_of(world, A)
    world.loot[world.spawn()] = Loot((column ^ 1, row + 2 * bool(world.chasers)), armed())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "surprise"),
    [
        *(
            ("cave", one)
            for one in (wind_up_an_attack, step_beside, announce_a_strike, drop_an_item)
        ),
        *(("minecart", one) for one in (wind_up_an_attack, step_beside, send_a_cart, drop_an_item)),
    ],
)
def test_even_a_hard_bot_reacts_but_takes_twelve_ticks_to(mode, surprise):
    delays = []
    for seed in range(24):
        game = Round(setup_of(shipped_level(shipped_maps(mode)[0]), "hard,idle", seed))
        # After the last of a turn's dice, so that the surprise does not also shift the world's.
        commands_of(game, 50 + seed)
        if not game.world.is_race:
            # An arena's first cart makes a bot roll its own dice, which is no reaction to it.
            add_cart(game.world, ((-1, 0), (0, 0)), CART_PACE, wait=100 * TILE)
        twin = deepcopy(game, {id(game.setup.ground): game.setup.ground})
        surprise(twin.world)
        pairs = zip(commands_of(game, 34), commands_of(twin, 34), strict=True)
        delays += [tick for tick, (one, other) in enumerate(pairs) if one != other][:1]
    assert delays
    assert min(delays) >= QUICKEST_REACTION


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_bots_send_only_what_a_person_could_and_never_touch_the_world(mode):
    with_bots, by_hand = Round(setup_of(mode)), Round(setup_of(mode, "idle,idle,idle,idle"))
    while not with_bots.result:
        with_bots.step()
        commands = dict(enumerate(with_bots.world.commands))
        assert all(0 <= command <= EVERYTHING for command in commands.values())
        by_hand.step(commands)
    assert by_hand.result == with_bots.result


@pytest.mark.parametrize("mode", MODES)
def test_bots_cannot_see_the_dice(mode):
    game = Round(setup_of(mode, "hard,hard"))
    commands_of(game, 98)
    twin = deepcopy(game, {id(game.setup.ground): game.setup.ground})
    twin.world.dice.state += 1
    assert commands_of(game, 40) == commands_of(twin, 40)


def test_bots_cannot_see_beyond_the_screen():
    level = shipped_level(shipped_maps("cave")[0])
    wall = tuple(replace(tile, obstacle=Obstacle(3, 0)) for tile in level.rows[0][:3])
    blocked = replace(level, rows=(*level.rows[:30], (*wall, level.rows[30][3]), *level.rows[31:]))
    games = [Round(setup_of(one, "hard")) for one in (level, blocked)]
    while cell_of(games[0].world, A)[1] < 30 - 6:
        assert commands_of(games[0], 1) == commands_of(games[1], 1)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("seats", ["hard,normal,normal,normal", "normal,easy,easy,easy"])
def test_the_better_bot_wins_more_than_its_share(mode, seats):
    setup = setup_of(mode, seats)
    assert sum(Round(replace(setup, seed=seed)).play().winner == A for seed in range(30)) >= 11


def happenings(setup, rounds):
    """How often each seat did each thing, with and without its detail."""
    counts = Counter()

    def watch(events):
        for event in events:
            counts.update(
                [(event.kind, event.detail), (event.runner, event.kind, bool(event.detail))]
            )

    for seed in range(rounds):
        Round(replace(setup, seed=seed)).play(watch)
    return counts


@pytest.mark.slow
def test_bots_play_the_whole_game():
    counts = happenings(setup_of("cave"), 30)
    seen = {key for key in counts if len(key) == 2}
    assert {(Happening.USED_ABILITY, one) for one in ("rush", "super_rush", "adrenaline")} <= seen
    tactics = (Happening.CONVERTED, Happening.BLOCKED, Happening.DROPPED, Happening.DOUBLED)
    assert {*tactics, Happening.SLIPSTREAMED} <= {kind for kind, _ in seen}


@pytest.mark.slow
def test_personalities_can_be_told_apart():
    names = list(load_traits().personalities)
    setup = replace(setup_of("cave"), seats=tuple(Seat("normal", name) for name in names[:4]))
    counts = happenings(replace(setup, rules=tuned(setup.rules, cave={"stash_percent": 100})), 60)

    def keenest(kind, with_weapon):
        """Whoever does it at least a third more than anyone else."""
        *_, second, first = sorted(range(4), key=lambda seat: counts[seat, kind, with_weapon])
        assert counts[first, kind, with_weapon] > 1.33 * counts[second, kind, with_weapon]
        return names[first]

    assert keenest(Happening.WOUND_UP, False) == "bully"
    assert keenest(Happening.WOUND_UP, True) == "hunter"
    assert keenest(Happening.CONVERTED, True) == "turtle"
    blows = {
        name: sum(counts[seat, Happening.WOUND_UP, with_weapon] for with_weapon in (False, True))
        for seat, name in enumerate(names[:4])
    }
    assert 1.33 * blows.pop("racer") < min(blows.values())


@pytest.mark.slow
def test_bots_parry_and_bait_parries():
    setup, baited, parried = setup_of("cave", "hard,hard,hard,hard"), 0, 0
    for seed in range(6):
        game, feinted_at = Round(replace(setup, seed=seed)), -TURN
        while not game.result:
            for event in game.step():
                if event.kind is Happening.FEINTED:
                    feinted_at = game.world.tick
                elif event.kind is Happening.PARRIED:
                    parried += 1
                elif event.kind is Happening.RAISED_GUARD and game.world.tick - feinted_at < 10:
                    baited += 1
    assert min(parried, baited) >= 3


def test_a_hard_bot_wastes_no_blow_on_someone_who_is_safe():
    def blows(safe_for):
        play = arena("A B")
        play.give(A, armed())
        play.world.immune[B] = safe_for
        play.game.hand_over(A, "hard")
        play.wait(5 * TURN)
        return len(play.times(Happening.WOUND_UP, A))

    assert (blows(safe_for=1) > 0, blows(safe_for=10 * TURN)) == (True, 0)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_masher_seldom_beats_normal_bots(mode):
    tally = play_line_up(Column(mode, on_random=True), one_against("masher", "normal"), range(15))
    assert tally.balance.wins_by_seat()[0] <= 2 / 15
