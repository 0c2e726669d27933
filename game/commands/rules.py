"""`runaway rules`."""

import json
from argparse import Namespace

from game.modes.rulebook import load_rules, rules_as_data
from game.rules.book import load_variants
from game.rules.combat import multiplier
from game.rules.weapons import Kind


def run(options: Namespace) -> None:
    figures = rules_as_data(load_rules(tuple(options.variant)))
    # Each effect is a column of its own.
    for weapon in figures["weapons"]:
        weapon |= weapon.pop("effects")
    variants = {name: variant.about for name, variant in load_variants().items()}
    multipliers = {attack.value: _multipliers(attack) for attack in Kind}
    if options.json:
        print(json.dumps({"multipliers": multipliers, **figures, "variants": variants}))
        return

    print("Damage multiplier for each attack (across) against what the target holds (down)")
    held_items = multipliers[Kind.RANGED]
    _table(
        ["", *Kind], [[held, *(multipliers[kind][held] for kind in Kind)] for held in held_items]
    )
    print("\nWeapons (reach in tiles; wind_up and slow in ticks, 60 to a second)")
    weapons = figures.pop("weapons")
    _table(list(weapons[0]), [list(weapon.values()) for weapon in weapons])
    for section, values in figures.items():
        print(f"\n{section.capitalize()}")
        for name, value in values.items():
            print(f"  {name:<22}{json.dumps(value)}")
    print("\nVariants")
    for name, about in variants.items():
        print(f"  {name:<22}{about}")


def _multipliers(attack: Kind) -> dict[str, int]:
    return {
        "none": multiplier(attack, None),
        **{held.value: multiplier(attack, held) for held in Kind},
        **{f"{held}_guard": multiplier(attack, held, guard=True) for held in Kind},
    }


def _table(titles: list[str], rows: list[list[object]]) -> None:
    for first, *rest in [list[object](titles), *rows]:
        print(f"  {first!s:<15}" + "".join(f"{cell!s:>9}" for cell in rest))
