"""Packs come from strangers: a damaged one gets a message, and what it offers can be played."""

from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.packs.pack import load_pack
from tests.effort import tries
from tests.fuzzing import ODD_WORDS, damaged, mutated_toml, plays
from tests.scenery.author import Author

INDEX = 'title = "Gift"\nabout = "For you."\nmaps = ["MAP"]'


@pytest.fixture
def files(draft, runaway, tmp_path):
    """Of a small pack, with a map, its tileset and a world."""
    ice = Author(draft).write('title = "Ice"').paint("race/far.png").record("sounds/roar.wav")
    (ice.folder.parent / "pack.toml").write_text(INDEX.replace("MAP", draft.save().name))
    assert runaway("map", "pack", ice.folder.parent, tmp_path / "gift.zip")[0] == 0
    with ZipFile(tmp_path / "gift.zip") as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def mutant(path, files, dice):
    files, name, way = dict(files), dice.choice(list(files)), dice.randrange(6)
    odd = dice.choice(ODD_WORDS)
    odd_name = dice.choice([f"{odd}/{name}", odd + name, f"{name}/{name}", name.upper()])
    match way:
        case 0:
            files["pack.toml"] = mutated_toml(files["pack.toml"].decode(), dice).encode()
        case 1:
            files[name] = damaged(files[name], dice)
        case 2:
            files[odd_name] = dice.choice([files.get, files.pop])(name)
        case 3:
            files[name] = dice.choice([b"", *files.values()])
        case 4:
            del files[name]
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            with archive.open(name, "w") as entry:
                entry.write(data)
    if way == 5:
        # Backwards, since a zip lists its files at its end.
        path.write_bytes(damaged(path.read_bytes()[::-1], dice)[::-1])
    return path


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_mutated_packs_are_refused_or_can_be_played(couch, files, tmp_path, home):
    seeds, played = range(tries(30, 400)), 0
    for seed in seeds:
        pack = load_pack(mutant(tmp_path / f"{seed}.zip", files, Random(seed)))
        assert pack.cup or pack.problems, seed
        assert all(problem.strip() and "\n" not in problem for problem in pack.problems), seed
        assert all(path.is_relative_to(home.resolve()) for path in pack.maps), seed
        assert all(plays(couch, level) for level in pack.cup), seed
        played += bool(pack.cup)
    assert 0.1 < played / len(seeds) < 0.8
    assert not list((home / "unpacked").glob(".*")), "a refused pack left its draft behind"
