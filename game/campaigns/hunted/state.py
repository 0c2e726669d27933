"""All of a game of Hunted in progress."""

from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from game.campaigns.frame import State
from game.campaigns.hunted.content import (
    ANSWERS,
    LAST_QUESTIONS,
    LOCALES,
    QUESTIONS,
    RULES,
    STORY,
    TWISTS,
    Answer,
    Die,
    Form,
    Goal,
    Perk,
    Risk,
    answers_to,
)
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Count

DOUBLY = 2
Run = Literal[-1, 0, 1]
"""The die that a chase adds or takes."""
Impairment = Annotated[Count, Field(le=DOUBLY)]


class Role(StrEnum):
    TARGET = auto()
    PROTECTOR = auto()


class RunnerState(BaseModel):
    role: Role = Role.TARGET
    impaired: Impairment = 0
    permanent: Impairment = 0
    """How much of that can never be tended."""
    dead: bool = False
    has_tended: bool = False
    """In this hideout."""


class Stance(StrEnum):
    """What a runner sets out to do with a turn."""

    RUN = auto()
    FIRE = auto()
    FIGHT = auto()
    WAIT = auto()
    LIE_LOW = auto()
    TEND = auto()


class Roll(BaseModel):
    risks: Annotated[list[Risk], Field(min_length=1, max_length=4)]
    dice: Annotated[list[Die], Field(max_length=6)] = []
    """From the best down, and empty until the chase before it is over."""
    patient: int | None = None
    run: Run = 0
    lost: Die | None = None
    """The best die, if a wounded runner cannot use it."""
    missing: Count = 0
    """How many of the dice are ones that stand in for dice that the runner did not have."""


class TaskKind(StrEnum):
    ROLE = auto()
    OPENING = auto()
    STANCE = auto()
    CHASE = auto()
    SHOWDOWN = auto()
    PLACE = auto()
    STEP_IN = auto()
    ROUTE = auto()
    TWIST = auto()
    FORM = auto()
    ANSWER = auto()
    REARM = auto()
    REPAIR = auto()
    BAIT = auto()
    AFTERMATH = auto()
    LAST_STAND = auto()
    VICTORY = auto()
    DEFEAT = auto()


class Task(BaseModel):
    """Something waiting to be asked or told."""

    kind: TaskKind
    player: int | None = None
    """Who chooses, or None if the game has."""
    offers: list[str] = []
    seed: Count = 0
    """For a chase, or to pick a scene's words."""


class Hunted(State):
    runners: Annotated[list[RunnerState], Field(min_length=1, max_length=MOST_RUNNERS)]
    agenda: Annotated[list[Task], Field(min_length=1)]
    trail: Annotated[list[str], Field(min_length=1)]
    """Every locale so far. The runners are in the last."""
    gap: Annotated[Count, Field(le=RULES.longest_gap)] | None = 0
    """How many locales back the Hunter is, or None once it has lost the trail."""
    turn: int = 0
    roll: Roll | None = None
    cornered: int | None = None
    answers: list[str] = Field(default_factory=list)
    loved_one: Literal["at risk", "safe", "lost"] = "at risk"
    twist: str | None = None
    wear: Annotated[Count, Field(le=RULES.most_wear)] = 0
    arms: list[str] = Field(default_factory=list)
    groundwork: Annotated[Count, Field(le=RULES.most_groundwork)] = 0
    """Laid for changing history."""
    risks_met: list[Risk] = Field(default_factory=list)
    """Those that have been rolled, and so need no introducing."""
    rolls_on_trail: Count = 0
    """Since it last found the runners."""
    goals_run: list[Goal] = Field(default_factory=list)
    """Of the chases in this locale."""
    run: Run = 0
    """How the last of those went."""
    escorting: bool = False
    """Whether the loved one has been rescued, and is yet to be brought clear."""
    hunter_due: bool = False
    """Whether the Hunter has a scene of its own before the next turn."""
    news: list[str] = Field(default_factory=list)
    """What has happened since the last question was answered."""

    @classmethod
    def from_format_1(cls, saved: dict[str, Any]) -> dict[str, Any]:
        return saved | {"risks_met": list(Risk) if saved["scenes"] else []}

    @property
    def task(self) -> Task:
        return self.agenda[0]

    @property
    def living(self) -> list[int]:
        return [number for number, runner in enumerate(self.runners) if not runner.dead]

    @property
    def questions_left(self) -> int:
        return len(QUESTIONS) - len(self.answers)

    @property
    def form(self) -> Form:
        """An attack, unless the fourth answer says otherwise."""
        is_history = not LAST_QUESTIONS[Form.HISTORY].answers.keys().isdisjoint(self.answers)
        return Form.HISTORY if is_history else Form.ATTACK

    @property
    def loved(self) -> Answer | None:
        """The one that names the loved one, once it is known."""
        return next((ANSWERS[key] for key in self.answers if ANSWERS[key].loved), None)

    def with_role(self, role: Role) -> list[int]:
        """A lone runner has both."""
        living = self.living
        return [one for one in living if self.runners[one].role is role or len(living) == 1]

    def has_perk(self, perk: Perk) -> bool:
        return any(ANSWERS[key].perk is perk for key in self.answers)

    def name(self, number: int) -> str:
        return self.players[number].name

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(f"it makes no sense of {problem}")
        return self

    def _problems(self) -> Iterator[str]:
        """Only the first is asked for, so each check may rely on those before it."""
        seats = range(len(self.runners))
        if len(self.players) != len(self.runners):
            yield "the runners"
        if any(one.permanent > one.impaired for one in self.runners):
            yield "their wounds"
        patient = self.roll.patient if self.roll else None
        named = (self.turn, self.cornered, patient, *(task.player for task in self.agenda))
        if any(seat is not None and seat not in seats for seat in named):
            yield "who is who"
        if not set(self.trail) <= set(LOCALES) or (self.gap or 0) >= len(self.trail):
            yield "the trail"
        if any(key not in answers_to(number) for number, key in enumerate(self.answers)):
            yield "the answers"
        if not self.loved and (self.escorting or self.loved_one != "at risk"):
            yield "the loved one"
        if self.twist is not None and self.twist not in TWISTS:
            yield "the twist"
        if not set(self.arms) <= set(STORY.arms):
            yield "the Hunter's arms"
        yield from self._agenda_problems()

    def _agenda_problems(self) -> Iterator[str]:
        roll, kinds = self.roll, {task.kind for task in self.agenda}
        if not all(map(self._offers_exist, self.agenda)):
            yield "the offers"
        if not kinds & {TaskKind.ROLE, TaskKind.DEFEAT}:
            targets = [one for one in self.runners if one.role is Role.TARGET]
            if not targets or any(one.dead for one in targets):
                yield "the Targets"
        if self.gap is None and kinds & {TaskKind.CHASE, TaskKind.SHOWDOWN}:
            yield "the chase"
        if roll is None and kinds & {TaskKind.CHASE, TaskKind.PLACE}:
            yield "the roll"
        if roll:
            if TaskKind.PLACE in kinds and len(roll.dice) < len(roll.risks):
                yield "the dice"
            if (Risk.CARE in roll.risks) != (roll.patient is not None):
                yield "the patient"
            if Risk.DISCOVER in roll.risks and not self.questions_left:
                yield "the question"
        if TaskKind.STEP_IN in kinds and self.cornered is None:
            yield "the cornered"

    def _offers_exist(self, task: Task) -> bool:
        pools: dict[TaskKind, Collection[str]] = {
            TaskKind.ROUTE: LOCALES,
            TaskKind.TWIST: TWISTS,
            TaskKind.ANSWER: answers_to(len(self.answers)),
            TaskKind.REARM: STORY.arms,
        }
        if task.kind in (TaskKind.ROLE, TaskKind.STEP_IN):
            return task.player is not None
        if task.kind is TaskKind.FORM:
            return task.player is not None and self.questions_left == 1
        if task.kind in (TaskKind.BAIT, TaskKind.AFTERMATH):
            return self.loved is not None
        pool = pools.get(task.kind)
        return pool is None or (bool(task.offers) and all(one in pool for one in task.offers))
