"""What the tests of mutated packs, worlds and messages share."""

import re

from tools.couch import setup_of

ODD_WORDS = ["", " ", "..", "é", "É" * 39, "W" * 40, "a" * 300, "\n", "\0", "\u202e", "\u0301" * 9]
ODD_WORDS += ["😀", "名前", "{0}", "%s", "nul", "a/b", "C:\\", "cave", "duel", "places/bank"]
ODD_TOML = ["0", "1", "-1", "2", "64", "96", "640", "8192", "-8192", "0.5", "nan", "inf", "true"]
ODD_TOML += ["[]", "{}", "[0, 0]", "[8192, -8192]", "[[0, 0]]", '["far"]', "9" * 5000, "2020-02-02"]


def damaged(data, dice):
    """Half of the harm is near the start, where a file has its headers."""
    at = dice.randrange(dice.choice([min(len(data), 64), len(data)]))
    match dice.randrange(5):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + dice.randbytes(dice.randint(1, 9)) + data[at:]
        case 2:
            return data[:at] + dice.choice([b"\0", b"\xff"]) * 4 + data[at + 4 :]
        case _:
            return data[:at] + dice.randbytes(1) + data[at + 1 :]


def mutated_toml(text, dice):
    """Mostly it stays TOML, so as to get past the parser. Each line is one key."""
    lines = text.splitlines()
    at = dice.randrange(len(lines))
    key, _, value = lines[at].partition(" = ")
    numbers = list(re.finditer(r"\d+", value))
    if dice.random() < 0.15:
        lines[at] = dice.choice(["", f"{key}s = {value}", f"{lines[at]}\n{lines[at]}"])
    elif numbers and dice.random() < 0.7:
        start, end = dice.choice(numbers).span()
        lines[at] = f"{key} = {value[:start]}{dice.choice(ODD_TOML[:9])}{value[end:]}"
    elif '"' in value and dice.random() < 0.7:
        word = "".join(f"\\U{ord(letter):08x}" for letter in dice.choice(ODD_WORDS))
        lines[at] = re.sub(r'"[^"]*"', lambda _: f'"{word}"', lines[at], count=1)
    else:
        lines[at] = f"{key} = {dice.choice(ODD_TOML)}"
    return "\n".join(lines)


def plays(couch, level):
    """Whether a round on it, drawn and heard, gets to its results."""
    screen = couch.play(setup_of(level, "idle,idle"))
    screen.skipping = True
    couch.until(lambda: couch.top is not screen)
    couch.frames()
    return screen.game.result is not None
