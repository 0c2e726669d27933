"""How a prize, its progress and its reward are shown, wherever that is."""

from pygame import Rect, Surface

from game.match.feats import Feat, Prize
from game.view.badge import meter
from game.view.cast import Character
from game.view.keeper import kept_for_this_screen
from game.view.layout import inset
from game.view.sprites import Animation, Blit, editable, sheet
from game.view.style import DIM, GOLD, GREEN, INK, WHITE, Colour
from game.view.text import label
from game.view.tints import haloed, silhouette

TILE = 32
WELL, LOCKED_WELL = (44, 37, 71), (97, 90, 132)
BAR_HEIGHT = 3
COUNT_WIDTH = 40


def medal(prize: Prize, *, earned: bool = True) -> Animation:
    name = prize.name if isinstance(prize, Feat) else prize.tally
    return sheet("feats")[name if earned else f"{name}_unearned"]


def bar(done: int, times: int, box: Rect) -> Blit:
    length = box.width - 2
    picture = meter(length, length, LOCKED_WELL, BAR_HEIGHT).copy()
    picture.fill(GREEN if done == times else GOLD, (1, 1, length * done // times, BAR_HEIGHT))
    return picture, picture.get_rect(center=box.center).topleft


def counted_bar(done: int, times: int, box: Rect) -> list[Blit]:
    track = Rect(box.topleft, (box.width - COUNT_WIDTH, box.height))
    return [bar(done, times, track), label(f"{done}/{times}", box, WHITE, "right")]


def face_tile(character: Character, *, locked: bool, rim: Colour = INK) -> Surface:
    tile = Surface((TILE, TILE))
    tile.fill(rim)
    tile.fill(LOCKED_WELL if locked else WELL, inset(tile.get_rect(), 1, 1))
    face = silhouette(character.face) if locked else editable(character.face)
    tile.blit(face, face.get_rect(center=tile.get_rect().center))
    return tile


@kept_for_this_screen(8)
def in_shadow(pose: Animation) -> Animation:
    """With a rim of light, since a stage may be as dark as it is."""
    frames = tuple(haloed(silhouette(frame), DIM) for frame in pose.frames)
    return Animation(frames, pose.anchor, pose.ticks, {})
