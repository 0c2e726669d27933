"""What `map check` says of an author's world."""

import struct
import sys

import pytest

from game.paths import WORLDS
from game.tiled.loading import load_with_notes
from game.tiled.map_world import world_files
from tests.tiled.draft import set_properties

RUMBLE = (WORLDS / "cave" / "sounds" / "rumble.ogg").read_bytes()


def notes_on(ice):
    return [note for note in load_with_notes(ice.draft.save()).notes if "ice" in note]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("title = ", "ice/world.toml: Invalid value"),
        ('titel = "Ice"', "ice/world.toml: titel: no such setting"),
        ('based_on = "cavw"', 'world.toml: based_on: unknown world "cavw"; did you mean "cave"?'),
        ('race.mode = "minecart"', 'race.mode: unknown mode "minecart"; choose from cave, truck'),
        ('race.without = ["far"]', 'race.without: unknown optional picture "far"'),
        ('race.tileset = "../ice.tsx"', "race.tileset: it must be a file in the world's folder"),
        ("race.pictures.near.frames = 0", "race.pictures.near.frames: Input should be greater"),
        ("race.pictures.near.frames = 5", "near.png is 32 wide, which is not 5 equal frames"),
        ("race.props.near.elf = [[1, 2]]", "race.props.near.elf: there is no picture race/elf.png"),
        ("race.props.naer.near = [[1, 2]]", 'did you mean "near"?'),
        (f"race.props.near.near = {[[1, 2]] * 20}", "over the limit of 200 props"),
    ],
)
def test_a_fault_in_its_file_is_named_by_its_key(ice, text, problem):
    [found] = ice.paint("race/near.png").write(text).draft.problems()
    assert problem in found


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("race/far.png", b"a diary", "is not a PNG or JPEG picture"),
        ("race/far.png", (WORLDS / "cave/race/far.png").read_bytes()[:999], "it is cut short"),
        ("sounds/roar.ogg", RUMBLE[:5000], "it is cut short"),
        ("sounds/music.ogg", b"", "is not Ogg Vorbis"),
        ("sounds/roar.wav", RUMBLE, "or a 16-bit WAV"),
    ],
    ids=range(5),
)
def test_a_damaged_file_is_named(ice, name, content, cause):
    ice.file(name).write_bytes(content)
    [found] = ice.draft.problems()
    assert found.startswith(f"ice/{name}: ") and cause in found


def test_pictures_are_limited_as_they_are_and_as_they_would_be_shown(ice):
    assert "8193x1, over the limit" in ice.paint("race/far.png", (8193, 1)).draft.problems()[0]
    assert "once fitted" in ice.paint("race/far.png", (1, 8000)).draft.problems()[0]
    assert "arena: its pictures" in ice.paint("arena/backdrop.png", (8000, 2)).draft.problems()[1]


def test_sounds_are_limited_but_for_the_tune(ice):
    assert ice.record("sounds/music.wav", 70).scenery().sounds["music"][0].name == "music.wav"
    assert "it lasts 31 s; the limit is 30" in ice.record("sounds/hop.wav", 31).draft.problems()[0]
    for name in ("hop", "land", "roar"):
        ice.record(f"sounds/{name}.wav", 25)
    assert "they last 75 s besides the tune" in ice.draft.problems()[0]


def test_an_ogg_that_understates_its_length_is_measured_by_its_packets(ice):
    page = struct.pack("<4s2xq", b"OggS", 0) + RUMBLE[14:26] + bytes([255]) + bytes(255)
    ice.file("sounds/roar.ogg").write_bytes(RUMBLE + page * 30)
    assert "could decode to over 150 s" in ice.draft.problems()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links")
def test_a_link_is_refused(ice):
    ice.file("race/far.png").symlink_to(WORLDS / "cave" / "race" / "far.png")
    assert ice.draft.problems() == ["ice/race/far.png: it is a link; put the file itself here"]


def test_railings_come_in_fours_unless_the_base_has_the_rest(ice):
    assert len(ice.paint("race/railing_left.png").draft.problems()) == 3
    assert "railing_right" in ice.write('based_on = "bridge"').scenery().strips


def test_what_does_nothing_is_noted(ice):
    ice.paint("race/chasser.png").paint("far.png").record("sounds/rore.wav")
    ice.record("sounds/music.wav", 1).record("sounds/music.last_two.wav", 0.3)
    ice.write("race.pictures.mid.frames = 2").file("sounds/theme.mp3").touch()
    notes = "\n".join(notes_on(ice))
    for words in (
        'race/chasser.png is not drawn; did you mean "chaser"?',
        "far.png is not drawn; move it into race/",
        "rore.wav is not played",
        "music.last_two.wav will drift",
        "race.pictures.mid does nothing without race/mid.png",
        "theme.mp3 is not played; save it as .ogg",
    ):
        assert words in notes


def test_an_unknown_world_stops_a_new_map_but_not_one_from_before_worlds(draft):
    set_properties(draft.root, world="level 3", edition=2)
    assert 'unknown world "level 3"' in draft.problems()[0]
    set_properties(draft.root, edition=None)
    level, notes = load_with_notes(draft.save())
    assert level.scenery == ""
    assert any('there is no world "level 3"' in note for note in notes)


@pytest.mark.parametrize("written", ["ICE", "./ice/", ".\\ice\\world.toml"])
def test_files_as_people_save_them_are_found(ice, written):
    ice.paint("Race/Far.PNG").record("Sounds/Music.WAV").file("notes.txt").touch()
    ice.file("World.toml").write_bytes('\ufefftitle = "Zoë"\r\nbased_on = "Bridge"\r\n'.encode())
    set_properties(ice.draft.root, world=written)
    assert (ice.scenery().title, ice.scenery().chaser) == ("Zoë", "the truck")
    used = {path.name for path in world_files(ice.draft.path)}
    assert used == {"World.toml", "Far.PNG", "Music.WAV"}
