"""What `map check` learns by playing a race: whether a person can finish it from every start."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.levels.level import Level, Obstacle, Row, bare
from game.match.findings import Finding, round_on, starts_in_words
from game.match.lines import Begin, Budget, Found, GaveUp, Search, Stopped, Style, find_line
from game.match.round import Round
from game.rules.figures import Rules
from game.rules.grid import Cell
from game.rules.outcome import Cause

STEADY = Style(slack=3, may_be_hurt=True)
NEAR_PERFECT = Style(slack=2, may_be_hurt=True)
PERFECT = Style(slack=0, may_be_hurt=True)
UNHURT = Style(slack=2)

MOST_TICKS = 600_000
"""For all of a map's searches: some twenty seconds' work."""
THOROUGH_TICKS = 250_000
HASTY_TICKS, HASTY_TICKS_A_ROW = 2_000, 150
CHUNK_REPEATS = 3
"""A chunk that loses a little ground is harmless alone, and fatal in a row."""


def prove_race(level: Level, rules: Rules, most_ticks: int = MOST_TICKS) -> Iterator[Finding]:
    """Starts that fare alike share a finding."""
    course = _course_of_chunk(level) if level.difficulty else level
    prover = _Prover(course, rules, most_ticks)
    alike: defaultdict[Finding, list[Cell]] = defaultdict(list)
    for start in course.starts:
        if finding := prover.finding_for(start):
            row = finding.row and finding.row % len(level.rows)
            alike[replace(finding, row=row)].append(start)
    for finding, starts in alike.items():
        if finding.column is None:
            text = f"from {starts_in_words(starts, course)}, {finding.text}"
            yield replace(finding, text=text)
        else:
            yield finding


class _Prover:
    def __init__(self, level: Level, rules: Rules, most_ticks: int) -> None:
        self._level, self._rules, self._ticks_left = level, rules, most_ticks
        self._stops: dict[Style, Stopped] = {}
        self._exact_gets_past: dict[Cell, bool] = {}

    def finding_for(self, start: Cell) -> Finding | None:
        begin = partial(_alone_from, start, self._level, self._rules)
        if not begin().world.in_play:
            text = "whoever starts here is caught at once, since the front start draws the chaser"
            return Finding(f"{text} on; put the starts closer together", start[1], start[0])
        if self._ticks_left <= 0:
            return Finding(
                "the search gave up, having spent its time on the other starts", is_note=True
            )
        steady = self._search(begin, STEADY)
        if isinstance(steady, Found):
            return self._harm_on_the_way(begin) if steady.is_hurt else None
        sharp = self._search(begin, NEAR_PERFECT)
        if isinstance(sharp, Stopped):
            return self._dead_end(begin, sharp)
        if isinstance(sharp, Found) and isinstance(steady, Stopped):
            text = "only near-perfect play gets past here: no line that does has"
            return _note(steady, f"{text} {STEADY.slack} ticks to spare at every press")
        if isinstance(sharp, Found):
            text = "near-perfect play finishes, and the search for an easier line gave up here"
            return _note(steady, text)
        furthest = max(steady, sharp, key=lambda search: search.cell[1])
        return _note(furthest, "the search gave up here, so the rest is not proved either way")

    def _harm_on_the_way(self, begin: Begin) -> Finding | None:
        unhurt = self._hasty_search(begin, UNHURT)
        if isinstance(unhurt, Found):
            return None
        return _note(unhurt, "no line was found that gets past here unhurt")

    def _dead_end(self, begin: Begin, stopped: Stopped) -> Finding:
        why = self._why(stopped)
        if stopped.cell not in self._exact_gets_past:
            exact = self._hasty_search(begin, PERFECT)
            self._exact_gets_past[stopped.cell] = isinstance(exact, Found)
        if self._exact_gets_past[stopped.cell]:
            why = f"unless every press is exact to the tick, {why}"
        return Finding(f"nobody can get past here: {why}", stopped.cell[1])

    def _why(self, stopped: Stopped) -> str:
        ahead = self._level.tile((stopped.cell[0], stopped.cell[1] + 1))
        if ahead.gate:
            return "the gate is shut; move its switch nearer or into reach, or add to its turns"
        if ahead.wall:
            return "walls block the way; open a gap that a runner can reach"
        if stopped.cause is Cause.CHASER and not ahead.pit:
            return "the chaser catches up; ask for fewer hops and waits, or add rides or boosts"
        if ahead.pit:
            return "every line ends in a pit; leave a way round that a runner can reach"
        return "every line runs out of HP; remove a hazard, here or before"

    def _search(self, begin: Begin, style: Style) -> Search:
        """Haste finds most lines at once, but where there is none it goes over ground again."""
        search = self._hasty_search(begin, style)
        if isinstance(search, GaveUp) and self._ticks_left > 0:
            thorough = self._search_for(begin, style, haste=1, ticks=THOROUGH_TICKS)
            if not isinstance(thorough, GaveUp):
                return thorough
        return search

    def _hasty_search(self, begin: Begin, style: Style) -> Search:
        ticks = HASTY_TICKS + HASTY_TICKS_A_ROW * len(self._level.rows)
        return self._search_for(begin, style, haste=style.haste, ticks=ticks)

    def _search_for(self, begin: Begin, style: Style, haste: float, ticks: int) -> Search:
        allowed = min(self._ticks_left, ticks)
        budget = Budget(allowed)
        search = find_line(begin, replace(style, haste=haste), budget, self._stops.get(style))
        self._ticks_left -= allowed - budget.ticks
        if isinstance(search, Stopped):
            self._stops[style] = search
        return search


def _note(search: Stopped | GaveUp, text: str) -> Finding:
    return Finding(text, search.cell[1], is_note=True)


def _alone_from(start: Cell, level: Level, rules: Rules) -> Round:
    """The others stay for one tick, which is when the foremost of them drags the chaser up."""
    if level.difficulty:
        return round_on(replace(level, starts=(start,), difficulty=None), rules)
    game = round_on(level, rules)
    world = game.world
    others = [runner for runner in world.in_play if world.footing[runner].cell != start]
    game.step()
    for runner in others:
        world.retire(runner)
        world.fates.pop(runner, None)
    return game


def _course_of_chunk(chunk: Level) -> Level:
    """At its most cluttered, and entered by any lane."""
    painted = (tile.obstacle for _, tile in chunk.tiles() if tile.obstacle)
    obstacle = next(painted, None)
    rows = tuple(_cluttered(row, obstacle) for row in chunk.rows) * CHUNK_REPEATS
    starts = tuple((lane, 0) for lane in range(chunk.columns))
    return replace(chunk, rows=(*rows, bare(rows[0])), starts=starts, finish_row=len(rows))


def _cluttered(row: Row, obstacle: Obstacle | None) -> Row:
    return tuple(
        replace(tile, obstacle=obstacle, maybe_obstacle=False) if tile.maybe_obstacle else tile
        for tile in row
    )
