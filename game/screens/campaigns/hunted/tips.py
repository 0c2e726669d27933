"""The guide: each part of the table, and each risk, explained as it first comes up."""

from pygame import Rect

from game.campaigns.hunted.content import Risk
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.manual import MANUAL
from game.campaigns.hunted.risks import plans, rolled_risks, table_of
from game.campaigns.hunted.state import Hunted, Roll, TaskKind
from game.campaigns.hunted.wording import title_of
from game.screens.campaigns.hunted.board import risk_rows
from game.screens.campaigns.hunted.layout import BOARD
from game.screens.campaigns.hunted.outlook import OUTLOOK
from game.screens.campaigns.hunted.page import CHOICES
from game.screens.campaigns.hunted.trail_map import FILE, NOTES
from game.screens.campaigns.teaching import Tip

TRAIL = Rect(FILE.topright, (NOTES.left - FILE.right, FILE.height))
POINTED_AT = {
    TaskKind.OPENING: {"trail": TRAIL, "questions": NOTES},
    TaskKind.CHASE: {"chase": CHOICES},
    TaskKind.ROUTE: {"first_say": CHOICES},
    TaskKind.TWIST: {"first_say": CHOICES},
    TaskKind.STANCE: {"plan": CHOICES},
    TaskKind.REARM: {"hunter": FILE},
}


def tips_for(state: Hunted, *, is_placing: bool) -> list[Tip]:
    """`is_placing` is whether a person has dice to place, and is not just shown a bot's."""
    kind = state.task.kind
    if kind is TaskKind.PLACE and state.roll:
        controls = Tip("controls", MANUAL.tips["controls"], BOARD, last=True)
        return [*_roll_tips(state, state.roll), *([controls] if is_placing else [])]
    tips = [Tip(key, MANUAL.tips[key], box) for key, box in POINTED_AT.get(kind, {}).items()]
    if kind is TaskKind.STANCE:
        named = (risk for plan in plans(state) for risk in rolled_risks(state, plan.stance))
        tips += (_risk_tip(state, risk, CHOICES) for risk in dict.fromkeys(named))
    return tips


def _roll_tips(state: Hunted, roll: Roll) -> list[Tip]:
    rows = risk_rows(roll)
    tips = [Tip("dice", MANUAL.tips["dice"], BOARD)]
    tips += (_risk_tip(state, risk, row) for risk, row in rows.items())
    if changed := next((risk for risk in roll.risks if edge(state, risk)), None):
        pips = edge(state, changed)
        change = "easier" if pips > 0 else "harder"
        words = MANUAL.tips["edge"].format(pips=pips, risk=title_of(changed), change=change)
        tips.append(Tip("edge", words, rows[changed]))
    return [*tips, Tip("outlook", MANUAL.tips["outlook"], OUTLOOK)]


def _risk_tip(state: Hunted, risk: Risk, box: Rect) -> Tip:
    return Tip(f"{risk}_risk", table_of(state, risk).lesson, box)
