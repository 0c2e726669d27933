"""Each rewrites a draft as some version or setting of Tiled might, without changing its meaning."""

import base64
import gzip
import json
import struct
import zlib
from functools import partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import zstandard

from tests.tiled.draft import gids_of, set_gids, set_properties

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
CHUNK = 16
CORNER = (-18, -7)


def holders(draft):
    for data in draft.root.iter("data"):
        for holder in data.findall("chunk") or [data]:
            yield data, holder, [int(gid) for gid in holder.text.split(",")]


def packed(compression, draft):
    for data, holder, gids in holders(draft):
        data.attrib = {"encoding": "base64", "compression": compression}
        holder.text = base64.b64encode(
            PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))
        ).decode()


def xml_tiles(draft):
    for data, holder, gids in holders(draft):
        data.attrib, holder.text = {}, None
        holder.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids)


def infinite(draft):
    for layer in draft.root.iter("layer"):
        chunks = {}
        for index, gid in enumerate(gids_of(layer)):
            x, y = CORNER[0] + index % draft.columns, CORNER[1] + index // draft.columns
            chunk = chunks.setdefault((x - x % CHUNK, y - y % CHUNK), [0] * CHUNK**2)
            chunk[y % CHUNK * CHUNK + x % CHUNK] = gid
        data = layer.find("data")
        data.text = None
        for (x, y), gids in chunks.items():
            box = {"x": str(x), "y": str(y), "width": str(CHUNK), "height": str(CHUNK)}
            SubElement(data, "chunk", box).text = ",".join(map(str, gids))
    width, height = draft.mode.tile_size
    move_objects(draft, CORNER[0] * width, CORNER[1] * height)
    draft.root.attrib |= {"infinite": "1", "width": "30", "height": "20"}


def move_objects(draft, x, y):
    for thing in draft.root.iter("object"):
        thing.attrib |= {"x": str(float(thing.get("x")) + x), "y": str(float(thing.get("y")) + y)}


def embedded(draft):
    reference, tileset = draft.root.find("tileset"), ElementTree.parse(draft.tileset).getroot()
    image = tileset.find("image")
    image.set("source", f"runaway-kit/tilesets/{image.get('source')}")
    reference.attrib = tileset.attrib | {"firstgid": "1"}
    reference.extend(tileset)


def class_for_type(draft):
    embedded(draft)
    for element in (*draft.root.iter("object"), *draft.root.iter("tile")):
        if "type" in element.attrib:
            element.set("class", element.attrib.pop("type"))


def other_case(draft):
    embedded(draft)
    for element in draft.root.iter():
        if element.tag in ("object", "tile") and "type" in element.attrib:
            element.set("type", element.get("type").replace("_", " ").title())
        for name in {"name", "value"} & element.attrib.keys():
            element.set(name, element.get(name).upper())


def as_objects(shape, draft):
    """Obstacles stay painted in the plain shapes, which would need their properties typed."""
    width, height = draft.mode.tile_size
    gids = gids_of(draft.layer("Things"))
    kinds = {draft.gid("start"): "start"}
    if draft.mode.name != "minecart":
        kinds |= {draft.gid(kind): kind for kind in ("finish", "stash", "sanctuary")}
    for index, gid in enumerate(gids):
        row, column = divmod(index, draft.columns)
        if shape == "tile" and gid:
            draft.place("", column, row, gid=gid)
        elif shape == "template" and kinds.get(gid, "finish") != "finish":
            template = f"runaway-kit/templates/{draft.mode.name}-{kinds[gid]}.tx"
            thing = draft.place("", column, row + 1, template=template)
            thing.attrib = {name: thing.get(name) for name in ("id", "template", "x", "y")}
        elif shape == "point" and gid in kinds:
            middle = {"x": (column + 0.3) * width, "y": (row + 0.8) * height}
            SubElement(draft.place(kinds[gid], 0, 0, width=0, height=0, **middle), "point")
        elif shape == "rectangle" and gid in kinds:
            draft.place(kinds[gid], column + 0.1, row - 0.1)
        elif shape == "named" and gid in kinds:
            draft.place("", column, row, name=kinds[gid])
        else:
            continue
        gids[index] = 0
    set_gids(draft.layer("Things"), gids)


def grouped(draft):
    outer = SubElement(draft.root, "group", name="Level", offsetx="96")
    inner = SubElement(outer, "group", name="Inner", offsetx="-96")
    for layer in [*draft.root.findall("layer"), *draft.root.findall("objectgroup")]:
        draft.root.remove(layer)
        inner.append(layer)
    hidden = SubElement(SubElement(outer, "group", visible="0"), "objectgroup")
    SubElement(hidden, "object", id="900", type="start", x="60", y="100")


def flipped(draft):
    """Rails are turned half way round, onto the tile that then looks the same."""
    for name in ("Ground", "Things"):
        flags = [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y]
        gids = gids_of(draft.layer(name))
        set_gids(draft.layer(name), [gid and gid | flags[n % 4] for n, gid in enumerate(gids)])
    if (tracks := draft.layer("Tracks")) is not None:
        opposites = {draft.gid("rail_ne"): "rail_sw", draft.gid("rail_sw"): "rail_ne"}
        turned = {gid: draft.gid(name) | FLIP_X | FLIP_Y for gid, name in opposites.items()}
        set_gids(tracks, [turned.get(gid, gid) for gid in gids_of(tracks)])


def authors_extras(draft):
    set_properties(draft.root, version="3", height="tall", author="Zoë", music="")
    nested = SubElement(draft.root.find("properties"), "property", name="tags", type="class")
    set_properties(nested, mode="none")
    draft.place("lamp", 1, 2, {"type": "oil", "width": "2"})
    SubElement(SubElement(draft.root, "imagelayer", name="Sketch"), "image", source="gone.png")
    SubElement(draft.root, "imagelayer", name="Empty")
    size = {name: draft.layer("Decor").get(name) for name in ("width", "height")}
    SubElement(draft.root, "layer", size, name="Ground", opacity="0.5").extend(draft.layer("Decor"))


def second_tileset_first(draft):
    shift = 500
    draft.root.find("tileset").set("firstgid", str(shift + 1))
    draft.root.insert(0, Element("tileset", firstgid="1", source="runaway-kit/tilesets/mine.tsx"))
    for layer in draft.root.iter("layer"):
        set_gids(layer, [gid and gid + shift for gid in gids_of(layer)])
    for thing in draft.root.findall(".//object[@gid]"):
        thing.set("gid", str(int(thing.get("gid")) + shift))


def json_of(element):
    def typed(name, text):
        if name == "visible":
            return text == "1"
        if name in ("name", "value", "version") or not text.lstrip("-").replace(".", "").isdigit():
            return text
        return text if text.count(".") > 1 else json.loads(text)

    def cells(holder, data):
        return holder.text if data.get("encoding") == "base64" else json.loads(f"[{holder.text}]")

    found = {name: typed(name, text) for name, text in element.items()}
    if element.tag in ("map", "tileset", "layer", "objectgroup", "group", "imagelayer"):
        found["type"] = "tilelayer" if element.tag == "layer" else element.tag
    if element.tag == "map":
        found["infinite"] = bool(found["infinite"])
    if element.get("type") in ("int", "object") and element.tag == "property":
        found["value"] = int(found["value"])
    lists = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}
    lists |= dict.fromkeys(("layer", "objectgroup", "group", "imagelayer"), "layers")
    for child in element:
        if child.tag in lists:
            found.setdefault(lists[child.tag], []).append(json_of(child))
        elif child.tag in ("properties", "animation"):
            found[child.tag] = [json_of(one) for one in child]
        elif child.tag == "text":
            found["text"] = {"text": child.text}
        elif child.tag == "image":
            found["image"] = child.get("source")
        elif child.tag == "data" and len(child):
            chunks = [json_of(chunk) | {"data": cells(chunk, child)} for chunk in child]
            found |= child.attrib | {"chunks": chunks}
        elif child.tag == "data":
            found |= child.attrib | {"data": cells(child, child)}
    return found


def json_tileset(draft):
    path = draft.tileset.with_suffix(".tsj")
    path.write_text(json.dumps(json_of(ElementTree.parse(draft.tileset).getroot())))
    draft.root.find("tileset").set("source", f"runaway-kit/tilesets/{path.name}")


def infinite_zstd(draft):
    infinite(draft)
    packed("zstd", draft)


def save_as_json(draft):
    path = draft.path.with_suffix(".tmj")
    path.write_text(json.dumps(json_of(draft.root), indent=1))
    return path


WAYS = {
    "csv": lambda draft: None,
    **{name or "base64": partial(packed, name) for name in PACKERS},
    **{
        f"{shape} objects": partial(as_objects, shape)
        for shape in ("tile", "point", "rectangle", "template", "named")
    },
    **{
        way.__name__: way
        for way in (
            infinite,
            infinite_zstd,
            embedded,
            json_tileset,
            second_tileset_first,
            class_for_type,
            other_case,
            grouped,
            flipped,
            authors_extras,
        )
    },
}
