"""`runaway simulate --campaign`."""

import json
from argparse import Namespace
from statistics import mean

from tqdm import tqdm

from game.campaigns import NAMES, campaign_named
from game.campaigns.autoplay import bot_players, play_out
from game.campaigns.frame import Style
from game.errors import BadInputError, unknown
from game.tiled.shelf import SHELF


def simulate_campaign(options: Namespace) -> None:
    name, style = options.campaign.lower(), (options.style or Style.ARCADE).lower()
    if name not in NAMES:
        raise BadInputError(f"--campaign: {unknown('campaign', name, NAMES)}")
    if style not in list(Style):
        raise BadInputError(f"--style: {unknown('style', style, Style)}")
    if (
        options.mode
        or options.world
        or options.map
        or options.variant
        or options.record
        or options.seats != options.usual_seats
    ):
        raise BadInputError(
            "--campaign: it takes only --style, --deck, --rounds, --seed and --json"
        )
    campaign = campaign_named(name)
    if options.deck and not campaign.takes_deck:
        raise BadInputError(f"--deck: {name} has no deck")

    first = 1 if options.seed is None else options.seed
    wins, scenes = 0, []
    for seed in tqdm(range(first, first + options.rounds), unit="game", leave=False, disable=None):
        players = bot_players(campaign.simulated_players)
        state = campaign.new(Style(style), seed, players, options.deck)
        won = play_out(campaign, state, SHELF).won
        if won:
            wins += 1
        scenes.append(state.scenes)
        if options.json:
            tqdm.write(json.dumps({"seed": seed, "won": won, "scenes": state.scenes}))
    if not options.json:
        played = "1 game" if options.rounds == 1 else f"{options.rounds} games"
        print(f"{played} of {name.capitalize()} in {style} style, from seed {first}")
        print(f"Won     {wins / options.rounds:.1%}\nScenes  {mean(scenes):.2f} on average")
