"""Against the real editor: what it saves we read, and what it shows we draw."""

import os
import shutil
import subprocess
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame
import pytest
from PIL import Image, ImageChops

from game.levels.course import FixedCourse
from game.paths import MAPS, SPRITES
from game.tiled.loading import load_level, load_unchecked
from game.tiled.map_properties import MAP_MODES
from game.tiled.properties import PLAYED_AS, properties_of
from game.tiled.pytmx_workarounds.tilesets import GID_BITS
from game.view.tiles import paint
from tests.effort import tries
from tests.tiled import resaves
from tests.tiled.draft import SHIPPED, gids_of, set_gids

pytestmark = pytest.mark.slow

ROUNDING = 3
"""Qt and SDL blend translucent pixels a shade apart."""


@pytest.fixture
def tiled(tmp_path):
    if not (shutil.which("tiled") and shutil.which("tmxrasterizer")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Tiled is not installed")
    config = tmp_path / "config" / "mapeditor.org"
    config.mkdir(parents=True)
    (config / "tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    folders = {f"XDG_{kind}_HOME": str(config.parent) for kind in ("CONFIG", "DATA", "CACHE")}
    environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
    return lambda *words: subprocess.run(words, env=environment, check=True, capture_output=True)


def difference(tiled, path, folder):
    """The most that any pixel of our picture differs from Tiled's, cliffs aside."""
    level = load_unchecked(path)
    width, height = size = MAP_MODES[level.mode].tile_size
    ours = pygame.Surface((level.columns * width, len(level.rows) * height))
    origin, rows = (width // 2, ours.height - height // 2), range(len(level.rows))[::-1]
    paint(ours, FixedCourse(level), rows, origin, size, scenery=False)
    tiled("tmxrasterizer", "--no-smoothing", path, folder / "theirs.png")
    # Tiled enlarges its picture by the offset of any layer.
    theirs = Image.open(folder / "theirs.png").convert("RGB").crop((0, 0, *ours.size))
    mine = Image.frombytes("RGB", ours.size, pygame.image.tobytes(ours, "RGB"))
    return max(high for _, high in ImageChops.difference(mine, theirs).getextrema())


def without_editors_marks(source, path):
    """Tiled also draws outlines, notes, cliffs and maybe-obstacles, unlike the game."""
    tree = ElementTree.parse(source)
    tileset = tree.find("tileset")
    tileset.set("source", str(source.parent / tileset.get("source")))
    maybe = ElementTree.parse(tileset.get("source")).find("tile[@type='maybe_obstacle']")
    for layer in tree.iter("layer") if maybe is not None else ():
        set_gids(layer, [gid * (gid != int(maybe.get("id")) + 1) for gid in gids_of(layer)])
    played_as = {
        int(tile.get("id")) + 1: int(properties_of(tile)[PLAYED_AS]) + 1
        for tile in ElementTree.parse(tileset.get("source")).findall("tile")
        if PLAYED_AS in properties_of(tile)
    }
    for layer in tree.iter("layer"):
        split = ((gid & GID_BITS, gid & ~GID_BITS) for gid in gids_of(layer))
        set_gids(layer, [played_as.get(tile, tile) | flips for tile, flips in split])
    for group in tree.iter("objectgroup"):
        group[:] = group.findall("object[@gid]")
    tree.write(path)
    return path


@pytest.mark.parametrize(
    "path", SHIPPED[:: tries(4, 1)], ids=lambda path: path.relative_to(MAPS).as_posix()
)
def test_a_shipped_map_survives_tiled_and_looks_the_same_there(
    couch, tiled, tmp_path, path, monkeypatch
):
    tiled("tiled", "--export-map", "tmx", path, tmp_path / path.name)
    assert load_level(tmp_path / path.name) == load_level(path)
    # Tiled does not squeeze a wide map to fit the screen.
    monkeypatch.setattr("game.tiled.resizing._squeezed_size", lambda _, size, *shape: size)
    assert difference(tiled, without_editors_marks(path, tmp_path / "a.tmx"), tmp_path) <= ROUNDING


@pytest.mark.parametrize("way", ["template objects", "infinite", "gzip", "grouped"])
@pytest.mark.parametrize("options", [[], ["--embed-tilesets", "--detach-templates"]], ids=len)
def test_tileds_own_json(tiled, draft, way, options):
    resaves.WAYS[way](draft)
    exported = draft.path.with_suffix(".tmj")
    tiled("tiled", *options, "--export-map", "json", draft.save(), exported)
    assert load_level(exported) == draft.level()


def test_an_authors_own_art_looks_as_it_does_in_tiled(couch, tiled, draft):
    shutil.copy(SPRITES / "icon.png", draft.path.with_name("mural.png"))
    shutil.copy(SPRITES / "mine_tiles.png", draft.path.with_name("props.png"))
    props = Element("tileset", firstgid="1000", name="props")
    draft.root.insert(list(draft.root).index(draft.layer("Ground")), props)
    props.attrib |= {"tilewidth": "20", "tileheight": "20", "margin": "14", "spacing": "2"}
    SubElement(props, "tileoffset", x="5", y="0")
    SubElement(props, "image", source="props.png")
    for flips in range(8):
        draft.paint("Decor", 1090 | flips << 29, (flips % 3, 2 + flips))
    resaves.flipped(draft)
    draft.layer("Decor").set("opacity", "0.6")
    mural = Element("imagelayer", name="Mural", offsetx="31", offsety="250")
    SubElement(mural, "image", source="mural.png")
    draft.root.append(mural)
    for name in ("Objects", "Notes"):
        draft.layer(name)[:] = []
    draft.place("", 1.25, 20.5, gid=draft.gid("decor_1"), width=96, height=48)
    assert difference_of(tiled, draft) <= ROUNDING


@pytest.mark.parametrize("alpha", ["", "80"])
def test_tints_look_as_they_do_in_tiled(couch, tiled, draft, tmp_path, alpha):
    """On solid pictures, since Tiled also washes a translucent pixel with the tint's colour."""
    draft.layer("Objects")[:] = []
    draft.place("", 1.25, 20.5, gid=1)
    shutil.copy(SPRITES / "icon.png", draft.path.with_name("mural.png"))
    mural = SubElement(draft.root, "imagelayer", name="Mural", offsetx="31", offsety="250")
    SubElement(mural, "image", source="mural.png")
    group = SubElement(draft.root, "group", tintcolor="#c0e0ff")
    # Tiled 1.8 darkens a tile with no clear pixel instead of fading it, so only the mural fades.
    for layer, tint in ((draft.layer("Objects"), "#ff8040"), (mural, f"#{alpha}ff8040")):
        layer.set("tintcolor", tint)
        draft.root.remove(layer)
        group.append(layer)
    draft.layer("Ground").set("tintcolor", "#80ff80")
    path = without_editors_marks(draft.save(), draft.path.with_stem("plain"))
    assert difference(tiled, path, tmp_path) <= ROUNDING


def with_blocks(draft, **image):
    """Tiles 1000 to 1002 overflow the grid. Each is one colour, with a see-through corner."""
    sheet = pygame.Surface((300, 50), pygame.SRCALPHA)
    for number, colour in enumerate(("red", "green", "magenta")):
        sheet.fill(colour, (100 * number, 0, 100, 50))
        sheet.fill((0, 0, 255, 100 * number), (100 * number, 0, 30, 20))
    pygame.image.save(sheet, draft.path.with_name("blocks.png"))
    blocks = Element("tileset", firstgid="1000", name="blocks", tilewidth="100", tileheight="50")
    SubElement(blocks, "tileoffset", x="6", y="-4")
    SubElement(blocks, "image", image, source="blocks.png")
    draft.root.insert(list(draft.root).index(draft.layer("Ground")), blocks)
    draft.layer("Objects")[:] = []


def difference_of(tiled, draft):
    path = without_editors_marks(draft.save(), draft.path.with_stem("plain"))
    return difference(tiled, path, path.parent)


@pytest.mark.parametrize("order", ["right-up", "left-down", "left-up"])
def test_render_orders_and_a_clear_colour_beside_transparency(couch, tiled, draft, order):
    with_blocks(draft, trans="ff00ff")
    draft.root.set("renderorder", order)
    for number, cell in enumerate([(0, 5), (1, 5), (1, 6), (0, 6), (1, 4)]):
        draft.paint("Decor", 1000 + number % 3, cell)
    assert difference_of(tiled, draft) <= ROUNDING


@pytest.mark.parametrize("order", ["topdown", "index"])
def test_objects_in_order_with_their_tilesets_offset(couch, tiled, draft, order):
    with_blocks(draft)
    draft.layer("Objects").set("draworder", order)
    draft.place("", 0.5, 6.5, gid=1000, width=100, height=50)
    draft.place("", 1, 6, gid=1001, width=200, height=100)
    draft.place("", 0.75, 5, gid=1002, width=100, height=50, rotation=90)
    assert difference_of(tiled, draft) <= ROUNDING
