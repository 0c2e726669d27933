"""Letters that our own font lacks, from the fonts installed on the computer.

Nothing here runs until such a letter is met, since listing the fonts takes a moment.
"""

import unicodedata
import warnings
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game.view.scripts import is_attached, is_invisible, script_of

_FAMILIES = (
    # Windows
    *("tahoma", "segoeui", "microsoftyahei", "yugothicregular", "msgothic", "simsun"),
    *("malgungothic", "nirmalaui", "leelawadeeui", "ebrima", "gadugi", "myanmartext"),
    *("microsofthimalaya", "segoeuiemoji", "segoeuisymbol"),
    # macOS
    *("arialunicode", "hiraginosansgb", "applesdgothicneo", "applecoloremoji"),
    # Linux
    *("dejavusans", "notosans", "notosanscjkjp", "notosanscjksc", "notosanscjkkr"),
    *("wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "nanumgothic"),
    *("notocoloremoji", "notosanssymbols", "notosanssymbols2", "loma", "freesans", "unifont"),
    # pygame's own
    "freesansbold",
)
"""As pygame names them, best first. Opening every font instead could take seconds."""
_SCRIPT_CODES = {
    "arabic": "Arab",
    "bengali": "Beng",
    "devanagari": "Deva",
    "gujarati": "Gujr",
    "gurmukhi": "Guru",
    "hebrew": "Hebr",
    "kannada": "Knda",
    "khmer": "Khmr",
    "lao": "Laoo",
    "malayalam": "Mlym",
    "myanmar": "Mymr",
    "oriya": "Orya",
    "sinhala": "Sinh",
    "syriac": "Syrc",
    "tamil": "Taml",
    "telugu": "Telu",
    "thai": "Thai",
    "tibetan": "Tibt",
}
"""SDL_ttf joins and reorders the letters of these scripts only when told their ISO 15924 code."""
_ANY_SCRIPT = "Zyyy"
_NO_CHARACTER = "\ufdd0"
"""Unicode will never use this, so it shows what a font draws for a character that it lacks."""
_TRIAL_POINTS = 11
_PURE_WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Line:
    """The room that a line of text has, and the type that suits it."""

    height: int
    baseline: int
    points: int
    thickening: int
    """Pixels added to the width of each stroke."""


def file_with(run: str) -> str | None:
    """The file of a font that has all of these letters, which are of one script."""
    characters = [character for character in run if not is_invisible(character)]
    for file in _files_to_try(script_of(run)):
        if all(_has(file, character) for character in characters):
            return file
    return None


@lru_cache(maxsize=256)
def drawn(run: str, file: str, line: Line, right_to_left: bool) -> Surface | None:
    """Letters of one script, in white, as tall as the line. None if they leave no mark."""
    font = _opened(file, line.points)
    if not font:
        return None
    image = _shaped(font, run, right_to_left)
    ink = image.get_bounding_rect()
    if not ink:
        return None
    top = line.baseline - font.get_ascent() + ink.top
    return _set_in_line(image.subsurface(ink), top, line)


def _set_in_line(image: Surface, top: int, line: Line) -> Surface:
    """At that height, or as near as the line has room for."""
    # Stacked accents can be too tall, and colour emoji come in one large size only.
    if image.height > line.height:
        height = min(line.height, line.points + 1)
        width = max(1, image.width * height // image.height)
        image = pygame.transform.smoothscale(image, (width, height))
        top = (line.height - height) // 2
    top = max(0, min(top, line.height - image.height))
    result = Surface((image.width + line.thickening, line.height), pygame.SRCALPHA)
    # Drawn twice even with no thickening, since thin smooth strokes look dim beside our own.
    result.fblits([(image, (0, top)), (image, (line.thickening, top))])
    return result


def _shaped(font: pygame.Font, run: str, right_to_left: bool) -> Surface:
    try:
        font.set_script(_SCRIPT_CODES.get(script_of(run), _ANY_SCRIPT))
        font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    except pygame.error:
        # An SDL_ttf built without HarfBuzz cannot join letters, but they can still be in order.
        if right_to_left:
            run = run[::-1]
    try:
        return font.render(run, True, _PURE_WHITE)
    except pygame.error:  # Text with no width is refused.
        return Surface((0, 0))


@lru_cache(maxsize=8192)
def _has(file: str, character: str) -> bool:
    """pygame cannot ask this, so we look at whether it differs from a character that is lacking."""
    font = _opened(file, _TRIAL_POINTS)
    # A file name that is not valid text holds surrogates, which SDL_ttf cannot take.
    if not font or unicodedata.category(character) == "Cs":
        return False
    if font.metrics(character) not in (font.metrics(_NO_CHARACTER), [None]):
        return True
    # These would differ in any case: a lone accent is given a dotted ring to sit on, and a letter
    # made of two parts can be drawn as two lacking ones.
    if is_attached(character) or unicodedata.decomposition(character):
        return False
    return _pixels(font, character) != _pixels(font, _NO_CHARACTER)


def _pixels(font: pygame.Font, character: str) -> bytes:
    return pygame.image.tobytes(_shaped(font, character, False), "RGBA")


@cache
def _files_to_try(script: str) -> list[str]:
    """Linux has a font for each script, named after it, as well as the families that cover many."""
    installed = _installed()
    named_after = sorted(name for name in installed if script and name.endswith(script))
    names = (name for name in (*_FAMILIES, f"notosans{script}", *named_after) if name in installed)
    files = (pygame.font.match_font(name) for name in dict.fromkeys(names))
    return [_regular(Path(file)) for file in files if file]


@cache
def _installed() -> frozenset[str]:
    # pygame warns if it cannot list them, but the game manages without.
    with warnings.catch_warnings(action="ignore"):
        return frozenset(pygame.font.get_fonts())


def _regular(file: Path) -> str:
    """On Linux pygame may give any weight of a family, and Thin ones fade away at our size."""
    family = file.stem.partition("-")[0].removesuffix("Condensed")
    for stem in (f"{family}-Regular", family):
        if file.with_stem(stem).is_file():
            return str(file.with_stem(stem))
    return str(file)


@cache
def _opened(file: str, points: int) -> pygame.Font | None:
    pygame.font.init()
    # Fonts cannot be used once pygame has quit, even if it is started again.
    pygame.register_quit(_opened.cache_clear)
    try:
        font = pygame.Font(file, points)
        # pygame opens a damaged file without complaint. This call raises, where most would crash.
        font.size("a")
    except (OSError, pygame.error):
        return None
    return font
