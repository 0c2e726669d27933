"""Packs animations into a PNG, with a JSON index beside it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.art.canvas import Canvas, Point
from tools.art.indexed import smallest_image

SHELF_WIDTH = 640


@dataclass(frozen=True)
class Animation:
    frames: Sequence[Canvas]
    anchor: Point = (0, 0)
    """The pixel that the game puts on the thing's position."""
    ticks: int = 6
    """How long each frame shows."""
    marks: Mapping[str, Sequence[Point]] = field(default_factory=dict)
    """Named points: a hand in each frame, or the places where a layer carries a prop."""


Sheet = Mapping[str, Animation]


def still(picture: Canvas) -> Animation:
    return Animation([picture])


def centred(frames: Sequence[Canvas], ticks: int = 6) -> Animation:
    return Animation(frames, (frames[0].width // 2, frames[0].height // 2), ticks)


def standing(frames: Sequence[Canvas], ticks: int = 6) -> Animation:
    """Anchored in the middle of its bottom row."""
    return Animation(frames, (frames[0].width // 2, frames[0].height - 1), ticks)


def save_sheet(sheet: Sheet, path: Path) -> None:
    placed: list[tuple[Canvas, int, int]] = []
    index = {}
    x = top = bottom = 0
    for name, animation in sheet.items():
        boxes = []
        if x + sum(frame.width for frame in animation.frames) > SHELF_WIDTH:
            x, top = 0, bottom
        for frame in animation.frames:
            if x and x + frame.width > SHELF_WIDTH:
                x, top = 0, bottom
            placed.append((frame, x, top))
            boxes.append((x, top, frame.width, frame.height))
            x, bottom = x + frame.width, max(bottom, top + frame.height)
        index[name] = {
            "frames": boxes,
            "anchor": animation.anchor,
            "ticks": animation.ticks,
            "marks": animation.marks,
        }
    page = Canvas(max(left + frame.width for frame, left, _ in placed), bottom)
    for frame, left, y in placed:
        page.paste(frame, left, y)
    smallest_image(page).save(path.with_suffix(".png"), optimize=True)
    lines = (f" {json.dumps(name)}: {json.dumps(entry)}" for name, entry in index.items())
    path.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", newline="\n")
