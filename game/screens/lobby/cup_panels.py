"""The foot of the cup's screen: rows that show all their options, and the party by Start."""

from collections.abc import Mapping, Sequence
from typing import Any

from pygame import Rect

from game.screens.lobby.line_up import LineUp
from game.screens.lobby.shelf import gold_plate
from game.screens.lobby.variant_choices import icon_of
from game.screens.menus.menu import Choice, Row
from game.screens.seating.entrant import Entrant
from game.view.layout import HEADING, inset, repeated
from game.view.panels import panel
from game.view.sprites import Animation, Blit, sheet
from game.view.style import DIM, GOLD, INK, PALE, WHITE
from game.view.text import heading, label, width_of

RULES = Rect(8, 236, 428, 100)
LINES = repeated(Rect(RULES.x + 8, RULES.y + 8, RULES.width - 16, 21), 4, down=21)
TITLE_WIDTH, ICON_WIDTH = 62, 18
PARTY = Rect(440, RULES.y, 192, RULES.height)
START = Rect(PARTY.x + 10, PARTY.bottom - 42, PARTY.width - 20, 32)
FACES_TOP, FACE_WIDTH, VERSUS_WIDTH = PARTY.y + 12, 36, 26


def option_boxes(choice: Choice, line: Rect) -> dict[Any, Rect]:
    width = (line.width - TITLE_WIDTH) // len(choice.options)
    first = Rect(line.x + TITLE_WIDTH, line.y, width, line.height)
    return dict(
        zip(choice.options, repeated(first, len(choice.options), across=width), strict=True)
    )


def choice_blits(
    choice: Choice, line: Rect, icons: Mapping[str, Animation], *, focused: bool
) -> list[Blit]:
    blits = _title_blits(choice, line, focused=focused)
    for value, box in option_boxes(choice, line).items():
        words, colour = choice.options[value], PALE
        if value == choice.value:
            plate = inset(box, 0, 1)
            blits.append(
                panel(box, "button_focus") if focused else (gold_plate(plate.size), plate.topleft)
            )
            colour = WHITE if focused else INK
        if value in icons:
            left = max(box.left, box.centerx - (ICON_WIDTH + width_of(words)) // 2)
            blits.append(icons[value].at(left + ICON_WIDTH // 2 - 1, box.centery))
            box = Rect(left + ICON_WIDTH, box.y, box.right - left - ICON_WIDTH, box.height)
        blits.append(label(words, box, colour, "left" if value in icons else "centre"))
    return blits


def variants_blits(row: Row, line: Rect, names: Sequence[str], *, focused: bool) -> list[Blit]:
    box = Rect(line.x + TITLE_WIDTH, line.y, line.width - TITLE_WIDTH, line.height)
    blits = [panel(box, "button_focus" if focused else "button")]
    blits += _title_blits(row, line, focused=focused)
    for number, name in enumerate(names, 1):
        blits.append(icon_of(name).at(box.x + number * (ICON_WIDTH + 2) - 6, box.centery))
    words = f"{len(names)} on. Change…" if names else "None. Choose some…"
    return [
        *blits,
        label(words, inset(box, 8), WHITE if focused else PALE, "right" if names else "centre"),
    ]


def start_blits(*, enabled: bool, focused: bool) -> list[Blit]:
    colour = (WHITE if focused else GOLD) if enabled else DIM
    blits = [
        panel(START, "button_focus" if focused else "button"),
        heading("Start!", START, colour),
    ]
    if focused:
        blits.append(sheet("interface")["cursor"].at(START.x + 2, START.centery))
    return blits


def party_blits(humans: Mapping[int, Entrant], line_up: LineUp) -> list[Blit]:
    """A face for everyone who will play, team by team."""
    seats = line_up.seats(humans)
    teams = line_up.teams(seats)
    x = PARTY.centerx - (len(seats) * FACE_WIDTH + (VERSUS_WIDTH if teams else 0)) // 2
    blits = []
    for number, group in enumerate(teams or [seats]):
        if number:
            blits.append(label("vs", (x, FACES_TOP + 6, VERSUS_WIDTH, HEADING), GOLD))
            x += VERSUS_WIDTH
        for seat in group:
            box = Rect(x + 1, FACES_TOP, FACE_WIDTH - 2, FACE_WIDTH - 2)
            face = (
                humans[seat].character.sprites["portrait"]
                if seat in humans
                else sheet("lobby")["bot_portrait"]
            )
            blits += [panel(box, "button"), face.at(*inset(box, 3, 3).topleft)]
            if teams and (look := line_up.look(seat)):
                blits.append(look.emblem.at(box.centerx, box.bottom + 2))
            x += FACE_WIDTH
    return blits


def _title_blits(row: Row, line: Rect, *, focused: bool) -> list[Blit]:
    box = Rect(line.x + 6, line.y, TITLE_WIDTH - 6, line.height)
    blits = [label(row.title, box, WHITE if focused else PALE, "left")]
    if focused:
        blits.append(sheet("interface")["cursor"].at(line.x + 2, line.centery))
    return blits
