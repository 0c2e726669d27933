"""Tells a sheet that is as it was generated from one that an artist has repainted.

Each time a sheet is generated, a hash of it is noted in the fingerprints.txt beside it. A sheet
that no longer matches its hash has been repainted. A world's pictures and file count as sheets.
"""

import json
from hashlib import sha256
from pathlib import Path

from PIL import Image

from game.rules.schema import read_toml

FILE_NAME = "fingerprints.txt"
DIGITS = 16


def fingerprint(png: Path) -> str:
    """Of its pixels and its index, and not of its bytes, which depend on the program that saves."""
    if png.suffix == ".toml":
        return sha256(json.dumps(read_toml(png)).encode()).hexdigest()[:DIGITS]
    with Image.open(png) as image:
        digest = sha256(f"{image.size}".encode() + image.convert("RGBA").tobytes())
    index = png.with_suffix(".json")
    if index.exists():
        digest.update(json.dumps(json.loads(index.read_bytes())).encode())
    return digest.hexdigest()[:DIGITS]


def read_fingerprints(folder: Path) -> dict[str, str]:
    """By the name of each PNG."""
    path = folder / FILE_NAME
    if not path.exists():
        return {}
    return dict(line.split() for line in path.read_text().splitlines())


def note_fingerprint(png: Path) -> None:
    noted = read_fingerprints(png.parent) | {png.name: fingerprint(png)}
    lines = [f"{name} {noted[name]}\n" for name in sorted(noted)]
    (png.parent / FILE_NAME).write_text("".join(lines), newline="\n")


def is_repainted(png: Path) -> bool:
    return png.exists() and fingerprint(png) != read_fingerprints(png.parent).get(png.name)
