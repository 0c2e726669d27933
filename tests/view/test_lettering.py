"""Names and titles in any script: typed, drawn, and told apart with or without system fonts."""

# ruff: noqa: RUF001 (letters that look like Latin ones are the subject here)

import unicodedata
import warnings
from itertools import combinations

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.input.device import Press
from game.screens.menus.text_entry import TextEntry
from game.view import glyphs, system_fonts, text
from game.view.prompts import button_picture
from game.view.scripts import stretches
from game.view.style import INK, WHITE
from game.view.text import Font
from tests.screens.steps import join, relaunch, type_keys

ALPHABETS = {
    "Russian and Bulgarian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяѝ",
    "Ukrainian and Belarusian": "абвгґдеєёжзиіїйклмнопрстуўфхцчшщыьэюя",
    "Serbian and Macedonian": "абвгдђѓеѐжзѕиѝјклљмнњопрстћќуфхцчџш",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
}
FOREIGN_NAMES = ("山田", "田中", "김민준", "محمد", "שרה", "สมชาย", "प्रिया", "😀", "🔥", "Ấn", "Ẩn")
KAZAKH_LETTER = "Қ"
"""We have not drawn it, but the font that comes with pygame has it."""


def forget_fonts():
    for module in (system_fonts, glyphs, text):
        for function in vars(module).values():
            if hasattr(function, "cache_clear") and function.__module__ == module.__name__:
                function.cache_clear()


@pytest.fixture(autouse=True)
def fresh_fonts(couch):
    forget_fonts()
    yield
    forget_fonts()


@pytest.fixture
def install(monkeypatch):
    """Makes these files, by family, the only fonts on the computer."""

    def only(**files):
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(files))
        monkeypatch.setattr(pygame.font, "match_font", lambda name: str(files[name]))
        forget_fonts()

    return only


@pytest.fixture
def pygames_font():
    return pygame.font.match_font("freesansbold")


@pytest.fixture(params=["this computer's fonts", "no fonts"])
def any_computer(request, install):
    if request.param == "no fonts":
        install()


@pytest.fixture
def own_font_only(monkeypatch):
    monkeypatch.setattr(system_fonts, "file_with", lambda run: pytest.fail(f"we lack {run!a}"))


def look(words, font=Font.SMALL):
    image = text.rendered(words, WHITE, font)
    return image.size, pygame.image.tobytes(image, "RGBA")


def typed(couch, *pieces):
    keys = couch.app.devices.keyboard[0]
    entry = TextEntry(keys, 10)
    for piece in pieces:
        entry.press(Press(keys, 0, text=piece))
    return entry.text


@pytest.mark.slow
@pytest.mark.parametrize("font", Font)
@pytest.mark.parametrize("language", ALPHABETS)
def test_every_letter_is_our_own_and_unlike_the_rest_of_its_alphabet(own_font_only, language, font):
    letters = ALPHABETS[language] + ALPHABETS[language].upper() + "?"
    alike = [(a, b) for a, b in combinations(letters, 2) if look(a, font) == look(b, font)]
    assert alike == []


@pytest.mark.slow
@pytest.mark.parametrize("font", Font)
@pytest.mark.parametrize(
    "words", ["Οδυσσέας ΐΰ", "«Пещера №2» — „Юля“", "Марʼяна", "Nguyễn Thị Hường", "Mỵ Đỗ"]
)
def test_real_text_needs_no_system_font_however_it_is_composed(own_font_only, words, font):
    assert look(unicodedata.normalize("NFD", words), font) == look(words, font)


def test_a_key_cap_shows_its_own_letter(own_font_only):
    caps = {pygame.image.tobytes(button_picture(letter), "RGBA") for letter in "ФЫЖΣΩ?"}
    assert len(caps) == 6


def test_latin_text_loads_nothing_more(couch, own_font_only, monkeypatch):
    loaded, sheet = set(), glyphs.sheet
    monkeypatch.setattr(glyphs, "sheet", lambda name: loaded.add(name) or sheet(name))
    join(couch, [None])
    text.heading("Łódź Zoë", (0, 0, 200, 22))
    assert loaded == {"font_small", "font_large"}


@pytest.mark.parametrize("font", Font)
def test_names_in_other_scripts_are_told_apart_and_fit_the_line(any_computer, font):
    names = (*FOREIGN_NAMES, "?", "??", "???", "????")
    assert len({look(name, font) for name in names}) == len(names)
    assert len({text.rendered(name, WHITE, font).height for name in names}) == 1


def test_a_system_font_is_used_for_what_it_has_and_is_outlined(install, pygames_font):
    install()
    boxed_letter, boxed_mountain = look(KAZAKH_LETTER), look("山")
    install(freesansbold=pygames_font)
    assert look(KAZAKH_LETTER) != boxed_letter
    assert look("山") == boxed_mountain
    image = text.rendered(KAZAKH_LETTER)
    for colour in (INK, WHITE):
        assert pygame.mask.from_threshold(image, colour, (24, 24, 24, 255)).count() > 5


def test_a_font_is_not_credited_with_a_letter_that_it_splits_in_two(install, pygames_font):
    install(freesansbold=pygames_font)
    assert system_fonts.file_with("\N{THAI CHARACTER SARA AM}") is None


def test_broken_and_vanished_fonts_are_passed_over(install, pygames_font, tmp_path):
    broken = tmp_path / "broken.ttf"
    broken.write_bytes(b"not a font")
    install(tahoma=broken, segoeui=tmp_path / "gone.ttf", freesansbold=pygames_font)
    assert system_fonts.file_with(KAZAKH_LETTER) == pygames_font


def test_a_computer_that_cannot_list_its_fonts_gives_no_warning(monkeypatch, recwarn):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: warnings.warn("no", stacklevel=1) or [])
    assert look("山") != look("田")
    assert not recwarn.list


def test_arabic_letters_join_up(pygames_font):
    if system_fonts.file_with("سس") in (None, pygames_font):
        pytest.skip("this computer has no font that joins Arabic")
    apart = "\N{ZERO WIDTH NON-JOINER}".join("سسسس")
    assert text.width_of("سسسس") < text.width_of(apart)


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("אבג", "גבא"),
        ("אב גד wins", "דג בא wins"),
        ("Ann hit אב, 3 to 1", "Ann hit בא, 3 to 1"),
        ("אב (12.5) גד…", "…דג (12.5) בא"),
    ],
)
def test_right_to_left_words_are_turned_but_not_their_numbers(install, written, seen):
    install()
    one_by_one = [glyph for letter in seen for glyph in glyphs.glyphs(letter, Font.SMALL)]
    assert glyphs.glyphs(written, Font.SMALL) == one_by_one


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(words=st.text(st.characters(exclude_categories=())))
def test_any_text_at_all_stays_in_its_box(any_computer, words):
    assert sorted("".join(part for part, _ in stretches(words))) == sorted(words)
    for image, _ in (text.heading(words, (0, 0, 60, 22)), *text.paragraph(words, (0, 0, 60, 36))):
        assert image.width <= 60


def test_invisible_characters_draw_nothing_and_odd_spaces_draw_a_space(own_font_only):
    assert look("\ufeffA\0n\u200bn\u00a0B\tC\u3000D") == look("Ann B C D")


def test_a_file_name_that_is_not_valid_text_is_still_shown(any_computer):
    assert look("caf\udce9") != look("caf\udce8")


def test_a_sentence_with_no_spaces_is_wrapped_whole(any_computer):
    sentence = "洞窟の奥から大きな岩が転がってくる" * 3
    lines = text.wrapped(sentence, 100)
    assert "".join(lines) == sentence
    assert max(map(text.width_of, lines)) <= 100


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("юля", "Юля"),
        ("άννα", "Άννα"),
        ("山田\u3000太郎", "山田 太郎"),
        ("प्रिया", "प्रिया"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("🔥\U0001fae8", "🔥\U0001fae8"),
        ("e\u0301мии\u0306", "Éмий"),
        ("nguye\u0302\u0303n", "Nguyễn"),
        ("abcdefghie\u0301", "Abcdefghié"),
        ("ßa", "ßa"),
        ("ŉa", "ŉa"),
        ("ǆo", "ǅo"),
        ("ნინო", "ნინო"),
        ("\u0301\u200d\ufe0f\u200b\0a\u202eb", "Ab"),
    ],
)
def test_any_printable_character_can_be_typed_singly_or_all_at_once(couch, keys, name):
    assert typed(couch, *keys) == name
    assert typed(couch, keys) == name


def test_a_cyrillic_name_is_offered_next_time(couch, home):
    join(couch, [None])
    type_keys(couch, "down", "left", "j")
    couch.write("дмитрий")
    type_keys(couch, "return", "j")
    relaunch(couch, home)
    assert join(couch, [None]).party.entrants[0].name == "Дмитрий"
