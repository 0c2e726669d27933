"""Generated sheets match their generators, and repainted ones are left alone."""

import json

import pytest
from PIL import Image

from game.paths import SPRITES
from tools.art.__main__ import SUBJECTS, build, generated_in, update
from tools.art.fingerprints import fingerprint, is_repainted, note_fingerprint, read_fingerprints


@pytest.mark.slow
@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_generators_rebuild_every_sheet_that_is_not_repainted(tmp_path, subject):
    build(subject, tmp_path)
    built = generated_in(tmp_path)
    assert built
    for fresh in built:
        ours = SPRITES.parent / fresh.relative_to(tmp_path)
        assert fresh.name in read_fingerprints(ours.parent)
        if not is_repainted(ours):
            assert fingerprint(fresh) == fingerprint(ours), ours


@pytest.fixture
def items(tmp_path):
    update("items", tmp_path)
    return tmp_path / "sprites" / "items.png"


def repaint(png):
    with Image.open(png) as image:
        image.putpixel((0, 0), (1, 2, 3, 255))
        image.save(png)


def move_an_anchor(png):
    index = json.loads(png.with_suffix(".json").read_bytes())
    index["chest"]["anchor"] = [0, 0]
    png.with_suffix(".json").write_text(json.dumps(index))


@pytest.mark.slow
@pytest.mark.parametrize("edit", [repaint, move_an_anchor])
def test_an_artists_work_is_kept_until_it_is_deleted(tmp_path, items, capsys, edit):
    generated = fingerprint(items)
    edit(items)
    edited = fingerprint(items)
    update("items", tmp_path)
    assert fingerprint(items) == edited != generated
    assert capsys.readouterr().out.splitlines() == [
        "Kept items.png, which has been repainted. Delete it to have it generated again."
    ]
    items.unlink()
    update("items", tmp_path)
    assert fingerprint(items) == generated


def test_a_sheet_from_an_older_generator_is_replaced(tmp_path, items):
    generated = fingerprint(items)
    repaint(items)
    note_fingerprint(items)
    update("items", tmp_path)
    assert fingerprint(items) == generated
    assert not is_repainted(items)


def test_an_artist_is_told_that_the_generator_has_changed(tmp_path, items, capsys):
    move_an_anchor(items)
    note_fingerprint(items)
    repaint(items)
    update("items", tmp_path)
    assert "Its generator has changed" in capsys.readouterr().out


def test_saving_a_sheet_unchanged_is_not_repainting_it(items):
    with Image.open(items) as image:
        image.copy().save(items, compress_level=0)
    assert not is_repainted(items)
