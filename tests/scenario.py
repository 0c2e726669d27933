"""Builds a round from a drawing and drives it, so that a test reads like the rulebook.

A drawing has a word for each tile, and runners go up the page. A word is any of:

    A-D  a runner         .  floor            0-3  elevation       =  the finish line
    x    hurts            k  throws back 1    K    throws back 2   ^  a trap
    +    a sanctuary      $  a stash          _    no railing      ?  maybe an obstacle
    s m t  a skateboard, motorbike or taxi, whose track is the line of | that leads up from it
    #    a wall           o  a pit            !  a boost           < > u d  belts
    z    a timed hazard, off for two turns and on for one          G  a gate
    p    a switch, which opens every gate for two turns
"""

from dataclasses import replace

from game.core.command import CONVERT, NOTHING, toward
from game.core.queries import cell_of, chaser_lead
from game.levels.level import Level, Obstacle, Switch, Tile, Timed, Trap, VehiclePad
from game.match.round import Round
from game.match.setup import HUMAN, Seat, Setup
from game.modes import ALL_MODES
from game.modes.rulebook import FIGURE_FILES, load_rules
from game.rules.grid import HERE, TILE, offset_to
from game.rules.weapons import Effects, Item, Kind, Shape, Weapon
from game.tiled.library import duel_ring

A, B, C, D = range(4)
RULES = load_rules()
TURN = RULES.timing.turn
HARM = 2
"""What every drawn obstacle and trap, and every `weapon`, deals."""
CART_PACE = RULES.pace(RULES.modes["minecart"].cart_speed)
FAR_AWAY = 10_000
BELTS = {"<": (-1, 0), ">": (1, 0), "u": (0, 1), "d": (0, -1)}
VEHICLES = {"s": "skateboard", "m": "motorbike", "t": "taxi"}


def weapon(kind=Kind.REGULAR, damage=HARM, slow=0, **changes):
    """One that no tuning of the real ones will change."""
    stick = Weapon("stick", kind, Shape.SPOT, 1, wind_up=10, uses=3, effects=Effects(damage, slow))
    return replace(stick, **changes)


def armed(kind=Kind.REGULAR, **changes):
    return Item.new(weapon(kind, **changes))


def guard(kind):
    return armed(kind).converted(RULES.combat.guard_blocks)


def tuned(rules, **sections):
    """As in `tuned(rules, timing={"truce": 0})`."""
    for name, changes in sections.items():
        if name in FIGURE_FILES:
            rules = FIGURE_FILES[name].changed(rules, **changes)
        else:
            rules = replace(rules, **{name: replace(getattr(rules, name), **changes)})
    return rules


def draw(drawing, mode="cave", *, targets=(HERE,), rails=(), **details):
    """The level, with its starts in seat order. Lines may also be parted by slashes."""
    lines = drawing.replace("/", "\n").strip().splitlines()[::-1]
    words = {(x, y): word for y, line in enumerate(lines) for x, word in enumerate(line.split())}

    def track(column, row):
        offsets, across, along = [], 0, 1
        while "|" in words.get((column + across, row + along), ""):
            offsets.append((across, along))
            for side in (1, -1):
                while (across + side, along) not in offsets and "|" in words.get(
                    (column + across + side, row + along), ""
                ):
                    across += side
                    offsets.append((across, along))
            along += 1
        return tuple(offsets)

    def tile(cell):
        word = words[cell]
        damage, knockback = HARM * ("x" in word), ("k" in word) + 2 * ("K" in word)
        vehicle = next((VEHICLES[sign] for sign in word if sign in VEHICLES), None)
        gates = tuple(offset_to(cell, other) for other in words if "G" in words[other])
        return Tile(
            elevation=sum(int(sign) for sign in word if sign.isdigit()),
            obstacle=Obstacle(damage, knockback) if damage or knockback else None,
            trap=Trap(HARM, targets) if "^" in word else None,
            sanctuary="+" in word,
            stash="$" in word,
            pad=vehicle and VehiclePad(vehicle, track(*cell)),
            rails=rails,
            gap="_" in word,
            maybe_obstacle="?" in word,
            wall="#" in word,
            pit="o" in word,
            boost="!" in word,
            conveyor=next((BELTS[sign] for sign in word if sign in BELTS), None),
            timed=Timed(HARM, on=1, off=2, phase=0) if "z" in word else None,
            gate="G" in word,
            switch=Switch(2, gates) if "p" in word else None,
        )

    rows = tuple(
        tuple(tile((x, y)) for x in range(len(line.split()))) for y, line in enumerate(lines)
    )
    starts = tuple(cell for name in "ABCD" for cell, word in words.items() if name in word)
    finish = next((y for (_, y), word in words.items() if "=" in word), None)
    return replace(
        Level("drawn", mode, rows, starts, finish, tile_size=ALL_MODES[mode].tile_size), **details
    )


class Scenario:
    """A real round with a human in each seat, and no truce, threat or stride unless asked for."""

    def __init__(self, level, *, rules=RULES, seed=1, threat=False, truce=False, stride=False):
        if not stride:
            rules = tuned(rules, cave={"stride_speed": 0}, truck={"stride_speed": 0})
        if not truce:
            rules = tuned(rules, timing={"truce": 0})
        if not threat:
            dawdling = {"chaser_speed": 0, "chaser_start": 20, "chaser_gap": FAR_AWAY}
            quiet = {"first_carts": 0, "turns_per_extra_cart": FAR_AWAY, "stash_percent": 0}
            rules = tuned(rules, cave=dawdling, truck=dawdling, minecart=quiet)
        seats = (Seat(HUMAN),) * len(level.starts)
        self.game = Round(Setup(rules, level, duel_ring(), seats, seed))
        self.log = []
        self._held = {}
        for seat, cell in enumerate(level.starts):
            self.place(seat, cell)

    @property
    def world(self):
        return self.game.world

    @property
    def result(self):
        return self.game.result

    def place(self, runner, cell):
        body = self.world.bodies[runner]
        body.x, body.y = cell[0] * TILE, cell[1] * TILE
        self.world.footing[runner].cell = cell

    def give(self, runner, item):
        if item:
            self.world.items[runner] = item

    def hold(self, runner, command):
        self._held[runner] = command

    def press(self, runner, command, aim=HERE):
        self.together({runner: command | toward(aim)})

    def together(self, commands):
        """Play one tick with these down, as well as whatever is being held."""
        everyone = {n: self._held.get(n, NOTHING) | commands.get(n, NOTHING) for n in range(4)}
        events = self.game.step(everyone)
        self.log += [(self.world.tick, event) for event in events]

    def wait(self, ticks):
        for _ in range(ticks):
            if not self.result:
                self.together({})

    def until(self, done, most=3000):
        for _ in range(most):
            if done():
                return
            self.together({})
        raise AssertionError(f"it had not happened after {most} ticks")

    def until_told(self, kind, runner=None):
        before = len(self.times(kind, runner))
        self.until(lambda: len(self.times(kind, runner)) > before)

    def act(self, runner, command, aim=HERE):
        """Press, and wait for the wind-up and any flight that follows."""
        self.press(runner, command, aim)
        self.settle()

    def convert(self, runner):
        self.hold(runner, CONVERT)
        self.until(lambda: self.item(runner).guard)
        self.hold(runner, NOTHING)

    def settle(self):
        self.until(lambda: not (self.world.wind_ups or self.world.flights or self.world.hops))

    def finish(self):
        self.until(lambda: self.result)
        return self.result

    def times(self, kind, runner=None):
        return [at for at, one in self.log if one.kind is kind and runner in (None, one.runner)]

    def cell(self, runner):
        return cell_of(self.world, runner)

    def lane(self, runner):
        return self.cell(runner)[0]

    def rows_run(self, runner, ticks=TURN):
        start = self.world.bodies[runner].y
        self.wait(ticks)
        return (self.world.bodies[runner].y - start) / TILE

    def lead(self, runner):
        return chaser_lead(self.world, runner) / TILE

    def hp(self, runner):
        return self.world.health[runner].hp

    def lost(self, runner):
        return self.world.health[runner].most - self.hp(runner)

    def item(self, runner):
        return self.world.items.get(runner)

    def fate(self, runner):
        fate = self.world.fates.get(runner)
        return fate and fate.cause


def race(drawing, mode="cave", *, targets=(HERE,), **options):
    level = draw(drawing, mode, targets=targets)
    return Scenario(replace(level, finish_row=level.finish_row or FAR_AWAY), **options)


def bridge(drawing, **options):
    return race(drawing, "truck", **options)


def arena(drawing, **options):
    """The drawing is the bottom left corner of a full-sized floor of crossings."""
    size = RULES.modes["minecart"].size
    lines = [line.split() for line in drawing.replace("/", "\n").strip().splitlines()]
    lines = [[]] * (size - len(lines)) + lines
    whole = "/".join(" ".join(line + ["."] * (size - len(line))) for line in lines)
    return Scenario(draw(whole, "minecart", rails=("ns", "ew")), **options)
