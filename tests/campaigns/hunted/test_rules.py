"""The source's rules, and our bands where it has none, with nothing made easier or harder."""

from itertools import product

import pytest

from game.campaigns.autoplay import bot_players
from game.campaigns.frame import Difficulty, Ending, Style
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import FACES, LAST_QUESTIONS, QUESTIONS, Form
from game.campaigns.hunted.risks import throw
from game.campaigns.hunted.state import Role, Roll, Stance, TaskKind
from tests.campaigns.hunted.games import (
    ALL_ANSWERS,
    FOR_HISTORY,
    PROTECTOR,
    TARGET,
    game,
    go_on,
    keys,
    place,
    risks,
    wounds,
)

each_face = pytest.mark.parametrize("die", FACES)


@pytest.fixture(autouse=True)
def no_edges(monkeypatch):
    monkeypatch.setattr("game.campaigns.hunted.edges.influences", lambda state, risk: ())


def cast(*picks):
    state = CAMPAIGN.new(Style.TABLE, 1, bot_players(len(picks)))
    for pick in picks:
        assert pick in keys(state)
        CAMPAIGN.choose(state, pick)
    return state


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("count", [1, 2, 3])
def test_there_is_always_a_target_and_with_two_or_more_a_protector(role, count):
    state = cast(*[role] * count)
    assert [one.role is role for one in state.runners] == [True] * count + [False]
    assert not state.players[-1].human


@pytest.mark.parametrize(("role", "other"), [list(Role), list(Role)[::-1]])
def test_a_fourth_player_must_take_the_empty_role(role, other):
    state = CAMPAIGN.new(Style.TABLE, 1, bot_players(4))
    for _ in range(3):
        CAMPAIGN.choose(state, role)
    assert keys(state) == [other]


def test_only_targets_roll_discover():
    assert risks(game(gap=None, turn=TARGET), Stance.LIE_LOW) == {"discover"}
    assert risks(game(gap=None, turn=PROTECTOR), Stance.LIE_LOW) == set()


def test_only_protectors_roll_weapons_and_only_when_they_use_them():
    assert Stance.FIRE not in keys(game(turn=TARGET))
    assert Stance.FIRE in keys(game(turn=PROTECTOR))
    assert risks(game(turn=PROTECTOR), Stance.FIRE) - risks(game(turn=PROTECTOR)) == {"weapons"}


def test_a_lone_runner_has_both_roles():
    assert len(cast("alone").runners) == 1
    assert Stance.FIRE in keys(game("T"))
    assert risks(game("T", gap=None), Stance.LIE_LOW) == {"discover"}


@pytest.mark.parametrize("picks", [("target", "protector"), ("target",), ("alone",)])
def test_all_begin_in_its_locale_and_a_protector_rolls_flee_weapons_harm_and_the_spare(picks):
    state = go_on(cast(*picks), [TaskKind.PLACE])
    assert (state.gap, state.turn) == (0, len(state.runners) - 1)
    assert (state.roll.risks, len(state.roll.dice)) == (["flee", "weapons", "harm"], 4)


@pytest.mark.parametrize(
    ("changes", "stance", "active"),
    [
        ({"gap": 0}, Stance.RUN, "flee harm corner"),
        ({"gap": 0, "scenes": 0}, Stance.FIRE, "flee weapons harm"),
        ({"gap": 0, "cornered": TARGET}, Stance.RUN, "flee harm terminate"),
        ({"gap": 1}, Stance.RUN, "flee harm chase"),
        ({"gap": 2}, Stance.RUN, "get_away harm chase"),
        ({"gap": 3}, Stance.RUN, "get_away harm chase"),
        ({"gap": None}, Stance.LIE_LOW, "discover"),
        ({"gap": None}, Stance.TEND, "discover care"),
        ({"gap": 2, "answers": ALL_ANSWERS}, Stance.FIGHT, "fight harm chase"),
        ({"gap": 0, "answers": ALL_ANSWERS}, Stance.FIGHT, "fight harm corner"),
        ({"gap": 0, "answers": ALL_ANSWERS}, Stance.RUN, "flee harm corner"),
    ],
)
def test_when_each_risk_is_active(changes, stance, active):
    assert risks(game(**changes), stance) == set(active.split())


def test_fight_is_offered_only_once_no_questions_are_left():
    assert keys(game(answers=ALL_ANSWERS[:3])) == ["run"]
    assert keys(game(answers=ALL_ANSWERS)) == ["fight", "run"]
    assert keys(game(answers=ALL_ANSWERS, gap=2)) == ["fight", "wait"]


@each_face
def test_flee_gains_two_locales_on_a_six_and_one_on_four_or_five(die):
    state, gain = place(game(), flee=die), (0, 0, 0, 1, 1, 2)[die - 1]
    assert (state.gap, len(state.trail)) == (gain, 4 + gain)


@pytest.mark.parametrize(("die", "gap"), [(4, 0), (5, 0), (6, 1)])
def test_freeing_a_cornered_runner_counts_as_one_locale(die, gap):
    state = place(game(cornered=TARGET), flee=die, terminate=1)
    assert (state.gap, state.cornered, state.living) == (gap, None, [0, 1])


@each_face
def test_getting_away_moves_on_and_breaks_the_trail(die):
    state = place(game(gap=2), get_away=die)
    assert (state.gap, len(state.trail)) == ((None, 5) if die >= 4 else (2, 4))


@each_face
def test_discover_answers_on_three_or_more_and_a_regained_trail_is_a_gap_of_two(die):
    state = place(game(gap=None), Stance.LIE_LOW, discover=die)
    assert (state.task.kind is TaskKind.ANSWER) == (die >= 3)
    assert state.gap == (None if die >= 5 else 2)


@each_face
def test_first_say_on_discover_goes_to_protectors_then_targets_then_the_game(die):
    state = place(game(gap=None), Stance.LIE_LOW, discover=die)
    assert state.task.player == (None, None, TARGET, TARGET, PROTECTOR, PROTECTOR)[die - 1]
    assert len(keys(state)) == (1 if die <= 2 else 3)


@pytest.mark.parametrize("form", Form)
def test_the_targets_have_four_questions_and_the_last_has_two_forms(form):
    state = game("T")
    for question in (*QUESTIONS[:-1], LAST_QUESTIONS[form]):
        state.gap = None
        place(state, Stance.LIE_LOW, discover=6)
        if state.questions_left == 1:
            assert keys(state) == list(Form)
            CAMPAIGN.choose(state, form)
        assert CAMPAIGN.step(state).title == question.title
        CAMPAIGN.choose(state, keys(state)[0])
    assert (state.questions_left, state.form, state.task.kind) == (0, form, TaskKind.LAST_STAND)


@pytest.mark.parametrize("die", [3, 4, 5, 6])
def test_a_fourth_answer_on_five_or_six_leaves_you_hidden_and_says_only_that(die):
    state = place(game(gap=None, answers=ALL_ANSWERS[:3]), Stance.LIE_LOW, discover=die)
    hidden = die >= 5
    assert ("You are still hidden." in state.news) == hidden
    assert ("It finds your trail." in state.news) != hidden
    assert state.gap == (None if hidden else 2)


@pytest.mark.parametrize("seed", range(8))
def test_with_every_answer_you_stay_hidden_until_fight_is_rolled_and_then_never_again(seed):
    state = game(impaired=(0, 1), gap=None, answers=ALL_ANSWERS[:3], seed=seed)
    go_on(place(state, Stance.LIE_LOW, discover=6), [TaskKind.LAST_STAND])
    go_on(state, [TaskKind.STANCE])
    assert state.gap is None
    assert risks(state, Stance.FIGHT) == {"fight"}
    assert place(state, Stance.FIGHT, fight=1 + seed % 6).gap == 2
    assert not any("get_away" in risks(state, stance) for stance in Stance)


def test_before_that_fight_the_wounded_can_be_tended_and_nobody_can_wait_for_ever():
    def plans_of(turn, impaired):
        return keys(game(impaired=impaired, gap=None, answers=ALL_ANSWERS, turn=turn))

    assert plans_of(TARGET, (0, 1)) == ["fight", "tend:1"]
    assert plans_of(PROTECTOR, (0, 1)) == ["fight", "lie_low"]
    assert plans_of(PROTECTOR, (0, 0)) == ["fight"]


@each_face
@pytest.mark.parametrize("answers", [ALL_ANSWERS, FOR_HISTORY])
@pytest.mark.parametrize("gap", [0, 1, 2])
def test_a_successful_fight_in_its_locale_is_the_only_win(die, gap, answers):
    step = CAMPAIGN.step(place(game(answers=answers, gap=gap), Stance.FIGHT, fight=die))
    assert (isinstance(step, Ending) and step.won) == (die >= 4 and gap == 0)


@pytest.mark.parametrize(("answers", "gains"), [(ALL_ANSWERS, (1, 0)), (FOR_HISTORY, (0, 1))])
def test_a_fight_from_afar_damages_it_or_lays_groundwork_and_lets_it_close(answers, gains):
    state = place(game(answers=answers, gap=2), Stance.FIGHT, fight=6, chase=6)
    assert (state.wear, state.groundwork, state.gap) == (*gains, 1)


def test_a_fight_from_afar_is_not_offered_once_it_could_gain_nothing():
    assert keys(game(answers=ALL_ANSWERS, gap=2, wear=3)) == ["wait"]
    assert keys(game(answers=FOR_HISTORY, gap=2, groundwork=2)) == ["wait"]


@each_face
def test_weapons_are_heavy_force_with_collateral_damage(die):
    state = go_on(place(game(turn=PROTECTOR), Stance.FIRE, weapons=die), [TaskKind.PLACE])
    assert (state.gap, state.wear) == ((1, 1) if die >= 3 else (0, 0))
    assert wounds(state) == [die <= 4, 0]
    assert len(state.arms) == (die <= 2)


@each_face
def test_harm_impairs_on_three_or_less_and_then_the_game_has_first_say(die):
    state = place(game(turn=PROTECTOR), harm=die)
    assert wounds(state) == [0, die <= 3]
    assert state.task.player == (PROTECTOR if die >= 4 else None)


def test_harm_to_a_doubly_impaired_roller_falls_on_someone_else():
    assert wounds(place(game(impaired=(2, 0)), harm=1)) == [2, 1]
    assert wounds(place(game("T", impaired=(2,)), harm=1)) == [2]


@each_face
def test_care_clears_two_on_six_one_on_four_or_five_and_makes_it_permanent_on_one(die):
    state = place(game(impaired=(2, 0), gap=None, turn=PROTECTOR), Stance.TEND, TARGET, care=die)
    patient = state.runners[TARGET]
    assert patient.impaired == (2, 2, 2, 1, 1, 0)[die - 1]
    assert patient.permanent == (2 if die == 1 else 0)


@each_face
def test_first_say_on_care_goes_to_the_roller_the_patient_or_the_game(die):
    state = place(game(impaired=(2, 0), gap=None, turn=PROTECTOR), Stance.TEND, TARGET, care=die)
    assert state.task.player == (PROTECTOR, None, None, TARGET, TARGET, PROTECTOR)[die - 1]


def test_the_patient_is_named_first_and_is_yourself_only_if_alone():
    assert keys(game("TPP", impaired=(1, 1, 1), gap=None)) == ["lie_low", "tend:1", "tend:2"]
    assert keys(game("T", impaired=(1,), gap=None)) == ["lie_low", "tend:0"]
    assert keys(game(impaired=(1, 1), gap=1)) == ["run"]


def test_a_permanent_impairment_cannot_be_tended():
    state = game(impaired=(0, 2), gap=None)
    state.runners[PROTECTOR].permanent = 1
    assert wounds(place(state.model_copy(deep=True), Stance.TEND, PROTECTOR, care=6)) == [0, 1]
    state.runners[PROTECTOR].permanent = 2
    assert keys(state) == ["lie_low"]


def test_each_runner_tends_once_in_a_hideout():
    state = place(game(impaired=(0, 2), gap=None), Stance.TEND, PROTECTOR, care=2)
    assert state.runners[TARGET].has_tended
    state.agenda = game().agenda
    assert keys(state) == ["lie_low"]
    assert not place(state, Stance.LIE_LOW, discover=1).runners[TARGET].has_tended


@each_face
def test_chase_closes_two_one_or_nothing(die):
    assert place(game(gap=2), chase=die).gap == (0, 0, 1, 1, 2, 2)[die - 1]


@each_face
def test_corner_prefers_targets(die):
    state = place(game("PPT", turn=0), corner=die)
    assert state.cornered == (2 if die <= 3 else None)


def test_only_an_unhurt_protector_can_take_a_cornered_targets_place():
    state = place(game(), corner=1)
    CAMPAIGN.choose(state, "yes")
    assert state.cornered == PROTECTOR
    assert place(game(impaired=(0, 1)), corner=1).task.kind is not TaskKind.STEP_IN
    assert place(game(answers=ALL_ANSWERS), corner=1).task.kind is not TaskKind.STEP_IN


@each_face
def test_any_targets_death_loses_the_game(die):
    step = CAMPAIGN.step(place(game("TTP", cornered=1), terminate=die))
    assert (isinstance(step, Ending) and not step.won) == (die <= 3)


def test_protectors_are_expendable():
    state = go_on(place(game(cornered=PROTECTOR, turn=PROTECTOR), terminate=1), [TaskKind.STANCE])
    assert (state.living, state.turn, state.cornered) == ([TARGET], TARGET, None)


@pytest.mark.parametrize(("cornered", "won"), [(TARGET, False), (PROTECTOR, True)])
def test_a_winning_fight_can_cost_a_protector_but_not_a_target(cornered, won):
    state = place(game(answers=ALL_ANSWERS, cornered=cornered), Stance.FIGHT, fight=6, terminate=1)
    assert CAMPAIGN.step(state).won is won


@pytest.mark.parametrize("run", [-1, 0, 1])
@pytest.mark.parametrize(("impaired", "spare"), [(0, 1), (1, 0), (2, 0)])
def test_impairment_takes_the_spare_and_double_impairment_the_best_die(impaired, spare, run):
    roll = Roll(risks=["flee", "harm", "chase"], run=run)
    throw(game(impaired=(impaired,)), roll)
    assert len(roll.dice) - roll.missing == 3 + spare + run
    assert roll.dice[3 - roll.missing : 3] == [1] * roll.missing
    assert (roll.lost is not None) == (impaired == 2)
    assert roll.lost is None or roll.lost >= max(roll.dice)


@pytest.mark.parametrize(
    ("difficulty", "costly"),
    [(Difficulty.EASY, []), (Difficulty.NORMAL, [2]), (Difficulty.HARD, [1, 2])],
)
def test_wounds_cost_the_best_die_only_in_its_locale(difficulty, costly):
    for gap, impaired in product((0, 1, 2, None), (1, 2)):
        roll = Roll(risks=["harm"])
        throw(game(impaired=(impaired,), gap=gap, difficulty=difficulty), roll)
        assert (roll.lost is not None, len(roll.dice)) == (gap == 0 and impaired in costly, 1)
