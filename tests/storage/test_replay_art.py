"""A replay's tiles look as they did, whatever has become of the image files."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.errors import BadInputError
from game.match.round import Round
from game.modes import MODES
from game.paths import MAPS, SPRITES
from game.screens.rounds.show import Show
from game.storage import replay_art
from game.storage.replay_file import open_replay, read_replay
from game.tiled import stock
from game.tiled.library import levels_of
from game.tiled.loading import load_unchecked
from game.tiled.pixels import pixels_of
from game.view.cast import CAST, Identity
from game.view.tiles import animation_of, forget_pictures
from tests.storage.replay_tools import (
    RECORDED,
    RECORDED_FOLDER,
    RELEASED_FOLDER,
    content_of,
    recorded,
    rewrite,
)
from tests.tiled.draft import SHIPPED, Draft
from tools.couch import setup_of

FORMAT_1 = [
    path
    for path in [*RECORDED, *sorted(RELEASED_FOLDER.rglob("*.replay"))]
    if content_of(path)["format"] == 1
]


def arts_of(level):
    return [art for _, tile in level.tiles() for art in tile.all_art]


def ground_of(path):
    return read_replay(path).ground.unpacked()


def looks(arts):
    """Each picture as it is drawn, and where."""
    drawn = {}
    for art in set(arts):
        animation = animation_of(art)
        frames = [pygame.image.tobytes(frame, "RGBA") for frame in animation.frames]
        drawn[art] = frames, animation.anchor, animation.ticks, art.layer, art.opacity
    return [drawn[art] for art in arts]


@pytest.fixture
def repainted(tmp_path):
    """A map whose author has painted over the floors in their kit."""
    draft = Draft(tmp_path / "author")
    image = draft.tileset.with_name("cave_wide_tiles.png")
    page = pygame.image.load(image)
    page.fill((20, 60, 200, 128), (0, 0, page.width, 3 * 30))
    pygame.image.save(page, image)
    return draft


@pytest.fixture
def new_sheets(tmp_path):
    """Our tilesets with twice the tile size, in longer rows, in reverse order and upside down."""

    monkeypatch = pytest.MonkeyPatch()

    def forget():
        for cached in (stock._stock, stock._named, stock._tilesets, stock._tile_size):
            cached.cache_clear()
        stock.stock_art.cache_clear()
        stock.fitted_stock_art.cache_clear()

    def remake():
        for original in (MAPS / "tilesets").glob("*.tsx"):
            remake_tileset(original, tmp_path)
        monkeypatch.setattr(stock, "TILESETS", tmp_path)
        forget()

    yield remake
    monkeypatch.undo()
    forget()


def remade(image):
    return pygame.transform.scale_by(pygame.transform.flip(image, False, True), 2)


def remake_tileset(original, folder):
    root = ElementTree.parse(original).getroot()
    width, height = int(root.get("tilewidth")), int(root.get("tileheight"))
    count, columns = int(root.get("tilecount")), int(root.get("columns"))
    old = pygame.image.load(SPRITES / f"{original.stem}_tiles.png")
    page = pygame.Surface((2 * width * 16, 2 * height * (count // 16 + 1)), pygame.SRCALPHA)
    for number in range(count):
        tile = old.subsurface(number % columns * width, number // columns * height, width, height)
        row, column = divmod(count - 1 - number, 16)
        page.blit(remade(tile), (column * 2 * width, row * 2 * height))
    pygame.image.save(page, folder / f"new-{original.stem}.png")
    root.attrib |= {"tilewidth": str(2 * width), "tileheight": str(2 * height), "columns": "16"}
    root.find("image").set("source", f"new-{original.stem}.png")
    for tag, attribute in (("tile", "id"), ("frame", "tileid")):
        for element in root.iter(tag):
            element.set(attribute, str(count - 1 - int(element.get(attribute))))
    ElementTree.ElementTree(root).write(folder / original.name)


@pytest.mark.slow
def test_every_picture_on_our_maps_has_a_name():
    pictures = {art.frames for path in SHIPPED for art in arts_of(load_unchecked(path))}
    assert all(stock.frames_named(stock.name_of(frames)) == frames for frames in pictures)


@pytest.mark.slow
@pytest.mark.parametrize("on_a_map", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_a_round_looks_the_same_in_its_replay(couch, tmp_path, mode, on_a_map):
    setup = setup_of(levels_of(mode)[-1] if on_a_map else mode)
    recorded(setup, tmp_path / "a.replay")
    playback, live = open_replay(tmp_path / "a.replay"), Round(setup)
    for step in (0, playback.steps // 2, playback.steps):
        while live.steps < step:
            live.step()
        pictures = []
        for game in (live, playback.at(step)):
            Show(couch.app, game, [Identity(one.name, one) for one in CAST[:4]]).draw(
                couch.app.surface
            )
            pictures.append(pygame.image.tobytes(couch.app.surface, "RGB"))
        assert pictures[0] == pictures[1]


@pytest.mark.slow
@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_format_1_gets_the_pictures_that_its_boxes_meant(path):
    """The released kit holds the tilesets of that time."""
    stored = content_of(path)["replay"]["ground"]["tiles"]
    for then, now in zip(stored, read_replay(path).ground.tiles, strict=True):
        arts = [*then["art"], then["obstacle"]["art"]] if then["obstacle"] else then["art"]
        assert [art["layer"] for art in arts] == [art.layer for art in now.all_art]
        assert [released_class(art["frames"][0]) for art in arts] == list(
            map(class_of, now.all_art)
        )


def released_class(frame):
    sheet = Path(frame["image"]).name.removesuffix("_tiles.png")
    x, y, width, height = frame["box"]
    tileset = RELEASED_FOLDER.parent / "maps/mine/runaway-kit/tilesets" / f"{sheet}.tsx"
    number = y // height * 8 + x // width
    return ElementTree.parse(tileset).find(f"tile[@id='{number}']").get("type")


def class_of(art):
    sheet, name = stock.name_of(art.frames).split("/")
    tileset = ElementTree.parse(MAPS / "tilesets" / f"{sheet}.tsx")
    return tileset.find(f"tile/properties/property[@name='picture'][@value='{name}']/../..").get(
        "type"
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cave", "truck", "minecart", "2-orders", "2-haunting"])
def test_it_shows_todays_pictures_after_the_sheets_are_remade(couch, new_sheets, name):
    path = RECORDED_FOLDER / f"{name}.replay"
    before = dict.fromkeys(arts_of(ground_of(path)))
    new_sheets()
    after = dict.fromkeys(arts_of(ground_of(path)))
    for old, new in zip(before, after, strict=True):
        assert replace(new, frames=old.frames) == old
        for old_frame, new_frame in zip(old.frames, new.frames, strict=True):
            expected = remade(pygame.image.frombytes(pixels_of(old_frame), old_frame.size, "RGBA"))
            assert pixels_of(new_frame) == pygame.image.tobytes(expected, "RGBA")
    open_replay(path)


def test_an_authors_art_travels_with_the_replay_and_no_path_does(couch, repainted, tmp_path):
    repainted.layer("Ground").set("tintcolor", "#ff8040")
    level, path = repainted.level(), tmp_path / "a.replay"
    live = looks(arts_of(level))
    recorded(setup_of(level), path)
    shutil.rmtree(tmp_path / "author")
    forget_pictures()
    assert looks(arts_of(ground_of(path))[: len(live)]) == live
    text = json.dumps(content_of(path))
    assert "author" not in text and ".png" not in text
    assert "own 1" in text and "cave_wide/stash" in text


def test_an_unchanged_kit_adds_no_pixels(tmp_path):
    recorded(setup_of(Draft(tmp_path).level()), tmp_path / "a.replay")
    assert content_of(tmp_path / "a.replay")["replay"]["own_pictures"] == {}


@pytest.mark.parametrize("cause", ["over the limit", "deleted during the round"])
def test_ours_stand_in_for_pictures_that_cannot_be_stored(repainted, tmp_path, monkeypatch, cause):
    level = repainted.level()
    if cause == "over the limit":
        monkeypatch.setattr(replay_art, "MOST_OWN_PIXELS", 80 * 30)
    else:
        shutil.rmtree(tmp_path / "author")
    recorded(setup_of(level), tmp_path / "a.replay")
    replay = open_replay(tmp_path / "a.replay").replay
    assert len(content_of(tmp_path / "a.replay")["replay"]["own_pictures"]) <= 1
    assert all(tile.art for tile in replay.ground.tiles)
    assert all(tile.obstacle.art for tile in replay.ground.tiles if tile.obstacle)


def test_a_picture_that_we_no_longer_have_gives_way_to_one_that_means_the_same(tmp_path):
    def rename(content):
        content["replay"] = json.loads(
            json.dumps(content["replay"]).replace("bridge/motorbike", "a/b")
        )

    path = Path(shutil.copy(RECORDED_FOLDER / "2-orders.replay", tmp_path))
    rewrite(path, rename)
    motorbikes = [
        tile
        for tile in read_replay(path).ground.tiles
        if tile.pad and tile.pad.vehicle == "motorbike"
    ]
    assert motorbikes
    assert all(
        "bridge/motorbike" in [stock.name_of(art.frames) for art in tile.art] for tile in motorbikes
    )


def test_own_pictures_must_be_of_their_stated_size_and_within_the_limit(tmp_path, monkeypatch):
    path = Path(shutil.copy(RECORDED_FOLDER / "2-own-art.replay", tmp_path))
    rewrite(path, lambda content: content["replay"]["own_pictures"]["own 1"][0].update(size=[9, 9]))
    with pytest.raises(BadInputError, match="not of the size"):
        read_replay(path)
    monkeypatch.setattr(replay_art, "MOST_OWN_PIXELS", 100)
    with pytest.raises(BadInputError, match="over the limit of 100 pixels"):
        read_replay(RECORDED_FOLDER / "2-own-art.replay")


def format_1_with_image(name, tmp_path):
    def rename(content):
        text = json.dumps(content["replay"]).replace('"cave_tiles.png"', json.dumps(name))
        content["replay"] = json.loads(text)

    path = Path(shutil.copy(RECORDED_FOLDER / "cave.replay", tmp_path))
    rewrite(path, rename)
    return ground_of(path)


def test_format_1_still_shows_an_authors_art_and_tints_on_their_own_disk(repainted, tmp_path):
    image = repainted.tileset.with_name("cave_wide_tiles.png")
    floor = format_1_with_image(f"{image}#tint=ff8040", tmp_path).tile((0, 0)).art[0]
    assert floor.tint == "ff8040"
    assert pixels_of(floor.frames[0])[:4] == bytes((20, 60, 200, 128))


@pytest.mark.parametrize("name", ["~/gone.png", "~nobody-here/own.png", "own/cave_tiles.png", ""])
def test_format_1_is_drawn_in_our_art_where_an_authors_is_missing(tmp_path, name):
    assert all(tile.art for _, tile in format_1_with_image(name, tmp_path).tiles())
