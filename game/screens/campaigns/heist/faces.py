"""A card as it looks on the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.campaigns.heist.board import RunMark
from game.campaigns.heist.cards import BOX, CARDS, FIGHTING, SKILLS, CardKind, Stats
from game.screens.campaigns.parts import veil_over
from game.view.keeper import kept_for_this_screen
from game.view.sprites import Blit, editable, picture, run_length_encoded
from game.view.style import GOLD, GREEN, ICE, INK, PALE, RED, WHITE, Colour, Point
from game.view.text import LINE, label, rendered, width_of, wrapped

CARD, TAB = (58, 80), (38, 42)
NAME_WIDTH = 58
NAME_MARGIN = 2
NAME_MIDDLE, NAME_PITCH = 50, 10
BORDER = CORNER_RADIUS = 3
PRICE_SIZE = 13, 13
STAMP = Rect(2, 2, CARD[0] - 4, 13)
BOOST_CORNER = CARD[0] - 14, 15
FIRST_SKILL, SKILL_PITCH = Rect(3, 29, 9, 11), 17
"""The size of its icon. It grows to hold its number."""
FOOT = Rect(0, 64, CARD[0], LINE)
CLOSE_GAP, BONUS_GAP, WIDE_GAP = 1, 3, 5
_SHADE = (125, 120, 150)


class _Stamp(NamedTuple):
    word: str
    colour: Colour


_STAMPS = {
    RunMark.BLUFF: _Stamp("BLUFF", PALE),
    RunMark.SLIPPED: _Stamp("SLIPPED", GREEN),
    RunMark.FIGHTING: _Stamp("FIGHT", RED),
    RunMark.DOWN: _Stamp("DOWN", RED),
    RunMark.PLAYED: _Stamp("PLAYED", RED),
    RunMark.WASTED: _Stamp("WASTED", PALE),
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
    role: str = ""
    """In an Arcade run: its odds as the carrier, or that it has been chosen."""


def art(name: str) -> Surface:
    return picture("heist", name)


def icons_and_numbers(
    amounts: Mapping[str, object], box: Rect, gap: int = CLOSE_GAP, colour: Colour = WHITE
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


def price_tag(cost: int, corner: Point) -> list[Blit]:
    return [(art("price"), corner), label(str(cost), Rect(corner, PRICE_SIZE), INK)]


@kept_for_this_screen(64)
def card_picture(face: Face) -> Surface:
    card = CARDS[face.key]
    trim = card.kind if face.key in BOX.yours or card.kind is CardKind.OBJECTIVE else "his"
    if face.hidden:
        back = editable(art(f"back_{trim}"))
        back.fblits(_stamp(face.caption, PALE))
        return run_length_encoded(back)
    image = editable(art(f"{'tab' if face.small else 'card'}_{trim}"))
    scene = picture("heist_cards", face.key)
    window = Rect(0, 0, image.width - 2 * BORDER, TAB[1] - 2 * BORDER)
    window.centerx = scene.width // 2
    image.blit(scene, (BORDER, BORDER), window)
    if not face.small:
        image.fblits(_name(face) + _numbers(face))
    if face.dim or face.tired or face.mark in (RunMark.BLUFF, RunMark.DOWN, RunMark.WASTED):
        image.fill(_SHADE, special_flags=BLEND_RGB_MULT)
    if face.priced:
        image.fblits(price_tag(card.cost, (0, 0)))
    if face.mark:
        image.fblits(_stamp(*_STAMPS[face.mark]))
    elif face.role:
        image.fblits(_stamp(face.role, GOLD))
    elif face.tired and not face.small:
        image.fblits(_stamp("AWAY" if card.kind is CardKind.CREW else "USED", ICE))
    return run_length_encoded(image)


def _stamp(word: str, colour: Colour) -> list[Blit]:
    return [veil_over(STAMP), label(word, STAMP, colour)]


def _name(face: Face) -> list[Blit]:
    return name_blits(face.key, (NAME_WIDTH // 2, NAME_MIDDLE), GOLD if face.boosted else WHITE)


def name_blits(key: str, middle: Point, colour: Colour) -> list[Blit]:
    """On one line or two."""
    lines = wrapped(CARDS[key].name, NAME_WIDTH - 2 * NAME_MARGIN)
    x, y = middle
    first = Rect(x - NAME_WIDTH // 2, y - NAME_PITCH * len(lines) // 2, NAME_WIDTH, LINE)
    return [label(line, first.move(0, NAME_PITCH * n), colour) for n, line in enumerate(lines)]


def _numbers(face: Face) -> list[Blit]:
    card = CARDS[face.key]
    if card.reputation:
        return icons_and_numbers({"reputation": card.reputation}, FOOT, colour=GOLD)
    if card.effects:
        effect, amount = next(iter(card.effects.items()))
        more = "+" if len(card.effects) > 1 else ""
        return [label(f"{effect.capitalize()} {amount}{more}", FOOT, ICE)]
    if not card.stats.body:
        bonuses = {name: f"+{amount}" for name, amount in card.stats.named().items()}
        return icons_and_numbers(bonuses, FOOT, BONUS_GAP)
    return _fighters_numbers(face)


def _fighters_numbers(face: Face) -> list[Blit]:
    fighting = {"attack": 0, "body": 0} | face.stats.named(FIGHTING)
    gap = CLOSE_GAP if face.stats.armour else WIDE_GAP
    blits = icons_and_numbers(fighting, FOOT, gap, RED if face.wounded else WHITE)
    for place, (skill, amount) in enumerate(face.stats.named(SKILLS).items()):
        badge = FIRST_SKILL.move(SKILL_PITCH * place, 0)
        badge.width += width_of(str(amount))
        blits += (veil_over(badge), *icons_and_numbers({skill: amount}, badge))
    if face.boosted:
        blits.append((art("boost"), BOOST_CORNER))
    return blits
