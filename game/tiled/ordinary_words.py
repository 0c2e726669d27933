"""Words that are a letter or so from one of our classes, but are far more likely to be props."""

_WORDS = """
    agate book boon boot booth booty carpentry decoy fish flood flora flour garter grail grate
    grater pint retail roost sash sitar slash smash spit stag stair star starlet stat statuary
    stitch stoat strap strut swatch tap tarot tart tiled time timer trail tramp trash wallet witch
"""
_ORDINARY = frozenset(_WORDS.split())


def is_ordinary(name: str) -> bool:
    """Alone, in the plural, or numbered as in "star2"."""
    word = name.lower().rstrip("0123456789_- ")
    return bool({word, word.removesuffix("s"), word.removesuffix("es")} & _ORDINARY)
