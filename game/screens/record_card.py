"""One player's showcase in the records: their runner, their Tour medals and their longest runs."""

from pygame import Rect

from game.match.endless import RACES
from game.match.tour import MEDALS, load_tour
from game.modes import MODES
from game.rules.grid import TICKS_PER_SECOND
from game.screens.menus.row_view import icon, mode_icon
from game.storage.profiles import Profile
from game.view.cast import Character, character_named
from game.view.layout import GAP, MARGIN, Column
from game.view.panels import panel
from game.view.sprites import Blit, doubled, picture, sheet
from game.view.style import DIM, GOLD, ICE, PALE
from game.view.text import label

BOX = Rect(442, 6, 192, 328)
STAGE = Rect(BOX.x + 12, BOX.y + 12, 168, 112)
PLINTH = STAGE.centerx, STAGE.bottom - 6
FEET = STAGE.centerx, STAGE.bottom - 22
FACTS = Rect(STAGE.x, STAGE.bottom, STAGE.width, BOX.bottom - STAGE.bottom)
MEDALS_A_ROW, MEDAL_HEIGHT = 7, 20
RUN_HEIGHT, PIN_WIDTH = 17, 18
CHEER_SECONDS = 1.5


def record_blits(name: str, profile: Profile) -> list[Blit]:
    column = Column(FACTS)
    return [
        panel(BOX),
        (picture("menu_pictures", "spotlight"), STAGE.topleft),
        icon("plinth").at(*PLINTH),
        column.heading(name or "Nobody", character_named(profile.runner).colour, gap=GAP),
        column.line("The Tour", ICE, "left", gap=MARGIN),
        *_medal_blits(profile, column.take(2 * MEDAL_HEIGHT, gap=GAP)),
        column.line("Longest runs", ICE, "left", gap=MARGIN),
        *_run_blits(profile, column),
    ]


def figure_blits(character: Character, seconds: float) -> list[Blit]:
    pose = character.sprites["cheer" if seconds < CHEER_SECONDS else "idle_down"]
    return [doubled(pose).at(*FEET, int(seconds * TICKS_PER_SECOND))]


def _medal_blits(profile: Profile, box: Rect) -> list[Blit]:
    blits, width = [], box.width // MEDALS_A_ROW
    for number, event in enumerate(load_tour().events):
        row, place = divmod(number, MEDALS_A_ROW)
        cell = Rect(box.x + place * width, box.y + row * MEDAL_HEIGHT, width, MEDAL_HEIGHT)
        blits.append(panel(cell.inflate(-2, -1), "button"))
        if medal := MEDALS.get(profile.tour.get(event.title, 0)):
            blits.append(sheet("interface")[f"medal_{medal}"].at(*cell.center))
    return blits


def _run_blits(profile: Profile, column: Column) -> list[Blit]:
    runs = []
    for race in RACES:
        mode = MODES[race]
        runs.append((mode_icon(mode), f"Endless {mode.scenery}", profile.distances.get(race, 0)))
    dailies = [rows for run, rows in profile.distances.items() if run not in RACES]
    runs.append((icon("star"), "Daily run", max(dailies, default=0)))
    blits = []
    for pin, title, rows in runs:
        line = column.take(RUN_HEIGHT, gap=2)
        words = Rect(line.x + PIN_WIDTH, line.y, line.width - PIN_WIDTH, line.height)
        blits += [
            pin.at(line.x + PIN_WIDTH // 2 - 2, line.centery),
            label(title, words, PALE, "left"),
            label(f"{rows} rows" if rows else "None", words, GOLD if rows else DIM, "right"),
        ]
    return blits
