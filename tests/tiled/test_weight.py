"""Small files that would fill the memory: each is refused, or kept small."""

from xml.etree.ElementTree import SubElement

import pygame
import pytest
from PIL import Image

from game.tiled import parsing, pixels, weight
from tests.tiled.draft import problems_in


def add_image_layer(draft, name):
    SubElement(SubElement(draft.root, "imagelayer", name=name), "image", source=name)


def test_only_what_a_map_shows_of_a_large_image_is_kept(draft):
    image = pygame.Surface((1200, 1200))
    image.fill("red", (80, 0, 80, 30))
    pygame.image.save(image, draft.path.with_name("big.png"))
    add_image_layer(draft, "big.png")
    level = draft.level()
    picture = level.rows[-1][1].art[-1].frames[0]
    assert pixels.pixels_of(picture) == bytes([255, 0, 0, 255]) * 80 * 30
    kept = pixels._pieces(picture.image, picture.among)
    assert len(kept) == level.columns * len(level.rows)


def test_many_stretched_pictures_are_refused(draft):
    for number in range(100):
        draft.place("", 0, 20, gid=draft.gid("decor_1"), width=400 + number, height=512)
    assert "stretched objects" in draft.problems()[0]


def test_a_huge_image_of_another_format_is_refused_unread(draft, monkeypatch):
    Image.new("L", (5000, 8)).save(draft.path.with_name("wide.jpg"))
    add_image_layer(draft, "wide.jpg")
    load = pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: path.suffix != ".jpg" and load(path))
    assert "over the limit of 4096" in draft.problems()[0]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("tags.tmx", "<map>" + "<a/>" * 6000 + "</map>", "tags and attributes"),
        ("tag.tmx", '<map a="' + "x" * 1_200_000 + '"/>', "one of its tags"),
        ("entity.tmx", '<!DOCTYPE map [<!ENTITY a "b">]><map/>', "declares entities"),
        ("lists.tmj", '{"layers": [' + "[]," * 11_000 + "[]]}", "keys and lists"),
    ],
    ids=lambda value: value[:12],
)
def test_a_document_that_would_swell_is_refused(tmp_path, monkeypatch, name, text, words):
    monkeypatch.setattr(parsing, "MOST_PARTS", 5000)
    (tmp_path / name).write_text(text)
    assert words in problems_in(tmp_path / name)[0]


def test_tilesets_count_with_their_map(draft, monkeypatch):
    monkeypatch.setattr(weight, "MOST_PARTS", 1000)
    assert "with its tilesets" in draft.problems()[0]
