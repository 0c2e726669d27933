"""Arcade style: the chase before each roll on the trail, and the last Fight."""

from dataclasses import replace
from math import ceil

from game.campaigns.frame import Chase
from game.campaigns.hunted.content import LOCALES, RULES, Perk, Risk
from game.campaigns.hunted.risks import edge
from game.campaigns.hunted.state import Hunted, Role, TaskKind
from game.campaigns.hunted.turns import add_task, roll_dice
from game.campaigns.places import set_in
from game.levels.random_course import ChunkSet
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.modes import HUNTS, SHOWDOWN
from game.modes.hunt.figures import HUNT
from game.modes.hunt.hunter import the_hunter
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.rules.figures import Rules
from game.rules.grid import TICKS_PER_SECOND

ARCADE = RULES.arcade


def chase(state: Hunted, shelf: Shelf) -> Chase:
    last = state.task.kind is TaskKind.SHOWDOWN
    rules, ground = _arena(state, shelf) if last else _course(state, shelf)
    sidearm = ARCADE.better_sidearm if state.has_perk(Perk.ARMOURY) else ARCADE.sidearm
    seats = tuple(
        Seat(
            "normal",
            handicap=-ARCADE.hp_an_impairment * state.runners[one].impaired,
            weapon=sidearm if one in state.with_role(Role.PROTECTOR) else None,
            team=0,
        )
        for one in state.living
    )
    setup = Setup(rules, ground, shelf.ring(), seats, state.task.seed)
    return Chase(setup, tuple(state.living), seconds_left=_seconds_left if last else None)


def chased(state: Hunted, game: Round) -> None:
    world, task = game.world, state.agenda.pop(0)
    state.news = []
    hunter = the_hunter(world)
    targets = hunter.figures.targets
    fallen = [state.living[seat] for seat in targets if seat in world.fates]
    if task.kind is TaskKind.SHOWDOWN:
        _end_showdown(state, game, fallen)
        return
    assert state.roll
    scratched = any(
        world.health[seat].most - world.health[seat].hp > ARCADE.clean_hp_lost for seat in targets
    )
    state.roll.run = -1 if fallen else 0 if world.fates or scratched else 1
    state.wear = min(RULES.most_wear, hunter.wear)
    roll_dice(state, state.roll)


def _end_showdown(state: Hunted, game: Round, fallen: list[int]) -> None:
    state.scenes += 1
    if game.winners():
        add_task(state, TaskKind.VICTORY)
    else:
        add_task(state, TaskKind.DEFEAT, fallen[0] if fallen else None)
    for seat, number in enumerate(state.living):
        # A Target who falls as it does is picked up again.
        spared = bool(game.winners()) and number in fallen
        state.runners[number].dead = seat in game.world.fates and not spared


def _hunt_rules(state: Hunted, *, armed: list[int], damage_a_stage: int | None = None) -> Rules:
    rules, living = load_rules(), state.living
    rules = HUNT.changed(
        rules,
        targets=tuple(map(living.index, state.with_role(Role.TARGET))),
        unarmed=tuple(seat for seat, one in enumerate(living) if one not in armed),
        wear=state.wear,
        damage_a_stage=damage_a_stage or HUNT.of(rules).damage_a_stage,
    )
    return replace(rules, ghosts=replace(rules.ghosts, haunt=False))


def _course(state: Hunted, shelf: Shelf) -> tuple[Rules, Ground]:
    locale = LOCALES[state.trail[-1]]
    rules = _hunt_rules(state, armed=state.with_role(Role.PROTECTOR))
    parts = shelf.random_course(locale.ground)
    assert isinstance(parts, ChunkSet)
    mode, pursuit = HUNTS[parts.mode], ARCADE.grounds[locale.ground]
    start = ARCADE.head_start + ARCADE.head_start_a_locale * (state.gap or 0)
    rules = mode.race_file.changed(
        rules,
        chaser_speed=pursuit.speed,
        chaser_start=start,
        chaser_gap=max(start, pursuit.most_gap),
        random_rows=pursuit.rows,
        stash_percent=100,
        # In their stride runners would nearly match the Hunter, and need no Protector.
        stride_speed=0,
    )
    weapons = tuple(weapon for weapon in rules.weapons if weapon.name in ARCADE.weapons)
    stashes = replace(rules.stashes, kinds=tuple(dict.fromkeys(one.kind for one in weapons)))
    chunks = tuple(chunk for chunk in parts.chunks if chunk.name in locale.chunks)
    return (
        replace(rules, weapons=weapons, stashes=stashes),
        set_in(ChunkSet(mode.name, parts.ends, chunks, locale.title, locale.about), locale.place),
    )


def _arena(state: Hunted, shelf: Shelf) -> tuple[Rules, Ground]:
    """Its wear shortens the fight by itself, so only the Fight's other edges thin its plating."""
    pips = edge(state.model_copy(update={"wear": RULES.most_wear}), Risk.FIGHT)
    toughness = ARCADE.toughness[len(state.living) - 1] - pips
    rules = _hunt_rules(state, armed=state.living, damage_a_stage=toughness)
    return rules, replace(shelf.level(ARCADE.arena), mode=SHOWDOWN.name, name=SHOWDOWN.title)


def _seconds_left(game: Round) -> int:
    return ceil((HUNT.of(game.world.rules).time_limit - game.world.tick) / TICKS_PER_SECOND)
