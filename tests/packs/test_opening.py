"""Packs that were zipped by hand, damaged, or made to do harm."""

import random
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from game.packs import archive
from game.packs.pack import load_pack


@pytest.fixture
def zipped(tmp_path, draft):
    def make(*entries, level=None, compression=ZIP_DEFLATED):
        path = tmp_path / "gift.zip"
        with ZipFile(path, "w", compression) as made:
            made.writestr("first.tmx", level or draft.save().read_bytes())
            for name, data in entries:
                made.writestr(name, data)
        return path

    return make


def refusal(path, home):
    pack = load_pack(path)
    assert not pack.maps
    assert not list((home / "unpacked").iterdir())
    return pack.problems[0]


def test_a_folder_zipped_by_hand_is_a_pack(tmp_path, draft, home):
    with ZipFile(tmp_path / "gift.zip", "w") as made:
        made.writestr("My Levels\\a.tmx", draft.save().read_bytes())
        made.writestr("My Levels/pack.toml", 'title = "Gift"')
        made.writestr("__MACOSX/My Levels/._a.tmx", "junk")
        made.writestr("My Levels/runaway.tiled-project", "{}")
        made.writestr("My Levels/bot.py", "print()")
    pack = load_pack(tmp_path / "gift.zip")
    assert (pack.title, len(pack.cup), pack.problems) == ("Gift", 1, ())
    assert {path.name for path in pack.maps[0].parent.iterdir()} == {"a.tmx", "pack.toml"}


@pytest.mark.parametrize("name", ["../a.png", "x/../../a.png", "..\\a.png", "/a.png", "C:a.png"])
def test_a_path_that_leaves_is_refused(zipped, home, name):
    assert "leaves the pack" in refusal(zipped((name, "")), home)


@pytest.mark.parametrize("name", ["nul.png", "COM1/a.png", "a.png:b.png", "x./a.png"])
def test_a_name_that_means_more_on_windows_is_refused(zipped, home, name):
    assert "Windows" in refusal(zipped((name, "")), home)


def test_a_file_with_no_name_is_passed_over(zipped):
    pack = load_pack(zipped((ZipInfo(""), "")))
    assert (len(pack.cup), pack.problems) == (1, ())


def test_a_link_is_refused(zipped, home):
    link = ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(zipped((link, "..")), home)


def test_names_that_differ_only_in_case_are_refused(zipped, home):
    assert "two files" in refusal(zipped(("FIRST.tmx", "")), home)


@pytest.mark.parametrize("absolute", [False, True])
def test_a_map_may_not_name_a_file_outside(zipped, home, draft, absolute):
    outside = draft.tileset if absolute else "../../../levels/runaway-kit/tilesets/mine.tsx"
    draft.root.find("tileset").set("source", str(outside))
    assert "outside the pack" in refusal(zipped(), home)


def test_nor_may_a_tileset(zipped, home, draft):
    draft.root.find("tileset").set("source", "own.tsx")
    tileset = '<tileset tilewidth="8" tileheight="8"><image source="../a.png"/></tileset>'
    assert 'own.tsx names the image "../a.png"' in refusal(zipped(("own.tsx", tileset)), home)


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("MOST_ENTRIES", "holds 2 files"),
        ("_MOST_LISTING_BYTES", "over the limit"),
        ("MOST_PACK_BYTES", "it is 0.0 MB"),
        ("MOST_UNPACKED_BYTES", "unpacks to"),
        ("MOST_BYTES", "'first.tmx' is"),
    ],
)
def test_each_limit_is_named(zipped, home, monkeypatch, limit, words):
    monkeypatch.setattr(archive, limit, 1)
    assert words in refusal(zipped(("a.png", "")), home)


def test_a_method_with_no_limit_on_what_it_unpacks_is_refused(zipped, home):
    assert "Deflate" in refusal(zipped(compression=ZIP_BZIP2), home)


def test_a_broken_map_hides_no_other(zipped):
    pack = load_pack(zipped(("second.tmx", "<map")))
    assert len(pack.cup) == 1
    assert pack.problems[0].startswith("second.tmx: ")


def test_a_deleted_pack_leaves_nothing_once_another_is_opened(zipped, home):
    first = zipped()
    load_pack(first)
    load_pack(first.rename(first.with_stem("other")))
    assert len(list((home / "unpacked").iterdir())) == 1


def test_damage_anywhere_gives_a_message_or_the_pack(zipped):
    path, dice = zipped(), random.Random(3)
    whole = path.read_bytes()
    for number in range(150):
        data = bytearray(whole)
        # The headers at each end are where a zip has its structure.
        data[dice.randrange(-90, 45)] = dice.randrange(256)
        damaged = path.with_stem(f"damaged-{number}")
        damaged.write_bytes(data[: dice.choice([len(data), dice.randrange(len(data))])])
        pack = load_pack(damaged)
        assert bool(pack.cup) != bool(pack.problems)
