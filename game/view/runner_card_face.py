"""The part of a runner's card that seldom changes: portrait, name, hearts and item."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.core.components import Fate
from game.core.store import Entity
from game.rules.weapons import Item
from game.view.badge import seat_tag
from game.view.cast import Identity
from game.view.narration import fate_in_brief
from game.view.sprites import Blit, picture, sheet
from game.view.style import DIM, PALE
from game.view.surfaces import editable, run_length_encoded
from game.view.text import LINE, label
from game.view.things import item_icon

# Places on the card's picture, from its top left corner.
PORTRAIT = 5, 5
SEAT_TAG = 10, 46
LEFT = 37
"""Where the portrait ends and the rest begins."""
NAME = Rect(LEFT, 3, 82, LINE)
HEARTS = Rect(LEFT + 1, 16, 88, 8)
HEART_SPACING = 8

SKULL = LEFT + 5, 30
FATE = Rect(LEFT + 12, 24, 84, LINE)

EMPTY_HANDS = Rect(LEFT, 28, 94, 16)
ITEM_ICON = LEFT + 8, 35
ITEM_NAME = Rect(LEFT + 18, 23, 54, LINE)
KIND_ICON = LEFT + 24, 40
KIND_NAME = Rect(LEFT + 31, 34, 60, LINE)
USES_RIGHT, USES_TOP, USE_SPACING = 128, 27, 4
MOST_USES_SHOWN = 6


class FaceContents(NamedTuple):
    hp: int
    most_hp: int
    item: Item | None
    fate: Fate | None
    alarmed: bool


def draw_face(seat: Entity, identity: Identity, contents: FaceContents) -> Surface:
    character = identity.character
    if contents.fate:
        background, portrait, colour = "card_out", "portrait_out", DIM
        details = _fate_blits(contents.fate)
    else:
        background, colour = f"card_{character.trim}", character.colour
        portrait = "portrait_panic" if contents.alarmed else "portrait"
        details = _heart_blits(contents.hp, contents.most_hp) + _item_blits(contents.item)
    face = editable(picture("interface", background))
    face.fblits(
        [
            character.sprites[portrait].at(*PORTRAIT),
            seat_tag(character.trim, seat).at(*SEAT_TAG),
            label(identity.name, NAME, colour, "left"),
            *details,
        ]
    )
    return run_length_encoded(face)


def _fate_blits(fate: Fate) -> list[Blit]:
    words = "Haunting" if fate.began_as_ghost else fate_in_brief(fate.cause)
    return [sheet("interface")["skull"].at(*SKULL), label(words, FATE, PALE, "left")]


def _heart_blits(hp: int, most_hp: int) -> list[Blit]:
    """They overlap if there are too many to fit."""
    interface, spacing = sheet("interface"), min(HEART_SPACING, HEARTS.width // most_hp)
    return [
        interface["heart" if number < hp else "heart_empty"].at(
            HEARTS.x + number * spacing, HEARTS.y
        )
        for number in range(most_hp)
    ]


def _item_blits(item: Item | None) -> list[Blit]:
    if not item:
        return [label("Empty hands", EMPTY_HANDS, DIM, "left")]
    name = "Guard" if item.guard else item.weapon.name.capitalize()
    blits = [
        item_icon(item).at(*ITEM_ICON),
        label(name, ITEM_NAME, align="left"),
        sheet("items")[f"kind_{item.kind}"].at(*KIND_ICON),
        label(item.kind.capitalize(), KIND_NAME, PALE, "left"),
    ]
    for number in range(min(item.uses or 0, MOST_USES_SHOWN)):
        blits.append(sheet("interface")["pip"].at(USES_RIGHT - number * USE_SPACING, USES_TOP))
    return blits
