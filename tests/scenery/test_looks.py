"""An author's world in play."""

import weakref

import pytest
from PIL import Image
from pygame import Surface

from game.rules.outcome import Cause
from game.view.backdrop.parallax import distant_pictures
from game.view.cast import CAST, Identity
from game.view.filling import joins_up
from game.view.narration import fate_in_brief, fate_in_full
from game.view.scenery_icons import icon_of
from game.view.style import HEIGHT, SIZE, WIDTH
from tests.scenery.author import CYAN, GREEN, Author, count
from tests.tiled.draft import Draft
from tools.couch import setup_of

BARE = 'race.without = ["mid", "near", "foreground"]\n'


def drawn(couch, level):
    picture = Surface(SIZE)
    couch.play(setup_of(level)).show.draw(picture, hud=False)
    return picture


def test_one_picture_is_a_world_and_the_rest_is_the_mode_s_own(ice):
    scenery = ice.paint("race/far.png").scenery()
    assert scenery.strips["far"].path.parent.parent == ice.folder
    assert scenery.strips["near"].path.parent.parent.name == "cave"
    assert (scenery.title, scenery.chaser) == ("ice", "the boulder")


@pytest.mark.parametrize("size", [(7, 5), (480, 101), (1000, 777)])
def test_a_backdrop_of_any_size_fills_the_screen_beside_the_track(couch, ice, size):
    picture = drawn(couch, ice.paint("race/far.png", size).write(BARE).draft.level())
    assert count(picture.subsurface(0, 130, 120, 100), GREEN) == 120 * 100
    assert count(picture, (255, 0, 255)) == 0


def test_a_picture_that_does_not_join_up_stands_still_or_is_reflected(couch, ice):
    for name in ("far", "mid"):
        Image.linear_gradient("L").resize((WIDTH, HEIGHT)).save(ice.file(f"race/{name}.png"))
    pictures = ice.pictures()
    assert [one.speed for one in distant_pictures(pictures, 320, plain=False)] == [0, 0.5]
    assert joins_up(pictures["mid"].frames[0])


def test_soft_edges_on_a_layer_leave_no_fringe(couch, ice):
    picture = drawn(couch, ice.paint("race/near.png", colour=(*GREEN, 200)).draft.level())
    assert count(picture.subsurface(130, 130, 20, 20), GREEN) > 100


def test_a_small_chaser_comes_as_a_herd_and_leaves_nothing_of_the_boulder(couch, ice):
    ice.paint("race/chaser.png", (40, 20), CYAN).write("race.pictures.chaser.frames = 2")
    pictures = ice.pictures()
    assert [frame.size for frame in pictures["chaser"].frames] == [(320, 80)] * 2
    assert [name for name in pictures.strips if name.startswith("chaser")] == ["chaser"]
    for name in ("pin", "fate", "card"):
        assert count(icon_of(pictures.scenery, name).frames[0], CYAN)


def test_one_cart_serves_for_every_heading(couch, tmp_path):
    rink = Author(Draft(tmp_path, "minecart")).paint("arena/cart.png", colour=CYAN)
    screen = couch.play(setup_of(rink.paint("arena/backdrop.png", (300, 900)).draft.level()))
    couch.until(lambda: any(cart.progress > 1000 for cart in screen.game.world.carts.values()))
    assert count(couch.picture(), CYAN) > 100
    assert count(couch.picture(), GREEN) > 50_000


def test_a_picture_that_is_lost_after_the_check_is_blank(couch, ice):
    level = ice.paint("race/chaser.png", colour=CYAN).paint("race/far.png").draft.level()
    ice.file("race/chaser.png").unlink()
    ice.file("race/far.png").write_bytes(b"")
    picture = drawn(couch, level)
    assert count(picture, CYAN) == 0


def test_the_words_are_the_world_s_and_stay_text(ice):
    ice.write('[race]\nchaser = "the {Yeti}"\ncaught = "ate"\ndrop = "the sea"')
    scenery, pip = ice.scenery(), [Identity("pip", CAST[0])]
    assert fate_in_full(Cause.CHASER, 0, None, pip, scenery) == "The {Yeti} ate pip"
    assert fate_in_brief(Cause.CHASER, scenery) == "Ate"
    assert fate_in_brief(Cause.EDGE, scenery) == "In the sea"


def test_its_tune_and_sounds_take_the_place_of_ours(couch, ice, monkeypatch):
    loaded = []
    monkeypatch.setattr("game.audio.mixer.Sound", lambda path: loaded.append(path))
    monkeypatch.setattr("game.audio.music.Music.play", lambda _, path: loaded.append(path))
    couch.app.mixer.enter(ice.record("sounds/music.wav").record("race/roar_1.wav").scenery())
    heard = {path.relative_to(path.parents[2]).as_posix() for path in loaded}
    assert {"ice/sounds/music.wav", "ice/race/roar_1.wav", "cave/sounds/rumble.ogg"} <= heard
    assert "cave/sounds/roar_0.ogg" not in heard


def test_only_the_current_world_stays_in_memory(couch):
    cave = weakref.ref(couch.play(setup_of("cave")).show.scene.pictures["chaser"].frames[0])
    couch.frames()
    couch.play(setup_of("minecart"))
    couch.frames(3, 0.1)
    assert cave() is None


def test_a_scene_beneath_lets_go_of_its_world_and_can_still_be_drawn(couch):
    couch.frames()
    beneath = couch.top.demo.show
    chaser = weakref.ref(beneath.scene.pictures["chaser"].frames[0])
    couch.play(setup_of("minecart"))
    assert chaser() is None
    beneath.draw(Surface(SIZE))
