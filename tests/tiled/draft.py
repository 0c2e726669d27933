"""A map being edited by a test, and what comes of playing it."""

import shutil
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pytest

from game.match.round import Round
from game.paths import MAPS
from game.tiled.library import playable
from game.tiled.loading import MapError, load_level
from game.tiled.map_properties import MAP_MODES
from game.tiled.project import project_files, starter_map
from tools.art.tilesets import TILESETS
from tools.couch import setup_of

SHIPPED = sorted(MAPS.rglob("*.tmx"))


class Draft:
    """Starts as a starter map, with the kit beside it. Rows count from the top, as in Tiled."""

    def __init__(self, folder, mode="cave", *, chunk=False, shape=None):
        self.path, self.mode = folder / "draft.tmx", MAP_MODES[mode]
        self.root = ElementTree.fromstring(starter_map(mode, self.path, chunk=chunk, shape=shape))
        self.tileset = folder / self.root.find("tileset").get("source")
        for path, content in project_files(folder):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    @property
    def columns(self):
        return int(self.root.get("width"))

    def gid(self, tile):
        return TILESETS[self.mode.tileset].ids[tile] + 1 if tile else 0

    def layer(self, name):
        return self.root.find(f".//*[@name='{name}']")

    def paint(self, layer, tile, *cells):
        """The tile is a name, a gid, or None to erase."""
        gids = gids_of(self.layer(layer))
        for column, row in cells:
            gids[row * self.columns + column] = tile if isinstance(tile, int) else self.gid(tile)
        set_gids(self.layer(layer), gids)
        return self

    def place(self, kind, column, row, properties=(), **attributes):
        width, height = self.mode.tile_size
        number = 100 + len(self.root.findall(".//object"))
        top = row + ("gid" in attributes)
        box = {"id": number, "x": column * width, "y": top * height, "width": width}
        values = box | {"height": height, "type": kind} | attributes
        thing = SubElement(self.layer("Objects"), "object", {k: str(values[k]) for k in values})
        set_properties(thing, **dict(properties))
        return thing

    def save(self):
        self.path.write_bytes(ElementTree.tostring(self.root, "UTF-8", xml_declaration=True))
        return self.path

    def level(self):
        return load_level(self.save())

    def problems(self):
        return problems_in(self.save())

    def sent_to(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        return folder / shutil.copy(self.save(), folder)


def gids_of(layer):
    return [int(gid) for gid in layer.find("data").text.split(",")]


def set_gids(layer, gids):
    layer.find("data").text = ",".join(map(str, gids))


def set_properties(element, **values):
    listed = element.find("properties")
    listed = SubElement(element, "properties") if listed is None else listed
    for name, value in values.items():
        for old in listed.findall(f"property[@name='{name}']"):
            listed.remove(old)
        if value is not None:
            SubElement(listed, "property", name=name, value=str(value))


def problems_in(path):
    with pytest.raises(MapError) as raised:
        load_level(path)
    assert all(line.startswith(str(path)) for line in str(raised.value).splitlines())
    return raised.value.problems


def checksum(level):
    return Round(setup_of(playable(level))).play().checksum
