"""Menus, the HUD, the logo and the big call-outs."""

from tools.art.grids import drawn
from tools.art.interface import frames, meters, runner_marks, symbols
from tools.art.interface.carving import FIERY, GOLDEN, ICY, VERDANT, carved
from tools.art.interface.launch import icon, splash
from tools.art.interface.logo import logo_frames
from tools.art.interface.progress import strip
from tools.art.interface.prompts import lettered_buttons, prompts
from tools.art.interface.trophy import trophy
from tools.art.interface.weapon_chart import weapon_chart
from tools.art.sheet import Animation, Sheet, centred, standing

CALL_OUTS = {
    "count_3": ("3", ICY),
    "count_2": ("2", VERDANT),
    "count_1": ("1", FIERY),
    "count_go": ("RUN!", GOLDEN),
    "count_fight": ("FIGHT!", FIERY),
    "count_duel": ("DUEL!", ICY),
}


def sheets() -> dict[str, Sheet]:
    return {
        "interface": {**_titles(), **_menus(), **_hud(), **_runner_marks()},
        "splash": {"splash": Animation([splash()])},
        "icon": {"icon": Animation([icon()])},
    }


def _titles() -> Sheet:
    return {
        "logo": centred(logo_frames()),
        **{name: centred([carved(*call_out)]) for name, call_out in CALL_OUTS.items()},
    }


def _menus() -> Sheet:
    cursor = symbols.cursor()
    arrow = symbols.sign(symbols.ARROW_RIGHT)
    return {
        "triangle": centred([weapon_chart()]),
        "trophy": standing(trophy()),
        "panel": Animation([frames.panel()]),
        "button": Animation([frames.button()]),
        "button_focus": Animation([frames.button_focus()]),
        "banner": Animation([frames.banner()]),
        "key": Animation([frames.key()]),
        "cursor": Animation(cursor, (cursor[0].width - 1, cursor[0].height // 2)),
        "arrow_left": centred([arrow.mirrored()]),
        "arrow_right": centred([arrow]),
        **{f"pad_{name}": centred([picture]) for name, picture in prompts().items()},
        **{name: centred([picture]) for name, picture in lettered_buttons().items()},
    }


def _hud() -> Sheet:
    return {
        **{name: Animation([drawn(grid)]) for name, grid in meters.METERS.items()},
        **{name: centred([symbols.sign(grid)]) for name, grid in symbols.BADGES.items()},
        "action": Animation(meters.action_dial()),
        "action_refused": Animation([meters.refusing(dial) for dial in meters.action_dial()]),
        "hop_refused": Animation([meters.refusing(drawn(meters.METERS["hop_empty"]))]),
        "stride": Animation(meters.stride_gauge()),
        "crown": standing([symbols.sign(symbols.CROWN)]),
        "crown_empty": standing([symbols.hollow(symbols.CROWN)]),
        **{f"medal_{name}": centred([medal]) for name, medal in symbols.medals().items()},
        "strip": Animation([strip()]),
        "card_alarm": Animation([runner_marks.card_alarm()]),
        "card_out": Animation([runner_marks.card(runner_marks.OUT_RAMP)]),
    }


def _runner_marks() -> Sheet:
    sheet = {}
    for colour, ramp in runner_marks.RUNNER_RAMPS.items():
        sheet[f"card_{colour}"] = Animation([runner_marks.card(ramp)])
        sheet[f"ring_{colour}"] = centred([runner_marks.ring(ramp)])
        sheet[f"ghost_{colour}"] = centred(runner_marks.ghost(ramp))
        for number in runner_marks.TAGS:
            sheet[f"tag_{colour}_{number}"] = standing([runner_marks.tag(ramp, number)])
    return sheet
