"""The shapes of the TOML files beside this one, and their checked contents."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from game.campaigns.places import Place
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Count, Positive, Speed, Tiles, check, read_toml

T = TypeVar("T")
FACES = range(1, 7)
QUESTIONS = 4
Die = Annotated[int, Field(strict=True, ge=FACES[0], le=FACES[-1])]
Tone = Literal["bad", "fair", "good"]
Ground = Literal["cave", "bridge", "dome", "streets", "vault"]


class Risk(StrEnum):
    """In the order in which they are shown."""

    FLEE = auto()
    GET_AWAY = auto()
    DISCOVER = auto()
    FIGHT = auto()
    WEAPONS = auto()
    HARM = auto()
    CARE = auto()
    CHASE = auto()
    CORNER = auto()
    TERMINATE = auto()


class Say(StrEnum):
    """Who picks how the story goes on."""

    GAME = auto()
    ROLLER = auto()
    PATIENT = auto()
    TARGETS = auto()
    PROTECTORS = auto()


class Perk(StrEnum):
    MEND = auto()
    ARMOURY = auto()
    NO_REPAIRS = auto()
    DISARM = auto()
    WOUND = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Band(Checked):
    """What a die of `least` or more does on a risk."""

    least: Die
    tone: Tone
    words: str
    words_afar: str = ""
    """If it means something else outside the Hunter's locale."""
    say: Say | None = None
    gains: Count = 0
    closes: Count = 0
    clears: Count = 0
    hides: bool = False
    found: bool = False
    answers: bool = False
    strikes: bool = False
    sets_back: bool = False
    collateral: bool = False
    rearms: bool = False
    impairs: bool = False
    scars: bool = False
    corners: bool = False
    kills: bool = False


@dataclass(frozen=True, slots=True)
class RiskTable(Checked):
    title: str
    bands: tuple[Band, ...]
    adjustable: bool = False

    def __post_init__(self) -> None:
        leasts = [band.least for band in self.bands]
        if leasts[:1] != [FACES[0]] or leasts != sorted(set(leasts)):
            raise ValueError("bands must start at 1 and rise")


@dataclass(frozen=True, slots=True)
class Pursuit(Checked):
    rows: Positive
    speed: Speed
    most_gap: Tiles


@dataclass(frozen=True, slots=True)
class ChaseFigures(Checked):
    head_start: Tiles
    head_start_a_locale: Tiles
    hp_an_impairment: Count
    clean_hp_lost: Count
    sidearm: str
    better_sidearm: str
    weapons: tuple[str, ...]
    arena: str
    toughness: Annotated[
        tuple[Positive, ...], Field(min_length=MOST_RUNNERS, max_length=MOST_RUNNERS)
    ]
    """By the number of runners."""
    grounds: dict[Ground, Pursuit]


@dataclass(frozen=True, slots=True)
class Rulebook(Checked):
    longest_gap: Positive
    regained_gap: Positive
    weapons_reach: Count
    armour: tuple[Count, ...]
    repair: Positive
    most_edge: Count
    crowds: Annotated[tuple[dict[Risk, Count], ...], Field(min_length=MOST_RUNNERS)]
    risks: Annotated[dict[Risk, RiskTable], Field(min_length=len(Risk))]
    arcade: ChaseFigures

    @property
    def most_wear(self) -> int:
        return len(self.armour) - 1


@dataclass(frozen=True, slots=True)
class Locale(Checked):
    title: str
    about: str
    place: Place
    ground: Ground
    chunks: Annotated[tuple[str, ...], Field(min_length=1)]
    helps: Risk
    hinders: Risk


@dataclass(frozen=True, slots=True)
class Twist(Checked):
    title: str
    text: str
    helps: Risk
    hinders: Risk


@dataclass(frozen=True, slots=True)
class Answer(Checked):
    title: str
    text: str
    helps: Risk | None = None
    perk: Perk | None = None
    loved: str = ""

    def __post_init__(self) -> None:
        if bool(self.helps) == bool(self.perk):
            raise ValueError("an answer either helps with a risk or has a perk")


@dataclass(frozen=True, slots=True)
class Mystery(Checked):
    title: str
    brief: str
    answers: Annotated[dict[str, Answer], Field(min_length=3)]


@dataclass(frozen=True, slots=True)
class Arm(Checked):
    title: str
    text: str
    hinders: Risk


@dataclass(frozen=True, slots=True)
class Scenes(Checked):
    repairs: tuple[str, ...]
    bait: str
    rescue: str
    grief: str


@dataclass(frozen=True, slots=True)
class Story(Checked):
    opening: str
    last_stand: str
    victories: tuple[str, ...]
    defeats: tuple[str, ...]
    stalemate: str
    questions: Annotated[tuple[Mystery, ...], Field(min_length=QUESTIONS, max_length=QUESTIONS)]
    twists: dict[Risk, dict[str, Twist]]
    arms: dict[str, Arm]
    scenes: Scenes


def _load(shape: type[T], name: str) -> T:
    path = Path(__file__).with_name(f"{name}.toml")
    return check(shape, read_toml(path), path)


RULES = _load(Rulebook, "rules")
LOCALES = _load(dict[str, Locale], "locales")
STORY = _load(Story, "story")
TWISTS = {key: twist for pool in STORY.twists.values() for key, twist in pool.items()}
ANSWERS = {key: answer for one in STORY.questions for key, answer in one.answers.items()}
