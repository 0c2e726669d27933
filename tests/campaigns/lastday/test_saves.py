"""A save loses nothing and rerolls nothing, and one that makes no sense is refused."""

from copy import deepcopy

import pytest
from pydantic import ValidationError

from game.campaigns.autoplay import run_chase
from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.rules.dice import Dice
from game.tiled.shelf import SHELF
from tests.campaigns.lastday.games import (
    MENTAL,
    advised,
    arcade,
    at_random,
    choose,
    made,
    new,
    titles,
    wander,
)


def reloaded(state):
    return Lastday.model_validate_json(state.model_dump_json())


def test_resuming_at_every_step_gives_the_same_game():
    phases = set()
    for seed in range(8):
        game = 1 + seed % 4, seed, Style.TABLE if seed < 6 else Style.ARCADE
        straight, resumed, whim = new(*game), new(*game), Dice(seed)
        for step in wander(straight, seed):
            resumed = reloaded(resumed)
            phases.add(resumed.phase)
            assert (resumed, CAMPAIGN.step(resumed)) == (straight, step)
            at_random(resumed, step, whim)
    assert phases == set(StoryPhase)


@pytest.mark.slow
def test_resuming_at_every_step_gives_the_same_trials():
    straight = new(style=Style.ARCADE)
    while not isinstance(step := CAMPAIGN.step(straight), Ending):
        resumed = reloaded(straight)
        for state in (straight, resumed):
            if isinstance(step, ChaseDue):
                CAMPAIGN.chased(state, run_chase(CAMPAIGN.chase(state, SHELF)))
            else:
                advised(state)
        assert resumed == straight


def test_a_format_1_save_that_was_choosing_an_asset_goes_on_with_its_miss():
    saved = choose(arcade(MENTAL, assets=2), 0).model_dump(mode="json")
    saved["phase"] = "spend"
    saved["scene"] |= {"attempts": 1, "score": 5, "aid": "ease"}
    for added in ("bold", "covered", "praise"):
        del saved["scene"][added]
    state = Lastday.model_validate(Lastday.from_format_1(saved))
    assert (state.scene.covered, titles(state)) == (60, ["Asset 0", "Asset 1", "Take the failure"])
    assert isinstance(CAMPAIGN.step(choose(state, 0)), ChaseDue)


def changed(saved, path, value):
    saved = part = deepcopy(saved)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        part = part[key]
    part[last] = value
    return saved


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("turn", 2),
        ("players", []),
        ("phase", "restore"),
        ("phase", "over"),
        ("scene.title", "No such scene"),
        ("scene.margin", 8),
        ("phase", "approach"),
        ("seating", [1, 1]),
        ("needed", 3),
        ("scene.written", 11),
        ("runners.0.number", 0),
        ("runners.0.bubbles", 7),
        ("runners.1.ranking", ["social"] * 4),
        ("runners.1.cells", []),
        ("runners.1.fate", "hunting"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused(path, value):
    state = made(2)
    while state.phase is not StoryPhase.ATTEMPT:
        advised(state)
    with pytest.raises(ValidationError):
        Lastday.model_validate(changed(state.model_dump(mode="json"), path, value))


def test_any_edited_save_that_is_accepted_can_be_played_to_the_end():
    edits = [
        *(("phase", phase) for phase in StoryPhase),
        *(("runners.0.fate", fate) for fate in RunnerFate),
        *(("turn", turn) for turn in range(2)),
        *((f"scene.{name}", value) for name in ("margin", "eased", "spent") for value in (1, 9)),
    ]
    state, saves = new(2, 5), {}
    for _ in wander(state, 5):
        saves[state.phase] = state.model_dump(mode="json")
    played = 0
    for saved in saves.values():
        for edit in edits:
            try:
                state = Lastday.model_validate(changed(saved, *edit))
            except ValidationError:
                continue
            assert isinstance(list(wander(state, 1))[-1], Ending)
            assert reloaded(state) == state
            played += 1
    assert played > len(saves)
