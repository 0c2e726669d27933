"""Deck files, as people type them."""

import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.campaigns.heist.deck import STARTERS, find_deck, in_order, read_deck, starter
from game.campaigns.heist.deck_writing import deck_text
from game.campaigns.heist.figures import DATA
from game.cli import main
from game.errors import BadInputError
from game.storage.decks import entries, folder, save_deck

DECK = replace(starter("long-con"), name="Short Con")
TEXT = deck_text(DECK)


@pytest.fixture
def read(tmp_path):
    def written(content):
        path = tmp_path / "mine.deck"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path)

    return written


@pytest.mark.parametrize("key", STARTERS)
def test_the_starting_decks_are_in_the_format_that_the_editor_writes(key):
    assert (DATA / f"{key}.deck").read_text(encoding="utf-8") == deck_text(starter(key))


@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace("Tusk", "Tusk\u200b").replace("rich", "rich\u200d"),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        "# Mine\n\n" + TEXT.replace(" ", " \t").replace("é", "e"),
        TEXT.replace("2 Tusk", "Tusk\ntusk # the other one"),
        TEXT.replace("2 Tusk", "2x Tusk").replace("2 Big Enid", "big-enid x2"),
        "\n".join([TEXT.splitlines()[0], *TEXT.splitlines()[:0:-1]]),
    ],
    ids=range(8),
)
def test_other_ways_of_typing_it_give_the_same_deck(read, text):
    assert read(text).cards == DECK.cards


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TEXT.replace("Tusk", "TUKS"), r'line \d+: unknown card "Tuks"; did you mean "Tusk"\?'),
        (TEXT + "Geese", '"Geese" belongs to the Bursar'),
        (TEXT + "3 Tusk", '5 of "Tusk"; 4 is the most'),
        (TEXT + "-1 Tusk", "unknown card"),
        (TEXT + "9" * 9000 + " Tusk", "unknown card"),
        (TEXT + "4 Sledge\n4 Brolly\n4 Grapnel", "30 to 40 cards, and this has 43; take out 3"),
        ("runaway deck 1\nTusk", "this has 1; add 29"),
        (TEXT.replace("deck 1", "deck 2"), "newer Runaway"),
        (TEXT + "name: " + "x" * 21, '"name" takes 1 to 20'),
        ("", 'begins with the line "runaway deck 1"'),
        (TEXT.encode("utf-16"), "save it again as UTF-8"),
    ],
    ids=range(11),
)
def test_a_bad_deck_gets_a_message_that_names_the_file_and_the_card(read, content, words):
    with pytest.raises(BadInputError, match=rf"mine\.deck: .*{words}"):
        read(content)


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.deck"
    path.touch()
    os.truncate(path, 2**28)
    with pytest.raises(BadInputError, match="too big for a deck"):
        read_deck(path)


@pytest.mark.slow
def test_mangled_decks_are_read_or_refused_and_never_crash(read):
    random, accepted = Random(11), 0
    scraps = [b"", b"\0", b"\xff", b"\n", b":", b"#", b" x", b"99", "٣²\u2028".encode(), b"name:"]
    for _ in range(800):
        data = bytearray(TEXT.encode())
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(data))
            data[at : at + random.randint(0, 6)] = random.choice(scraps)
        try:
            deck = read(bytes(data))
        except BadInputError as error:
            assert "mine.deck" in str(error)
        else:
            accepted += 1
            assert read(deck_text(deck)) == deck
    assert 20 < accepted < 780


def test_a_starting_deck_can_be_named_instead_of_a_file(tmp_path):
    assert find_deck(Path("Long Con")) == find_deck(Path("LONG-CON")) == starter("long-con")
    with pytest.raises(BadInputError, match='did you mean "long-con"'):
        find_deck(Path("long-cno"))
    for path, words in ((tmp_path / "gone.deck", "No such file"), (tmp_path, "not a file")):
        with pytest.raises(BadInputError, match=words):
            find_deck(path)


def test_a_decks_name_never_becomes_a_path():
    paths = [save_deck(type(DECK)("../../x", DECK.cards)).path for _ in range(2)]
    assert paths == [folder() / "deck.deck", folder() / "deck-2.deck"]
    assert read_deck(paths[0]).name == "../../x"


@pytest.mark.parametrize("content", ["runaway deck 2\nwhatever", "runaway deck 1\nTuks"])
def test_a_newer_or_broken_deck_hides_no_other_and_is_never_overwritten(content):
    opened = save_deck(DECK)
    path = opened.path
    path.write_text(content)
    assert save_deck(DECK, over=opened).path != path
    assert path.read_text() == content
    assert [entry.deck for entry in entries()[3:]] == [DECK, None]


def test_simulate_plays_a_deck_file(capsys):
    command = ["simulate", "--campaign", "heist", "--style", "table", "--rounds", "3", "--json"]
    main([*command, "--deck", str(save_deck(DECK).path)])
    from_file = capsys.readouterr().out
    main([*command, "--deck", "long-con"])
    assert from_file == capsys.readouterr().out and from_file.count('"won"') == 3


TYPED = """\ufeff# For Sunday.
Runaway Deck 1

# The muscle
crowbar x2   # never leave home without
1 Crowbar # and a spare
2 Sledge # too slow?
"""


def typed_deck():
    rest = tuple(key for key in DECK.cards if key not in ("crowbar", "sledge", "brolly"))
    text = TYPED + deck_text(replace(DECK, cards=rest)).split("\n\n")[1]
    folder().mkdir(parents=True)
    (folder() / "sunday.deck").write_bytes(text.replace("\n", "\r\n").encode())
    return entries()[3]


def test_saving_an_unchanged_deck_changes_no_byte():
    opened = typed_deck()
    before = opened.path.read_bytes()
    assert save_deck(opened.deck, over=opened) == opened
    assert opened.path.read_bytes() == before


def test_saving_a_deck_keeps_every_comment_in_its_place():
    opened = typed_deck()
    counts = Counter(opened.deck.cards)
    counts.update(crowbar=1, sledge=-2, brolly=1)
    changed = replace(opened.deck, name="Monday #2", cards=in_order(counts))
    assert save_deck(changed, over=opened).deck == changed
    lines = opened.path.read_bytes().decode("utf-8-sig").split("\r\n")
    assert lines[:8] == [
        *("# For Sunday.", "Runaway Deck 1", "name: Monday #2", "", "# The muscle"),
        *("4 Crowbar   # never leave home without", "# and a spare", "# too slow?"),
    ]


def test_a_deck_that_another_window_has_changed_is_not_written_over():
    opened = save_deck(DECK)
    theirs = save_deck(replace(DECK, name="Theirs"), over=opened)
    ours = save_deck(replace(DECK, name="Ours"), over=opened)
    assert [read_deck(one.path).name for one in (theirs, ours)] == ["Theirs", "Ours"]


@pytest.mark.parametrize("name", ["Front Door", "FRONT  door", "frontdoor", "front-door"])
def test_a_file_with_a_starters_name_opens_whole_under_another_and_is_left_alone(name):
    folder().mkdir(parents=True)
    path, text = folder() / "old.deck", deck_text(replace(DECK, name=name))
    path.write_bytes(text.encode())
    opened = entries()[3]
    assert opened.deck.name.startswith("My ") and opened.deck.cards == DECK.cards
    assert path.read_bytes() == text.encode()
    assert save_deck(opened.deck, over=opened) == opened
    assert f"name: {opened.deck.name}\n" in path.read_text(encoding="utf-8")
