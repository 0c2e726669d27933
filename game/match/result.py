"""How a round turned out. The field names are the keys of `simulate --json`."""

from dataclasses import dataclass

from game.rules.outcome import Cause, End


@dataclass(frozen=True, slots=True)
class RunnerResult:
    hp: int
    out_tick: int | None
    cause: Cause | None
    culprit: int | None


@dataclass(frozen=True, slots=True)
class Result:
    seed: int
    ticks: int
    winner: int | None
    end: End
    checksum: str
    runners: tuple[RunnerResult, ...]
