"""The rules of a scene, from the Computer's roll to what is written on the sheet."""

from game.campaigns.lastday import offers
from game.campaigns.lastday.content import chapter
from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerFate
from game.campaigns.lastday.state import Aid, Lastday, SceneState, StoryPhase
from game.campaigns.lastday.terms import FACES, Resource, resource_called

DECLINE, GO_ON = "decline", "on"
SEEDS = 1_000_000


def begin_scene(state: Lastday, seat: int) -> None:
    state.turn = seat
    state.scene = SceneState(state.runner.stage, state.dice.below(FACES))
    if resource := resource_called(state.scene.call):
        _set_scene(state, resource)
    else:
        state.phase = StoryPhase.PICK


def pick(state: Lastday, key: str, words: str) -> None:
    _set_scene(state, Resource(key))


def press(state: Lastday, key: str, words: str) -> None:
    if key != DECLINE:
        _cross_out(state, int(key))
        state.scene.margin -= 1
    state.phase = StoryPhase.ATTEMPT


def roll(state: Lastday, key: str, words: str) -> None:
    attempt(state)


def attempt(state: Lastday, over_by: int | None = None) -> None:
    """The die is thrown even when a trial gives the score, for the runner's own number."""
    scene = state.scene
    scene.die = state.dice.below(FACES)
    scene.score = scene.die if over_by is None else min(scene.margin + over_by, FACES - 1)
    if scene.die == state.runner.number:
        scene.lucky = True
    scene.attempts += 1
    scene.eased = 0
    scene.spent = None
    scene.seed = state.dice.below(SEEDS)
    _judge(state)


def miss(state: Lastday, key: str, words: str) -> None:
    if key == DECLINE:
        _fail(state)
        return
    state.scene.aid = Aid(key)
    state.phase = StoryPhase.SPEND
    if len(assets := state.runner.holding(EntryKind.ASSET)) == 1:
        spend(state, str(min(assets)), "")


def spend(state: Lastday, key: str, words: str) -> None:
    _cross_out(state, int(key))
    if state.scene.aid is Aid.EASE:
        state.scene.eased += 1
        _judge(state)
    else:
        state.phase = StoryPhase.ATTEMPT


def reward(state: Lastday, key: str, words: str) -> None:
    if key != DECLINE:
        _write(state, int(key), Entry(EntryKind.ASSET, words or offers.rewards(state)[int(key)]))
    _wind_up(state)


def penalise(state: Lastday, key: str, words: str) -> None:
    words = words or offers.entries(state, EntryKind.LIABILITY)[int(key)]
    _write(state, int(key), Entry(EntryKind.LIABILITY, words))
    _wind_up(state)


def restore(state: Lastday, key: str, words: str) -> None:
    state.runner.entry(int(key)).crossed = False
    state.scene.restored = int(key)
    state.phase = StoryPhase.AFTER


def go_on(state: Lastday, key: str, words: str) -> None:
    """Words reword what was just written, since a bot may have chosen it."""
    if words and state.scene.written is not None:
        state.runner.entry(state.scene.written).words = words
    elif running := state.still_running():
        begin_scene(state, running[0])
    else:
        state.phase = StoryPhase.OVER


def die(state: Lastday, key: str, words: str) -> None:
    state.runner.fate, state.runner.epitaph = RunnerFate(key), offers.death(state).title
    go_on(state, GO_ON, "")


def take_lap(state: Lastday, key: str, words: str) -> None:
    state.runner.fate, state.runner.epitaph = RunnerFate.SAFE, words or key
    state.phase = StoryPhase.FAREWELL


def _set_scene(state: Lastday, resource: Resource) -> None:
    scene, told = state.scene, state.told
    titles = [script.title for script in chapter(scene.stage).scenes[resource]]
    if fresh := [title for title in titles if title not in told]:
        scene.title = state.dice.pick(fresh)
    else:
        scene.title = min(titles, key=told.index)
        told.remove(scene.title)
    told.append(scene.title)
    scene.resource, scene.margin = resource, state.runner.margin(resource)
    scene.seed = state.dice.below(SEEDS)
    state.phase = (
        StoryPhase.PRESS if state.runner.holding(EntryKind.LIABILITY) else StoryPhase.ATTEMPT
    )


def _cross_out(state: Lastday, cell: int) -> None:
    state.runner.entry(cell).crossed = True
    state.scene.spent = cell


def _write(state: Lastday, cell: int, entry: Entry) -> None:
    state.runner.cells[cell] = entry
    state.scene.written = cell


def _judge(state: Lastday) -> None:
    if state.scene.passed:
        _succeed(state)
    elif state.runner.holding(EntryKind.ASSET):
        state.phase = StoryPhase.MISS
    else:
        _fail(state)


def _succeed(state: Lastday) -> None:
    runner = state.runner
    state.scenes += 1
    runner.bubbles += 1
    if runner.escaped:
        state.phase = StoryPhase.LAP
    elif runner.room > 1:
        state.phase = StoryPhase.REWARD
    else:
        _wind_up(state)


def _fail(state: Lastday) -> None:
    runner = state.runner
    state.scenes += 1
    if runner.room > 1:
        state.phase = StoryPhase.PENALTY
    else:
        _write(state, runner.cells.index(None), Entry(EntryKind.DEAD, "Dead"))
        state.phase = StoryPhase.DEATH


def _wind_up(state: Lastday) -> None:
    spent = state.runner.holding(EntryKind.ASSET, crossed=True) if state.scene.lucky else {}
    state.phase = StoryPhase.RESTORE if spent else StoryPhase.AFTER
    if len(spent) == 1:
        restore(state, str(min(spent)), "")
