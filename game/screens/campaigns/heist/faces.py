"""A card as it looks on the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.campaigns.heist.board import RunMark
from game.campaigns.heist.cards import BOX, CARDS, FIGHTING, SKILLS, CardKind, Stats
from game.view.panels import veil
from game.view.sprites import Blit, editable, picture, run_length_encoded
from game.view.style import GOLD, GREEN, ICE, INK, PALE, RED, WHITE, Colour
from game.view.text import label, rendered, width_of, wrapped

CARD, TAB = (58, 80), (38, 42)
NAME_WIDTH = 58
ICON = 9
_SHADE = (125, 120, 150)
_STAMPS = {
    RunMark.BLUFF: ("BLUFF", PALE),
    RunMark.SLIPPED: ("SLIPPED", GREEN),
    RunMark.FIGHTING: ("FIGHT", RED),
    RunMark.DOWN: ("DOWN", RED),
    RunMark.PLAYED: ("PLAYED", RED),
    RunMark.WASTED: ("WASTED", PALE),
}


@dataclass(frozen=True, slots=True)
class Face:
    key: str
    stats: Stats
    """As they stand, with the body that is left."""
    hidden: bool = False
    small: bool = False
    priced: bool = False
    dim: bool = False
    tired: bool = False
    wounded: bool = False
    boosted: bool = False
    mark: RunMark | None = None
    caption: str = ""
    """On its back."""


def art(name: str) -> Surface:
    return picture("heist", name)


def figures(
    amounts: Mapping[str, object], box: Rect, gap: int = 1, colour: Colour = WHITE
) -> list[Blit]:
    """Icons, each with its number, in the middle of the box."""
    parts = [(art(name), rendered(str(amount), colour)) for name, amount in amounts.items()]
    x = box.centerx - (sum(icon.width + text.width - 1 + gap for icon, text in parts) - gap) // 2
    blits = []
    for icon, text in parts:
        blits.append((icon, (x, box.centery - icon.height // 2)))
        blits.append((text, (x + icon.width - 1, box.centery - text.height // 2)))
        x += icon.width + text.width - 1 + gap
    return blits


def price_tag(cost: int, x: int, y: int) -> list[Blit]:
    return [(art("price"), (x, y)), label(str(cost), (x, y, 13, 13), INK)]


@lru_cache(maxsize=64)
def drawn(face: Face) -> Surface:
    card = CARDS[face.key]
    trim = card.kind if face.key in BOX.yours or card.kind is CardKind.OBJECTIVE else "his"
    if face.hidden:
        back = editable(art(f"back_{trim}"))
        back.fblits(_stamp(face.caption, PALE))
        return run_length_encoded(back)
    image = editable(art(f"{'tab' if face.small else 'card'}_{trim}"))
    scene, window = picture("heist_cards", face.key), Rect(0, 0, image.width - 6, TAB[1] - 6)
    window.centerx = scene.width // 2
    image.blit(scene, (3, 3), window)
    if not face.small:
        image.fblits(_lettering(face))
    if face.dim or face.tired or face.mark in (RunMark.BLUFF, RunMark.DOWN, RunMark.WASTED):
        image.fill(_SHADE, special_flags=BLEND_RGB_MULT)
    if face.priced:
        image.fblits(price_tag(card.cost, 0, 0))
    if face.mark:
        image.fblits(_stamp(*_STAMPS[face.mark]))
    elif face.tired and not face.small:
        image.fblits(_stamp("AWAY" if card.kind is CardKind.CREW else "USED", ICE))
    return run_length_encoded(image)


def _stamp(word: str, colour: Colour) -> list[Blit]:
    band = Rect(2, 2, CARD[0] - 4, 13)
    return [(veil(band.size, 255), band.topleft), label(word, band, colour)]


def _lettering(face: Face) -> list[Blit]:
    card, foot = CARDS[face.key], Rect(0, 64, CARD[0], 12)
    lines = wrapped(card.name, NAME_WIDTH - 4)
    top = 50 - 5 * len(lines)
    colour = GOLD if face.boosted else WHITE
    blits = [label(line, (0, top + 10 * n, NAME_WIDTH, 12), colour) for n, line in enumerate(lines)]
    if card.reputation:
        return blits + figures({"reputation": card.reputation}, foot, colour=GOLD)
    if card.effects:
        effect, amount = next(iter(card.effects.items()))
        more = "+" * (len(card.effects) > 1)
        return [*blits, label(f"{effect.capitalize()} {amount}{more}", foot, ICE)]
    if not card.stats.body:
        return blits + figures({name: f"+{n}" for name, n in card.stats.named().items()}, foot, 3)
    fighting = {"attack": 0, "body": 0} | face.stats.named(FIGHTING)
    blits += figures(fighting, foot, 1 if len(fighting) > 2 else 5, RED if face.wounded else WHITE)
    for place, (skill, amount) in enumerate(face.stats.named(SKILLS).items()):
        badge = Rect(3 + 17 * place, 29, ICON + width_of(str(amount)), 11)
        blits += [(veil(badge.size, 255), badge.topleft), *figures({skill: amount}, badge)]
    return blits + [(art("boost"), (CARD[0] - 14, 15))] * face.boosted
