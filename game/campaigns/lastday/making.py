"""Making the runners, and settling who starts."""

from game.campaigns.frame import Option, Question
from game.campaigns.lastday import offers
from game.campaigns.lastday.content import lore
from game.campaigns.lastday.scenes import begin_scene
from game.campaigns.lastday.sheet import Entry, EntryKind
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import (
    BEST_RANK,
    FACES,
    RESOURCES,
    Resource,
    odds_at,
    resource_of,
)

RANK_TITLES = ("What are you best at?", "And next best?", "And after that?")


def ask_name(state: Lastday) -> Question:
    text = (
        "Under the dome nobody is hungry, nobody is cold and nobody is twenty-two. "
        "The crystal in your palm has just gone black. They say there is a Sanctuary, outside. "
        "You start to run, and your whole life goes by."
    )
    options = tuple(Option(name, name, "Your first name.") for name in offers.names(state))
    return Question("Who are you?", text, options, state.turn)


def take_name(state: Lastday, key: str, words: str) -> None:
    state.runner.name = words or key
    state.phase = StoryPhase.NUMBER


def ask_number(state: Lastday) -> Question:
    name = state.runner.name
    text = (
        f"The city has used the name {name} before. Which one are you?\n"
        "Whenever your die shows your number, you get a spent asset back."
    )
    about = "Every number comes up one throw in ten."
    options = tuple(Option(str(n), f"{name}-{n}", about) for n in range(1, FACES))
    return Question("Your number", text, options, state.turn)


def take_number(state: Lastday, key: str, words: str) -> None:
    state.runner.number = int(key)
    state.phase = StoryPhase.RANKS


def ask_rank(state: Lastday) -> Question:
    ranked = state.runner.ranking
    odds = odds_at(state.margin_at(BEST_RANK - len(ranked)))
    text = (
        "Each scene tests one of four resources. Rank them, best first: "
        "the better the rank, the better your odds. Whatever is left is your worst."
    )
    options = tuple(
        Option(resource, resource.capitalize(), lore().resources[resource].about, odds)
        for resource in RESOURCES
        if resource not in ranked
    )
    return Question(RANK_TITLES[len(ranked)], text, options, state.turn)


def take_rank(state: Lastday, key: str, words: str) -> None:
    ranking = state.runner.ranking
    ranking.append(Resource(key))
    if len(left := [resource for resource in RESOURCES if resource not in ranking]) == 1:
        ranking += left
        state.phase = StoryPhase.KEEPSAKE


def ask_keepsake(state: Lastday) -> Question:
    if state.arcade:
        text = (
            "Start with one asset. Cross it out for a second try, at better odds if the trial "
            "tests its resource.\n"
            "Six successes reach Sanctuary. Failures fill cells, and the last cell says Dead."
        )
    else:
        text = (
            "Start with one asset. Cross it out in any scene for a second chance.\n"
            "Six successes reach Sanctuary. Each failure fills a cell, and the last cell says Dead."
        )
    options = tuple(
        Option(str(cell), words, f"A {resource_of(cell).capitalize()} asset.")
        for cell, words in offers.keepsakes(state).items()
    )
    return Question("What do you take?", text, options, state.turn)


def take_keepsake(state: Lastday, key: str, words: str) -> None:
    state.runner.cells[int(key)] = Entry(
        EntryKind.ASSET, words or offers.keepsakes(state)[int(key)]
    )
    if state.turn + 1 < len(state.runners):
        state.turn += 1
        state.phase = StoryPhase.NAME
    elif len(state.runners) > 1:
        state.phase = StoryPhase.FIRST
    else:
        begin_scene(state, 0)


def ask_first(state: Lastday) -> Question:
    if state.seating:
        title = "And who is next?"
        asking = "Whose birthday is the next nearest? You sit on the left of "
        asking += f"{state.runners[state.seating[-1]].title}."
    else:
        title = "Who goes first?"
        asking = "Sit in birthday order. Whose real one is nearest? Many happy returns."
    text = f"{asking}\nIn each scene, the next player along is the Computer, and wants you caught."
    options = tuple(
        Option(str(seat), state.runners[seat].title, f"Played by {state.players[seat].name}.")
        for seat in state.standing()
    )
    return Question(title, text, options)


def take_first(state: Lastday, key: str, words: str) -> None:
    state.seating.append(int(key))
    if len(state.standing()) <= 1:
        state.seating += state.standing()
        begin_scene(state, state.seating[0])
