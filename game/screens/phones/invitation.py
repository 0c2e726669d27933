"""The code and the address as the lobby shows them, and what to check if nobody comes."""

from pygame import Rect

from game.input.phones import Phones
from game.screens.phones.code import code_blit
from game.view.layout import GAP, Column, TextBlock, within
from game.view.panels import dark_bar, panel
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, PALE, WHITE
from game.view.text import LINE

PATIENCE_SECONDS = 20
CHECKS = ("Same Wi-Fi?", "Not a guest network?", "Firewall lets Runaway in?")
ADDRESS = Rect(MIDDLE - 90, 266, 180, 2 * LINE + 2)
# Places on a lobby's card.
CODE = Rect(7, 7, 112, 112)
WORDS = Rect(122, 7, 74, 112)


def address_blits(url: str, box: Rect) -> list[Blit]:
    """On two lines, for whoever has to type it."""
    site, slash, key = url.removesuffix("/").rpartition("/")
    column = Column(box)
    return [column.line(site + slash, WHITE, gap=1), column.line(key, WHITE)]


def code_card_blits(phones: Phones, box: Rect) -> list[Blit]:
    """In place of a vacant seat's invitation."""
    assert phones.server
    url, column = phones.server.url, Column(within(box, WORDS))
    blits = [panel(box, "button"), code_blit(url, within(box, CODE))]
    if phones.seconds_on > PATIENCE_SECONDS and not phones.has_had_visitor:
        blits += column.text(TextBlock("No phone yet. Check:", GOLD, "centre"))
        for check in CHECKS:
            blits += column.text(TextBlock(check, WHITE, "centre"), gap=2 * GAP)
    else:
        blits += [column.heading("Scan"), column.heading("to join")]
        blits += column.text(TextBlock("with a phone on the same Wi-Fi", PALE, "centre"), gap=GAP)
    return [*blits, dark_bar(ADDRESS), *address_blits(url, ADDRESS)]
