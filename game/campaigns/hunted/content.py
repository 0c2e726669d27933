"""The shapes of the TOML files beside this one, and their checked contents."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from game.campaigns.frame import Difficulty
from game.campaigns.places import Place
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Count, Positive, check, read_toml

T = TypeVar("T")
FACES = range(1, 7)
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
    GROUNDWORK = auto()


class Form(StrEnum):
    """Of the fourth question, and so of the Fight."""

    ATTACK = auto()
    HISTORY = auto()


class Goal(StrEnum):
    """What a chase is for."""

    OUTRUN = auto()
    OPEN_FIRE = auto()
    COVER_TRACKS = auto()
    ESCORT = auto()
    PREPARE = auto()
    HOLD_OUT = auto()
    DESTROY = auto()
    REWRITE = auto()


class Tactic(StrEnum):
    """How the Hunter gives chase."""

    STALKS = auto()
    SURGES = auto()
    SHOOTS = auto()
    DRIVES = auto()


Edges = dict[Risk, int]
"""What is added to a die on each of some risks."""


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
    gist: str
    """What a good die on it is for."""
    lesson: str
    """What it is, for someone who has never played."""
    bands: tuple[Band, ...]
    adjustable: bool = False

    def __post_init__(self) -> None:
        leasts = [band.least for band in self.bands]
        if leasts[:1] != [FACES[0]] or leasts != sorted(set(leasts)):
            raise ValueError("bands must start at 1 and rise")


@dataclass(frozen=True, slots=True)
class Hour(Checked):
    title: str
    after: Positive
    """Rolls."""
    edges: Edges


@dataclass(frozen=True, slots=True)
class Handicap(Checked):
    edges: Edges
    best_die_lost_at: Positive | None = None


@dataclass(frozen=True, slots=True)
class Rulebook(Checked):
    longest_gap: Positive
    regained_gap: Positive
    weapons_reach: Count
    armour: tuple[Count, ...]
    inertia: tuple[Count, ...]
    repair: Positive
    closes_on_a_stand: Count
    most_edge: Count
    learning: Edges
    grip: Edges
    crowds: Annotated[tuple[Edges, ...], Field(min_length=MOST_RUNNERS)]
    hours: tuple[Hour, ...]
    difficulties: Annotated[dict[Difficulty, Handicap], Field(min_length=len(Difficulty))]
    risks: Annotated[dict[Risk, RiskTable], Field(min_length=len(Risk))]
    history: RiskTable

    @property
    def most_groundwork(self) -> int:
        return len(self.inertia) - 1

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
    tactic: Tactic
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
    face: str = ""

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
    tactic: Tactic
    """Which it then uses wherever it would only have stalked."""


@dataclass(frozen=True, slots=True)
class Scenes(Checked):
    repairs: tuple[str, ...]
    bait: str
    rescue: str
    grief: str


@dataclass(frozen=True, slots=True)
class End(Checked):
    last_stand: str
    title: str
    victories: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Story(Checked):
    opening: str
    defeats: tuple[str, ...]
    stalemate: str
    ends: dict[Form, End]
    arms: dict[str, Arm]
    scenes: Scenes


@dataclass(frozen=True, slots=True)
class Mysteries(Checked):
    questions: Annotated[tuple[Mystery, ...], Field(min_length=4, max_length=4)]
    prevention: Mystery


def load(shape: type[T], name: str) -> T:
    path = Path(__file__).with_name(f"{name}.toml")
    return check(shape, read_toml(path), path)


RULES = load(Rulebook, "rules")
LOCALES = load(dict[str, Locale], "locales")
STORY = load(Story, "story")
TWISTS_BY_RISK = load(dict[Risk, dict[str, Twist]], "twists")
TWISTS = {key: twist for pool in TWISTS_BY_RISK.values() for key, twist in pool.items()}
_MYSTERIES = load(Mysteries, "questions")
QUESTIONS = _MYSTERIES.questions
LAST_QUESTIONS = {Form.ATTACK: QUESTIONS[-1], Form.HISTORY: _MYSTERIES.prevention}
ANSWERS = {
    key: answer
    for one in (*QUESTIONS, _MYSTERIES.prevention)
    for key, answer in one.answers.items()
}


def answers_to(number: int) -> list[str]:
    """The question of this number, from 0, in any of its forms."""
    forms = LAST_QUESTIONS.values() if number == len(QUESTIONS) - 1 else QUESTIONS[number:][:1]
    return [key for form in forms for key in form.answers]
