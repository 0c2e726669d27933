"""How much choices matter in Lastday's Arcade style: the same bot runs, under three policies."""

import argparse
from collections.abc import Callable
from random import Random

from game.campaigns.autoplay import bot_players, play_out
from game.campaigns.frame import Difficulty, Question, Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.state import Lastday
from game.rules.outcome import MOST_RUNNERS
from game.tiled.shelf import SHELF

Policy = Callable[[Lastday, Question, Random], str]

POLICIES: dict[str, Policy] = {
    "careful": lambda state, question, whim: CAMPAIGN.advise(state, question),
    "first": lambda state, question, whim: question.options[0].key,
    "random": lambda state, question, whim: whim.choice(question.options).key,
}


def as_runner(policy: Policy, whim: Random) -> Callable[[Lastday, Question], str]:
    """The policy makes the runners' choices. The Computer's are always the bot's."""

    def choose(state: Lastday, question: Question) -> str:
        if question.player == state.turn:
            return policy(state, question, whim)
        return CAMPAIGN.advise(state, question)

    return choose


def wins(policy: Policy, seed: int, players: int, difficulty: Difficulty) -> bool:
    state = CAMPAIGN.new(Style.ARCADE, seed, bot_players(players), difficulty=difficulty)
    return play_out(CAMPAIGN, state, SHELF, as_runner(policy, Random(seed))).won


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lastday_choices", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each policy")
    parser.add_argument("--seed", type=int, default=1, help="the first one")
    parser.add_argument("--players", type=int, default=1, choices=range(1, MOST_RUNNERS + 1))
    parser.add_argument("--difficulty", type=Difficulty, default="normal", choices=list(Difficulty))
    parser.add_argument("--policy", choices=POLICIES, help="only this one")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be 1 or more")
    seeds = range(options.seed, options.seed + options.games)
    for name in [options.policy] if options.policy else POLICIES:
        won = sum(wins(POLICIES[name], seed, options.players, options.difficulty) for seed in seeds)
        print(f"{name}: {won} of {options.games} won, {won / options.games:.0%}", flush=True)


if __name__ == "__main__":
    main()
