"""Worlds come from strangers: a damaged one gets a message, or else it can be played."""

import io
from random import Random

import pytest
from PIL import Image

from game.paths import EXAMPLE
from game.scenery.library import scenery_around
from game.scenery.roles import ICONS, ROLES, Look
from game.tiled.loading import MapError, load_with_notes
from game.view.scenery_pictures import SceneryPictures
from tests.effort import tries
from tests.fuzzing import damaged, mutated_toml, plays
from tests.scenery.author import Author
from tests.tiled.draft import Draft

MANIFEST = """title = "Ice"
based_on = "dome"
LOOK.title = "On ice"
LOOK.chaser = "the yeti"
LOOK.caught = "gobbled"
LOOK.drop = "the lake"
LOOK.without = []
LOOK.pictures.PART.frames = 1
LOOK.pictures.PART.ticks = 6
LOOK.pictures.PART.anchor = [4, 4]
LOOK.pictures.PART.track = 320
LOOK.pictures.PART.seat = [4, 4]
LOOK.pictures.flag.frames = 2
LOOK.props.GROUND.flag = [[10, 10]]"""
ODD_SIZES = [(1, 1), (1, 900), (900, 1), (3, 8192), (8192, 2), (641, 361), (8193, 1)]
PICTURE_FORMS = [("PNG", mode) for mode in ("1", "L", "LA", "P", "I;16", "RGBA")]
PICTURE_FORMS += [("JPEG", "L"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("GIF", "P")]


def odd_picture(dice):
    form, mode = dice.choice(PICTURE_FORMS)
    data = io.BytesIO()
    Image.new(mode, dice.choice(ODD_SIZES)).save(data, form)
    return data.getvalue()


def mutant(folder, seed):
    """A small world, with one change to its file, a picture or a sound."""
    dice = Random(seed)
    mode = dice.choice(["cave", "truck", "minecart"])
    look, ground = (Look.ARENA, "backdrop") if mode == "minecart" else (Look.RACE, "mid")
    part = dice.choice([*ROLES[look][:8], *ICONS, dice.choice(ROLES[look])])
    text = MANIFEST.replace("LOOK", look).replace("PART", part).replace("GROUND", ground)
    ice = Author(Draft(folder, mode))
    ice.write(mutated_toml(text, dice) if seed % 4 == 0 else text)
    for name in (part, ground, "flag"):
        ice.paint(f"{look}/{name}.png")
    picture = ice.file(f"{look}/{dice.choice([part, part, ground, 'flag'])}.png")
    if seed % 4 == 1:
        picture.write_bytes(odd_picture(dice))
    elif seed % 4 == 2:
        picture.write_bytes(damaged(dice.choice([picture.read_bytes(), odd_picture(dice)]), dice))
    elif seed % 4 == 3:
        name = f"sounds/{dice.choice(['music', 'rumble', 'roar', 'whoosh'])}"
        if dice.random() < 0.5:
            sound, data = ice.file(f"{name}.ogg"), (EXAMPLE / "ice/sounds/roar.ogg").read_bytes()
        else:
            sound = ice.record(f"{name}.wav").file(f"{name}.wav")
            data = sound.read_bytes()
        sound.write_bytes(damaged(data, dice))
    return ice.draft.save()


def survives(couch, path):
    """Whether it loads. If not, the message names the file that is to blame."""
    try:
        level, notes = load_with_notes(path)
    except MapError as error:
        assert error.problems and all(problem.startswith("ice/") for problem in error.problems)
        return False
    assert all(notes)
    pictures = SceneryPictures(scenery_around(level))
    assert all(pictures[name].frames for name in ICONS if name in pictures)
    assert plays(couch, level)
    return True


@pytest.mark.slow
def test_mutated_worlds_are_refused_or_can_be_played(couch, tmp_path):
    seeds = range(tries(24, 400))
    loaded = [survives(couch, mutant(tmp_path / str(seed), seed)) for seed in seeds]
    assert 0.2 < sum(loaded) / len(loaded) < 0.8
