"""Measures games of Hunted: how long they are, how their chases differ, and what a second repeats.

python -m tools.hunted --style arcade --players 1 --games 100
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import mean

from game.campaigns.autoplay import bot_players, run_chase, with_first_player
from game.campaigns.frame import ChaseDue, Difficulty, Ending, Style
from game.campaigns.hunted.campaign import CAMPAIGN
from game.campaigns.hunted.content import Form
from game.campaigns.hunted.goals import goal_of
from game.campaigns.hunted.state import Hunted, Role, TaskKind
from game.commands.campaign import spread
from game.match.setup import Seat, parse_seats
from game.tiled.shelf import SHELF

KINDS = {TaskKind.ROUTE: "locales", TaskKind.TWIST: "twists", TaskKind.ANSWER: "answers"}
Content = set[tuple[str, str]]
"""Kinds and keys."""


@dataclass
class Game:
    state: Hunted
    won: bool = False
    chases: list[tuple[str, str]] = field(default_factory=list)
    """The locale and the goal of each."""
    met: Content = field(default_factory=set)
    """What came into the story."""
    offered: Content = field(default_factory=set)
    """That, and what was offered and turned down."""


def play(state: Hunted, seat: Seat, role: Role | None = None) -> Game:
    """The first player has the seat, and any role that is given. The normal bot chooses for all."""
    game = Game(state)
    while not isinstance(step := CAMPAIGN.step(state), Ending):
        task = state.task
        if isinstance(step, ChaseDue):
            game.chases.append((state.trail[-1], goal_of(state)))
            CAMPAIGN.chased(state, run_chase(with_first_player(CAMPAIGN.chase(state, SHELF), seat)))
            continue
        key = (
            role
            if role and task.kind is TaskKind.ROLE and not task.player
            else CAMPAIGN.advise(state, step)
        )
        if kind := KINDS.get(task.kind):
            game.met.add((kind, key))
            game.offered |= {(kind, offer) for offer in task.offers}
        CAMPAIGN.choose(state, key)
    game.won = step.won
    game.met |= {("locales", locale) for locale in state.trail}
    game.offered |= game.met
    return game


def repeated(contents: Sequence[Content], kinds: Iterable[str] = KINDS.values()) -> float:
    """The share of a second game's content that was in the first, over every pair of games."""
    wanted = set(kinds)
    kept = [{item for item in content if item[0] in wanted} for content in contents]
    pairs = list(permutations(kept, 2))
    return sum(len(first & second) for first, second in pairs) / max(
        1, sum(len(second) for _, second in pairs)
    )


def report(games: Sequence[Game]) -> list[str]:
    lines = [
        f"Won      {mean(game.won for game in games):.1%} of {len(games)} games",
        f"Rolls    {spread(game.state.scenes for game in games)}",
    ]
    if any(game.chases for game in games):
        goals = mean(len({goal for _, goal in game.chases}) for game in games)
        twice = sum(len(game.chases) - len(set(game.chases)) for game in games)
        lines += (
            f"Chases   {spread(len(game.chases) for game in games)}",
            f"Goals    {goals:.1f} different a game; {twice} were run twice in one locale",
        )
    ready = [game for game in games if not game.state.questions_left]
    for form in Form:
        if wins := [game.won for game in ready if game.state.form is form]:
            lines.append(f"{form.capitalize():<9}{len(wins)} Fights, {mean(wins):.0%} won")
    lines.append(f"Repeats  {_repeats([game.met for game in games])}")
    lines.append(f"Offers   {_repeats([game.offered for game in games])}")
    return lines


def _repeats(contents: Sequence[Content]) -> str:
    parts = ", ".join(f"{kind} {repeated(contents, [kind]):.0%}" for kind in KINDS.values())
    return f"{repeated(contents):.1%} were in the first game: {parts}"


def _options() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--style", type=Style, default=Style.TABLE)
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    parser.add_argument("--players", type=int, choices=range(1, 5), default=2)
    parser.add_argument("--seat", default="normal", help="who runs for the first player")
    parser.add_argument("--role", type=Role, help="the first player's; a bot fills the other")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    options = _options()
    [seat] = parse_seats(options.seat)
    games = []
    for seed in range(options.seed, options.seed + options.games):
        players = bot_players(options.players)
        state = CAMPAIGN.new(options.style, seed, players, difficulty=options.difficulty)
        games.append(play(state, seat, options.role))
    print("\n".join(report(games)))


if __name__ == "__main__":
    main()
