"""The threats' endless noises. Every part repeats a whole number of times, so they join."""

from collections.abc import Callable

import numpy as np

from tools.sound.effects.take import Take
from tools.sound.filters import band_looped, drive
from tools.sound.mixing import add_looped, at_rms, limit, mix, rms
from tools.sound.synth import Signal, clock, samples, shape, tremolo

# Four game turns.
_SECONDS = 3.2
_LENGTH = samples(_SECONDS)
_DECIBELS = -18


def _bed(take: Take, low: float, high: float) -> Signal:
    noise = band_looped(take.random.standard_normal(_LENGTH), low, high)
    return noise / rms(noise)


def _wobble(signal: Signal, times: int, depth: float) -> Signal:
    return tremolo(signal, times / _SECONDS, depth)


def _hum(hz: float) -> Signal:
    turn = 2 * np.pi * clock(_LENGTH) / _SECONDS
    hum: Signal = np.sin(round(hz * _SECONDS) * turn + 3 * np.sin(2 * turn))
    return hum


def _finish(loop: Signal) -> Signal:
    loop = band_looped(loop, 50, 7000)
    return limit(at_rms(loop, _DECIBELS))


def cave() -> Signal:
    """Grinding and gravel carry the boulder on speakers that cannot play its rumble."""
    take = Take("boulder", 0)
    loop = 0.3 * _wobble(_bed(take, 45, 140), 4, 0.4)
    loop += 0.45 * _wobble(_wobble(_bed(take, 170, 520), 8, 0.5), 45, 0.5)
    loop += 0.09 * _wobble(_bed(take, 600, 1500), 29, 0.8)
    for bump in range(8):
        thud = mix(
            take.thump(0.3, take.random.uniform(130, 190), 50), 1.5 * take.snap(0.2, 160, 700)
        )
        start = samples(0.4 * bump + take.random.uniform(0.08, 0.16))
        add_looped(loop, start, thud * (0.45 if bump % 2 else 0.8))
        add_looped(loop, start, 0.6 * take.debris(0.5, 9, 400, 2200))
    return _finish(drive(loop, 1.5))


def bridge() -> Signal:
    """Six cylinders of unequal strength give the diesel its lope."""
    take = Take("diesel", 0)
    cylinders = (1.0, 0.6, 0.85, 0.5, 0.9, 0.65)
    firings = 17 * len(cylinders)
    loop = 0.1 * _bed(take, 200, 900) + 0.015 * _hum(1240) + 0.05 * _hum(127.5)
    for firing in range(firings):
        bang = mix(
            0.7 * take.thump(0.04, 200, 85), 0.7 * take.wood(255), 0.7 * take.snap(0.025, 600, 2400)
        )
        start = round((firing + 0.5) * _LENGTH / firings)
        add_looped(loop, start, bang * cylinders[firing % len(cylinders)])
    return _finish(drive(loop, 2))


def dome() -> Signal:
    """The Computer: a mains hum, saws that bite on every turn, and a chatter of thought."""
    take = Take("computer", 0)
    loop = 0.22 * _wobble(_bed(take, 90, 320), 8, 0.4) + 0.1 * _hum(147) + 0.07 * _hum(208)
    loop += 0.16 * _wobble(_wobble(_bed(take, 700, 2000), 150, 0.9), 4, 0.7)
    loop += 0.03 * _wobble(_hum(1175), 4, 0.9)
    for blip in range(16):
        hz = take.random.choice((587, 831, 1175, 1661))
        add_looped(loop, samples(0.2 * blip + 0.05), 0.25 * take.glass(0.08, hz))
    return _finish(drive(loop, 1.5))


def dome_arena() -> Signal:
    """Maze-cars whine, and a hoop of their tube sighs past on each beat of the music."""
    take = Take("maze-cars", 0)
    loop = 0.14 * _wobble(_bed(take, 160, 600), 8, 0.5) + 0.05 * _wobble(_hum(440), 64, 0.5)
    loop += 0.04 * _hum(294) + 0.02 * _wobble(_hum(1319), 2, 1)
    for hoop in range(8):
        sigh = shape(take.air(0.28, 1900, 1300, 600, octaves=0.4), 0, 1, 0.3, 0)
        add_looped(loop, samples(0.4 * hoop + 0.05), sigh * (0.6 if hoop % 2 else 0.9))
    return _finish(drive(loop, 1.5))


def mine() -> Signal:
    """Two axles cross a rail joint on each beat of the music."""
    take = Take("carts", 0)
    loop = 0.2 * _wobble(_bed(take, 110, 520), 32, 0.4) + 0.04 * _wobble(
        _bed(take, 900, 2800), 48, 0.8
    )
    loop += 0.025 * _wobble(_hum(1870), 1, 1)
    for joint in range(8):
        for offset, hz in ((0.1, 440), (0.2, 335)):
            clack = mix(
                take.metal(0.14, hz * take.random.uniform(0.96, 1.04)),
                0.9 * take.snap(0.04, 600, 3000),
                0.4 * take.thump(0.07, 200, 100),
            )
            add_looped(loop, samples(0.4 * joint + offset), clack * (0.7 if joint % 2 else 1))
        add_looped(loop, samples(0.4 * joint + 0.25), 0.3 * take.debris(0.3, 5, 900, 2600))
    return _finish(drive(loop, 1.5))


def vault() -> Signal:
    """The press stamps on every other beat, a ratchet winds it up again, and coins spill."""
    take = Take("collector", 0)
    loop = 0.14 * _wobble(_bed(take, 90, 420), 16, 0.6) + 0.03 * _hum(196)
    for stroke in range(4):
        start = 0.8 * stroke + 0.1
        stamp = mix(take.thump(0.22, 190, 58), take.metal(0.3, 208), take.snap(0.06, 350, 2200))
        add_looped(loop, samples(start), stamp)
        add_looped(loop, samples(start + 0.08), 0.22 * take.shards(0.4, 8, 2400, 4800))
        add_looped(loop, samples(start + 0.2), 0.3 * take.snap(0.25, 2200, 5200))
        for tooth in range(8):
            add_looped(
                loop, samples(start + 0.35 + 0.05 * tooth), 0.3 * take.wood(520 + 40 * tooth)
            )
    return _finish(drive(loop, 1.7))


def vault_arena() -> Signal:
    """Castors on marble, one of them squeaking, and bars of gold knocking together."""
    take = Take("trolleys", 0)
    loop = 0.2 * _wobble(_bed(take, 180, 760), 64, 0.45) + 0.03 * _wobble(_hum(1480), 8, 1)
    for bump in range(16):
        clink = take.metal(0.12, take.random.uniform(820, 1300))
        add_looped(loop, samples(0.2 * bump + 0.05), clink * (0.3 if bump % 2 else 0.55))
    return _finish(drive(loop, 1.4))


def hunted() -> Signal:
    """Heavy, even footfalls, a servo winding up for each, and one ping of its range-finder."""
    take = Take("hunter", 0)
    loop = 0.06 * _wobble(_bed(take, 180, 700), 8, 0.6) + 0.03 * _hum(233)
    for step in range(8):
        foot = mix(
            take.thump(0.18, 170, 60),
            0.8 * take.metal(0.2, 262 if step % 2 else 311),
            0.6 * take.snap(0.05, 400, 2200),
        )
        add_looped(loop, samples(0.4 * step + 0.1), foot)
        add_looped(loop, samples(0.4 * step + 0.26), 0.4 * take.air(0.2, 700, 1700, octaves=0.1))
    add_looped(loop, samples(0.3), 0.3 * take.glass(0.7, 1568))
    return _finish(drive(loop, 1.8))


def streets() -> Signal:
    """A turbine's whine, and wire brushes that come round twice a beat, in the rain."""
    take = Take("sweeper", 0)
    loop = 0.25 * _wobble(_bed(take, 70, 260), 64, 0.6) + 0.05 * _hum(740) + 0.04 * _hum(247)
    loop += 0.03 * _bed(take, 3000, 7000)
    for turn in range(16):
        scrape = shape(take.air(0.2, 600, 1900, 900, octaves=0.6), 0.1, 1, 0.3, 0)
        add_looped(loop, samples(0.2 * turn + 0.05), scrape * (0.7 if turn % 2 else 1.1))
        add_looped(loop, samples(0.2 * turn + 0.12), 0.35 * take.metal(0.08, 185))
    return _finish(drive(loop, 1.6))


def streets_arena() -> Signal:
    """The trams' motors hum under the wires, and a bogie crosses a joint on every other beat."""
    take = Take("trams", 0)
    loop = 0.12 * _wobble(_bed(take, 140, 600), 4, 0.3) + 0.025 * _bed(take, 3000, 7000)
    loop += 0.09 * _hum(247) + 0.06 * _wobble(_hum(370), 2, 0.7) + 0.03 * _wobble(_hum(988), 1, 1)
    for joint in range(4):
        for offset in (0.1, 0.2, 0.4, 0.5):
            clunk = mix(take.metal(0.16, 262), 0.6 * take.thump(0.09, 190, 90))
            add_looped(loop, samples(0.8 * joint + offset), 0.7 * clunk)
    return _finish(drive(loop, 1.4))


LOOPS: dict[str, Callable[[], Signal]] = {
    "cave": cave,
    "bridge": bridge,
    "dome": dome,
    "dome_arena": dome_arena,
    "mine": mine,
    "vault": vault,
    "vault_arena": vault_arena,
    "hunted": hunted,
    "streets": streets,
    "streets_arena": streets_arena,
}
