"""Which variants are on. Orders mode is kept among them, but is chosen as a way to play."""

from game.rules.book import load_variants
from game.screens.lobby.line_up import TEAMS_VARIANT
from game.storage.settings import CupChoices
from game.view.sprites import Animation, sheet

REAL_TIME = "real_time"


def ways_to_play() -> list[str]:
    turn_based = [name for name, one in load_variants().items() if "orders" in one.figures]
    return [REAL_TIME, *turn_based]


def way_to_play(choices: CupChoices) -> str:
    ways = ways_to_play()
    return next((name for name in reversed(choices.variants) if name in ways), REAL_TIME)


def play_by(choices: CupChoices, way: str) -> None:
    others = [name for name in choices.variants if name not in ways_to_play()]
    choices.variants = others if way == REAL_TIME else [*others, way]


def extras() -> list[str]:
    """Those that the page of variants offers."""
    elsewhere = {*ways_to_play(), TEAMS_VARIANT}
    return [name for name in load_variants() if name not in elsewhere]


def clash(name: str, other: str) -> bool:
    known = load_variants()
    return name in known and other in known and known[name].clashes_with(known[other])


def extras_on(choices: CupChoices) -> list[str]:
    """One that clashes with the way to play, or with a later one, is set aside."""
    offered, way = extras(), way_to_play(choices)
    on: list[str] = []
    for name in reversed(choices.variants):
        if name in offered and name not in on and not any(clash(name, one) for one in (way, *on)):
            on.insert(0, name)
    return on


def switch(choices: CupChoices, name: str) -> None:
    """Switching one on switches off those that it would overrule."""
    others = [other for other in choices.variants if other != name]
    if name in extras_on(choices):
        choices.variants = others
    else:
        choices.variants = [*(other for other in others if not clash(name, other)), name]


def in_force(choices: CupChoices) -> tuple[str, ...]:
    """For the rules. Teams are not among them, since each seat is told its side."""
    way = way_to_play(choices)
    return (*extras_on(choices), *([] if way == REAL_TIME else [way]))


def icon_of(name: str) -> Animation:
    icons = sheet("picker")
    return icons.get(f"icon_{name}", icons["icon_plain"])
