"""The story is whole, and all of it fits where it is shown."""

import shutil

import pytest

from game.campaigns.frame import ChaseDue, Question, Style
from game.campaigns.lastday.arcade_narration import briefing
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.content import DATA, chapter, lore, scripts
from game.campaigns.lastday.narration import setting
from game.campaigns.lastday.terms import BUBBLES, MARGINS, RESOURCES, Stage
from game.campaigns.lastday.trials import load_trials
from game.errors import BadInputError
from game.screens.campaigns.chase import GOAL_WORDS
from game.screens.campaigns.lastday import layout
from game.screens.campaigns.lastday.notices import SAID
from game.screens.campaigns.lastday.people import PITCH
from game.screens.menus.row_view import ICON_WIDTH
from game.view.layout import GAP, MARGIN
from game.view.sprites import sheet
from game.view.text import LINE, Font, width_of, wrapped
from tests.campaigns.lastday.games import SOCIAL, arcade, choose, new, wander

pytestmark = pytest.mark.usefixtures("couch")
WIDEST_WORDS = "Mmmm mmmm mmmm mmmm mm"


def fits(text, box):
    known = set(text) <= {*sheet("font_small"), "\n"}
    return known and len(wrapped(text, box.width)) <= box.height // LINE


def tellings():
    return [telling for script in scripts().values() for telling in (script, script.bold)]


def all_words():
    keepsakes = [words for one in lore().resources.values() for words in one.keepsakes]
    return keepsakes + [words for one in tellings() for words in (one.asset, one.liability)]


def test_there_are_at_least_80_scenes_and_nothing_is_written_twice():
    written = [one for stage in Stage for some in chapter(stage).scenes.values() for one in some]
    assert len(scripts()) == len(written) >= 80
    assert len(set(all_words())) == len(all_words())


def test_every_entry_fits_its_cell():
    words = all_words() + [lap.title for lap in lore().laps]
    assert [one for one in words if width_of(one) > layout.ENTRY_WIDTH] == []


def test_every_approach_fits_its_card_and_every_asset_its_row():
    room = layout.CHOICES.width - 2 * MARGIN
    assert [one.approach for one in tellings() if width_of(one.approach) > room] == []
    room -= ICON_WIDTH + GAP + width_of("100%") + GAP
    assert [one for one in all_words() if width_of(one) > room] == []


def test_every_name_fits_beside_its_neighbour_and_every_hunters_line_its_panel():
    names = [name for one in (*scripts().values(), *map(chapter, Stage)) for name in one.people]
    assert [name for name in names if layout.tag_box(name, 0, 0).width > PITCH] == []
    said = [line for stage in Stage for line in chapter(stage).stalking]
    assert [one for one in (*said, *lore().gloating, *lore().fuming) if not fits(one, SAID)] == []


def test_every_title_fits():
    deaths = [death.title for stage in Stage for death in chapter(stage).deaths]
    titles = [*scripts(), *deaths, *(chapter(stage).title for stage in Stage)]
    assert [one for one in titles if width_of(one, Font.LARGE) > layout.TITLE.width] == []


def test_every_passage_fits_with_the_longest_that_can_be_added_to_it():
    sayings = [one for kind in lore().resources.values() for one in kind.helps + kind.hinders]
    additions = [saying.format(f'"{WIDEST_WORDS}"') for saying in sayings]
    additions += [chapter(stage).arrival for stage in Stage]
    longest = max(additions, key=width_of)
    texts = [one.text for one in scripts().values()]
    texts += [text for one in tellings() for text in (one.success, one.failure)]
    texts = [f"{text}\n{longest}" for text in texts]
    texts += [one.text for stage in Stage for one in (*chapter(stage).deaths, *lore().laps)]
    assert [text for text in texts if not fits(text, layout.TEXT)] == []


@pytest.mark.slow
@pytest.mark.parametrize("aloud", [False, True])
def test_every_step_of_a_game_fits(aloud):
    for seed in range(8):
        state = new(4, seed, Style.ARCADE if seed % 2 else Style.TABLE)
        state.aloud = aloud
        for step in wander(state, seed):
            assert width_of(step.title, Font.LARGE) <= layout.TITLE.width
            text = setting(state) if isinstance(step, ChaseDue) else step.text
            assert fits(text, layout.TEXT), text
            for option in step.options if isinstance(step, Question) else ():
                odds = 0 if option.odds is None else width_of(f"{option.odds:.0%}") + 4
                assert width_of(option.title) + odds <= layout.CHOICES.width - 16
                assert fits(option.about, layout.ABOUT), option.about


@pytest.mark.parametrize("resource", RESOURCES)
def test_every_briefing_and_goal_fits(resource):
    state = choose(arcade(SOCIAL), 0)
    state.scene.resource = resource
    for state.scene.margin in MARGINS:
        assert fits(briefing(state), layout.ABOUT)
    assert width_of(CAMPAIGN.step(state).goal) <= GOAL_WORDS.width


def test_all_that_the_data_names_has_a_picture():
    assert set(sheet("lastday_backdrops")) == {*Stage, "sanctuary"}
    pieces = {f"{part}_{colour}" for part in ("palm", "bubble", "socket") for colour in BUBBLES}
    assert {*RESOURCES, *pieces} <= set(sheet("lastday"))


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("maze", "liability =", "liabilty =", "no such setting"),
        ("maze", "[[scenes.mental]]", "[[scenes.social]]", "nothing is given for mental"),
        ("maze", 'resource = "physical"', 'resource = "social"', "both approaches to The Gutter"),
        ("maze", '"warden"', '"wardn"', "there is no 'wardn'"),
        ("lore", "{} buys", "{name} buys", "helps"),
        ("trials", "margins.1", "margins.9", "nothing is given for 1"),
    ],
)
def test_a_slip_in_the_data_is_named(tmp_path, name, old, new, complaint):
    folder = shutil.copytree(DATA, tmp_path / "data")
    path = folder / f"{name}.toml"
    path.write_text(path.read_text().replace(old, new))
    readers = {"lore": lore, "trials": load_trials, "maze": lambda at: chapter(Stage.MAZE, at)}
    with pytest.raises(BadInputError, match=f"{name}.toml.*{complaint}"):
        readers[name](folder)
