"""The wheel of weapons before a duel. It shows who has picked, and never what."""

from collections.abc import Sequence

from pygame import Rect

from game.core.systems.picking import WHEEL
from game.core.world import World
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, GREEN, MIDDLE, PALE
from game.view.text import heading, label

PANEL = Rect(MIDDLE - 170, 56, 340, 250)
SPOKE = 104, 54
HUB = MIDDLE, PANEL.y + 142


def wheel_blits(world: World, identities: Sequence[Identity]) -> list[Blit]:
    items = sheet("items")
    seconds = seconds_left(max(pick.closes_at for pick in world.picks.values()) - world.tick)
    blits = [
        panel(PANEL),
        heading(f"Pick in secret: {seconds}", (PANEL.x, PANEL.y + 8, PANEL.width, 22), GOLD),
        label("Hold a direction and press any button.", (PANEL.x, PANEL.y + 32, PANEL.width, 12)),
        label("Press again for its next weapon.", (PANEL.x, PANEL.y + 44, PANEL.width, 12), PALE),
        sheet("interface")["pad_stick"].at(*HUB),
    ]
    for (across, along), kind in WHEEL.items():
        box = Rect(0, 0, 92, 44)
        box.center = HUB[0] + across * SPOKE[0], HUB[1] - along * SPOKE[1]
        weapons = world.rules.weapons_of(kind)
        blits += (
            panel(box, "button"),
            items[f"kind_{kind}"].at(box.x + 16, box.y + 12),
            label(kind.capitalize(), (box.x + 24, box.y + 6, 62, 12), align="left"),
        )
        for number, weapon in enumerate(weapons):
            x = box.centerx + (2 * number + 1 - len(weapons)) * min(11, 40 // len(weapons))
            blits.append(items[weapon.name].at(x, box.y + 30))
    for number, (seat, pick) in enumerate(sorted(world.picks.items())):
        y = HUB[1] + SPOKE[1] - 22 + number * 12
        words, colour = ("Ready", GREEN) if pick.weapon else ("Picking…", DIM)
        blits += (
            identities[seat].character.sprites["pin"].at(MIDDLE - 28, y + 6),
            label(words, (MIDDLE - 20, y, 64, 12), colour, "left"),
        )
    return blits
