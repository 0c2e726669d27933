import pygame

from game.core.command import ATTACK
from game.core.events import Event, Happening
from game.core.queries import abilities_on_offer
from game.match.round import Round
from game.rules.abilities import Ability
from game.rules.grid import TILE
from game.rules.outcome import Cause
from game.view.cast import RUNNERS
from game.view.news import NEWS_TICKS
from game.view.teams import TEAMS, team_look
from tools.couch import setup_of


def hud_picture(show):
    picture = pygame.Surface((640, 360))
    show.hud.notice(show.scene, [])
    show.hud.draw(picture, show.scene)
    return pygame.image.tobytes(picture, "RGB")


def test_the_shared_screen_does_not_give_away_who_has_ordered_a_rush(couch):
    show = couch.play(setup_of("cave", "human,human", 1, "orders_untimed")).show
    world = show.game.world
    world.bodies[1].y += 6 * TILE
    world.stamina[0].ability_at = 0
    assert Ability.RUSH in abilities_on_offer(world, 0)
    before = hud_picture(show)
    world.orders[0].action = ATTACK
    assert hud_picture(show) == before


def test_a_news_item_never_covers_one_that_still_shows(couch):
    show = couch.play(setup_of("cave")).show

    def tell(runner, at):
        show.game.world.tick = at
        event = Event(Happening.WENT_OUT, runner=runner, x=0, y=0, detail=Cause.CHASER)
        show.hud.notice(show.scene, [event])

    tell(0, 0)
    tell(1, NEWS_TICKS - 1)
    tell(2, NEWS_TICKS)
    drawn = []

    class Target:
        fblits = drawn.extend

    show.hud.draw(Target, show.scene)
    corners = [corner for _, corner in drawn if corner[0] < 10 and 60 < corner[1] < 250]
    assert len(set(corners)) == len(corners) == 2


def test_sides_have_looks_only_when_one_of_them_is_a_team():
    def looks(seats, *variants):
        world = Round(setup_of("cave", seats, 1, *variants)).world
        return [look and look.name for look in (team_look(world, seat) for seat in world.teams)]

    assert looks("easy,easy,easy,easy", "teams") == ["Sun", "Sun", "Moon", "Moon"]
    assert looks("easy,easy,easy", "teams") == ["Sun", "Sun", "Moon"]
    assert looks("easy,easy,easy") == [None] * 3
    assert not {team.colour for team in TEAMS} & {runner.colour for runner in RUNNERS}
