"""Turns the lines of `runaway simulate --tour --json` into the table of docs/solo.md.

    python -m tools.tour_table FLAILER.jsonl EAGER.jsonl HARD.jsonl

A later line replaces an earlier one, so an event that has changed can be measured alone and added.
"""

import json
import sys
from pathlib import Path
from typing import Any

from game.match.tour import TourEvent, load_tour

Lines = dict[str, dict[str, Any]]
"""One player's, by event."""

SECONDS_BETWEEN_ROUNDS = 15
"""A guess at the card, the countdown and the results."""
HEADING = (
    "| Event | Kind | To pass | Flailer | Eager | Hard | Best rate for each star |",
    "|---|---|---|---|---|---|---|",
)


def read_lines(path: Path) -> Lines:
    lines = map(json.loads, path.read_text(encoding="utf-8-sig").splitlines())
    return {line["event"]: line for line in lines}


def row_for(event: TourEvent, players: list[Lines]) -> str:
    """What has not been measured is left blank."""
    lines = [player.get(event.title) for player in players]
    stars = map(max, zip(*(line["stars"] for line in lines if line), strict=True))
    cells = [
        f"*{event.title}*" if event.optional else event.title,
        event.kind,
        event.pass_words,
        *(f"{line['passed']:.0%}" if line else "" for line in lines),
        ", ".join(f"{share:.0%}" for share in stars),
    ]
    return f"| {' | '.join(cells)} |"


def minutes_to_pass(player: Lines) -> float:
    """The mean time to pass each event once. One that was never passed is left out."""
    seconds = 0.0
    for line in player.values():
        if line["passed"]:
            a_try = line["seconds"] + line["rounds"] * SECONDS_BETWEEN_ROUNDS
            seconds += a_try / line["passed"]
    return seconds / 60


def main(paths: list[Path]) -> None:
    players = [read_lines(path) for path in paths]
    print(*HEADING, *(row_for(event, players) for event in load_tour().events), sep="\n")
    for path, player in zip(paths[1:], players[1:], strict=True):
        print(f"{path.stem}: {minutes_to_pass(player):.0f} minutes to pass those {len(player)}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
