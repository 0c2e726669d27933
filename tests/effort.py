"""How hard the bulk tests try. With RUNAWAY_THOROUGH=1 they take their full size."""

import os

THOROUGH = bool(os.environ.get("RUNAWAY_THOROUGH"))


def tries(usual, thorough):
    return thorough if THOROUGH else usual
