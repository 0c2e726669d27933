"""Each feat is counted when a round shows it, for the right runner, and not otherwise."""

import pytest

from game.core.command import ABILITY, ATTACK, CONVERT, DROP, RIGHT, SHOVE, UP
from game.core.events import Happening
from game.errors import BadInputError
from game.match.feat_count import FeatCount
from game.match.feats import Feat, load_prizes
from game.modes.rulebook import load_rules
from game.rules.schema import check
from game.rules.weapons import Kind
from tests.core.test_ghosts import haunted_race
from tests.core.test_parry import IN_TIME, shoved_at
from tests.grounds import round_on
from tests.scenario import RULES, TURN, A, B, arena, armed, bridge, guard, race

SHORT_RACE = "= = = = / . . . . / . . . . / A . . . / . . . . / . . . B"


def by_name(count):
    return {feat.name: times for feat, times in count.times().items()}


def counted(play, seat=A):
    count = FeatCount(play.game, seat)
    count.notice(event for _, event in play.log)
    return by_name(count)


def waited(play, turns=2):
    play.wait(turns * TURN)
    return play


def acted(play, command, own=None, theirs=None):
    play.give(A, own)
    play.give(B, theirs)
    play.act(A, command)
    return waited(play)


def finished(play):
    play.finish()
    return play


def parry():
    play = arena(". B A")
    play.press(B, SHOVE)
    play.wait(IN_TIME - 1)
    return acted(play, CONVERT)


def feint():
    play = arena("A B")
    play.press(A, SHOVE)
    play.wait(2)
    return acted(play, CONVERT)


def feed():
    play = race("A B . .", threat=True)
    play.act(A, SHOVE)
    [chaser] = play.world.chasers
    play.place(A, (0, 4))
    play.world.bodies[chaser].y = play.world.bodies[B].y
    return waited(play)


def convert():
    play = arena("A . . . B")
    play.give(A, armed())
    play.convert(A)
    return play


def block():
    play = arena("A B")
    play.give(A, guard(Kind.RANGED))
    play.give(B, armed())
    play.act(B, ATTACK)
    return play


def duel():
    play = race("= = = = / . . . . / A B . .")
    play.give(A, armed())
    play.give(B, armed())
    play.until(lambda: play.world is not play.game.chase)
    play.world.health[B].hp = 0
    return finished(play)


def slipstream():
    play = race("B . . . / A . . .")
    play.until_told(Happening.SLIPSTREAMED)
    return play


def super_rush():
    play = race("= = = = /" + " . . . . /" * 8 + " . . . B / A . . .", threat=True)
    [chaser] = play.world.chasers
    play.world.bodies[chaser].y = play.world.bodies[A].y - RULES.pace(2) * TURN // 2
    play.press(A, ABILITY)
    play.world.health[B].hp = 0
    return finished(play)


def haunt():
    play = haunted_race()
    play.press(A, RIGHT)
    play.press(A, ATTACK)
    return waited(play)


def orders():
    play = race("= = = = / A . . B", rules=load_rules(("orders",)))
    for _ in range(2):
        play.press(A, UP)
        play.wait(8)
    return finished(play)


STAGED = {
    "shove": lambda: acted(arena("A B"), SHOVE),
    "parry": parry,
    "feint": feint,
    "sucker_punch": lambda: acted(feint(), SHOVE),
    "edge": lambda: acted(arena("A B o"), SHOVE),
    "feed": feed,
    "double": lambda: acted(arena("A B"), ATTACK, armed(Kind.RANGED), armed()),
    "convert": convert,
    "block": block,
    "trade": lambda: acted(race("$ . . . / . . . . / . . . . / A . . B"), DROP, armed()),
    "trap": lambda: waited(race("^ . . . / A B . .", targets=((1, 1), (1, 2)))),
    "duel": duel,
    "slipstream": slipstream,
    "stride": lambda: waited(race(". . . B / . . . . / A . . .", stride=True)),
    "clean": lambda: finished(race(SHORT_RACE)),
    "rush": lambda: acted(race(". . . B / . . . . / . . . . / A . . ."), ATTACK),
    "super_rush": super_rush,
    "ride": lambda: waited(bridge("| . . . / m . . . / A . . B")),
    "belt": lambda: waited(race("> . . . / > . . . / A . . B")),
    "gate": lambda: waited(race("G . . . / p . . . / A . . B")),
    "haunt": haunt,
    "revenge": haunt,
    "orders": orders,
    "team": lambda: finished(
        race("= = = = / A . . . / . . . . / . B C D", rules=load_rules(("teams",)))
    ),
}


@pytest.mark.parametrize("feat", load_prizes().feats, ids=lambda feat: feat.name)
def test_each_feat_is_counted_for_whoever_does_it(feat):
    play = STAGED[feat.name]()
    assert counted(play)[feat.name] >= 1
    is_shared = feat.name == "team"
    assert (feat.name in counted(play, B)) == is_shared


def test_a_plain_shove_and_a_plain_win_count_for_nothing_else():
    assert counted(STAGED["shove"]()) == {"shove": 1}
    assert counted(STAGED["clean"]()) == {"clean": 1}


def test_one_feint_sets_up_only_the_next_shove():
    play = waited(STAGED["sucker_punch"](), 3)
    play.place(A, (play.lane(B) - 1, 0))
    times = counted(acted(play, SHOVE))
    assert (times["shove"], times["sucker_punch"]) == (2, 1)


def test_being_parried_is_no_shove():
    assert counted(shoved_at(arena(". A B"), IN_TIME)) == {}


def test_a_first_weapon_is_no_swap_and_your_own_trap_is_no_catch():
    assert counted(waited(race("$ . . . / A . . B"))) == {}
    play = waited(race("^ . . . / A . . B", targets=((0, 1), (0, 2))))
    assert play.times(Happening.HURT, A)
    assert counted(play) == {}


@pytest.mark.parametrize("drawing", [SHORT_RACE.replace(". . . . / A", "x . . . / A"), "= / . / A"])
def test_a_win_is_not_clean_with_a_scratch_or_without_a_rival(drawing):
    play = finished(race(drawing))
    assert (play.result.winner, counted(play)) == (A, {})


def test_a_resumed_round_earns_its_win_unless_a_bot_helped_and_no_deed_twice():
    def resumed_at_its_end(play):
        return by_name(FeatCount(play.game, A, [event for _, event in play.log]))

    play = STAGED["team"]()
    assert {"team", "clean"} <= resumed_at_its_end(play).keys()
    play.game.hand_over(A, "normal")
    assert "team" not in resumed_at_its_end(play)
    assert "parry" in counted(parry())
    assert "parry" not in resumed_at_its_end(parry())


def test_the_counts_of_a_whole_round_agree_with_the_awards():
    game = round_on("cave", "hard,hard,hard,hard")
    counts = [FeatCount(game, seat) for seat in range(4)]
    game.play(lambda events: [count.notice(events) for count in counts])
    same = {"shove": "shoves", "parry": "parries", "slipstream": "slipstreams", "double": "doubles"}
    assert any(deeds["shoves"] for deeds in game.deeds)
    for count, deeds in zip(counts, game.deeds, strict=True):
        assert [by_name(count).get(feat, 0) for feat in same] == [deeds[d] for d in same.values()]


def test_a_feat_with_no_rule_is_refused():
    words = dict.fromkeys(("name", "title", "task", "how", "reward"), "x")
    with pytest.raises(BadInputError, match="needs a deed or a win"):
        check(Feat, {**words, "times": 1}, "feats.toml")
