"""An Arcade run's plan, put into words."""

from game.campaigns.heist.board import RunMark
from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.getaway import Plan, Stop


def on_the_sign(stop: Stop) -> str:
    """What the carrier must do there."""
    if stop.foe.mark is RunMark.BLUFF:
        return "empty"
    if stop.helper is not None:
        return "take the gate"
    return f"wall, -{stop.wall} HP" if stop.is_fight else "hit the plate"


def in_brief(stop: Stop) -> str:
    if stop.toll:
        return f"-{stop.toll} HP"
    if stop.foe.mark is RunMark.BLUFF:
        return "empty"
    return "smashed" if stop.is_fight else "slipped"


def hit_points(plan: Plan) -> str:
    if plan.margin == plan.hp:
        return f"{plan.hp} HP."
    return f"{plan.hp} HP, less {plan.hp - plan.margin} for walls."


def worst_knock(plan: Plan) -> str:
    return f"Hazards cost up to {max(plan.way_out, *(stop.attack for stop in plan.stops))}."


def mates_wounds(plan: Plan) -> list[str]:
    lines = []
    for place, mate in enumerate(plan.mates):
        if wounds := plan.wounds_of(place):
            fate = "goes down" if wounds >= mate.health else f"takes {wounds}"
            lines.append(f"{mate.card.name} {fate}.")
    return lines


def if_caught(plan: Plan) -> str:
    carrier = plan.carrier
    gear = f", the {CARDS[carrier.gear].name}" if carrier.gear else ""
    return f"If you go down, you lose {carrier.card.name}{gear} and the turn."
