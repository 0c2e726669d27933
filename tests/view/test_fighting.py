"""Shoves, parries, misses, safety and refused presses are seen and heard."""

from dataclasses import replace

import pygame
import pytest

from game.core.command import CONVERT, DROP, LEFT, SHOVE
from game.core.events import Happening
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.weapons import Kind
from game.screens.replays import replay_show
from game.screens.rounds.show import PARRY_FREEZE
from game.view.blow_warnings import is_time_to_parry
from game.view.comfort import Comfort
from game.view.match_ups import match_up_marks
from game.view.refusal import LEANS
from game.view.runner_signs import BUBBLE_THINS_AT, bubble
from game.view.sprites import sheet
from game.view.tints import coloured, veil
from tests.scenario import RULES, A, B, armed, race
from tools.couch import FRAME
from tools.stagings import RIVAL, STAR, Cue, Stage, Staging, stagings

STAGINGS = stagings(RULES)
BOT = 2


class Canvas:
    """Keeps what is drawn on it."""

    def __init__(self, show):
        self.images = []
        show.draw(self)

    def fblits(self, blits):
        self.images += [image for image, _ in blits]

    def shows(self, name, where="effects"):
        return any(frame in self.images for frame in sheet(where)[name].frames)


def staged(couch, name, mode="cave", later=0):
    stage = Stage(couch, mode, STAGINGS[name])
    stage.run_to(STAGINGS[name].moment + later)
    return stage.show


@pytest.fixture
def heard(couch, monkeypatch):
    names = []
    monkeypatch.setattr(couch.app.mixer, "play", lambda name, pan=0: names.append(name))
    return names


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("name", "later", "effect", "sound"),
    [
        ("shove_coming", 0, "shove_ring", "shove_windup"),
        ("parried", -1, "stance", "raise_guard"),
        ("parried", 0, "parry", "parry"),
        ("lost_balance", 1, "wobble", "teeter"),
        ("feinted", 0, "dust", "feint"),
        ("refused", 0, "refused", "not_yet"),
    ],
)
def test_each_move_is_seen_and_heard(couch, heard, mode, name, later, effect, sound):
    assert Canvas(staged(couch, name, mode, later)).shows(effect)
    assert sound in heard


def test_a_shove_at_a_safe_runner_has_no_ring_and_bounces_off(couch, heard):
    before = Canvas(staged(couch, "glanced_off", later=-2))
    assert before.shows("bubble")
    assert not before.shows("shove_ring")
    assert Canvas(staged(couch, "glanced_off")).shows("bubble_struck")
    assert "glance" in heard


def test_the_ring_shows_from_the_first_tick_and_is_shut_on_the_last(couch):
    stage = Stage(couch, "cave", Staging((Cue(1, RIVAL, SHOVE | LEFT),), 0))
    stage.run_to(1)
    ring, colour = sheet("effects")["shove_ring"], stage.show.identities[RIVAL].character.colour
    assert coloured(ring.frames[0], colour) in Canvas(stage.show).images
    stage.run_to(RULES.combat.shove_wind_up)
    assert ring.frames[-1] in Canvas(stage.show).images
    stage.run_to(RULES.combat.shove_wind_up + 1)
    assert STAR in stage.show.game.world.flights


@pytest.mark.parametrize("wait", range(RULES.combat.shove_wind_up))
def test_the_ring_is_white_exactly_when_a_press_would_parry(wait):
    play = race(". A B .")
    play.press(B, SHOVE)
    play.wait(wait)
    promised = is_time_to_parry(play.world, play.world.wind_ups[B])
    play.act(A, CONVERT)
    assert bool(play.times(Happening.PARRIED)) == promised


def test_the_victims_button_shows_only_if_the_action_will_be_ready(couch):
    show = staged(couch, "shove_coming")
    button = show.identities[STAR].prompt(CONVERT)
    assert button in Canvas(show).images
    show.game.world.stamina[STAR].action_at += 1000
    assert button not in Canvas(show).images


def test_a_parry_freezes_the_game_even_just_after_another_freeze(couch, heard):
    stage = Stage(couch, "cave", STAGINGS["parried"])
    stage.show._frozen_at = STAGINGS["parried"].moment - 1
    stage.run_to(STAGINGS["parried"].moment)
    for _ in range(PARRY_FREEZE):
        stage.show.advance(FRAME)
    assert stage.show.game.world.tick == STAGINGS["parried"].moment
    assert not {"shove", "teeter"} & set(heard)


@pytest.mark.parametrize("flashes", [True, False])
def test_nothing_flashes_or_flickers_for_those_who_turn_that_off(couch, flashes):
    couch.app.comfort = Comfort(flashes=flashes)
    show = staged(couch, "parried")
    assert (veil() in Canvas(show).images) == flashes
    world, looks = show.game.world, set()
    for world.immune[RIVAL] in range(1, BUBBLE_THINS_AT):
        looks.update(bubble(world, RIVAL, 0, 0, 0, flashes=flashes))
    assert len(looks) == 1 + flashes


def test_the_brief_immunity_of_the_original_rules_has_no_bubble(couch):
    world = race("A B . .", rules=load_rules(("original",))).world
    world.immune[A] = 20
    assert not bubble(world, A, 0, 0, 0, flashes=True)


def test_no_mark_invites_a_blow_at_a_safe_runner(couch):
    scene = Stage(couch, "cave", Staging((), 0)).show.scene
    scene.world.items.update({STAR: armed(Kind.REGULAR), RIVAL: armed(Kind.SWIFT)})
    assert match_up_marks(scene.world, scene.runner_sprites)
    scene.world.immune[RIVAL] = 100
    assert not match_up_marks(scene.world, scene.runner_sprites)


@pytest.mark.parametrize(("seat", "told"), [(STAR, True), (BOT, False)])
def test_only_a_human_is_told_of_a_refusal_and_not_for_long(couch, heard, seat, told):
    stage = Stage(couch, "cave", Staging((Cue(1, seat, DROP),), 0))
    stage.run_to(1)
    assert Canvas(stage.show).shows("refused") == ("not_yet" in heard) == told
    stage.run_to(1 + len(LEANS))
    assert not Canvas(stage.show).shows("refused")


def test_a_third_quick_hop_reddens_the_boots_on_the_card(couch):
    show = staged(couch, "refused")
    red = pygame.transform.average_color(couch.app.surface, (21, 41, 16, 7))[0]
    show.scene.runner_sprites[STAR].refusal = None
    show.hud.notice(show.scene, [])
    show.draw(couch.app.surface)
    assert red > pygame.transform.average_color(couch.app.surface, (21, 41, 16, 7))[0] + 30


@pytest.mark.parametrize(("mode", "strides"), [("cave", True), ("minecart", False)])
def test_only_a_race_has_a_stride_gauge(couch, mode, strides):
    stage = Stage(couch, mode, replace(STAGINGS["refused"], cues=()))
    assert Canvas(stage.show).shows("stride", "interface") == strides


def test_the_highlight_reaches_back_for_a_late_parry_only():
    start, late = replay_show.highlight_start, 1000 - replay_show.LATE_PARRY_STEPS
    assert start(1000, late) < late
    assert start(1000, late - 1) == start(1000, 999) == start(1000, None) > late
