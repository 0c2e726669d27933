"""What is said at each point of a scene, and the choices that go with it."""

from game.campaigns.frame import Option, Question
from game.campaigns.lastday import offers
from game.campaigns.lastday.content import chapter, lore
from game.campaigns.lastday.scenes import DECLINE, GO_ON
from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerFate
from game.campaigns.lastday.state import SETTLED, Aid, Lastday, StoryPhase
from game.campaigns.lastday.terms import (
    CELLS,
    POINTS,
    RESOURCES,
    RUNNER_PICKS,
    odds_at,
    resource_of,
)

ONWARD = (Option(GO_ON, "Go on"),)


def setting(state: Lastday) -> str:
    scene = state.scene
    if not state.aloud:
        text = scene.script.text
    else:
        about = lore().resources[scene.resource].about
        text = f"{chapter(scene.stage).aloud} It is a {scene.resource.capitalize()} test. {about}"
    if state.arcade and state.phase is StoryPhase.ATTEMPT and not scene.attempts:
        return lines(text, "" if state.aloud else f"Your plan: {scene.telling.approach}.")
    first_memory = state.runner.bubbles == 1 and state.runner.room == CELLS - 1
    arrival = chapter(scene.stage).arrival if first_memory and not scene.attempts else ""
    return lines(arrival, text, _saying(state))


def computer_name(state: Lastday) -> str:
    return f"Hunter {state.hunter.title}" if state.hunter else "The Computer"


def hunters_words(state: Lastday) -> str:
    """A dead player's Computer tells each scene as one who hunts runners. Others say nothing."""
    if not state.hunter:
        return ""
    scene = state.scene
    if state.aloud:
        return "Narrate as a hunter of runners."
    if state.phase in SETTLED:
        return offers.by_seed(state, lore().fuming if scene.passed else lore().gloating)
    stalking = chapter(scene.stage).stalking
    return stalking[state.scenes % len(stalking)]


def ask_pick(state: Lastday) -> Question:
    runner, call, computer = state.runner, state.scene.call, computer_name(state)
    options = tuple(
        Option(one, one.capitalize(), lore().resources[one].about, odds_at(state.margin(one)))
        for one in RESOURCES
    )
    if call == RUNNER_PICKS:
        text = f"{computer} rolls {call}, and blinks. {runner.title} picks what is tested."
        return Question("A blind spot", text, options, state.turn)
    text = f"{computer} rolls {call}, opens your file, and picks what is tested."
    return _for_the_computer(state, "Under review", text, options)


def ask_press(state: Lastday) -> Question:
    margin = state.scene.margin
    effect = f"lower the margin to {margin - 1}"
    if state.arcade:
        effect = f"take {POINTS} points off the odds of both approaches"
    about = f"{computer_name(state)} crosses this out to {effect}."
    options = (
        *_options(state.runner.holding(EntryKind.LIABILITY), about, odds_at(margin - 1)),
        Option(DECLINE, "Hold back", "Save the liabilities for later.", odds_at(margin)),
    )
    return _for_the_computer(state, state.scene.title, setting(state), options)


def ask_roll(state: Lastday) -> Question:
    scene = state.scene
    about = f"The die runs from 0 to 9. You need {scene.margin} or under."
    option = Option(GO_ON, "Roll", about, odds_at(scene.margin))
    return Question(scene.title, setting(state), (option,), state.turn)


def ask_miss(state: Lastday) -> Question:
    scene, over = state.scene, state.scene.over_by
    enough = "That is enough to pass." if over == 1 else f"It would take {over} assets to pass."
    aids = [
        Option(Aid.AGAIN, "Reroll", "Cross out an asset for another go.", odds_at(scene.margin)),
        Option(Aid.EASE, "Subtract 1", f"Cross out an asset. {enough}", 1.0 if over == 1 else 0.0),
    ]
    give_up = Option(DECLINE, "Take the failure", _cost_of_failure(state), 0)
    options = (*(reversed(aids) if over == 1 else aids), give_up)
    return Question(f"Missed by {over}", setting(state), options, state.turn)


def ask_spend(state: Lastday) -> Question:
    options = _options(
        state.runner.holding(EntryKind.ASSET), "Any asset will do. It keeps its cell."
    )
    return Question("What helps you?", setting(state), options, state.turn)


def ask_reward(state: Lastday) -> Question:
    room = state.runner.room

    def about(cell: int) -> str:
        resource = resource_of(cell).capitalize()
        use = f", to suit {resource} trials" if state.arcade else ""
        return f"Add this under {resource}{use}.\nOpen cells left: {room - 1}."

    assets = offers.entries(state, EntryKind.ASSET)
    options = (
        *(Option(str(cell), words, about(cell)) for cell, words in assets.items()),
        Option(DECLINE, "Travel light", f"Add nothing.\nOpen cells left: {room}."),
    )
    return Question("Success", lines(_saying(state), _outcome(state)), options, state.turn)


def ask_penalty(state: Lastday) -> Question:
    more = state.cost_of_failure(bold=state.scene.bold) - 1
    next_cells = "cell is" if more == 1 else f"{more} cells are"
    also = f"\nThe next {next_cells} struck off." if more else ""
    options = tuple(
        Option(
            str(cell),
            words,
            f"The Computer writes this under {resource_of(cell).capitalize()}.{also}",
        )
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
    return Question(reached.title, lines(unread, reached.arrival), onward)


def ask_death(state: Lastday) -> Question:
    death = offers.death(state)
    text = "Tell the table how it ends." if state.aloud else death.text
    options: tuple[Option, ...] = (Option(RunnerFate.GONE, "Go on"),)
    if len(state.still_running()) > 1:
        options = (
            Option(
                RunnerFate.HUNTING,
                "Stay on and hunt",
                "Be the Computer for those still running, and narrate as a hunter.",
            ),
            Option(RunnerFate.GONE, "Leave the table", "Rest. You have earned it."),
        )
    return Question(death.title, text, options, state.turn)


def ask_lap(state: Lastday) -> Question:
    text = lines(_outcome(state), "And then you are there. Tell one thing about it.")
    options = tuple(Option(lap.title, lap.title) for lap in offers.laps(state))
    return Question("Sanctuary", text, options, state.turn)


def ask_farewell(state: Lastday) -> Question:
    found = state.runner.epitaph
    written = [lap.text for lap in lore().laps if lap.title == found and not state.aloud]
    text = written[0] if written else f'"{found}." Take your lap, and tell the table about it.'
    return Question("Victory lap", text, ONWARD)


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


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
        if state.hunter:
            return f"{state.hunter.title}: tell how you hunt them down."
        return "Computer: tell how it goes wrong."
    return scene.telling.success if scene.passed else scene.telling.failure


def _news(state: Lastday) -> str:
    scene, runner = state.scene, state.runner
    if scene.restored is not None:
        return f'Your number came up: "{runner.entry(scene.restored).words}" is back.'
    if runner.room == 1:
        return "One cell is left, and it is kept for Dead."
    if runner.room <= state.cost_of_failure(bold=False):
        return f"With {runner.room} cells left, the next failure is death."
    if scene.passed or scene.written is None:
        return ""
    words = runner.entry(scene.written).words
    return f'{computer_name(state)} writes "{words}", to use against you later.'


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
