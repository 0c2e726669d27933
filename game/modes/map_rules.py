"""The rules that a map brings with it: variants, and the speed of its chaser or its carts."""

from dataclasses import replace

from game.levels.level import Level
from game.modes import ALL_MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules, rules_as_data, rules_from_data
from game.rules.book import load_variants, overlaid
from game.rules.figures import Rules

SLOWEST, FASTEST = 1, 4
"""In tiles a turn."""
NOT_FOR_MAPS = {
    "teams": "the players choose their teams",
    "orders": "the players choose whether to take turns",
    "orders_untimed": "the players choose whether to take turns",
    "sprint": "it changes only random courses",
    "marathon": "it changes only random courses",
}
"""Variants, each with the reason."""


def rules_on(ground: Ground, chosen: Rules) -> Rules:
    """The map's variants go over those that the players chose, and so win any clash."""
    if not isinstance(ground, Level) or not (ground.variants or ground.chaser_speed):
        return chosen
    data = rules_as_data(chosen)
    for name in ground.variants:
        data = overlaid(data, load_variants()[name].figures)
    if ground.chaser_speed and (figure := ALL_MODES[ground.mode].speed_figure):
        table, name = figure
        # A variant such as Head start changes the map's speed as much as it would the mode's.
        haste = data[table][name] / getattr(load_rules().modes[table], name)
        data[table][name] = round(min(ground.chaser_speed * haste, FASTEST), 3)
    return rules_from_data(data, ground.name)


def without_rules(level: Level) -> Level:
    """To go with rules that have its own in them already."""
    return replace(level, variants=(), chaser_speed=None)


def rules_in_words(ground: Ground) -> dict[str, str]:
    """By the name of the variant that each is, or is most like."""
    if not isinstance(ground, Level):
        return {}
    words = {name: load_variants()[name].title for name in ground.variants}
    mode = ALL_MODES[ground.mode]
    if ground.chaser_speed and mode.speed_figure:
        table, name = mode.speed_figure
        speed = getattr(rules_on(ground, load_rules()).modes[table], name)
        share = speed / getattr(load_rules().modes[table], name)
        if share != 1:
            threat = "Chaser" if mode.movement.is_race else "Carts"
            words["fast_chaser" if share > 1 else "head_start"] = f"{threat} at {share:.0%} speed"
    return words
