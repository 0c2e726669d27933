"""A player's card in the lobby: their runner, large, and whatever they are choosing."""

from functools import partial

from pygame import Rect

from game.input.buttons import EAST, JOBS, NAMES, SOUTH, START, WEST
from game.input.device import Press
from game.input.mapping import ButtonMapper
from game.input.mouse import MOUSE
from game.screens.earning.pictures import counted_bar, in_shadow
from game.screens.earning.unlocks import progress
from game.screens.lobby.card_parts import (
    ARROW_WIDTH,
    ROW,
    STAGE,
    figure,
    focus_blits,
    row_blits,
    row_spots,
    stage_blit,
    team_blits,
)
from game.screens.lobby.player import LobbyPlayer
from game.screens.menus.menu import Action
from game.screens.menus.text_entry import TextEntry
from game.screens.spots import Spot
from game.view.badge import seat_tag
from game.view.layout import GAP, HEADING, HINT_LINE, Column, inset, point_within, within
from game.view.panels import panel
from game.view.prompts import Hint, hint_boxes, hint_for, hint_row
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, GREEN, PALE, WHITE
from game.view.teams import TeamLook
from game.view.text import LINE, heading, label

SEAT_TAG = STAGE.x + 7, STAGE.top + 13
ROWS = Rect(ROW.x, 9, ROW.width, 110)
CHARACTER = Rect(7, 120, 186, LINE)
DEVICE = Rect(7, 131, 186, LINE)
FOOTER = Rect(6, 144, 188, HINT_LINE)
# Naming and choosing buttons take the whole card.
PORTRAIT = 12, 12
TASK_TITLE = Rect(46, 14, 144, LINE)
TASK_DEVICE = TASK_TITLE.move(0, LINE + 1)
TASK = Rect(14, 48, 174, 80)
LINE_GAP = 6


def player_blits(player: LobbyPlayer, team: TeamLook | None, box: Rect, age: int) -> list[Blit]:
    blits = [panel(box), *hint_row(_hints(player), within(box, FOOTER))]
    if player.task:
        return blits + _task_blits(player, box)
    runner, prize = player.looking_at, player.in_the_way
    pose = runner.sprites["cheer" if player.ready else "run_down"]
    if prize:
        pose = in_shadow(pose)
        done = progress(prize, player.profile)
        words = [label(prize.task, within(box, CHARACTER), GOLD)]
        words += counted_bar(done, prize.times, inset(within(box, DEVICE), 2 * ARROW_WIDTH))
    else:
        motto = runner.title if runner.outfit else runner.motto
        words = [label(motto, within(box, CHARACTER), runner.colour)]
        words.append(label(player.device.name, within(box, DEVICE), DIM))
    return [
        *blits,
        stage_blit(box, runner.colour),
        figure(pose, box, age),
        *team_blits(team, box),
        seat_tag(runner.trim, player.seat).at(*point_within(box, SEAT_TAG)),
        *words,
        *(_ready_blits(player, box) if player.ready else _choice_blits(player, box)),
    ]


def player_spots(player: LobbyPlayer, box: Rect) -> list[Spot]:
    """A click on a hint is a press of that player's own button."""
    hints = _hints(player)
    spots = [
        Spot(place, partial(player.press, Press(player.device, hint.button, MOUSE)))
        for hint, place in zip(hints, hint_boxes(hints, within(box, FOOTER), "centre"), strict=True)
        if hint.button
    ]
    if isinstance(player.task, TextEntry):
        spots += player.task.spots(within(box, TASK), player.press)
    elif not (player.task or player.ready or player.at_bench):
        spots += row_spots(player.menu, _row_boxes(player, box), player.menu.point_at, player.click)
        spots.append(Spot(within(box, STAGE), player.get_ready))
    return spots


def _hints(player: LobbyPlayer) -> list[Hint]:
    if isinstance(player.task, TextEntry):
        return player.task.hints()
    if player.task:
        return []
    if player.ready:
        jobs = {player.not_ready_button: "Not ready"}
    elif player.at_bench:
        jobs = {EAST: "Done with the bots"}
    else:
        opens = player.wants_new_name or isinstance(player.menu.focused, Action)
        jobs = {SOUTH: "Choose" if opens else "Ready", EAST: "Leave"}
        if player.in_the_way and not opens:
            del jobs[SOUTH]
        elif player.can_change_outfit:
            jobs[WEST] = "Outfit"
    return [hint_for(player.device.glyph(button), job, button) for button, job in jobs.items()]


def _row_boxes(player: LobbyPlayer, box: Rect) -> dict[int, Rect]:
    """The first is the runner's name, in large letters."""
    column = Column(within(box, ROWS))
    boxes = [column.take(HEADING)]
    column.take(2)
    others = player.menu.rows[1:]
    height = min(ROW.height, column.rest.height // len(others))
    boxes += [column.take(height) for _ in others]
    return dict(enumerate(boxes))


def _choice_blits(player: LobbyPlayer, box: Rect) -> list[Blit]:
    menu, runner, blits = player.menu, player.looking_at, []
    for index, line in _row_boxes(player, box).items():
        focused = index == menu.focus and not player.at_bench
        if index:
            blits += row_blits(menu.rows[index], line, focused=focused)
        else:
            blits += focus_blits(menu.rows[index], line) if focused else []
            colour = WHITE if focused else runner.colour
            blits.append(heading(runner.name, inset(line, ARROW_WIDTH), colour))
    return blits


def _ready_blits(player: LobbyPlayer, box: Rect) -> list[Blit]:
    column = Column(within(box, ROWS))
    blits = [
        column.heading("Ready!", GREEN),
        column.line(player.entrant.name, GOLD),
        column.line("Try the controls:", PALE, gap=2 * LINE_GAP),
    ]
    for button in (SOUTH, WEST, EAST):
        line = inset(column.take(HINT_LINE, gap=2), 2 * ARROW_WIDTH)
        blits += hint_row([Hint(player.entrant.prompt(button), JOBS[button])], line, "left")
    return blits


def _task_blits(player: LobbyPlayer, box: Rect) -> list[Blit]:
    runner = player.entrant.character
    blits = [
        runner.sprites["portrait"].at(*point_within(box, PORTRAIT)),
        label(player.entrant.name, within(box, TASK_TITLE), runner.colour, "left"),
        label(player.device.name, within(box, TASK_DEVICE), DIM, "left"),
    ]
    if isinstance(player.task, TextEntry):
        blits += player.task.blits(within(box, TASK))
    elif player.task:
        blits += _asking_for_button(player.task, within(box, TASK))
    return blits


def _asking_for_button(mapper: ButtonMapper, box: Rect) -> list[Blit]:
    button = mapper.asking
    if not button:
        return []
    job = JOBS.get(button, "Pause" if button == START else NAMES[button])
    seconds = max(1, round(mapper.seconds_left))
    column = Column(box)
    return [
        column.line("Press the control for", PALE, gap=2 * LINE_GAP),
        column.heading(job, gap=LINE_GAP),
        column.line(f"or wait {seconds} s to skip", DIM, gap=LINE_GAP + GAP),
    ]
