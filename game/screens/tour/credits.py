"""The credits' roll. Its facts are those of docs/credits.md."""

from pygame import Rect

from game.match.rivals import load_rivals
from game.view.layout import GAP, MARGIN, Column, TextBlock
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WHITE

CREDITS = {
    "After": {
        "Runaway, a forum game by Submachine (2016)": "The chases, the triangle and the abilities",
        "Runner! (2015), a story game": "Lastday",
        "Terminator: Runners (2017), a hack of Meguey Baker's Psi*Run": "Hunted",
        "Bradley Rebh's solo rules (1998) for the Shadowrun card game": "Heist",
    },
    "Made by": {
        "AI models": "The code, text, characters, cards, art, fonts and music, under the MIT "
        "licence. Only rules are borrowed.",
    },
    "Standing on": {
        "pygame-ce and SDL, pytmx, pydantic, Pillow, platformdirs, tqdm and zstandard": "",
        "websockets, segno, ifaddr, cachetools, fasteners and json-repair": "",
        "Tiled": "The editor that the maps are made for",
    },
}
SECTION_GAP = 26


def roll(box: Rect, players: list[str]) -> tuple[list[Blit], int]:
    """Laid out downward from the top of the box, and how tall it is."""
    rivals = {name: rival.title for name, rival in load_rivals().items()}
    thanks = {" and ".join(players): "Thank you for playing"}
    sections = {"The rivals": rivals, **CREDITS, "And running": thanks}
    blits: list[Blit] = []
    height = 0
    for title, entries in sections.items():
        # Text may be laid out only on the screen, so each section is set there and then moved.
        column = Column(box)
        lines = [column.heading(title, GOLD, SECTION_GAP)]
        for who, what in entries.items():
            lines += column.text(TextBlock(who, WHITE, "centre"), MARGIN + GAP)
            lines += column.text(TextBlock(what, PALE, "centre"))
        blits += [(image, (x, y + height)) for image, (x, y) in lines]
        height += column.rest.top - box.top
    return blits, height
