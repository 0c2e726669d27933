"""Art, sound and text: all that is named exists, and all that is written fits."""

import json
import re
from itertools import product
from pathlib import Path

import pygame
import pytest

import game
from game.audio import cues
from game.core.events import Happening
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.paths import SOUNDS, SPRITES, WORLDS
from game.rules.abilities import Ability
from game.rules.outcome import Cause
from game.rules.weapons import Item, Kind
from game.scenery.library import scenery_of
from game.scenery.ours import modes_of, playable_worlds
from game.screens.menus.menu import Menu
from game.view import text
from game.view.cast import CAST, RUNNERS, Identity
from game.view.event_looks import LOOKS
from game.view.narration import fate_in_brief, fate_in_full
from game.view.news import News
from game.view.runner_card_face import FATE
from game.view.sprites import sheet
from game.view.style import GLANCE_TICKS, SIZE
from tests.view.worlds import race_pictures
from tools.couch import setup_of
from tools.sights import sights

RULES = load_rules()
SOURCE = "\n".join(
    path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py")
)
SPRITE_NAMES = {path.stem: json.loads(path.read_bytes()).keys() for path in SPRITES.glob("*.json")}
SOUND_NAMES = {path.stem.removesuffix("_0") for path in SOUNDS.glob("*_0.ogg")}
FACINGS = ("up", "down", "left", "right")


def test_every_sprite_that_the_code_names_exists():
    found = re.findall(
        r'sheet\("(\w+)"\)\["(\w+)"\]|picture\("(\w+)", "(\w+)"\)'
        r'|\b(interface|effects|items)\["(\w+)"\]',
        SOURCE,
    )
    named = {tuple(filter(None, match)) for match in found}
    assert len(named) > 20
    assert {(where, name) for where, name in named if name not in SPRITE_NAMES[where]} == set()
    assert {look.effect for look in LOOKS.values() if look.effect} <= SPRITE_NAMES["effects"]


def test_every_weapon_kind_and_vehicle_has_its_own_pictures(couch):
    weapons = [weapon.name for weapon in RULES.weapons]
    families = [
        ("items", weapons),
        ("items", [f"{name}_held" for name in weapons]),
        ("effects", [f"{name}_strike" for name in weapons]),
        ("items", [f"guard_{kind}" for kind in Kind]),
        ("items", [f"guard_{kind}_held" for kind in Kind]),
        ("bridge", list(RULES.vehicles)),
    ]
    for where, names in families:
        pictures = race_pictures(where) if where == "bridge" else sheet(where)
        looks = {pygame.image.tobytes(pictures[name].frames[-1], "RGB") for name in names}
        assert len(looks) == len(names)


def silhouette(surface):
    mask = pygame.mask.from_surface(surface)
    return tuple(mask.get_at((x, y)) for x in range(surface.width) for y in range(surface.height))


def test_kinds_and_runners_differ_in_shape_and_not_only_in_colour(couch):
    assert len({silhouette(sheet("items")[f"kind_{kind}"].frames[0]) for kind in Kind}) == len(Kind)
    assert len({silhouette(one.sprites["run_up"].frames[0]) for one in RUNNERS}) == len(RUNNERS)


@pytest.mark.parametrize("character", RUNNERS, ids=lambda one: one.name)
def test_every_runner_has_every_pose_and_badge(couch, character):
    turned = [
        f"{pose}_{way}"
        for pose in ("idle", "run", "hop", "shove", "attack", "guard", "hurt")
        for way in FACINGS
    ]
    others = "panic ride_stand ride_sit fall squashed cheer dizzy teeter clap slump"
    for name in (*turned, *others.split()):
        pose = character.sprites[name]
        assert len(pose.marks["hand"]) == len(pose.frames) > 1
    assert len(character.sprites["run_up"].frames) == 6
    badges = (
        "card_{}",
        "ring_{}",
        "ghost_{}",
        *(f"tag_{{}}_{n}" for n in "1234"),
    )
    assert {badge.format(character.trim) for badge in badges} <= SPRITE_NAMES["interface"]
    marks = ("ghost_{}", "ghost_resting_{}", *(f"shape_{{}}_{n}" for n in "1234"))
    assert {mark.format(character.trim) for mark in marks} <= SPRITE_NAMES["marks"]


def test_every_sound_that_the_code_or_data_names_exists():
    calls = re.findall(r"[mM]ixer\.play\((.*)\)", SOURCE)
    literal = {name for call in calls for name in re.findall(r'"(\w+)"', call)}
    by_data = {*(weapon.name for weapon in RULES.weapons), *RULES.vehicles, *Ability}
    by_cause = {name for sounds in cues.SOUNDS_BY_CAUSE.values() for name in sounds.values()}
    assert literal | by_data | by_cause | set(cues.SOUNDS.values()) <= SOUND_NAMES
    named_by_detail = {Happening.ATTACKED, Happening.USED_ABILITY, Happening.MOUNTED}
    assert set(Happening) - cues.SOUNDS.keys() == named_by_detail
    assert all({"music", "rumble"} <= scenery_of("", mode).sounds.keys() for mode in MODES)


def test_the_assets_stay_under_30_megabytes():
    files = [
        path for folder in (SPRITES, SOUNDS, WORLDS) for path in folder.rglob("*") if path.is_file()
    ]
    assert sum(path.stat().st_size for path in files) < 30_000_000


@pytest.fixture
def misfits(monkeypatch):
    """Collects each line of text that is cut short, leaves the screen, or lacks a letter."""
    found, placed = set(), text.place

    def watched(words, box, colour, align, font):
        image, corner = blit = placed(words, box, colour, align, font)
        on_screen = pygame.Rect((0, 0), SIZE).contains(image.get_bounding_rect().move(corner))
        cut = text.width_of(words, font) > box[2]
        if cut or not on_screen or set(words) - sheet(font.value).keys():
            found.add(words)
        return blit

    monkeypatch.setattr(text, "place", watched)
    return found


@pytest.mark.slow
def test_no_text_leaves_its_box_or_the_screen(couch, misfits):
    seen = 0
    for _ in sights(couch):
        seen += 1
        menu = vars(couch.top).get("menu")
        for _ in menu.rows if isinstance(menu, Menu) else ():
            menu.focus = (menu.focus + 1) % len(menu.rows)
            menu.refresh()
            couch.top.draw(couch.app.surface)
    assert seen > 30
    assert misfits == set()


def test_every_weapon_fits_its_card_and_every_fate_the_news(couch, misfits, monkeypatch):
    shown, placed = set(), text.place
    monkeypatch.setattr(text, "place", lambda words, *how: shown.add(words) or placed(words, *how))
    screen = couch.start(setup_of("minecart", "idle"))
    for weapon in RULES.weapons:
        screen.game.world.items[0] = Item.new(weapon)
        # A card is read again only every few ticks.
        couch.frames(GLANCE_TICKS)
        assert weapon.name.capitalize() in shown
    identities = [Identity("Mother Hex", CAST[0])] * 2
    ours = [scenery_of(world, mode) for world in playable_worlds() for mode in modes_of(world)]
    for cause, scenery in product(Cause, ours):
        text.label(fate_in_brief(cause, scenery), FATE)
        for culprit in (None, 1):
            News().add(fate_in_full(cause, 0, culprit, identities, scenery), 0, 1)
    assert misfits == set()


def test_words_that_people_choose_are_cut_to_fit(couch):
    image, corner = text.label("Wolfeschlegelsteinhausen " * 40, (10, 10, 60, 12))
    assert pygame.Rect(10, 0, 60, 40).contains(image.get_rect(topleft=corner))
    assert len(text.paragraph("word " * 500, (0, 0, 100, 36))) == 3
    assert set("ÀéñößøłčőğșŽ") <= sheet("font_small").keys() & sheet("font_large").keys()


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_high_contrast_darkens_the_scenery_and_not_the_track(couch, mode):
    def brightness(box):
        couch.frames()
        return sum(pygame.transform.average_color(couch.app.surface, box)[:3])

    couch.start(setup_of(mode, "idle"))
    scenery, track = (20, 100, 120, 160), (260, 100, 120, 60)
    before = brightness(scenery), brightness(track)
    couch.app.settings.value.high_contrast = True
    couch.app.apply_settings()
    assert brightness(scenery) < before[0] / 2
    assert brightness(track) > before[1] * 0.8
