"""Answers, twists and the Hunter's own scenes all change later play."""

from itertools import product
from statistics import mean

import pytest

from game.campaigns.extras import load_extras
from game.campaigns.frame import Difficulty
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import (
    ANSWERS,
    FACES,
    LOCALES,
    QUESTIONS,
    RULES,
    STORY,
    TWISTS,
    Perk,
    Risk,
    answers_to,
)
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.forecast import placings
from game.campaigns.hunted.risks import bands_by_face, odds_of_no_bad_result
from game.campaigns.hunted.state import Roll, Stance, Task, TaskKind
from game.campaigns.hunted.turns import hunter_acts
from game.tiled.shelf import SHELF
from game.view.sprites import sheet
from tests.campaigns.hunted.games import FOR_HISTORY, game, go_on, keys, place, wounds


def edges(state):
    return {risk: edge(state, risk) for risk in Risk}


def scenes(**changes):
    found = set()
    for seed in range(30):
        state = game(gap=None, seed=seed, **changes)
        state.agenda = []
        hunter_acts(state)
        found |= {task.kind for task in state.agenda}
    return found


def act(state, kind, key, **fields):
    state.agenda = [Task(kind=kind, **fields), *state.agenda]
    CAMPAIGN.choose(state, key)
    return state


def test_off_the_trail_the_hunter_rearms_repairs_or_uses_a_named_loved_one_as_bait():
    assert scenes() == {TaskKind.REARM}
    assert scenes(wear=1, answers=["typo", "gran"]) == {
        TaskKind.REARM,
        TaskKind.REPAIR,
        TaskKind.BAIT,
    }
    assert TaskKind.REPAIR not in scenes(wear=1, answers=["typo", "gran", "defector"])


def test_it_acts_when_it_loses_the_trail_and_whenever_the_runners_stay_hidden():
    for state in (place(game(gap=2), get_away=6), place(game(gap=None), Stance.LIE_LOW)):
        assert (
            go_on(state, [TaskKind.REARM, TaskKind.PLACE, TaskKind.STANCE]).task.kind
            is TaskKind.REARM
        )


@pytest.mark.parametrize("arm", STORY.arms)
def test_rearming_makes_a_risk_harder(arm):
    risk = STORY.arms[arm].hinders
    assert edge(act(game("T"), TaskKind.REARM, arm), risk) == edge(game("T"), risk) - 1


def test_repairs_bring_its_armour_back():
    assert edge(game("T", wear=3), Risk.FIGHT) == -1
    assert edge(act(game("T", wear=3), TaskKind.REPAIR, "onward"), Risk.FIGHT) == -2


def test_groundwork_makes_history_easier_to_change_and_damage_does_not():
    def fight(**changes):
        return edge(game("T", answers=FOR_HISTORY, **changes), Risk.FIGHT)

    assert fight() == fight(wear=3) == fight(groundwork=1) - 1


def test_each_roll_on_the_trail_makes_getting_away_easier_until_the_trail_is_broken():
    state = game("T", gap=3, trail=["motel", "market", "abbey", "docks"])
    for pips in (1, 2):
        assert edge(place(state, get_away=1), Risk.GET_AWAY) == pips
    assert place(state, get_away=6).rolls_on_trail == 0


def test_the_night_grows_deadlier_and_says_so():
    midnight = RULES.hours[0]
    state = game("T", gap=3, scenes=midnight.after - 1)
    before = edge(state, Risk.TERMINATE)
    assert edge(place(state), Risk.TERMINATE) == before - 1
    assert state.news[-1].startswith(midnight.title)


def test_each_difficulty_is_deadlier_than_the_last():
    pips = [edge(game("T", difficulty=one), Risk.TERMINATE) for one in Difficulty]
    assert pips == [1, 0, -1]


def test_every_loved_one_has_a_face():
    named = [answer for answer in ANSWERS.values() if answer.loved]
    assert named == list(QUESTIONS[1].answers.values())
    assert {answer.face for answer in named} <= load_extras().keys()


def test_taking_the_bait_gives_it_the_trail_and_refusing_costs_the_loved_one():
    def baited(key):
        return act(game(gap=None, wear=3, answers=["typo", "gran"]), TaskKind.BAIT, key)

    saved, lost = baited("yes"), baited("no")
    assert (saved.gap, lost.gap) == (2, None)
    assert [edge(saved, risk) - edge(lost, risk) for risk in (Risk.CHASE, Risk.FIGHT)] == [1, 1]


@pytest.mark.parametrize("key", ANSWERS)
def test_every_answer_changes_later_play(key):
    def prospects(state):
        can_repair = not state.has_perk(Perk.NO_REPAIRS)
        return edges(state), wounds(state), state.wear, state.groundwork, can_repair

    number = next(number for number in range(len(QUESTIONS)) if key in answers_to(number))
    earlier = [answers_to(one)[0] for one in range(number)]
    state = game("T", impaired=(1,), wear=0, arms=["rifle"], answers=earlier)
    before = prospects(state)
    assert prospects(act(state, TaskKind.ANSWER, key)) != before


def test_a_twist_lasts_for_one_roll_on_the_trail():
    state = act(game("T", gap=None), TaskKind.TWIST, "moped")
    assert edge(place(state, Stance.LIE_LOW, discover=3), Risk.CHASE) == 1
    assert edge(place(state), Risk.CHASE) == edge(game("T", trail=state.trail), Risk.CHASE)


def test_first_say_picks_the_next_locale():
    state = place(game(), flee=6)
    choice = keys(state)[2]
    CAMPAIGN.choose(state, choice)
    assert state.trail[-1] == choice


def test_nothing_shifts_the_sources_own_bands():
    ways = [*LOCALES.values(), *TWISTS.values()]
    shifted = {way.helps for way in (*ways, *ANSWERS.values()) if way.helps}
    shifted |= {way.hinders for way in (*ways, *STORY.arms.values())}
    shifted |= {risk for crowd in RULES.crowds for risk in crowd}
    assert all(pips < 0 for pips in RULES.grip.values())
    assert shifted | RULES.grip.keys() == {
        risk for risk, table in RULES.risks.items() if table.adjustable
    }
    assert not shifted & {Risk.FLEE, Risk.DISCOVER, Risk.HARM, Risk.CARE}


def test_a_one_always_fails_and_a_six_always_succeeds():
    tones = [band.tone for band in bands_by_face(game("TPPP"), Risk.FIGHT).values()]
    assert tones == ["bad"] * 5 + ["good"]


@pytest.mark.parametrize("impaired", [0, 1, 2])
def test_the_odds_shown_are_those_of_every_possible_roll(impaired):
    state, risks = game(impaired=(impaired,)), [Risk.FLEE, Risk.HARM, Risk.CORNER]
    tables = [bands_by_face(state, risk) for risk in risks]

    def can_pass(dice):
        roll = Roll(risks=risks, dice=sorted(dice)[: -1 if impaired == 2 else None])
        return any(
            all(table[die].tone != "bad" for table, die in zip(tables, placing, strict=True))
            for placing in placings(roll)
        )

    counted = mean(map(can_pass, product(FACES, repeat=3 if impaired == 1 else 4)))
    assert odds_of_no_bad_result(state, risks) == pytest.approx(counted)


def test_each_locale_has_its_own_chunks_and_picture(couch):
    assert len({frozenset(locale.chunks) for locale in LOCALES.values()}) == len(LOCALES) >= 16
    for key, locale in LOCALES.items():
        assert set(locale.chunks) <= {one.name for one in SHELF.random_course(locale.ground).chunks}
        assert {key, f"{key}_small"} <= sheet("hunted_places").keys()
