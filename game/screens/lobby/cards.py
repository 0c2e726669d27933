"""Draws the card of each seat in the lobby: its player, or an invitation to join."""

from collections.abc import Iterable

from pygame import Rect

from game.input.buttons import EAST, JOBS, NAMES, SOUTH, START, WEST
from game.input.keyboard import KeyboardSide
from game.input.mapping import ButtonMapper
from game.screens.lobby.player import LobbyPlayer
from game.screens.menus.menu import Action
from game.screens.menus.text_entry import TextEntry
from game.view.layout import GAP, HEADING, HINT_LINE, Column, inset, point_within, within
from game.view.panels import panel
from game.view.prompts import Hint, hint_for, hint_row
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GREEN, PALE
from game.view.text import LINE, heading, label

CARD = Rect(0, 0, 200, 166)
# The parts of a player's card.
RUNNER = 32, 46
SEAT_TAG = 182, 23
NAME = Rect(58, 14, 114, LINE)
DEVICE = Rect(58, 28, 132, LINE)
BODY = Rect(14, 54, 174, 80)
NAMING = BODY.move(0, -6)
FOOTER = Rect(14, 142, 174, HINT_LINE)
WIDE_FOOTER = Rect(6, 142, 188, HINT_LINE)
PRACTICE = Rect(6, 82, 188, 32)
LINE_GAP = 6
# The parts of an invitation.
INVITATION = inset(CARD, 20, 35)
JOIN_IN = Rect(INVITATION.x, 45, INVITATION.width, HEADING)
WAYS_TO_JOIN = Rect(64, 73, 110, 48)
WAY_HEIGHT = 16
BLINK_TICKS = 30


def player_card(player: LobbyPlayer, box: Rect, age: int) -> list[Blit]:
    character = player.entrant.character
    pose = character.sprites["cheer" if player.ready else "idle_down"]
    tag = sheet("interface")[f"tag_{character.trim}_{player.seat + 1}"]
    return [
        panel(box),
        pose.at(*point_within(box, RUNNER), age),
        tag.at(*point_within(box, SEAT_TAG)),
        label(player.entrant.name, within(box, NAME), character.colour, "left"),
        label(player.device.name, within(box, DEVICE), DIM, "left"),
        *_contents(player, box),
    ]


def invitation_card(free_sides: Iterable[KeyboardSide], box: Rect, age: int) -> list[Blit]:
    hints = [hint_for("pad_south", "Any pad")]
    hints += [hint_for(side.glyph(SOUTH), side.name) for side in free_sides]
    blits = [
        panel(within(box, INVITATION), "banner"),
        heading("Join in", within(box, JOIN_IN), PALE if age // BLINK_TICKS % 2 else DIM),
    ]
    column = Column(within(box, WAYS_TO_JOIN))
    for hint in hints:
        blits += hint_row([hint], column.take(WAY_HEIGHT), "left")
    return blits


def _contents(player: LobbyPlayer, box: Rect) -> list[Blit]:
    if isinstance(player.task, TextEntry):
        return _naming(player.task, box)
    if player.task:
        return _asking_for_button(player.task, box)
    if player.ready:
        return _ready(player, box)
    return _choosing(player, box)


def _naming(entry: TextEntry, box: Rect) -> list[Blit]:
    return entry.blits(within(box, NAMING)) + hint_row(entry.hints(), within(box, WIDE_FOOTER))


def _asking_for_button(mapper: ButtonMapper, box: Rect) -> list[Blit]:
    button = mapper.asking
    if not button:
        return []
    job = JOBS.get(button, "Pause" if button == START else NAMES[button])
    seconds = max(1, round(mapper.seconds_left))
    column = Column(within(box, BODY))
    return [
        column.line("Press the control for", PALE, gap=LINE_GAP),
        column.heading(job, gap=LINE_GAP),
        column.line(f"or wait {seconds} s to skip", DIM, gap=LINE_GAP + GAP),
    ]


def _ready(player: LobbyPlayer, box: Rect) -> list[Blit]:
    jobs = [Hint(player.entrant.prompt(button), JOBS[button]) for button in (SOUTH, WEST, EAST)]
    not_ready = hint_for(player.device.glyph(player.not_ready_button), "Not ready")
    practice = Column(within(box, PRACTICE))
    return [
        Column(within(box, BODY)).heading("Ready!", GREEN),
        practice.line("Try the controls while you wait.", PALE),
        *practice.hints(jobs, gap=LINE_GAP),
        *hint_row([not_ready], within(box, FOOTER)),
    ]


def _choosing(player: LobbyPlayer, box: Rect) -> list[Blit]:
    opens_something = player.wants_new_name or isinstance(player.menu.focused, Action)
    hints = [
        hint_for(player.device.glyph(SOUTH), "Choose" if opens_something else "Ready"),
        hint_for(player.device.glyph(EAST), "Leave"),
    ]
    return player.menu.blits(within(box, BODY)) + hint_row(hints, within(box, FOOTER))
