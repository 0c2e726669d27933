"""A game of Lastday in progress, and what a save must satisfy to be one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from game.campaigns.frame import Difficulty, State, Style
from game.campaigns.lastday.content import Script, Telling, scripts
from game.campaigns.lastday.sheet import EntryKind, RunnerFate, RunnerSheet
from game.campaigns.lastday.terms import (
    ALL_THE_WAY,
    BOLD_COST,
    CELLS,
    FACES,
    FIFTH,
    FIRST_MARGIN,
    MARGINS,
    RESOURCES,
    STEADY_COST,
    Resource,
    Stage,
    margin_for,
    within_margins,
)

DieFace = Annotated[int, Field(ge=0, lt=FACES)]
Cell = Annotated[int, Field(ge=0, lt=CELLS)]
LENIENCE = {Difficulty.EASY: 1, Difficulty.NORMAL: 0, Difficulty.HARD: -1}
"""What is added to every margin."""


class StoryPhase(StrEnum):
    NAME = "name"
    NUMBER = "number"
    RANKS = "ranks"
    KEEPSAKE = "keepsake"
    FIRST = "first"
    """The party sits down in birthday order."""

    PICK = "pick"
    PRESS = "press"
    """The Computer may spend a liability."""
    APPROACH = "approach"
    ATTEMPT = "attempt"
    MISS = "miss"
    SPEND = "spend"
    REWARD = "reward"
    PENALTY = "penalty"
    RESTORE = "restore"
    AFTER = "after"

    DEATH = "death"
    LAP = "lap"
    FAREWELL = "farewell"
    OVER = "over"


MAKING = (StoryPhase.NAME, StoryPhase.NUMBER, StoryPhase.RANKS, StoryPhase.KEEPSAKE)
PROLOGUE = (*MAKING, StoryPhase.FIRST)
SETTLED = (
    StoryPhase.REWARD,
    StoryPhase.PENALTY,
    StoryPhase.RESTORE,
    StoryPhase.AFTER,
    StoryPhase.DEATH,
    StoryPhase.LAP,
)
"""The scene has been passed or failed for good."""


class Aid(StrEnum):
    """What an asset can be spent on."""

    AGAIN = "again"
    EASE = "ease"


@dataclass(slots=True)
class SceneState:
    stage: Stage = Stage.CHILDHOOD
    call: DieFace = 0
    """The Computer's roll for the resource."""
    resource: Resource = Resource.SOCIAL
    """The one that was called, until a bold approach tests another."""
    title: str = ""
    margin: Annotated[int, Field(ge=MARGINS[0], le=MARGINS[-1])] = FIRST_MARGIN
    seed: Annotated[int, Field(ge=0)] = 0
    """For the next trial, and for choosing among texts without a roll."""
    attempts: Annotated[int, Field(ge=0)] = 0
    die: DieFace = 0
    score: DieFace = 0
    """The die at the table. In a trial, the margin plus how far short the runner fell."""
    eased: DieFace = 0
    lucky: bool = False
    """The runner's own number has come up."""
    aid: Aid = Aid.AGAIN
    spent: Cell | None = None
    """The entry that was crossed out since the last attempt."""
    written: Cell | None = None
    restored: Cell | None = None
    bold: bool = False
    covered: Annotated[int, Field(ge=0, le=ALL_THE_WAY)] = 0
    """The percentage of the last trial that the runner got through."""
    praise: str = ""
    """Who did best in it."""

    @property
    def over_by(self) -> int:
        return self.score - self.eased - self.margin

    @property
    def passed(self) -> bool:
        return self.attempts > 0 and self.over_by <= 0

    @property
    def script(self) -> Script:
        return scripts()[self.title]

    @property
    def telling(self) -> Telling:
        return self.script.bold if self.bold else self.script


class Lastday(State):
    runners: list[RunnerSheet]
    turn: int = 0
    phase: StoryPhase = StoryPhase.NAME
    scene: SceneState
    told: list[str]
    """The titles of scenes, the latest last."""
    aloud: bool = False
    """The players tell the scenes themselves."""
    seating: list[int] = Field(default_factory=list)
    """The players who have sat down, the nearest birthday first. The rest follow by number."""
    needed: int = Field(default=1, ge=1)
    """The runners who must reach Sanctuary for the game to be won."""

    @classmethod
    def from_format_1(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """Only the fifths by which a trial was missed were kept."""
        scene = saved["scene"]
        if saved["style"] == Style.ARCADE and scene["attempts"]:
            short = max(0, scene["score"] - scene["margin"])
            scene["covered"] = max(0, ALL_THE_WAY - FIFTH * short)
        return saved

    @property
    def runner(self) -> RunnerSheet:
        return self.runners[self.turn]

    @property
    def arcade(self) -> bool:
        return self.style is Style.ARCADE

    @property
    def computer(self) -> int | None:
        """The nearest hunter to the left, or else the nearest player, or else None for a bot."""
        others = self.to_the_left()[:-1]
        present = [seat for seat in others if self.runners[seat].fate is not RunnerFate.GONE]
        hunters = [seat for seat in present if self.runners[seat].fate is RunnerFate.HUNTING]
        return next(iter(hunters or present), None)

    @property
    def hunter(self) -> RunnerSheet | None:
        """The dead runner whose player is the Computer, if there is one."""
        seat = self.computer
        if seat is None or self.runners[seat].fate is not RunnerFate.HUNTING:
            return None
        return self.runners[seat]

    @property
    def watched(self) -> bool:
        """A party draws attention, or one of so many would nearly always get out."""
        return self.arcade and len(self.runners) > 1

    @property
    def in_play(self) -> bool:
        return self.phase not in (*PROLOGUE, StoryPhase.OVER)

    @property
    def has_result(self) -> bool:
        """Whether a roll or trial has been made, and is not about to be made again."""
        return self.scene.attempts > 0 and self.phase is not StoryPhase.ATTEMPT

    def margin_at(self, rank: int) -> int:
        margin = margin_for(rank) + LENIENCE[self.difficulty]
        return within_margins(margin - 1 if self.watched else margin)

    def margin(self, resource: Resource) -> int:
        """The runner's, before any liability, daring or asset."""
        return self.margin_at(self.runner.rank(resource))

    def cost_of_failure(self, *, bold: bool) -> int:
        """In cells."""
        if not self.arcade:
            return 1
        return BOLD_COST + self.scene.script.bold.daring if bold else STEADY_COST

    def standing(self) -> list[int]:
        return [seat for seat in range(len(self.runners)) if seat not in self.seating]

    def round_the_table(self) -> list[int]:
        return [*self.seating, *self.standing()]

    def to_the_left(self) -> list[int]:
        """Every seat, ending with the one whose turn it is."""
        order = self.round_the_table()
        after = order.index(self.turn) + 1
        return order[after:] + order[:after]

    def still_running(self) -> list[int]:
        return [
            seat for seat in self.to_the_left() if self.runners[seat].fate is RunnerFate.RUNNING
        ]

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len(self.runners) != len(self.players) or self.turn not in range(len(self.runners)):
            raise ValueError("the runners do not match the players")
        everyone = list(range(len(self.runners)))
        if sorted(self.round_the_table()) != everyone or self.needed > len(everyone):
            raise ValueError("the seating does not match the players")
        if not all(map(self._sheet_fits, range(len(self.runners)))):
            raise ValueError("a sheet is impossible")
        if not self._phase_fits():
            raise ValueError(f"the game cannot be at {self.phase}")
        return self

    def _sheet_fits(self, seat: int) -> bool:
        runner, mine = self.runners[seat], seat == self.turn
        ranked = len(runner.ranking)
        if len(set(runner.ranking)) != ranked:
            return False
        if self.phase in MAKING and seat >= self.turn:
            blank = (
                runner.room == CELLS and runner.bubbles == 1 and runner.fate is RunnerFate.RUNNING
            )
            return blank and (ranked == len(RESOURCES)) == (
                mine and self.phase is StoryPhase.KEEPSAKE
            )
        dying = mine and self.phase is StoryPhase.DEATH
        arriving = mine and self.phase is StoryPhase.LAP
        dead = dying or runner.fate in (RunnerFate.HUNTING, RunnerFate.GONE)
        safe = arriving or runner.fate is RunnerFate.SAFE
        ended = runner.fate is not RunnerFate.RUNNING
        return (
            ranked == len(RESOURCES)
            and (dead, safe) == (not runner.room, runner.escaped)
            and ended == (runner.epitaph is not None)
            and not (ended and self.phase in PROLOGUE)
        )

    def _phase_fits(self) -> bool:
        runner, scene, phase = self.runner, self.scene, self.phase
        cells = (scene.spent, scene.written, scene.restored)
        if any(cell is not None and not runner.cells[cell] for cell in cells):
            return False
        if phase is StoryPhase.OVER:
            return not self.still_running()
        if (runner.fate is RunnerFate.RUNNING) == (phase is StoryPhase.FAREWELL):
            return False
        needs = {
            StoryPhase.FIRST: self.standing(),
            StoryPhase.PRESS: scene.margin > MARGINS[0],
            StoryPhase.APPROACH: self.arcade and not scene.bold,
            StoryPhase.MISS: runner.holding(EntryKind.ASSET) and scene.over_by > 0,
            StoryPhase.SPEND: runner.holding(EntryKind.ASSET) and scene.over_by > 0,
            StoryPhase.REWARD: runner.room > 1,
            StoryPhase.PENALTY: runner.room > 1,
            StoryPhase.RESTORE: runner.holding(EntryKind.ASSET, crossed=True),
        }
        scripted = phase in (*PROLOGUE, StoryPhase.PICK) or scene.title in scripts()
        return scripted and bool(needs.get(phase, True))
