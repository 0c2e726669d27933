"""The source's rules, and those that we added."""

import pytest

from game.campaigns.lastday.campaign import ALOUD, CAMPAIGN, OWN_WORDS
from game.campaigns.lastday.content import chapter, lore
from game.campaigns.lastday.narration import hunters_words
from game.campaigns.lastday.sheet import EntryKind, RunnerFate
from game.campaigns.lastday.state import StoryPhase
from game.campaigns.lastday.terms import BUBBLES, RESOURCES, Resource, Stage, resource_of
from tests.campaigns.lastday.games import (
    MATERIAL,
    MENTAL,
    PHYSICAL,
    SOCIAL,
    advised,
    choose,
    made,
    new,
    scene,
    titles,
    wander,
)


def test_a_runner_has_a_first_name_and_a_number_from_1_to_9():
    state = new()
    name = titles(state)[2]
    assert titles(choose(state, name)) == [f"{name}-{number}" for number in range(1, 10)]
    assert choose(state, f"{name}-4").runner.title == f"{name}-4"


def test_each_resource_gets_one_rank_from_0_to_3():
    state = choose(new(), 0, 0, "Mental")
    assert "Mental" not in titles(state)
    runner = choose(state, "Material", "Social").runner
    assert [runner.rank(resource) for resource in RESOURCES] == [1, 0, 3, 2]


def test_the_sheet_has_three_cells_for_each_resource():
    cells = range(len(made().runner.cells))
    assert [resource_of(cell) for cell in cells] == [one for one in RESOURCES for _ in range(3)]


@pytest.mark.parametrize("place", range(4))
def test_one_cell_starts_with_an_asset_that_suits_its_resource(place):
    runner = choose(new(), 0, 0, 0, 0, 0, place).runner
    [(cell, asset)] = runner.holding(EntryKind.ASSET).items()
    assert runner.room == 11
    assert asset.words in lore().resources[resource_of(cell)].keepsakes


def test_the_escape_track_has_seven_bubbles_and_starts_with_orange_filled():
    assert BUBBLES == ("orange", "blue", "red", "blinking", "black", "black", "black")
    assert made().runner.bubbles == 1


@pytest.mark.parametrize(("bubbles", "stage"), list(enumerate([*Stage, Stage.RUN], 1)))
def test_the_last_bubble_filled_sets_the_scene(bubbles, stage):
    script = scene(MENTAL, bubbles=bubbles).scene.script
    assert script in chapter(stage).scenes[Resource.MENTAL]


def test_everyone_sits_in_birthday_order_and_takes_scenes_in_turn():
    state = new(4)
    while state.phase is not StoryPhase.FIRST:
        advised(state)
    for seat in (2, 0, 3):
        choose(state, state.standing().index(seat))
    turns = [(state.turn, state.computer)]
    while len(turns) < 5:
        ending = state.phase is StoryPhase.AFTER
        advised(state)
        turns += [(state.turn, state.computer)] * ending
    assert turns == [(2, 0), (0, 3), (3, 1), (1, 2), (2, 0)]


def test_the_player_to_the_left_is_the_computer():
    state = made(3)
    for state.turn in range(3):
        assert state.computer == (state.turn + 1) % 3


def test_alone_a_bot_is_the_computer():
    assert CAMPAIGN.step(scene(SOCIAL, liabilities=1)).by_the_game


def test_the_computer_rolls_for_the_resource():
    called = [scene(call).scene.resource for call in range(1, 9)]
    assert called == [resource for resource in RESOURCES for _ in range(2)]


@pytest.mark.parametrize(("call", "picker"), [(0, 0), (9, 1)])
def test_on_0_the_runner_picks_and_on_9_the_computer_does(call, picker):
    state = scene(call, players=2)
    question = CAMPAIGN.step(state)
    assert question.player == picker
    assert [option.odds for option in question.options] == [0.6, 0.5, 0.4, 0.3]
    assert choose(state, "Mental").scene.resource is Resource.MENTAL


@pytest.mark.parametrize(
    ("call", "tenths"), [(SOCIAL, 6), (PHYSICAL, 5), (MENTAL, 4), (MATERIAL, 3)]
)
def test_the_rank_lowers_the_margin_and_a_roll_at_or_under_it_succeeds(call, tenths):
    assert CAMPAIGN.step(scene(call)).options[0].odds == tenths / 10
    passed = [face for face in range(10) if choose(scene(call, face), "Roll").scene.passed]
    assert passed == list(range(tenths))


def test_the_computer_may_cross_out_one_liability_to_lower_the_margin_once_more():
    assert choose(scene(SOCIAL, liabilities=2), "Hold back").scene.margin == 5
    state = choose(scene(SOCIAL, liabilities=2), "Liability 1")
    assert (state.scene.margin, titles(state)) == (4, ["Roll"])
    assert list(state.runner.holding(EntryKind.LIABILITY, crossed=True)) == [1]


def test_0_always_succeeds():
    assert choose(scene(MATERIAL, 0, liabilities=1), "Liability 0", "Roll").scene.passed


def test_the_token_resets_after_each_scene():
    state = choose(scene(SOCIAL, 0, SOCIAL, liabilities=1), "Liability 0", "Roll", 0, "Go on")
    assert state.scene.margin == 5


def test_after_a_miss_an_asset_subtracts_1_and_may_do_so_again():
    state = choose(scene(SOCIAL, 7, assets=2), "Roll", "Subtract 1", "Asset 1")
    assert not state.scene.passed
    assert choose(state, "Subtract 1").scene.passed
    assert not state.runner.holding(EntryKind.ASSET)


def test_after_a_miss_an_asset_buys_a_reroll_and_the_text_says_how_it_helps():
    state = choose(scene(SOCIAL, 8, 2, assets=1), "Roll", "Reroll")
    assert '"Asset 0"' in CAMPAIGN.step(state).text
    assert choose(state, "Roll").scene.passed


def test_a_reroll_forgets_what_was_subtracted():
    state = choose(scene(SOCIAL, 8, 6, assets=2), "Roll", "Subtract 1", 0, "Reroll", "Roll")
    assert state.phase is StoryPhase.PENALTY


def test_a_runner_may_keep_their_assets_and_fail():
    state = choose(scene(SOCIAL, 6, assets=1), "Roll", "Take the failure")
    assert state.phase is StoryPhase.PENALTY
    assert state.runner.holding(EntryKind.ASSET)


def test_a_crossed_out_entry_keeps_its_cell():
    assert choose(scene(SOCIAL, 6, assets=1), "Roll", "Subtract 1").runner.room == 11


def test_success_fills_a_bubble_and_may_add_an_asset():
    state = choose(scene(MENTAL, 0), "Roll", 0)
    assert state.runner.bubbles == 2
    assert state.runner.cells[6].words == state.scene.script.asset
    assert choose(scene(MENTAL, 0), "Roll", "Travel light").runner.room == 12


def test_a_new_asset_goes_in_any_open_cell():
    state = choose(scene(MENTAL, 0, spent=3), "Roll")
    keys = [option.key for option in CAMPAIGN.step(state).options]
    assert keys == ["6", "3", "9", "decline"]
    assert list(choose(state, 2).runner.holding(EntryKind.ASSET)) == [9]


@pytest.mark.parametrize(("difficulty", "odds"), [("easy", 0.7), ("normal", 0.6), ("hard", 0.5)])
def test_each_difficulty_moves_the_odds_by_ten_points(difficulty, odds):
    assert CAMPAIGN.step(choose(new(difficulty=difficulty), 0, 0)).options[0].odds == odds


def test_failure_adds_a_liability_placed_by_the_computer():
    state = choose(scene(PHYSICAL, 8, spent=3, players=2), "Roll")
    assert CAMPAIGN.step(state).player == 1
    assert titles(state)[0] == state.scene.script.liability
    assert len(titles(state)) == 3
    [(cell, entry)] = choose(state, 2).runner.holding(EntryKind.LIABILITY).items()
    suited = chapter(Stage.CHILDHOOD).scenes[Resource.MATERIAL]
    assert (resource_of(cell), state.runner.bubbles) == (Resource.MATERIAL, 1)
    assert entry.words in [script.liability for script in suited]


def test_the_last_open_cell_is_kept_for_dead():
    assert titles(choose(scene(SOCIAL, 0, spent=11), "Roll")) == ["Go on"]
    assert choose(scene(SOCIAL, 8, spent=10), "Roll").phase is StoryPhase.PENALTY
    assert choose(scene(SOCIAL, 8, spent=11), "Roll").runner.cells[-1].mark is EntryKind.DEAD


def test_rolling_your_own_number_restores_one_asset_once_the_scene_is_over():
    state = choose(scene(SOCIAL, 9, 9, assets=1, spent=1), "Roll", "Reroll", "Roll")
    assert not state.runner.holding(EntryKind.ASSET)
    assert list(choose(state, 0, "Spent 0").runner.holding(EntryKind.ASSET)) == [1]


def test_another_number_restores_nothing():
    assert not choose(scene(SOCIAL, 8, spent=1), "Roll", 0).runner.holding(EntryKind.ASSET)


def test_the_last_bubble_is_sanctuary_with_a_victory_lap_that_tells_one_thing():
    state = choose(scene(SOCIAL, 0, bubbles=6), "Roll")
    [lap] = [lap for lap in lore().laps if lap.title == titles(state)[1]]
    assert CAMPAIGN.step(choose(state, 1)).text == lap.text
    assert CAMPAIGN.step(choose(state, "Go on")).won


def test_the_dead_get_a_death_scene():
    state = choose(scene(SOCIAL, 8, spent=11, bubbles=2), "Roll")
    assert CAMPAIGN.step(state).text in [death.text for death in chapter(Stage.MAZE).deaths]
    assert not CAMPAIGN.step(choose(state, "Go on")).won


def test_the_dead_may_stay_on_as_a_hunting_computer():
    state = choose(scene(SOCIAL, 8, spent=11, players=3), "Roll", "Stay on and hunt")
    assert state.runners[0].fate is RunnerFate.HUNTING
    assert (state.turn, state.computer, state.still_running()) == (1, 0, [2, 1])


def test_a_dead_players_computer_narrates_as_a_hunter():
    state = scene(SOCIAL, 8, SOCIAL, 8, spent=11, players=2)
    assert not hunters_words(state)
    choose(state, "Roll", "Stay on and hunt")
    assert hunters_words(state) in chapter(Stage.CHILDHOOD).stalking
    choose(state, "Roll", "Take the failure", 0)
    assert hunters_words(state) in lore().gloating
    assert CAMPAIGN.step(state).options[0].about.startswith("Hunter ")


def test_the_dead_may_leave():
    state = choose(scene(SOCIAL, 8, spent=11, players=2), "Roll", "Leave the table")
    assert (state.turn, state.computer) == (1, None)


def test_no_scene_repeats_until_its_fellows_have_been_told():
    state, told = scene(SOCIAL, *[8, SOCIAL] * 8), []
    while len(told) < 8:
        if state.phase is StoryPhase.AFTER:
            told.append(state.scene.title)
        advised(state)
    assert len(set(told[:4])) == 4
    assert told[4:] == told[:4]


def test_own_words_stay_text():
    words = "{0} {x} %s <b>"
    state = choose(scene(SOCIAL, 0, SOCIAL, 6), "Roll")
    CAMPAIGN.choose(state, f"0{OWN_WORDS}  {words}\n")
    choose(state, "Go on", "Roll", "Subtract 1")
    assert f'"{words}"' in CAMPAIGN.step(state).text


def test_a_runner_may_reword_what_the_computer_wrote():
    state = choose(scene(SOCIAL, 8), "Roll", 0)
    CAMPAIGN.choose(state, f"on{OWN_WORDS}Hiccups")
    assert (state.phase, state.runner.cells[0].words) == (StoryPhase.AFTER, "Hiccups")


def test_telling_scenes_aloud_hides_the_text_and_changes_no_roll():
    written, aloud = made(2), made(2)
    CAMPAIGN.choose(aloud, ALOUD)
    for _, step in zip(wander(written, 1), wander(aloud, 1), strict=True):
        assert aloud.phase is StoryPhase.PICK or aloud.scene.script.text not in step.text
    assert aloud.runners == written.runners
