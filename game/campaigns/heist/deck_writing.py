"""Writes a deck as text: afresh, or by changing as little as it can of what somebody typed."""

import re
from collections import Counter

from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.deck import FORMAT, Deck
from game.campaigns.heist.deck_lines import cards_in, detail_in, meaningful_lines

_COMMENT = re.compile(r"\s*#.*")


def deck_text(deck: Deck) -> str:
    lines = [f"runaway deck {FORMAT}", f"name: {deck.name}"]
    if deck.about:
        lines.append(f"about: {deck.about}")
    cards = (_card_line(key, count) for key, count in Counter(deck.cards).items())
    return "\n".join([*lines, "", *cards, ""])


def revised_text(text: str, before: Deck, after: Deck) -> str:
    """`text` holds `before`. Its comments, order, spelling and line endings are kept."""
    lines = {number: [line] for number, line in enumerate(text.splitlines(), 1)}
    header, *body = meaningful_lines(text)
    had, has = Counter(before.cards), Counter(after.cards)
    unwritten = {key: count for key, count in has.items() if count != had[key]}
    renamed = after.name != before.name
    has_name_line = False
    for number, line in body:
        if detail := detail_in(line):
            if renamed and detail.word == "name":
                lines[number] = [f"name: {after.name}"]
                has_name_line = True
            continue
        key = cards_in(line).key
        if has[key] != had[key]:
            lines[number] = _recounted(lines[number][0], key, unwritten.pop(key, 0))
    if renamed and not has_name_line:
        lines[header.number].append(f"name: {after.name}")
    kept = [line for replacement in lines.values() for line in replacement]
    added = [_card_line(key, count) for key, count in unwritten.items()]
    ending = "\r\n" if "\r\n" in text else "\n"
    return ending.join([*kept, *added, ""])


def _recounted(line: str, key: str, count: int) -> list[str]:
    """A comment outlives the card beside it."""
    found = _COMMENT.search(line)
    comment = found[0] if found else ""
    if count:
        return [_card_line(key, count) + comment]
    return [comment.lstrip()] if comment else []


def _card_line(key: str, count: int) -> str:
    return f"{count} {CARDS[key].name}"
