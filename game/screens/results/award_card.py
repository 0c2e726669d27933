"""The plaque beneath a runner on the podium: their name, their score and their awards."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.match.cup import Standings
from game.match.deeds import Earned
from game.screens.results.signs import largest_font, tally
from game.view.cast import Identity
from game.view.layout import Column, centred
from game.view.sprites import Blit, editable, picture
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.teams import TeamLook
from game.view.text import LINE, Font, heading, label, paragraph, width_of, wrapped

NAME = Rect(2, 2, 120, 24)
TALLIES_Y = 35
WINS_X, KNOCKOUTS_X, EMBLEM_X = 46, 80, 13
AWARDS = Rect(2, 41, 120, 48)


def award_card(
    identity: Identity, seat: int, score: Standings, awards: Sequence[Earned], team: TeamLook | None
) -> Surface:
    card = editable(picture("podium", f"card_{identity.character.trim}"))
    blits = _name(identity.name)
    blits += tally("crown", score.wins[seat], WINS_X, TALLIES_Y)
    blits += tally("skull", score.knockouts[seat], KNOCKOUTS_X, TALLIES_Y)
    if team:
        blits.append(team.emblem.at(EMBLEM_X, TALLIES_Y))
    column = Column(centred((AWARDS.width, 2 * LINE * len(awards)), AWARDS.center))
    for award, count in awards:
        blits += column.line(award.title, GOLD), column.line(award.words.format(count), PALE)
    if not awards:
        blits.append(label("No awards", AWARDS, DIM))
    card.fblits(blits)
    return card


def _name(name: str) -> list[Blit]:
    if largest_font(name, NAME.width) is Font.LARGE:
        return [heading(name, NAME)]
    if width_of(name) <= NAME.width:
        return [label(name, NAME)]
    if len(wrapped(name, NAME.width)) == 1:
        # One long word, which is better halved than cut short.
        name = f"{name[: len(name) // 2]}\n{name[len(name) // 2 :]}"
    return paragraph(name, NAME, WHITE, "centre")
