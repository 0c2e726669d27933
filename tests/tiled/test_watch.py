"""`play --watch`."""

from argparse import Namespace

import pygame
import pytest

from game.commands import play
from game.screens.rounds.round import RoundScreen
from game.screens.watch import ProblemsScreen
from tests.scenery.author import Author
from tests.tiled.draft import set_properties

ROW = [(column, 21) for column in range(4)]


@pytest.fixture
def watch(couch, monkeypatch):
    # Opening a scaled window twice in one process can crash pygame.
    monkeypatch.setattr(play, "open_window", pygame.display.get_surface)

    def start(path, mode=None, world=None):
        couch.app.close()
        options = {"seed": None, "seats": "human,normal", "variant": []}
        couch.app = play.watching_app(Namespace(map=path, mode=mode, world=world, **options))

    return start


def half_a_second(couch):
    couch.frames(5, 0.1)


@pytest.mark.slow
def test_only_a_save_restarts_the_round_even_from_its_pause(couch, watch, draft):
    watch(draft.save())
    first = couch.round
    half_a_second(couch)
    assert couch.round is first
    couch.top.interrupt()
    draft.paint("Things", "lava", (1, 25)).save()
    half_a_second(couch)
    assert couch.top.game.world.course.tile((1, 2)).obstacle.damage == 3
    assert couch.top.game.setup.seed == first.game.setup.seed
    assert len(couch.app.screens) == 2


def test_a_broken_save_is_shown_until_it_is_mended(couch, watch, draft):
    watch(draft.save())
    draft.paint("Ground", None, *ROW).save()
    half_a_second(couch)
    assert "row 21: the floor is missing" in couch.top.problems[0]
    draft.path.unlink()
    half_a_second(couch)
    assert couch.top.problems == ["no such file"]
    draft.paint("Ground", "floor1_0", *ROW).save()
    half_a_second(couch)
    assert isinstance(couch.top, RoundScreen)


def test_a_map_broken_at_launch_waits_for_its_missing_tileset(couch, watch, draft):
    draft.root.find("tileset").set("source", "runaway-kit/tilesets/my own.tsx")
    watch(draft.save())
    assert isinstance(couch.top, ProblemsScreen)
    draft.tileset.rename(draft.tileset.with_name("my own.tsx"))
    half_a_second(couch)
    assert isinstance(couch.top, RoundScreen)


def test_losing_a_tileset_with_our_name_stops_the_round_until_it_is_back(couch, watch, draft):
    art = draft.tileset.parent.rename(draft.path.with_name("art"))
    draft.root.find("tileset").set("source", "art/cave_wide.tsx")
    watch(draft.save())
    (art / "cave_wide.tsx").rename(art / "away.tsx")
    half_a_second(couch)
    assert '"art/cave_wide.tsx" is missing' in couch.top.problems[0]
    (art / "away.tsx").rename(art / "cave_wide.tsx")
    half_a_second(couch)
    assert isinstance(couch.top, RoundScreen)


def test_a_hidden_layer_is_named_after_the_problems_that_it_causes(couch, watch, draft):
    draft.layer("Things").set("visible", "0")
    watch(draft.save())
    assert couch.top.problems[-1].startswith('note: layer "Things": it is hidden')


def test_a_change_of_mode_against_the_option_is_a_problem_too(couch, watch, draft):
    watch(draft.save(), mode="truck")
    assert "--mode says truck" in couch.top.problems[0]


def test_a_repainted_image_shows_at_once(couch, watch, draft):
    watch(draft.save())
    half_a_second(couch)
    image = draft.tileset.with_name("cave_wide_tiles.png")
    page = pygame.image.load(image)
    page.fill((0, 255, 0))
    pygame.image.save(page, image)
    couch.frames(10, 0.1)
    assert pygame.mask.from_threshold(couch.picture(), (0, 255, 0), (60, 90, 60)).count() > 10_000


def test_a_flood_of_problems_can_be_shown_and_quit(couch, watch, draft):
    for row in range(60):
        draft.place("stash", 9, row)
    set_properties(draft.root, mode="cave", titel="x")
    watch(draft.save())
    couch.tap(None, "escape")
    assert (len(couch.top.problems), couch.app.running) == (61, False)


@pytest.mark.parametrize(("more", "expected"), [([], "--map"), (["--map", "a.tmx"], "no such")])
def test_there_must_be_a_file_to_watch(runaway, more, expected):
    status, _, errors = runaway("play", "--watch", *more)
    assert status and expected in errors


def test_a_world_alone_can_be_watched_through_a_broken_save(couch, watch, draft):
    ice = Author(draft).write('title = "Ice"')
    watch(None, world=str(ice.folder))
    ice.write("title = ")
    half_a_second(couch)
    assert couch.top.problems[0].startswith("ice/world.toml: ")
    ice.write('title = "Snow"')
    half_a_second(couch)
    assert couch.top.show.scene.scenery.title == "Snow"
