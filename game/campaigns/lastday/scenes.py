"""The rules of a scene, from the Computer's roll to what is written on the sheet."""

from game.campaigns.lastday import offers
from game.campaigns.lastday.content import chapter
from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerFate
from game.campaigns.lastday.state import Aid, Lastday, SceneState, StoryPhase
from game.campaigns.lastday.terms import FACES, MARGINS, Resource, resource_called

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
        cross_out(state, int(key))
        state.scene.margin -= 1
    _hand_to_runner(state)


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
    settle(state)


def miss(state: Lastday, key: str, words: str) -> None:
    if key == DECLINE:
        fail(state)
        return
    state.scene.aid = Aid(key)
    state.phase = StoryPhase.SPEND
    if len(assets := state.runner.holding(EntryKind.ASSET)) == 1:
        spend(state, str(min(assets)), "")


def spend(state: Lastday, key: str, words: str) -> None:
    cross_out(state, int(key))
    if state.scene.aid is Aid.EASE:
        state.scene.eased += 1
        settle(state)
    else:
        state.phase = StoryPhase.ATTEMPT


def reward(state: Lastday, key: str, words: str) -> None:
    if key != DECLINE:
        words = words or offers.entries(state, EntryKind.ASSET)[int(key)]
        _write(state, int(key), Entry(EntryKind.ASSET, words))
    _wind_up(state)


def penalise(state: Lastday, key: str, words: str) -> None:
    words = words or offers.entries(state, EntryKind.LIABILITY)[int(key)]
    _write(state, int(key), Entry(EntryKind.LIABILITY, words))
    _strike_off(state, int(key), state.cost_of_failure(bold=state.scene.bold) - 1)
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


def cross_out(state: Lastday, cell: int) -> None:
    state.runner.entry(cell).crossed = True
    state.scene.spent = cell


def settle(state: Lastday) -> None:
    if state.scene.passed:
        _succeed(state)
    elif state.runner.holding(EntryKind.ASSET):
        state.phase = StoryPhase.MISS
    else:
        fail(state)


def fail(state: Lastday) -> None:
    runner = state.runner
    state.scenes += 1
    if runner.room > state.cost_of_failure(bold=state.scene.bold):
        state.phase = StoryPhase.PENALTY
    else:
        _strike_off(state, 0, runner.room)
        _write(state, runner.cells.index(None), Entry(EntryKind.DEAD, "Dead"))
        state.phase = StoryPhase.DEATH


def _set_scene(state: Lastday, resource: Resource) -> None:
    scene, told = state.scene, state.told
    titles = [script.title for script in chapter(scene.stage).scenes[resource]]
    if fresh := [title for title in titles if title not in told]:
        scene.title = state.dice.pick(fresh)
    else:
        scene.title = min(titles, key=told.index)
        told.remove(scene.title)
    told.append(scene.title)
    scene.resource, scene.margin = resource, state.margin(resource)
    scene.seed = state.dice.below(SEEDS)
    if state.runner.holding(EntryKind.LIABILITY) and scene.margin > MARGINS[0]:
        state.phase = StoryPhase.PRESS
    else:
        _hand_to_runner(state)


def _hand_to_runner(state: Lastday) -> None:
    state.phase = StoryPhase.APPROACH if state.arcade else StoryPhase.ATTEMPT


def _write(state: Lastday, cell: int, entry: Entry) -> None:
    state.runner.cells[cell] = entry
    state.scene.written = cell


def _strike_off(state: Lastday, first: int, count: int) -> None:
    """The last open cell is never taken, since it is kept for Dead."""
    for cell in state.runner.open_cells_from(first)[:-1][:count]:
        state.runner.cells[cell] = Entry(EntryKind.LOST, "Struck off")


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


def _wind_up(state: Lastday) -> None:
    spent = state.runner.holding(EntryKind.ASSET, crossed=True) if state.scene.lucky else {}
    state.phase = StoryPhase.RESTORE if spent else StoryPhase.AFTER
    if len(spent) == 1:
        restore(state, str(min(spent)), "")
