"""From a still, anyone can tell who is where, who hit whom, and who is about to be caught."""

from itertools import combinations

import pygame
import pytest

from game.core.command import ABILITY, RIGHT, SHOVE
from game.core.components import Ghost
from game.core.harm import put_out
from game.modes import MODES
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.view.area_marks import area_mark
from game.view.arrows import arrow
from game.view.badge import seat_shape, seat_tag
from game.view.captions import LOUD_TICKS
from game.view.cast import CAST
from game.view.exits import exit_pose
from game.view.gauges import gauges
from game.view.offers import offer_to
from game.view.places import RUNNER_WIDTH, Places
from game.view.style import HEIGHT, SIZE, WIDTH
from tests.scenario import RULES, A, B, C, D, arena, race
from tools.couch import FRAME, setup_of
from tools.crowding import FOUR_EAGER, crowding, shares_covered, shown
from tools.stagings import RIVAL, STAR, Cue, Stage, Staging, stagings

NOTHING_HAPPENS = Staging((), 0)


def silhouette(picture):
    mask = pygame.mask.from_surface(picture)
    return tuple(mask.get_at((x, y)) for x in range(picture.width) for y in range(picture.height))


def pixels_of(colour, picture):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1, 255))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_four_eager_players_are_seldom_hidden(couch, mode):
    assert crowding(couch, mode, FOUR_EAGER, range(1, 4)) <= 0.05


def test_the_measure_of_crowding_sees_a_runner_who_is_hidden(couch, monkeypatch):
    monkeypatch.setattr(Places, "share_out", lambda places: None)
    show = shown(couch, setup_of("cave", "idle,idle,idle"))
    world = show.game.world
    world.bodies[1].x = world.bodies[0].x
    shares = shares_covered(show, couch.app.surface)
    behind, in_front, alone = next(shares), next(shares), next(shares)
    assert behind > 0.5
    assert in_front == alone == 0


@pytest.mark.parametrize("mode", MODES)
def test_the_track_takes_nearly_half_of_the_screen(couch, mode):
    assert Stage(couch, mode, NOTHING_HAPPENS).show.scene.camera.track_width >= 0.45 * WIDTH


@pytest.mark.parametrize("mode", ["cave", "truck"])
def test_five_rows_and_the_chaser_are_always_in_sight_and_the_ground_never_leaps(couch, mode):
    show = shown(couch, setup_of(mode, FOUR_EAGER, 3))
    world, camera = show.game.world, show.scene.camera
    while not world.outcome:
        before = camera.scroll
        show.advance(FRAME)
        camera.aim(1, (0, 0))
        assert 0 <= camera.scroll - before <= camera.tile_height // 3
        assert all(camera.entity(one)[1] >= 5.25 * camera.tile_height for one in world.in_play)
        assert all(camera.entity(one)[1] <= HEIGHT - 36 for one in world.chasers)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize(("ground", "tile_size"), [(race, (80, 30)), (arena, (48, 40))])
def test_runners_on_one_tile_stand_apart_and_within_it(ground, tile_size, count):
    play, together = ground("A B C D"), (A, B, C, D)[:count]
    for runner in together:
        play.place(runner, play.cell(A))
    offsets = [Places(play.world, tile_size).offsets[runner] for runner in together]
    assert all(abs(x) < tile_size[0] // 2 for x, _ in offsets)
    for (x, y), (other_x, other_y) in combinations(offsets, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= RUNNER_WIDTH


def test_whoever_hops_in_from_the_left_stays_on_the_left():
    play = race(". B A .")
    places = Places(play.world, (80, 30))
    play.press(B, RIGHT)
    for _ in range(20):
        places.share_out()
        places.tick()
        play.wait(1)
    assert play.lane(A) == play.lane(B)
    assert places.offsets[B][0] < 0 < places.offsets[A][0]


def test_seats_differ_in_shape_and_not_only_in_colour(couch):
    for mark in (seat_tag, seat_shape):
        assert len({silhouette(mark("blue", seat).frames[0]) for seat in range(4)}) == 4


def test_a_shove_that_lands_leaves_an_arrow_in_the_shovers_colour_for_a_moment(couch):
    stage = Stage(couch, "cave", Staging((Cue(1, RIVAL, SHOVE),), 0))
    scene = stage.show.scene
    stage.run_to(RULES.combat.shove_wind_up + 10)
    [(picture, _)] = scene.blows.blits(scene.camera, scene.age)
    assert pixels_of(stage.show.identities[RIVAL].character.colour, picture).count() > 50
    stage.run_to(scene.age + 30)
    assert scene.blows.blits(scene.camera, scene.age) == []


@pytest.mark.parametrize("end", [(180, 100), (100, 160), (104, 100), (100, 100)])
def test_an_arrow_is_drawn_however_close_the_runners_are(couch, end):
    picture, corner = arrow((100, 100), end, CAST[0].colour, landed=False)
    box = picture.get_bounding_rect().move(corner)
    assert pixels_of(CAST[0].colour, picture).count() > 60
    assert not box.collidepoint(end)


def test_two_players_marks_on_one_tile_keep_their_shapes_apart(couch):
    inside, tile = pygame.Rect(4, 4, 74, 24), frozenset({(0, 1)})
    pictures = [area_mark(tile, (80, 30), CAST[seat], seat).frames[0] for seat in range(4)]
    shapes = [pygame.mask.from_surface(one.subsurface(inside)) for one in pictures]
    assert all(shape.count() for shape in shapes)
    assert not any(one.overlap(other, (0, 0)) for one, other in combinations(shapes, 2))


def test_captions_hang_under_their_runners_one_each_and_never_overlap(couch):
    stage = Stage(couch, "cave", NOTHING_HAPPENS)
    scene = stage.show.scene
    scene.world.bodies[RIVAL].x = scene.world.bodies[STAR].x
    for words in ("-6", "x2", "OUT"):
        scene.captions.say(STAR, words, loud=True)
        scene.captions.say(RIVAL, words, loud=True)
    stage.run_to(10)
    one, other = (image.get_rect(topleft=at) for image, at in scene.captions.blits(scene.camera))
    assert not one.colliderect(other)
    assert min(one.top, other.top) > scene.runner_sprites[STAR].feet(scene.camera)[1]
    stage.run_to(LOUD_TICKS + 1)
    assert scene.captions.blits(scene.camera) == []


def test_the_gauges_at_a_runners_feet_show_what_is_spent(couch):
    stage = Stage(couch, "cave", stagings(RULES)["refused"])
    world = stage.show.game.world
    fresh = gauges(world, STAR, None)
    stage.run_to(stagings(RULES)["refused"].moment)
    refusal = stage.show.scene.runner_sprites[STAR].refusal
    assert len({fresh, gauges(world, STAR, None), gauges(world, STAR, refusal)}) == 3
    stage.run_to(3 * RULES.timing.turn)
    assert gauges(world, STAR, None) is fresh


def test_super_rush_is_offered_at_the_runner_and_the_chaser_lunges_at_it(couch):
    stage = Stage(couch, "cave", NOTHING_HAPPENS)
    scene, world = stage.show.scene, stage.show.game.world
    [chaser] = world.chasers
    world.bodies[STAR].y = world.bodies[chaser].y + TILE
    stage.run_to(18)
    assert offer_to(world, STAR).button == ABILITY
    assert scene.runner_sprites[STAR].offer in dict(scene.captions.blits(scene.camera))
    assert scene.mode_view.is_snapping


@pytest.mark.parametrize("cause", Cause)
def test_every_way_of_going_out_shows_for_over_half_a_second(couch, cause):
    poses = [exit_pose(CAST[0].sprites, cause, since) for since in range(36)]
    assert all(pose and pose.airborne for pose in poses[:28])
    assert len({pose.offset for pose in poses}) > 5


@pytest.mark.parametrize("mode", MODES)
def test_a_ghost_rises_from_its_body_and_glides_to_its_marker(couch, mode):
    stage = Stage(couch, mode, NOTHING_HAPPENS)
    scene, world = stage.show.scene, stage.show.game.world
    world.ghosts[STAR] = Ghost()
    put_out(world, STAR, Cause.WEAPON)
    stage.run_to(70)
    x, y = scene.runner_sprites[STAR].middle(scene.camera)
    assert pygame.Rect((0, 0), SIZE).collidepoint(x, y)
    assert abs(x - scene.camera.cell(world.ghosts[STAR].marker)[0]) < scene.camera.tile_width / 2
    around = couch.app.surface.subsurface(x - 16, y - 16, 32, 32)
    assert pixels_of(stage.show.identities[STAR].character.colour, around).count() > 40
