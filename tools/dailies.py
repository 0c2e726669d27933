"""Tries the daily challenge's twists with scripted players, and prints how far each gets.

Scripts do not feel the rising game speed or a mirror, and darkness only shortens their sight.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

from game.ai.bot import Bot
from game.ai.mind import Mind
from game.ai.orders import OrderBot
from game.ai.script import ADVISER, Script, ScriptedPlayer
from game.ai.script_view import Viewer
from game.ai.traits import load_traits
from game.core.command import NOTHING
from game.match.daily import GOLD, Challenge, challenge_of
from game.match.endless import rows_run
from game.match.round import Round
from game.match.setup import IDLE
from game.match.twists import load_twists
from game.rules.dice import Dice
from game.tiled.library import default_ground, duel_ring

PLAYERS = Path(__file__).with_name("players")
SIGHT_IN_THE_DARK = 3

Hands = Bot | OrderBot | ScriptedPlayer


def rows_of(challenge: Challenge, player: str, attempt: int = 0) -> int:
    """`player` is `idle`, a bot's skill or one of our scripts. It stops at the gold line."""
    ground = default_ground(challenge.mode, challenge.world)
    game = Round(challenge.setup(ground, duel_ring()))
    hands = hands_for(game, challenge, player, attempt)
    twist = replace(challenge.twist, mirrored=False)
    while not game.result and rows_run(game.world) < challenge.goals[GOLD]:
        command = hands.command() if hands else NOTHING
        game.step({0: twist.obeyed(command, game.deeds[0]["hops"])})
    return rows_run(game.world)


def hands_for(game: Round, challenge: Challenge, name: str, attempt: int = 0) -> Hands | None:
    """Each attempt has other whims and lapses."""
    if name == IDLE:
        return None
    traits, world, seed = load_traits(), game.world, game.setup.seed + attempt
    skill = traits.skills.get(name, traits.skills[ADVISER])
    if challenge.twist.dark:
        skill = replace(skill, sight=SIGHT_IN_THE_DARK)
    mind = Mind(0, skill, traits.personalities["racer"], Dice(seed))
    bot = OrderBot(mind, world) if world.turn else Bot(mind, world, game.mode.navigator)
    if name in traits.skills:
        return bot
    scripted = ScriptedPlayer(Script(PLAYERS / f"{name}.py"), 0, seed)
    scripted.enter(Viewer(world), bot)
    return scripted


def days_with(twist: str, mode: str, first: date) -> Iterator[Challenge]:
    challenges = (challenge_of(first + timedelta(days)) for days in count())
    return (one for one in challenges if (one.twist_name, one.mode) == (twist, mode))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("twists", nargs="*", default=list(load_twists()))
    parser.add_argument("--players", default="idle,masher,easy,eager")
    parser.add_argument("--days", type=int, default=6, help="for each twist in each mode")
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    options = parser.parse_args()
    for name in options.twists:
        for mode, goals in load_twists()[name].goals.items():
            challenges = list(islice(days_with(name, mode, options.first), options.days))
            print(name, goals, *(one.world for one in challenges))
            for player in options.players.split(","):
                rows = [rows_of(one, player) for one in challenges]
                counted = sum(one >= goals[0] for one in rows)
                print(f"  {player:7} {counted} of {len(rows)} days count:", *rows, flush=True)


if __name__ == "__main__":
    main()
