"""What says whose a thing is, and what a player needs to know at their own runner."""

from tools.art.grids import drawn
from tools.art.interface.runner_marks import RUNNER_RAMPS
from tools.art.marks import gauges, ghost
from tools.art.marks.seat_shapes import SMALL_SHAPES, small_shape
from tools.art.placing import inked
from tools.art.sheet import Animation, Sheet, centred, standing


def sheets() -> dict[str, Sheet]:
    sheet = {
        "gauge_plate": Animation([gauges.plate()]),
        "action": Animation(gauges.action()),
        "action_refused": Animation([gauges.refusing(gauges.action()[0])]),
        "hop": Animation([drawn(gauges.HOP)]),
        "hop_spent": Animation([drawn(gauges.HOP_SPENT)]),
        "hop_refused": Animation([gauges.refusing(drawn(gauges.HOP_SPENT))]),
    }
    for colour, ramp in RUNNER_RAMPS.items():
        sheet[f"ghost_{colour}"] = standing(ghost.frames(ramp, ready=True))
        sheet[f"ghost_resting_{colour}"] = standing(ghost.frames(ramp, ready=False), ticks=10)
        for number in SMALL_SHAPES:
            sheet[f"shape_{colour}_{number}"] = centred([inked(small_shape(ramp, number))])
    return {"marks": sheet}
