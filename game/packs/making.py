"""Bundles a folder's maps with every file that they use."""

import json
import posixpath
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from io import BytesIO
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any
from unicodedata import normalize
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from game.packs.archive import DATA_SUFFIXES
from game.packs.contents import INDEX, Contents
from game.packs.opening import PackError, unpack
from game.tiled.files import JSON_SUFFIXES, read_document
from game.tiled.map_world import PROPERTY, world_files, world_folder, written_world
from game.tiled.sources import NAMINGS, links_in

BORROWED = "borrowed"
"""The pack's folder for files that the maps use from outside their own."""
_COMMENT = b"A pack of levels for Runaway. Drop it on the game's window."
_JSON_LINKS = ("source", "template", "image")


def bundle(folder: Path, contents: Contents, out: Path) -> bytes:
    """The same files always give the same bytes. Errors name `out`, which is not written."""
    files = _Bundle(folder.resolve())
    order = [files.add_map(path) for path in contents.maps]
    index = {"title": contents.title, "about": contents.about, "maps": order}
    # A JSON string or list of strings is also TOML.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in index.items())
    data = _zipped({INDEX: "".join(lines).encode(errors="replace"), **files.data()})
    _try_out(data, out)
    return data


def is_our_pack(path: Path) -> bool:
    """Making a pack again may replace it, but never another zip of the user's."""
    with suppress(BadZipFile, OSError), ZipFile(path) as archive:
        return archive.comment == _COMMENT
    return False


class _Bundle:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: dict[Path, str] = {}
        """Each file's path in the pack."""
        self._kinds: dict[Path, str] = {}
        self._worlds: dict[Path, str] = {}
        self._new_links: defaultdict[Path, dict[str, str]] = defaultdict(dict)
        """For each file, the links that must change to work in the pack."""

    def add_map(self, path: Path) -> str:
        name = self._add(path, "map")
        self._add_world(path.resolve())
        for linked in links_in(path):
            written, beside = linked.link.reference, linked.named_by.resolve()
            if linked.link.is_found():
                target = self._add(linked.link.file(linked.kind), linked.kind)
                new = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(self._names[beside])}")
            else:
                # An image layer may have lost its picture. Its path is the author's business.
                new = PureWindowsPath(written).name
            if new != written:
                self._new_links[beside][written] = new
        return name

    def data(self) -> dict[str, bytes]:
        return {name: self._relinked(path) for path, name in self._names.items()}

    def _add_world(self, map_path: Path) -> None:
        """Its files stay together, in a folder of the same name."""
        if not (folder := world_folder(map_path)):
            return
        if folder not in self._worlds:
            place = Path(BORROWED, f"world {len(self._worlds) + 1}", folder.name.lstrip("."))
            inside = folder.is_relative_to(self._folder)
            if inside and "/." not in f"/{'/'.join(folder.relative_to(self._folder).parts)}":
                place = folder.relative_to(self._folder)
            self._worlds[folder] = normalize("NFC", place.as_posix())
            for file in world_files(map_path):
                name = normalize("NFC", (place / file.relative_to(folder)).as_posix())
                self._names.setdefault(file, name)
        beside = posixpath.dirname(self._names[map_path])
        new = posixpath.relpath(f"/{self._worlds[folder]}", f"/{beside}")
        if new != written_world(map_path):
            self._new_links[map_path][written_world(map_path)] = new

    def _add(self, path: Path, kind: str) -> str:
        path = path.resolve()
        if path not in self._names:
            self._names[path], self._kinds[path] = self._name_for(path), kind
        return self._names[path]

    def _name_for(self, path: Path) -> str:
        if path.suffix.lower() not in DATA_SUFFIXES:
            raise PackError(path, f'a pack cannot hold a "{path.suffix}" file; save it as another')
        if path.is_relative_to(self._folder):
            name = path.relative_to(self._folder).as_posix()
        else:
            name = f"{BORROWED}/{path.name}"
        taken = {one.casefold() for one in self._names.values()}
        if name.casefold() in taken or "/." in f"/{name}":
            name = f"{BORROWED}/{len(taken)}/{path.name.lstrip('.')}"
        return normalize("NFC", name)

    def _relinked(self, path: Path) -> bytes:
        new_links = self._new_links.get(path)
        if not new_links:
            return path.read_bytes()
        if path.suffix.lower() in JSON_SUFFIXES:
            return _relinked_json(path, new_links)
        return _relinked_xml(path, self._kinds[path], new_links)


def _relinked_xml(path: Path, kind: str, new_links: dict[str, str]) -> bytes:
    document = deepcopy(read_document(path, kind))
    for tag, attribute, _ in NAMINGS[kind]:
        for element in document.iter(tag):
            if (written := element.get(attribute, "")) in new_links:
                element.set(attribute, new_links[written])
    for setting in document.iterfind("properties/property"):
        if _names_a_moved_world(setting.attrib, new_links):
            setting.set("value", new_links[setting.attrib["value"].strip()])
    data: bytes = ElementTree.tostring(document, "UTF-8", xml_declaration=True)
    return data


def _relinked_json(path: Path, new_links: dict[str, str]) -> bytes:
    def relink(table: dict[str, Any]) -> dict[str, Any]:
        for key in _JSON_LINKS:
            if isinstance(table.get(key), str):
                table[key] = new_links.get(table[key], table[key])
        if _names_a_moved_world(table, new_links):
            table["value"] = new_links[table["value"].strip()]
        return table

    return json.dumps(json.loads(path.read_bytes(), object_hook=relink)).encode()


def _names_a_moved_world(setting: dict[str, Any], new_links: dict[str, str]) -> bool:
    name, value = (str(setting.get(key, "")).strip() for key in ("name", "value"))
    return name.lower() == PROPERTY and value in new_links


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = _COMMENT
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()


def _try_out(data: bytes, out: Path) -> None:
    """An author should hear of a limit before their friends do."""
    with TemporaryDirectory() as scratch, TemporaryDirectory() as folder:
        trial = Path(scratch, "trial.zip")
        trial.write_bytes(data)
        try:
            unpack(trial, Path(folder).resolve())
        except PackError as error:
            raise PackError(out, error.cause) from None
