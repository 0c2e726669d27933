"""`map check` plays a map, and says no more than the play showed."""

from dataclasses import replace

import pytest

from game.core.snapshot import restore, snapshot
from game.levels.level import Obstacle, Tile
from game.match.arena_proof import prove_arena
from game.match.lines import FAST, Budget, Found, Style, find_line
from game.match.proof import prove_race
from game.match.round import Round
from game.match.setup import HUMAN, Seat, Setup
from game.modes import MODES
from game.tiled.library import duel_ring, shipped_level, shipped_maps
from tests.scenario import RULES, draw, tuned

OPEN = ". . . . /"
ZIG = "K . . K / . K K . / . . K K / . K K . /"
ZAG = "K . . K / . K K . / K K . . / . K K . /"


def course(middle, mode="cave"):
    return draw(f"= = = = / {OPEN} {middle} {OPEN * 2} A B C D", mode)


def weave(bends):
    """Each bend asks for three hops in a row, and so for a wait."""
    return course("".join(reversed([ZIG, ZAG] * bends))[-len(ZIG) * bends :])


def repainted(level, tiles):
    rows = tuple(
        tuple(tiles.get((x, y), tile) for x, tile in enumerate(row))
        for y, row in enumerate(level.rows)
    )
    return replace(level, rows=rows)


def findings(level, **options):
    return list(prove_race(level, RULES, **options))


def solo(level):
    return lambda: Round(Setup(RULES, level, duel_ring(), (Seat(HUMAN),), seed=3))


def test_a_slalom_that_steady_hands_can_run_passes():
    assert findings(weave(3)) == []


def test_a_slalom_that_loads_may_still_be_past_anyone():
    level = weave(5)
    assert not list(MODES["cave"].problems(level, RULES))
    (finding,) = findings(level)
    assert not finding.is_note
    assert finding.text.startswith("from any start, nobody can get past here")
    assert "exact to the tick, the chaser catches up" in finding.text


def test_near_perfect_play_is_a_note():
    rules = tuned(RULES, cave={"chaser_start": 1.5})
    (finding,) = prove_race(weave(3), rules)
    assert finding.is_note
    assert "only near-perfect play" in finding.text


def test_a_search_that_gives_up_claims_nothing():
    (finding,) = findings(course(OPEN * 20), most_ticks=1500)
    assert finding.is_note
    assert "gave up" in finding.text


def test_a_start_that_the_chaser_is_dragged_over():
    (finding,) = findings(draw(f"= = = = / {OPEN} A B C . / {OPEN * 5} . . . D"))
    assert (finding.column, finding.row, finding.is_note) == (3, 0, False)
    assert "caught at once" in finding.text


def test_a_hurdle_is_a_note_unless_it_takes_every_hp():
    (finding,) = findings(course("x x x x /"))
    assert (finding.row, finding.is_note) == (2, True)
    (finding,) = prove_race(course("x x x x /" * 2), tuned(RULES, runner={"hp": 4}))
    assert not finding.is_note
    assert "runs out of HP" in finding.text


def test_only_the_starts_that_fail_are_named():
    deadly = Tile(obstacle=Obstacle(10, 0))
    level = repainted(course(OPEN), dict.fromkeys([(1, 0), (0, 1), (1, 1)], deadly))
    (finding,) = findings(replace(level, starts=((0, 0), (2, 0), (3, 0), (3, 1))))
    assert finding.text.startswith("from start 1 (counted from the left), nobody")


def test_a_chunk_is_tried_several_times_over():
    chunk = draw(f"{OPEN} x x x x / x x x x / . . . .", difficulty=1)
    (finding,) = prove_race(chunk, tuned(RULES, runner={"hp": 5}))
    assert finding.text.startswith("from any lane, nobody")
    assert finding.row < len(chunk.rows)


def test_a_fast_line_wins_a_real_round_sooner_than_any_line():
    begin = solo(shipped_level(shipped_maps("truck")[2]))
    any_line, fast = (find_line(begin, style, Budget(50_000)) for style in (Style(slack=3), FAST))
    assert isinstance(fast, Found)
    assert len(fast.commands) < len(any_line.commands)
    game = begin()
    for command in fast.commands:
        game.step({0: command})
    assert (game.result.winner, game.world.health[0].hp) == (0, RULES.runner.hp)


def test_a_world_that_is_put_back_plays_the_same_again():
    game = solo(course("x $ ^ k /" * 4))()
    saved, checksums = snapshot(game.world), []
    for _ in range(2):
        restore(game.world, saved)
        for _ in range(120):
            game.step()
        checksums.append(game.world.checksum())
    assert checksums[0] == checksums[1]


@pytest.mark.parametrize(("ring", "is_note"), [(1, False), (2, True)])
def test_an_arena_start_that_is_shut_in(ring, is_note):
    floor = draw("B C D . . . /" + ". . . . . . /" * 4 + "A . . . . .", "minecart", rails=("ns",))
    assert list(prove_arena(floor, RULES)) == []
    cells = [(x, y) for x in range(ring + 1) for y in range(ring + 1) if ring in (x, y)]
    deadly = Tile(obstacle=Obstacle(10, 0), rails=("ns",))
    (finding,) = prove_arena(repainted(floor, dict.fromkeys(cells, deadly)), RULES)
    assert (finding.column, finding.row, finding.is_note) == (0, 0, is_note)
