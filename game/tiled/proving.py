"""The checks that play a map. They take a second or more, so only `map check` runs them."""

from collections.abc import Iterable
from pathlib import Path

from game.levels.level import Level
from game.match.arena_proof import prove_arena
from game.match.findings import Finding
from game.match.proof import prove_race
from game.modes import MODES
from game.modes.race import RaceMode
from game.modes.rulebook import load_rules
from game.tiled.loading import LoadedMap, MapError, load_placed


def load_and_prove(path: Path) -> LoadedMap:
    (level, read_notes), with_place = load_placed(path)
    findings = list(findings_on(level))
    notes = [f"note: {with_place(one)}" for one in findings if one.is_note] + list(read_notes)
    if problems := [with_place(one) for one in findings if not one.is_note]:
        raise MapError(path, problems, notes)
    return LoadedMap(level, iter(notes))


def findings_on(level: Level) -> Iterable[Finding]:
    if level.mode not in MODES:
        return ()
    prove = prove_race if isinstance(MODES[level.mode], RaceMode) else prove_arena
    return prove(level, load_rules())
