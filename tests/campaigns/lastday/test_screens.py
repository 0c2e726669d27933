"""Lastday as players meet it."""

import pytest

from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.scenes import attempt
from game.campaigns.lastday.sheet import EntryKind
from game.campaigns.lastday.state import PROLOGUE, StoryPhase
from game.input.buttons import LEFT, NAMES, RIGHT
from game.match.round import Round
from game.screens.campaigns.casting import chase_cast, story_cast
from game.screens.campaigns.lastday.dice import dice_blits
from game.screens.campaigns.lastday.layout import ENTRY_WIDTH, SHEET, TEXT, TITLE
from game.screens.campaigns.lastday.people import bystanders
from game.screens.campaigns.lastday.timing import timing_of
from game.screens.campaigns.lastday.tips import tips
from game.screens.campaigns.menus import CampaignScreen
from game.screens.rounds.call_outs import controls_of
from game.tiled.shelf import SHELF
from game.view.text import width_of
from tests.campaigns.lastday.games import PHYSICAL, arcade, choose, new, scene, wander
from tests.campaigns.lastday.table import on_disk, play_until, resume, take_step
from tests.screens.steps import type_keys
from tools.campaign_couch import sit_down, until_listening
from tools.couch import FRAME, hard_bot


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "players"), [(Style.TABLE, 1), (Style.TABLE, 4), (Style.ARCADE, 1)]
)
def test_a_whole_campaign_on_pads_is_on_disk_at_every_step(couch, style, players):
    pads = [couch.plug() for _ in range(players)]
    table, chases = sit_down(couch, pads, "lastday", style), 0
    while not isinstance(step := take_step(couch, table, pads), Ending):
        if isinstance(step, ChaseDue):
            chases += 1
        assert on_disk() == table.state
    assert isinstance(couch.top, CampaignScreen)
    assert table.state.scenes >= 3 * players
    assert bool(chases) == (style is Style.ARCADE)
    assert on_disk() is None


def test_a_runner_is_made_in_six_presses(couch):
    pad = couch.plug()
    table = sit_down(couch, [pad], "lastday", Style.TABLE)
    couch.tap(pad, *["south"] * 6)
    assert table.state.phase not in PROLOGUE


def run_on_a_pad(couch, pad):
    """A hard bot decides what to press, and the pad presses it."""
    screen = couch.round
    thumbs = hard_bot(screen.game)
    couch.until(lambda: screen.game.world.tick, FRAME)
    while not screen.show.over:
        command = thumbs.command()
        for button in (LEFT, RIGHT):
            pad.set(NAMES[button], bool(command & button))
        couch.frames()


@pytest.mark.slow
def test_a_trial_can_be_passed_on_a_pad(couch):
    pad, state = couch.plug(), scene(PHYSICAL, assets=8, style=Style.ARCADE)
    table = resume(couch, pad, state)
    while table.state.phase is not StoryPhase.REWARD:
        assert table.state.scenes == 0
        if isinstance(take_step(couch, table, [pad]), ChaseDue):
            run_on_a_pad(couch, pad)
    assert on_disk().runner.bubbles == 2


@pytest.mark.slow
def test_a_friend_haunts_the_trial_with_their_pad(couch):
    pads = [couch.plug(), couch.plug()]
    table = sit_down(couch, pads, "lastday", Style.ARCADE)
    play_until(couch, table, pads, StoryPhase.ATTEMPT)
    take_step(couch, table, pads)
    world = couch.round.game.world
    ghost = world.ghosts[1]
    couch.until(lambda: ghost.marker and world.tick >= ghost.ready_at)
    couch.tap(pads[1], "south")
    couch.frames(3)
    assert ghost.ready_at > world.tick


def test_the_computers_player_is_shown_a_ghosts_controls():
    world = Round(CAMPAIGN.chase(choose(arcade(PHYSICAL, players=2), 0), SHELF).setup).world
    assert "Hop" in controls_of(world, 0)
    assert list(controls_of(world, 1)) == ["You are a ghost", "Aim", "Drop a rock"]


def test_the_mouse_takes_the_bold_approach_and_no_die_is_shown_after_its_trial(couch):
    table = resume(couch, couch.plug(), arcade(PHYSICAL, assets=1))
    until_listening(couch, table)
    couch.click_on(table.state.scene.script.bold.approach)
    assert on_disk().scene.bold
    before = table.state.model_copy(deep=True)
    attempt(table.state, over_by=3)
    assert dice_blits(table.state, timing_of(before, table.state), 0) == []


@pytest.mark.parametrize("players", [1, 3])
def test_the_scenes_people_have_the_same_names_and_faces_on_the_track(players):
    state = choose(arcade(PHYSICAL, bubbles=5, players=players), 0)
    state.scene.title = "Hounds"
    in_the_story = bystanders(state, story_cast(state.players, {}))
    on_the_track = chase_cast(CAMPAIGN.chase(state, SHELF), state.players, {})[2:]
    faces = [(one.name, one.character) for one in on_the_track]
    assert [(one.name, one.look) for one in in_the_story] == faces


@pytest.mark.parametrize("style", Style)
def test_the_guide_covers_a_scene_and_then_ends(style):
    state, offered = new(style=style), []
    for _ in wander(state, 1):
        offered += tips(state)
        if state.phase is StoryPhase.AFTER:
            break
    assert {"track", "cells", "approach" if state.arcade else "roll"} <= {t.key for t in offered}
    assert [tip for tip in offered if tip.last] == offered[-1:]


def test_own_words_are_spelt_on_a_pad(couch):
    pad = couch.plug()
    table = sit_down(couch, [pad], "lastday", Style.TABLE)
    play_until(couch, table, [pad], StoryPhase.KEEPSAKE)
    couch.tap(pad, "west", "right", "south", "left", "south", "south", "south", "east", "start")
    assert [entry.words for entry in on_disk().runner.holding(EntryKind.ASSET).values()] == ["Baa"]


def test_own_words_are_typed_at_a_keyboard_and_never_outgrow_their_cell(couch):
    table = sit_down(couch, [None], "lastday", Style.TABLE)
    couch.tap(None, "west")
    couch.write("zz")
    type_keys(couch, "escape")
    assert (couch.top, table.state.phase) == (table, StoryPhase.NAME)
    play_until(couch, table, [None], StoryPhase.KEEPSAKE)
    couch.tap(None, "west")
    couch.write("zoë's? A:Bs")
    type_keys(couch, "backspace")
    couch.write("  " + "w" * 30)
    type_keys(couch, "return")
    words = table.state.runner.cells[0].words
    assert words.startswith("Zoë's? A:B www")
    assert width_of(words) <= ENTRY_WIDTH


def test_north_switches_to_telling_scenes_aloud(couch):
    pad = couch.plug()
    table = sit_down(couch, [pad], "lastday", Style.TABLE)
    play_until(couch, table, [pad], StoryPhase.ATTEMPT)
    until_listening(couch, table)
    couch.tap(pad, "north")
    assert on_disk().aloud
    assert table.state.scene.script.text not in table.step.text


@pytest.mark.slow
def test_nothing_gives_a_roll_away_before_the_die_lands(couch):
    pad = couch.plug()
    table = sit_down(couch, [pad], "lastday", Style.TABLE)
    play_until(couch, table, [pad], StoryPhase.ATTEMPT)
    until_listening(couch, table)
    couch.frames(10, 0.1)

    def words():
        parts = (TITLE.union(TEXT), SHEET.inflate(0, -160).move(0, 20))
        return [couch.picture().subsurface(part).copy().get_buffer().raw for part in parts]

    before = words()
    couch.tap(pad, "south")
    assert table.state.scene.attempts == 1
    assert words() == before
    until_listening(couch, table)
    assert words() != before
