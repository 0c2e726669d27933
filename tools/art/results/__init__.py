"""The scoreboard, the podium, and the frame round a highlight."""

from tools.art.results import fates, film, lights, plates, plinths, prizes
from tools.art.results.stadium import BEATS, stadium
from tools.art.sheet import Animation, Sheet, centred, standing, still

CROWN_WIDTHS = {"large": 33, "small": 21}


def sheets() -> dict[str, Sheet]:
    return {
        "scoreboard": {**_prizes(), **_signs()},
        "scoreboard_rows": {name: still(plates.row(ramp)) for name, ramp in plates.TRIMS.items()},
        "podium": _podium(),
        "podium_stadium": {f"beat_{beat}": still(stadium(beat)) for beat in range(BEATS)},
        "highlight": {"film": still(film.strip()), "rewind": centred([film.rewind()])},
    }


def _prizes() -> Sheet:
    sheet = {"landing": centred(lights.landing(), ticks=3)}
    for size, width in CROWN_WIDTHS.items():
        sheet[f"crown_{size}"] = centred(prizes.gleaming(prizes.crown(width)), ticks=4)
        sheet[f"slot_{size}"] = centred([prizes.slot(width)])
        sheet[f"last_slot_{size}"] = centred(prizes.beckoning_slot(width), ticks=10)
    for place in prizes.METALS:
        sheet[f"place_{place}"] = centred([prizes.numeral(place)])
    for place in plinths.HEIGHTS:
        sheet[f"medal_{place}"] = centred(prizes.gleaming(prizes.medal(place)), ticks=4)
    return sheet | {
        "medal_slot": centred([prizes.medal_slot()]),
        "no_place": centred([prizes.dash()]),
    }


def _signs() -> Sheet:
    return {
        **{f"fate_{name}": centred([picture]) for name, picture in fates.pictures().items()},
        "ribbon": still(plates.ribbon()),
        "call_out": still(plates.call_out()),
    }


def _podium() -> Sheet:
    return {
        **{f"plinth_{place}": still(plinths.plinth(place)) for place in plinths.HEIGHTS},
        **{f"card_{name}": still(plates.card(ramp)) for name, ramp in plates.TRIMS.items()},
        **{
            f"firework_{number}": centred(lights.firework(ramp), ticks=5)
            for number, ramp in enumerate(lights.FIREWORK_RAMPS)
        },
        "beam": standing([lights.beam()]),
        "rays": centred(lights.rays(), ticks=6),
        "rain": Animation(lights.rain_cloud(), (lights.CLOUD_SIZE[0] // 2, 0), 5),
    }
