"""Renders every screen, and a strip of frames for every action, from the real game.

python -m tools.shots [FOLDER]     screens, strips, and a greyscale copy of each screen
python -m tools.shots --readme     the pictures in docs/pictures
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.core.events import Event, Happening
from game.match.round import Round
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.abilities import Ability
from game.rules.outcome import Cause
from game.scenery.library import usual_mode
from game.scenery.ours import playable_worlds
from game.tiled.library import default_ground
from tools.couch import Couch
from tools.sights import first_time, run_to, sights
from tools.stagings import STAR, Stage, Staging, stagings

README_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
CROP = 150, 120
STRIP_TICKS = (-14, -7, -2, 1, 4, 8, 13, 20)
GIF_FRAMES, GIF_STEP = 90, 3


def actions() -> Iterator[tuple[str, Happening, str]]:
    """The mode to look in, the event, and its detail if that matters."""
    plain = "hopped shoved thrown_back doubled blocked converted picked_up dropped sheltered"
    for name in (*plain.split(), "struck", "slipstreamed", "hit_stride", "finished"):
        yield "cave", Happening(name), ""
    rules = load_rules()
    yield from (("cave", Happening.ATTACKED, weapon.name) for weapon in rules.weapons)
    yield from (("cave", Happening.USED_ABILITY, ability) for ability in Ability)
    yield from (("truck", Happening.MOUNTED, vehicle) for vehicle in rules.vehicles)
    yield "cave", Happening.HURT, Cause.FALL
    yield "cave", Happening.WENT_OUT, Cause.CHASER
    yield "cave", Happening.WENT_OUT, Cause.WEAPON
    yield "truck", Happening.WENT_OUT, Cause.EDGE
    yield "minecart", Happening.WENT_OUT, Cause.CART
    yield "minecart", Happening.CART_ENTERED, ""


def strip(couch: Couch, mode: str, kind: Happening, detail: str) -> pygame.Surface:
    setup, tick, event = first_time(
        mode, lambda _, one: one.kind is kind and detail in ("", one.detail)
    )
    run_to(couch, setup, tick + STRIP_TICKS[0])
    scene = couch.round.show.scene
    box = pygame.Rect((0, 0), CROP)
    world = scene.world
    box.center = (
        scene.camera.point(event.x, event.y)
        if event.runner is None
        else scene.camera.entity(event.runner)
    )
    box = box.move(0, -16).clamp(couch.app.surface.get_rect())
    result, age_at_event = (
        pygame.Surface((CROP[0] * len(STRIP_TICKS), CROP[1])),
        scene.age + tick - world.tick,
    )
    for number, offset in enumerate(STRIP_TICKS):
        while scene.age < age_at_event + offset and couch.round.show.scene is scene:
            couch.frames()
        result.blit(couch.app.surface, (number * CROP[0], 0), box.inflate(-2, 0))
    return result


def staged_strip(couch: Couch, mode: str, staging: Staging) -> pygame.Surface:
    stage = Stage(couch, mode, staging)
    result = pygame.Surface((CROP[0] * len(STRIP_TICKS), CROP[1]))
    for number, offset in enumerate(STRIP_TICKS):
        stage.run_to(staging.moment + offset)
        box = pygame.Rect((0, 0), CROP)
        box.center = stage.show.scene.camera.entity(STAR)
        result.blit(couch.app.surface, (number * CROP[0], 0), box.move(0, -16).inflate(-2, 0))
    return result


def save(picture: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _as_image(pygame.transform.scale_by(picture, 2)).save(path)


def _as_image(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def everything(couch: Couch, folder: Path) -> None:
    for name in sights(couch):
        save(couch.picture(), folder / f"{name}.png")
        save(pygame.transform.grayscale(couch.picture()), folder / "grey" / f"{name}.png")
    for mode, kind, detail in actions():
        name = f"{kind}_{detail}".rstrip("_")
        save(strip(couch, mode, kind, detail), folder / "actions" / f"{name}.png")
    for name, staging in stagings(load_rules()).items():
        for mode in MODES:
            save(staged_strip(couch, mode, staging), folder / "actions" / f"{name}_{mode}.png")


def a_parry(game: Round, event: Event) -> bool:
    world = game.world
    lanes = {world.footing[runner].cell[0] for runner in world.in_play}
    return event.kind is Happening.PARRIED and len(lanes) >= 3 and len(world.in_play) == 4


def for_readme(couch: Couch) -> None:
    for world in playable_worlds():
        setup, tick, _ = first_time(default_ground(usual_mode(world), world), a_parry, after=500)
        run_to(couch, setup, tick + 5)
        save(couch.picture(), README_PICTURES / f"{world}.png")
    setup, tick, _ = first_time("cave", a_parry, after=500)
    run_to(couch, setup, tick - GIF_FRAMES * GIF_STEP // 2)
    frames = []
    for _ in range(GIF_FRAMES):
        couch.frames(GIF_STEP)
        frames.append(_as_image(couch.picture()).quantize(64))
    frames[0].save(
        README_PICTURES / "chase.gif", save_all=True, append_images=frames[1:], duration=50, loop=0
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, default=Path("shots"))
    parser.add_argument("--readme", action="store_true")
    options = parser.parse_args()
    random.seed(1)
    with TemporaryDirectory() as home:
        couch = Couch(Path(home))
        if options.readme:
            for_readme(couch)
        else:
            everything(couch, options.folder)
        couch.close()


if __name__ == "__main__":
    main()
