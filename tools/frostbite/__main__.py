"""Command line: python -m tools.frostbite art|sounds [FOLDER]"""

import argparse
from collections.abc import Callable
from pathlib import Path

from tools.art.canvas import Canvas
from tools.frostbite import backdrop, props, sounds, tiles, yeti
from tools.sound.ogg import write_ogg
from tools.sound.sequencer import render_tune

_EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "frostbite"


def _strip(draw: Callable[[int], Canvas], count: int) -> Canvas:
    """Frames side by side, as a world wants them."""
    frames = [draw(frame) for frame in range(count)]
    strip = Canvas(frames[0].width * count, frames[0].height)
    for index, frame in enumerate(frames):
        strip.paste(frame, index * frame.width, 0)
    return strip


def paint(folder: Path) -> None:
    pictures = {
        "ice-tiles": tiles.sheet(),
        "ice/race/far": backdrop.far(),
        "ice/race/mid": backdrop.mid(),
        "ice/race/near": backdrop.near(),
        "ice/race/chaser": _strip(yeti.yeti, yeti.FRAMES),
        "ice/race/pin": yeti.pin(),
        "ice/race/debris": yeti.snowball(),
        "ice/race/cabin": _strip(props.cabin, 4),
        "ice/race/lantern": _strip(props.lantern, 2),
        "ice/race/penguin": _strip(props.penguin, 2),
    }
    for name, picture in pictures.items():
        picture.image().save(folder / f"{name}.png", optimize=True)


def compose(folder: Path) -> None:
    write_ogg(folder / "ice/sounds/music.ogg", render_tune(sounds.TUNE))
    write_ogg(folder / "ice/sounds/roar.ogg", sounds.roar())


def main() -> None:
    jobs = {"art": paint, "sounds": compose}
    parser = argparse.ArgumentParser(prog="python -m tools.frostbite")
    parser.add_argument("job", choices=jobs)
    parser.add_argument("folder", nargs="?", type=Path, default=_EXAMPLE)
    options = parser.parse_args()
    jobs[options.job](options.folder)


if __name__ == "__main__":
    main()
