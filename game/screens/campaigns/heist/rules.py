"""Heist's rules pages, for the pause menu."""

from pygame import Surface

from game.campaigns.frame import Style
from game.campaigns.heist.figures import FIGURES
from game.screens.campaigns.heist.faces import art
from game.screens.campaigns.teaching import Rule, RulesPage
from game.view.sprites import picture


def pages_for(style: Style) -> list[RulesPage]:
    run = [_getaway(), _track()] if style is Style.ARCADE else [_fights()]
    return [_job(), _cards(), _guards(), *run]


def _card(key: str) -> Surface:
    return picture("heist_cards", key)


def _job() -> RulesPage:
    rules = (
        Rule(
            "Win",
            f"Steal jobs worth {FIGURES.reputation} reputation in all. Each lies face down for a "
            "turn, and is then revealed and guarded.",
            _card("spare-crown"),
        ),
        Rule(
            "Lose",
            "Each turn that ends with a job face up puts a time token on it. "
            f"With {FIGURES.time_limit} on one job, the van comes and the game is lost.",
            _card("early-van"),
        ),
        Rule(
            "Your turn",
            f"Take {FIGURES.income} credits or refill your hand to {FIGURES.hand}, and draw a "
            f"card. Play what you can pay for. Run once, if you like. Discard to {FIGURES.hand}.",
            _card("sure-thing"),
        ),
        Rule(
            "His turn",
            "The Bursar tops up the guards. Then he banks a credit, or plays his top card free.",
            art("bursar"),
        ),
    )
    return RulesPage("The job", rules)


def _cards() -> RulesPage:
    rules = (
        Rule(
            "Crew",
            f"You can have {FIGURES.crew}. Their attack, stealth, tech and charm add up. Wounds "
            f"come off their body and last, but lying low for a turn heals {FIGURES.rest}.",
            _card("big-enid"),
        ),
        Rule(
            "Gear",
            "One piece each, which adds to its bearer. Swapping is free. "
            "Whoever goes down is discarded with their gear.",
            _card("crowbar"),
        ),
        Rule(
            "Contacts and locations",
            f"You can have {FIGURES.assets}, and use each once a turn. Some charge a fee.",
            _card("the-forger"),
        ),
        Rule("Specials", "They work once. A bonus lasts for this turn's run.", _card("dynamite")),
    )
    return RulesPage("Cards", rules)


def _guards() -> RulesPage:
    rules = (
        Rule(
            "The side card",
            "It is turned up as a run starts. If it is a special that he can pay for, he plays it.",
            _card("ambush"),
        ),
        Rule(
            "The route",
            f"{FIGURES.guards} face-down guards, and then his crew. A guard that is no challenge "
            "is a bluff. He boosts each challenge that he can pay for.",
            _card("guard-dog"),
        ),
        Rule(
            "Slipping past",
            "If your crew's stealth, tech and charm all match a card's, you slip past it.",
            _card("mrs-moth"),
        ),
        Rule(
            "The alarm",
            "The first card that you cannot match sets it off. It and all after it are fights.",
            _card("tripwires"),
        ),
    )
    return RulesPage("Guards", rules)


def _fights() -> RulesPage:
    rules = (
        Rule(
            "Your blow",
            "Your crew's attack, less its armour, comes off its body. If it survives, the run is "
            "over, but its wounds last.",
            _card("sledge"),
        ),
        Rule(
            "Its blow",
            "It hits back even as it falls. You choose who takes that, less their armour. "
            "Anything more than they can take falls on someone else.",
            _card("mr-anvil"),
        ),
        Rule(
            "Withdrawing",
            "You may leave between any two cards. Challenges that still stand stay face up.",
            _card("smoke-bomb"),
        ),
    )
    return RulesPage("Fights", rules)


def _getaway() -> RulesPage:
    figures = FIGURES.arcade
    rules = (
        Rule(
            "The carrier",
            "You see the whole route, and choose who carries the loot. You run as them, with "
            f"{figures.hp_a_body} HP a point of body and {figures.hp_an_armour} of armour. "
            "Only you can finish.",
            _card("golden-egg"),
        ),
        Rule(
            "Your crew",
            "They leap ahead to open gates for you. When the Collector is about to catch you, "
            "each will hold it off once.",
            _card("dustbin"),
        ),
        Rule(
            "Going down",
            "Caught, or out of HP: no loot, the turn ends, and the carrier is discarded with "
            "their gear. Hold Turn back to drop the loot and keep the carrier.",
            _card("bailiffs"),
        ),
        Rule(
            "The odds",
            "They are how often the normal bot gets out with these cards. Run better, and you "
            f"will beat them. Every {figures.hp_a_body} HP lost beyond armour is a wound.",
            _card("blueprints"),
        ),
    )
    return RulesPage("Getaway", rules)


def _track() -> RulesPage:
    rules = (
        Rule(
            "Slipped past",
            "One of the crew stands on a plate, and a gate opens on a quiet way round. "
            "Alone, you must step on the plate yourself.",
            _card("lockpicks"),
        ),
        Rule(
            "A fight",
            "You run through the card's own hazards, and each hits for its attack. The Collector "
            "speeds up, and a guard with legs gives chase.",
            _card("furnace"),
        ),
        Rule(
            "Its barricade",
            "If your crew's attack beats its body, one of them smashes a gate open and takes its "
            "blow. If not, you crash through for the HP shown.",
            _card("sledge"),
        ),
        Rule(
            "The way out",
            f"Hazards in the last stretch cost {FIGURES.arcade.way_out} HP or more. Even if you "
            "slipped past them, one of the Bursar's own crew spots the loot there and gives chase.",
            _card("time-lock"),
        ),
    )
    return RulesPage("Track", rules)
