"""The part of a runner's card that seldom changes: portrait, name, hearts and item."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.core.components import Fate
from game.core.store import Entity
from game.rules.combat import FAMILIES
from game.rules.weapons import Item
from game.scenery.scenery import Scenery
from game.view.badge import seat_tag
from game.view.cast import Identity
from game.view.narration import fate_in_brief
from game.view.sprites import Blit, picture, sheet
from game.view.style import DIM, GOLD, INK, PALE
from game.view.surfaces import editable, run_length_encoded
from game.view.teams import TeamLook
from game.view.text import LINE, label, width_of
from game.view.things import item_icon

# Places on the card's picture, from its top left corner.
PORTRAIT = 5, 5
SEAT_TAG = 10, 46
LEFT = 37
"""Where the portrait ends and the rest begins."""
NAME = Rect(LEFT, 3, 82, LINE)
TEAM_BAND = Rect(LEFT - 1, 4, 83, 11)
HEARTS = Rect(LEFT + 1, 16, 88, 8)
HEART_SPACING = 8

SKULL = LEFT + 5, 30
FATE = Rect(LEFT + 12, 24, 84, LINE)

EMPTY_HANDS = Rect(LEFT, 28, 94, 16)
ITEM_ICON = LEFT + 8, 32
KIND_ICON = LEFT + 23, 29
ITEM_NAME = Rect(LEFT + 29, 23, 50, LINE)
FAMILY_AND_KIND = Rect(LEFT + 19, 35, 77, LINE)
USES_LEFT, USES_TOP, USE_SPACING = LEFT - 1, 41, 4
MOST_USES_SHOWN = 5


class FaceContents(NamedTuple):
    hp: int
    most_hp: int
    item: Item | None
    fate: Fate | None
    alarmed: bool


def draw_face(
    seat: Entity,
    identity: Identity,
    team: TeamLook | None,
    contents: FaceContents,
    scenery: Scenery,
) -> Surface:
    character = identity.character
    fate = contents.fate
    background, colour = f"card_{character.trim}", character.colour
    if fate is None:
        portrait = "portrait_panic" if contents.alarmed else "portrait"
        details = _heart_blits(contents.hp, contents.most_hp) + _item_blits(contents.item)
    elif fate.began_as_ghost:
        portrait, details = "portrait", [label("On the hunt", EMPTY_HANDS, PALE, "left")]
    else:
        background, portrait, colour = "card_out", "portrait_out", DIM
        details = _fate_blits(fate, scenery)
    face = editable(picture("interface", background))
    if team:
        face.fill(DIM if colour == DIM else team.colour, TEAM_BAND)
        colour = INK
    face.fblits(
        [
            character.sprites[portrait].at(*PORTRAIT),
            seat_tag(character.trim, identity.shown_seat(seat)).at(*SEAT_TAG),
            label(identity.name, NAME, colour, "left"),
            *details,
        ]
    )
    return run_length_encoded(face)


def _fate_blits(fate: Fate, scenery: Scenery) -> list[Blit]:
    words = fate_in_brief(fate.cause, scenery)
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
    family, kind = FAMILIES[item.kind], item.kind.capitalize()
    blits = [
        item_icon(item).at(*ITEM_ICON),
        label(name, ITEM_NAME, align="left"),
        sheet("items")[f"kind_{item.kind}"].at(*KIND_ICON),
        label(family, FAMILY_AND_KIND, GOLD, "left"),
    ]
    if kind != family:
        rest = FAMILY_AND_KIND.move(width_of(f"{family} "), 0).clip(FAMILY_AND_KIND)
        blits.append(label(kind, rest, PALE, "left"))
    for number in range(min(item.uses or 0, MOST_USES_SHOWN)):
        blits.append(sheet("interface")["pip"].at(USES_LEFT + number * USE_SPACING, USES_TOP))
    return blits
