"""What is said at each point of a scene, and the choices that go with it."""

from game.campaigns.frame import ChaseDue, Ending, Option, Question
from game.campaigns.lastday import offers
from game.campaigns.lastday.content import chapter, lore
from game.campaigns.lastday.scenes import DECLINE, GO_ON
from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerFate
from game.campaigns.lastday.state import Aid, Lastday
from game.campaigns.lastday.terms import CELLS, RESOURCES, RUNNER_PICKS, odds_at, resource_of
from game.campaigns.lastday.trials import trial_of
from game.rules.grid import TICKS_PER_SECOND

ONWARD = (Option(GO_ON, "Go on"),)


def setting(state: Lastday) -> str:
    scene = state.scene
    if not state.aloud:
        text = scene.script.text
    else:
        about = lore().resources[scene.resource].about
        text = f"{chapter(scene.stage).aloud} It is a {scene.resource.capitalize()} test. {about}"
    first_memory = state.runner.bubbles == 1 and state.runner.room == CELLS - 1
    arrival = chapter(scene.stage).arrival if first_memory and not scene.attempts else ""
    return _lines(arrival, text, _saying(state))


def briefing(state: Lastday) -> str:
    """How harsh the trial that is due will be."""
    trial = trial_of(state.scene)
    harshness = trial.margins[state.scene.margin]
    terms = f"{harshness.length} rows, {harshness.hearts} HP"
    if trial.timed:
        terms = f"last {harshness.length} seconds"
    elif trial.crowd:
        terms += f" to their {harshness.crowd_hearts}"
    ghost = "The Computer" if state.computer is None else state.runners[state.computer].title
    rest = harshness.recharge / TICKS_PER_SECOND
    return f"{trial.title}: {terms}.\n{ghost}'s ghost strikes every {rest:.1f} s."


def ask_pick(state: Lastday) -> Question:
    runner, call = state.runner, state.scene.call
    options = tuple(
        Option(one, one.capitalize(), lore().resources[one].about, odds_at(runner.margin(one)))
        for one in RESOURCES
    )
    if call == RUNNER_PICKS:
        text = f"The Computer rolls {call}, and blinks. {runner.title} picks what is tested."
        return Question("A blind spot", text, options, state.turn)
    text = f"The Computer rolls {call}, and opens your file. It picks what is tested."
    return _for_the_computer(state, "Under review", text, options)


def ask_press(state: Lastday) -> Question:
    margin = state.scene.margin
    about = f"The Computer crosses this out to lower the margin to {margin - 1}."
    options = (
        *_options(state.runner.holding(EntryKind.LIABILITY), about, odds_at(margin - 1)),
        Option(DECLINE, "Hold back", "Save the liabilities for later.", odds_at(margin)),
    )
    return _for_the_computer(state, state.scene.title, setting(state), options)


def ask_attempt(state: Lastday) -> Question | ChaseDue:
    scene = state.scene
    if state.arcade:
        return ChaseDue(scene.title, trial_of(scene).goal)
    about = f"The die runs from 0 to 9. You need {scene.margin} or under."
    option = Option(GO_ON, "Roll", about, odds_at(scene.margin))
    return Question(scene.title, setting(state), (option,), state.turn)


def ask_miss(state: Lastday) -> Question:
    scene, over = state.scene, state.scene.over_by
    again, ease = ("Run it again", "Ease the margin") if state.arcade else ("Reroll", "Subtract 1")
    enough = "That is enough to pass." if over == 1 else f"It would take {over} assets to pass."
    aids = [
        Option(Aid.AGAIN, again, "Cross out an asset for another go.", odds_at(scene.margin)),
        Option(Aid.EASE, ease, f"Cross out an asset. {enough}", 1.0 if over == 1 else 0.0),
    ]
    give_up = Option(DECLINE, "Take the failure", _cost_of_failure(state), 0)
    options = (*(reversed(aids) if over == 1 else aids), give_up)
    short = "The further short you fall, the more you miss by." if state.arcade else ""
    text = _lines(setting(state), short if scene.spent is None else "")
    return Question(f"Missed by {over}", text, options, state.turn)


def ask_spend(state: Lastday) -> Question:
    options = _options(
        state.runner.holding(EntryKind.ASSET), "Any asset will do. It keeps its cell."
    )
    return Question("What helps you?", setting(state), options, state.turn)


def ask_reward(state: Lastday) -> Question:
    [(cell, words)] = offers.rewards(state).items()
    room = state.runner.room
    options = (
        Option(str(cell), words, f"Add this asset. Open cells left: {room - 1}."),
        Option(DECLINE, "Travel light", f"Add nothing. Open cells left: {room}."),
    )
    return Question("Success", _lines(_saying(state), _outcome(state)), options, state.turn)


def ask_penalty(state: Lastday) -> Question:
    options = tuple(
        Option(str(cell), words, f"Write this liability under {resource_of(cell).capitalize()}.")
        for cell, words in offers.entries(state, EntryKind.LIABILITY).items()
    )
    return _for_the_computer(state, "Failure", _outcome(state), options)


def ask_restore(state: Lastday) -> Question:
    runner = state.runner
    text = f"The die showed {runner.number}, and that is you. One spent asset comes back."
    options = _options(runner.holding(EntryKind.ASSET, crossed=True), "Restore this asset.")
    return Question("Your number is up", text, options, state.turn)


def ask_after(state: Lastday) -> Question:
    scene, runner = state.scene, state.runner
    onward = (Option(GO_ON, "Go on", _news(state)),)
    if not scene.passed:
        return Question("Failure", _outcome(state), onward)
    if runner.stage is scene.stage:
        return Question("Success", _outcome(state), onward)
    reached = chapter(runner.stage)
    unread = _outcome(state) if scene.written is None else ""
    return Question(reached.title, _lines(unread, reached.arrival), onward)


def ask_death(state: Lastday) -> Question:
    death = offers.death(state)
    text = "Tell the table how it ends." if state.aloud else death.text
    options: tuple[Option, ...] = (Option(RunnerFate.GONE, "Go on"),)
    if len(state.still_running()) > 1:
        options = (
            Option(
                RunnerFate.HUNTING, "Stay on and hunt", "Be the Computer for those still running."
            ),
            Option(RunnerFate.GONE, "Leave the table", "Rest. You have earned it."),
        )
    return Question(death.title, text, options, state.turn)


def ask_lap(state: Lastday) -> Question:
    text = _lines(_outcome(state), "And then you are there. Tell one thing about it.")
    options = tuple(Option(lap.title, lap.title) for lap in offers.laps(state))
    return Question("Sanctuary", text, options, state.turn)


def ask_farewell(state: Lastday) -> Question:
    found = state.runner.epitaph
    written = [lap.text for lap in lore().laps if lap.title == found and not state.aloud]
    text = written[0] if written else f'"{found}." Take your lap, and tell the table about it.'
    return Question("Victory lap", text, ONWARD)


def ending(state: Lastday) -> Ending:
    safe = sum(runner.escaped for runner in state.runners)
    lines = [
        f"{runner.title}, {'safe' if runner.escaped else 'dead'}: {runner.epitaph}"
        for runner in state.runners
    ]
    if not safe:
        return Ending(False, "The books balance", _lines(*lines, "The dome has a lovely evening."))
    title = "Twenty-two" if safe == len(lines) else "Some got out"
    return Ending(True, title, _lines(*lines, "The Computer counts the city, and counts again."))


def _saying(state: Lastday) -> str:
    """How the entry that was just crossed out bears on the scene."""
    cell = state.scene.spent
    if cell is None:
        return ""
    entry, flavour = state.runner.entry(cell), lore().resources[resource_of(cell)]
    helps = entry.mark is EntryKind.ASSET
    if state.aloud:
        return f'Say how "{entry.words}" {"helps" if helps else "gets in the way"}.'
    saying = offers.by_seed(state, flavour.helps if helps else flavour.hinders, cell)
    return saying.format(f'"{entry.words}"')


def _outcome(state: Lastday) -> str:
    scene = state.scene
    if state.aloud:
        if scene.passed:
            return "Tell the table how you pull it off."
        return "Computer: tell how it goes wrong."
    return scene.script.success if scene.passed else scene.script.failure


def _news(state: Lastday) -> str:
    scene, runner = state.scene, state.runner
    if scene.restored is not None:
        return f'Your number came up: "{runner.entry(scene.restored).words}" is back.'
    if runner.room == 1:
        return "One cell is left, and it is kept for Dead."
    if scene.passed or scene.written is None:
        return ""
    return f'The Computer writes "{runner.entry(scene.written).words}", to use against you later.'


def _cost_of_failure(state: Lastday) -> str:
    if state.runner.room == 1:
        return "Your last cell is for Dead."
    return "Keep your assets. A liability fills a cell."


def _options(
    entries: dict[int, Entry], about: str, odds: float | None = None
) -> tuple[Option, ...]:
    return tuple(Option(str(cell), entry.words, about, odds) for cell, entry in entries.items())


def _for_the_computer(
    state: Lastday, title: str, text: str, options: tuple[Option, ...]
) -> Question:
    computer = state.computer
    return Question(title, text, options, computer, by_the_game=computer is None)


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
