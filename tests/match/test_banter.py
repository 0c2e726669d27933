"""The rivals say only what is true, and do not repeat themselves."""

from dataclasses import replace

import pytest

from game.core.events import Happening
from game.core.harm import blame, put_out
from game.match.attempt import Attempt
from game.match.banter import Mood, farewell, line_after, line_before, load_banter, pick_line
from game.match.rivals import load_rivals
from game.match.round import Round
from game.match.setup import HUMAN, IDLE, Seat
from game.match.topics import EARLY, Topic, topics_after, topics_before
from game.match.tour import Entry, Kind, TourEvent
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.tiled.shelf import SHELF

BANTER = load_banter()
YOU, ME, OTHER = range(3)
RACE = TourEvent(
    "Sparring",
    "cave",
    Kind.RACE,
    "",
    ("cave/1-first-light",),
    to_pass={"win": 1},
    goals=({"shoves": 2}, {"parries": 1}, {"hp_lost": 2}),
    rivals=(Entry("Dash", IDLE), Entry("Boggs", IDLE)),
)


def begun(players=1, skill=HUMAN, seed=1, **changes):
    attempt = Attempt(replace(RACE, **changes), [Seat(skill)] * players, seed)
    return attempt, Round(attempt.setup(SHELF))


def topics_once_played(attempt, game, losses=0):
    while not attempt.is_decided(game):
        game.step()
    attempt.judge(game)
    return topics_after(attempt, game, losses)


def knock_out(game, seat, cause, by=None):
    blame(game.world, seat, by)
    put_out(game.world, seat, cause)


def test_every_rival_has_a_line_on_every_topic_and_no_two_lines_are_the_same():
    assert list(BANTER) == list(load_rivals())
    assert all(topics.keys() == set(Topic) and all(topics.values()) for topics in BANTER.values())
    texts = [text for topics in BANTER.values() for texts in topics.values() for text in texts]
    assert len(texts) == len(set(texts))
    assert farewell("Roxy").mood is Mood.FOND


def test_no_line_comes_round_again_until_all_that_fit_have_been_said():
    topics, said = [Topic.I_PUT_YOU_OUT, Topic.YOU_FAILED], []
    fitting = [text for topic in topics for text in BANTER["Dash"][topic]]
    for _ in range(2 * len(fitting)):
        said.append(pick_line("Dash", topics, said))
    assert [line.text for line in said] == fitting * 2


def test_what_is_said_before_a_round():
    assert topics_before(begun()[0], losses=0) == [Topic.GREETING]
    assert topics_before(begun(players=2)[0], losses=0)[0] is Topic.PAIR
    assert topics_before(begun(kind=Kind.SHOWDOWN)[0], losses=0)[0] is Topic.SHOWDOWN
    assert topics_before(begun()[0], losses=1)[0] is Topic.REMATCH
    assert line_before(begun()[0], losses=2).text in BANTER["Dash"][Topic.HINT]


def test_a_level_series_has_a_decider_and_its_loser_concedes_only_at_the_end():
    attempt, _ = begun(kind=Kind.SHOWDOWN, wins=2, rivals=RACE.rivals[:1])
    heard = []
    for loser in (ME, YOU, ME):
        before, game = topics_before(attempt, 0)[0], Round(attempt.setup(SHELF))
        knock_out(game, loser, Cause.EDGE)
        heard.append((before, Topic.CONCEDED in topics_once_played(attempt, game)))
    assert heard == [(Topic.SHOWDOWN, False), (Topic.SHOWDOWN, False), (Topic.DECIDER, True)]


@pytest.mark.parametrize(
    ("cause", "culprit", "topic"),
    [
        (Cause.WEAPON, YOU, Topic.YOU_STRUCK_ME_OUT),
        (Cause.EDGE, YOU, Topic.YOU_PUT_ME_OUT),
        (Cause.WEAPON, OTHER, Topic.YOU_PASSED),
        (Cause.CHASER, OTHER, Topic.I_WAS_FLATTENED),
        (Cause.FALL, None, Topic.I_FELL),
    ],
)
def test_a_rival_who_is_out_knows_how_and_by_whom(cause, culprit, topic):
    attempt, game = begun()
    game.world.health[YOU].hp -= 1
    knock_out(game, ME, cause, culprit)
    knock_out(game, OTHER, Cause.CHASER)
    assert topics_once_played(attempt, game)[0] is topic


@pytest.mark.parametrize(
    ("cause", "culprit", "tick", "topic"),
    [
        (Cause.WEAPON, ME, 1, Topic.I_STRUCK_YOU_OUT),
        (Cause.CHASER, ME, 1, Topic.I_PUT_YOU_OUT),
        (Cause.CHASER, OTHER, 1, Topic.YOU_LEFT_EARLY),
        (Cause.CHASER, OTHER, EARLY, Topic.YOU_WERE_FLATTENED),
        (Cause.EDGE, None, EARLY, Topic.YOU_FELL),
        (Cause.WEAPON, OTHER, EARLY, Topic.YOU_FAILED),
    ],
)
def test_a_rival_takes_no_credit_that_is_anothers(cause, culprit, tick, topic):
    attempt, game = begun()
    game.world.tick = tick
    knock_out(game, YOU, cause, culprit)
    assert topics_once_played(attempt, game)[0] is topic
    assert line_after(attempt, game).text in BANTER["Dash"][topic]


@pytest.mark.parametrize(("behind", "is_close"), [(TILE * 7 // 8, True), (2 * TILE, False)])
@pytest.mark.parametrize(
    ("winner", "topic"), [(YOU, Topic.YOU_WON_NARROWLY), (ME, Topic.I_WON_NARROWLY)]
)
def test_a_finish_is_close_only_within_a_tile(winner, topic, behind, is_close):
    attempt, game = begun(rivals=RACE.rivals[:1])
    line = game.world.course.finish_row * TILE
    for seat in (YOU, ME):
        game.world.bodies[seat].y = line if seat == winner else line - behind
    assert (topic in topics_once_played(attempt, game)) == is_close


def test_a_parry_of_someone_elses_shove_is_not_mentioned():
    for shover, is_mentioned in ((ME, True), (OTHER, False)):
        attempt, game = begun()
        game.deeds[YOU]["parries"] = game.deeds[shover]["parried"] = 1
        for seat in (ME, OTHER):
            knock_out(game, seat, Cause.CHASER)
        assert (Topic.YOU_PARRIED_ME in topics_once_played(attempt, game)) == is_mentioned


def witnessed(events, you, me):
    """Whether the round's events bear out each topic that is about them."""

    def saw(kind, runners, culprits=None, details=None):
        return any(
            one.kind is kind
            and one.runner in runners
            and (culprits is None or one.culprit in culprits)
            and (details is None or one.detail in details)
            for one in events
        )

    out, falls = Happening.WENT_OUT, ("edge", "fall")
    return {
        Topic.YOU_STRUCK_ME_OUT: saw(out, me, you, ["weapon"]),
        Topic.YOU_PUT_ME_OUT: saw(out, me, you),
        Topic.YOU_WON_UNHURT: not saw(Happening.HURT, you) and not saw(out, you),
        Topic.YOU_PARRIED_ME: saw(Happening.PARRIED, you, me),
        Topic.I_WAS_FLATTENED: saw(out, me, details=("chaser", "cart")),
        Topic.I_FELL: saw(out, me, details=falls),
        Topic.I_STRUCK_YOU_OUT: saw(out, you, me, ["weapon"]),
        Topic.I_PUT_YOU_OUT: saw(out, you, me),
        Topic.I_PARRIED_YOU: saw(Happening.PARRIED, me, you),
        Topic.YOU_LEFT_EARLY: saw(out, you),
        Topic.YOU_WERE_FLATTENED: saw(out, you, details=("chaser", "cart")),
        Topic.YOU_FELL: saw(out, you, details=falls),
        Topic.YOU_WON_NARROWLY: saw(Happening.FINISHED, [*you, *me]),
        Topic.I_WON_NARROWLY: saw(Happening.FINISHED, [*you, *me]),
    }


@pytest.mark.slow
def test_in_real_rounds_every_topic_raised_is_borne_out_by_what_happened():
    maps, checked = ("cave/2-knifes-edge", "truck/3-roadworks", "minecart/1-crossroads"), set()
    for seed, name in enumerate(list(BANTER) * 2):
        players, events = 1 + seed % 2, []
        rivals = (Entry(name, "normal"), Entry("Dash", "easy"))
        attempt, game = begun(players, "normal", seed, rivals=rivals, maps=(maps[seed % 3],))
        while not attempt.is_decided(game):
            events += game.step()
        truth = witnessed(events, range(players), [players])
        raised = truth.keys() & topics_once_played(attempt, game)
        assert all(truth[topic] for topic in raised)
        checked |= raised
    assert len(checked) >= 5
