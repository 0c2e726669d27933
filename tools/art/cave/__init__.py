"""Cave Runner: a warm sandstone causeway over a cold, glowing chasm."""

from tools.art.cave import (
    boulder,
    causeway,
    chasm,
    crags,
    decor,
    floors,
    gate,
    ledges,
    markings,
    obstacles,
    props,
    rockfall,
)
from tools.art.sheet import Animation, Sheet


def sheets() -> dict[str, Sheet]:
    return {
        "cave": {
            "far": chasm.layer(),
            "mid": crags.layer(),
            "near": causeway.layer(),
            "chaser": boulder.rolling(),
            "chaser_light": boulder.heat(),
            "finish_gate": gate.finish_gate(),
            "trap_strike": rockfall.trap_strike(),
            "debris": rockfall.debris(),
            **ledges.overlays(),
            **props.animations(),
        }
    }


def tiles() -> dict[str, Animation]:
    return {**floors.tiles(), **obstacles.tiles(), **markings.tiles(), **decor.tiles()}
