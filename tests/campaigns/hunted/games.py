"""Games set up at a chosen moment, with dice of the test's choosing."""

from game.campaigns.autoplay import bot_players
from game.campaigns.frame import Style
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import QUESTIONS
from game.campaigns.hunted.risks import active_risks
from game.campaigns.hunted.state import Hunted, Role, Roll, RunnerState, Stance, Task, TaskKind
from game.rules.dice import Dice

TARGET, PROTECTOR = 0, 1
ROLES = {"T": Role.TARGET, "P": Role.PROTECTOR}
ALL_ANSWERS = ["typo", "gran", "debt", "salt"]
FOR_HISTORY = ["typo", "gran", "debt", "patent"]
assert len(ALL_ANSWERS) == len(QUESTIONS)


def game(roles="TP", impaired=(), style=Style.TABLE, seed=1, **changes):
    runners = [RunnerState(role=ROLES[letter]) for letter in roles]
    for runner, level in zip(runners, impaired, strict=False):
        runner.impaired = level
    fields = {"trail": ["docks", "market", "abbey", "motel"], "scenes": 3} | changes
    agenda = [Task(kind=TaskKind.STANCE, player=changes.get("turn", 0))]
    players = bot_players(len(roles))
    return Hunted(
        style=style, dice=Dice(seed), players=players, runners=runners, agenda=agenda, **fields
    )


def risks(state, stance=Stance.RUN):
    return set(active_risks(state, stance))


def keys(state):
    return [option.key for option in CAMPAIGN.step(state).options]


def place(state, stance=Stance.RUN, patient=None, **dice):
    """Every active risk that is not named gets a die that does nothing."""
    active = active_risks(state, stance)
    assert set(dice) <= set(active)
    placing = [dice.get(risk, 1 if risk in ("flee", "get_away", "fight") else 6) for risk in active]
    state.roll = Roll(risks=active, dice=placing, patient=patient)
    state.agenda = [Task(kind=TaskKind.PLACE, player=state.turn)]
    CAMPAIGN.choose(state, "".join(map(str, placing)))
    return state


def go_on(state, until):
    """Takes the first option of each question."""
    while state.task.kind not in until:
        CAMPAIGN.choose(state, keys(state)[0])
    return state


def wounds(state):
    return [runner.impaired for runner in state.runners]
