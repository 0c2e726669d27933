"""Who is credited with what, and the awards that follow."""

import pytest

from game.core.events import Event, Happening
from game.match.deeds import AWARDS, AWARDS_EACH, Deeds, count_deeds, give_awards
from game.rules.outcome import Cause
from tests.scenario import A, B


@pytest.mark.parametrize(
    ("kind", "cause", "culprit", "of_runner", "of_culprit"),
    [
        (Happening.SHOVED, "", B, {"shoved": 2}, {"shoves": 2}),
        (Happening.PARRIED, "", B, {"parries": 2}, {"parried": 2}),
        (Happening.HURT, Cause.WEAPON, B, {}, {"damage": 6}),
        (Happening.HURT, Cause.OBSTACLE, B, {"hazard damage": 6}, {"damage": 6}),
        (Happening.HURT, Cause.TRAP, None, {"hazard damage": 6}, {}),
        (Happening.WENT_OUT, Cause.CHASER, B, {"flattened": 2}, {"knockouts": 2}),
        (Happening.WENT_OUT, Cause.CART, None, {"flattened": 2}, {}),
        (Happening.WENT_OUT, Cause.TRAP, A, {}, {}),
    ],
)
def test_each_event_counts_for_its_runner_and_its_culprit(
    kind, cause, culprit, of_runner, of_culprit
):
    deeds, event = [Deeds(), Deeds()], Event(kind, 0, 0, A, culprit, amount=3, detail=cause)
    count_deeds(deeds, [event, Event(Happening.STRUCK, 0, 0), event])
    assert deeds == [of_runner, of_culprit]


@pytest.mark.parametrize(("short", "awards"), [(0, 1), (1, 0)])
def test_an_award_needs_its_least_count(short, awards):
    award = AWARDS[0]
    [own] = give_awards([Deeds({award.deed: award.least - short})])
    assert own == [(award, award.least)] * awards


def test_a_runner_keeps_the_awards_that_it_earned_by_the_widest_margin():
    deeds = Deeds({award.deed: award.least * n for n, award in enumerate(AWARDS[:6], 1)})
    nothing, own = give_awards([Deeds(), deeds])
    assert [won.award for won in own] == list(AWARDS[5::-1])[:AWARDS_EACH]
    assert not nothing
