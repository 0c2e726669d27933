"""The first three worlds' small pictures: for the progress strip, the results and the picker."""

from tools.art.interface.symbols import sign
from tools.art.picker import modes
from tools.art.results import fates
from tools.art.sheet import Animation, centred

BOULDER_PIN = """
    ..44433..
    .4W44332.
    4##443##2
    4YY#3#YY2
    33GG3GG21
    333322221
    32W#W#W11
    .2#rrr#1.
    ..21110..
"""
TRUCK_PIN = """
    4.pppRR.3
    3pRRRRRr2
    3RLLBLBr2
    .RLBBBbr.
    pRRRRRRrr
    YY43432YY
    GG32321GG
    444433333
    11.....11
"""


def cave() -> dict[str, Animation]:
    pin, fate = sign(BOULDER_PIN), fates.picture(fates.boulder)
    return {"pin": centred([pin]), "fate": centred([fate]), "card": modes.moving(modes.cave)}


def bridge() -> dict[str, Animation]:
    pin, fate = sign(TRUCK_PIN), fates.picture(fates.truck)
    return {"pin": centred([pin]), "fate": centred([fate]), "card": modes.moving(modes.bridge)}


def mine() -> dict[str, Animation]:
    return {"fate": centred([fates.picture(fates.cart)]), "card": modes.moving(modes.mine)}
