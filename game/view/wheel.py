"""The wheel of weapons before a duel. It shows who has picked, and never what."""

from collections.abc import Sequence

from pygame import Rect

from game.core.systems.picking import WHEEL
from game.core.world import World
from game.match.stand_ins import weapon_shown
from game.rules.outcome import MOST_RUNNERS
from game.rules.weapons import Kind, Weapon
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.layout import Column, card
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, GREEN, MIDDLE, PALE
from game.view.text import LINE, label

PANEL = Rect(MIDDLE - 170, 56, 340, 250)
HUB_X, HUB_Y = MIDDLE, PANEL.y + 142
SPOKE_ACROSS, SPOKE_DOWN = 104, 54
PICKERS = Rect(HUB_X - 20, HUB_Y + 32, 64, MOST_RUNNERS * LINE)
PIN_X = PICKERS.x - 8

KIND_BOX = Rect(0, 0, 92, 44)
# Places in that box.
KIND_ICON_X = 16
KIND_NAME = Rect(24, 6, 62, LINE)
WEAPON_ROW = Rect(6, 22, 80, 16)
WEAPON_SPACING = 22


def wheel_blits(world: World, identities: Sequence[Identity]) -> list[Blit]:
    seconds = seconds_left(max(pick.closes_at for pick in world.picks.values()) - world.tick)
    blits, column = card(PANEL, f"Pick in secret: {seconds}", GOLD)
    blits += (
        column.line("Hold a direction and press any button.", gap=2),
        column.line("Press again for its next weapon.", PALE),
        sheet("interface")["pad_stick"].at(HUB_X, HUB_Y),
    )
    for (across, up), kind in WHEEL.items():
        box = KIND_BOX.move_to(center=(HUB_X + across * SPOKE_ACROSS, HUB_Y - up * SPOKE_DOWN))
        blits += _kind_blits(kind, world.rules.weapons_of(kind), box)
    return blits + _picker_blits(world, identities)


def _kind_blits(kind: Kind, weapons: Sequence[Weapon], box: Rect) -> list[Blit]:
    items, name_box, row = sheet("items"), KIND_NAME.move(box.topleft), WEAPON_ROW.move(box.topleft)
    blits = [
        panel(box, "button"),
        items[f"kind_{kind}"].at(box.x + KIND_ICON_X, name_box.centery),
        label(kind.capitalize(), name_box, align="left"),
    ]
    for number, weapon in enumerate(weapons):
        half_spacing = min(WEAPON_SPACING, row.width // len(weapons)) // 2
        x = row.centerx + (2 * number + 1 - len(weapons)) * half_spacing
        blits.append(items[weapon_shown(weapon)].at(x, row.centery))
    return blits


def _picker_blits(world: World, identities: Sequence[Identity]) -> list[Blit]:
    blits, column = [], Column(PICKERS)
    for seat, pick in sorted(world.picks.items()):
        row = column.take(LINE)
        words, colour = ("Ready", GREEN) if pick.weapon else ("Picking…", DIM)
        blits.append(identities[seat].character.sprites["pin"].at(PIN_X, row.centery))
        blits.append(label(words, row, colour, "left"))
    return blits
