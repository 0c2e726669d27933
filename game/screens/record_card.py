"""One player's showcase in the records: their runner, their earnings and their longest runs."""

from pygame import Rect

from game.match.endless import RACES
from game.match.feats import load_prizes
from game.match.tour import STARS_AN_EVENT, load_tour
from game.modes import MODES
from game.rules.grid import TICKS_PER_SECOND
from game.screens.earning.unlocks import feats_done
from game.screens.menus.row_view import icon, mode_icon
from game.screens.solo.daily.standing import today
from game.storage.days import longest_streak, streak_on
from game.storage.profiles import Profile
from game.view.cast import Character, character_named
from game.view.layout import GAP, Column
from game.view.panels import panel
from game.view.sprites import Blit, doubled, picture, sheet
from game.view.style import DIM, GOLD, ICE, PALE
from game.view.text import label

BOX = Rect(442, 6, 192, 328)
STAGE = Rect(BOX.x + 12, BOX.y + 12, 168, 112)
PLINTH = STAGE.centerx, STAGE.bottom - 6
FEET = STAGE.centerx, STAGE.bottom - 22
FACTS = Rect(STAGE.x, STAGE.bottom, STAGE.width, BOX.bottom - STAGE.bottom)
MEDAL_SIZE = 24
RUN_HEIGHT, PIN_WIDTH = 17, 18
CHEER_SECONDS = 1.5


def record_blits(name: str, profile: Profile) -> list[Blit]:
    column = Column(FACTS)
    return [
        panel(BOX),
        (picture("menu_pictures", "spotlight"), STAGE.topleft),
        icon("plinth").at(*PLINTH),
        column.heading(name or "Nobody", character_named(profile.runner).colour, gap=GAP),
        *_tally_blits(profile, column),
        column.line("Longest runs", ICE, "left", gap=GAP),
        *_run_blits(profile, column),
    ]


def figure_blits(character: Character, seconds: float) -> list[Blit]:
    pose = character.sprites["cheer" if seconds < CHEER_SECONDS else "idle_down"]
    return [doubled(pose).at(*FEET, int(seconds * TICKS_PER_SECOND))]


def _tally_blits(profile: Profile, column: Column) -> list[Blit]:
    stars = STARS_AN_EVENT * len(load_tour().events)
    tallies = (
        ("stars", "Tour stars", f"{profile.tour_progress().stars}/{stars}"),
        ("trial_medals", "Trial medals", str(profile.count_trial_medals())),
        ("streak", "Daily streak", _streaks(profile)),
        ("wins", "Feats", f"{feats_done(profile)}/{len(load_prizes().feats)}"),
    )
    blits = []
    for medal, title, figure in tallies:
        line = column.take(MEDAL_SIZE)
        words = Rect(line.x + MEDAL_SIZE + GAP, line.y, line.width - MEDAL_SIZE - GAP, line.height)
        blits += [
            sheet("feats")[medal].at(line.x + MEDAL_SIZE // 2, line.centery),
            label(title, words, PALE, "left"),
            label(figure, words, GOLD, "right"),
        ]
    return blits


def _streaks(profile: Profile) -> str:
    now, best = streak_on(today(), profile.days), longest_streak(profile.days)
    return f"{now}, best {best}" if best > now else str(now)


def _run_blits(profile: Profile, column: Column) -> list[Blit]:
    runs = []
    for race in RACES:
        mode = MODES[race]
        runs.append((mode_icon(mode), f"Endless {mode.scenery}", profile.distances.get(race, 0)))
    # The old daily run was another game, so its best stands only until there is a new one.
    old = [rows for run, rows in profile.distances.items() if run not in RACES]
    dailies = [result.rows for result in profile.days.values()] or old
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
