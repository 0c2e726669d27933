"""Lastday in the campaigns' frame: for each phase, what it asks and what an answer does."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import NamedTuple

from game.campaigns.frame import Campaign, Chase, Difficulty, Player, Question, Step, Style
from game.campaigns.lastday import arcade, arcade_narration, making, narration, scenes
from game.campaigns.lastday.bot import careful, sensible
from game.campaigns.lastday.casting import on_track, parts
from game.campaigns.lastday.content import chapter
from game.campaigns.lastday.endings import ending
from game.campaigns.lastday.sheet import RunnerSheet
from game.campaigns.lastday.state import Lastday, SceneState, StoryPhase
from game.campaigns.lastday.terms import LONGEST_WORDS
from game.campaigns.lastday.trials import set_up_trial
from game.campaigns.places import set_in
from game.match.round import Round
from game.match.shelf import Shelf
from game.rules.dice import Dice
from game.rules.outcome import MOST_RUNNERS


class PhaseRules(NamedTuple):
    ask: Callable[[Lastday], Step]
    answer: Callable[[Lastday, str, str], None]
    """Given the option's key, and any words of the player's own."""


PHASES = {
    StoryPhase.NAME: PhaseRules(making.ask_name, making.take_name),
    StoryPhase.NUMBER: PhaseRules(making.ask_number, making.take_number),
    StoryPhase.RANKS: PhaseRules(making.ask_rank, making.take_rank),
    StoryPhase.KEEPSAKE: PhaseRules(making.ask_keepsake, making.take_keepsake),
    StoryPhase.FIRST: PhaseRules(making.ask_first, making.take_first),
    StoryPhase.PICK: PhaseRules(narration.ask_pick, scenes.pick),
    StoryPhase.PRESS: PhaseRules(narration.ask_press, scenes.press),
    StoryPhase.ATTEMPT: PhaseRules(narration.ask_roll, scenes.roll),
    StoryPhase.MISS: PhaseRules(narration.ask_miss, scenes.miss),
    StoryPhase.SPEND: PhaseRules(narration.ask_spend, scenes.spend),
    StoryPhase.REWARD: PhaseRules(narration.ask_reward, scenes.reward),
    StoryPhase.PENALTY: PhaseRules(narration.ask_penalty, scenes.penalise),
    StoryPhase.RESTORE: PhaseRules(narration.ask_restore, scenes.restore),
    StoryPhase.AFTER: PhaseRules(narration.ask_after, scenes.go_on),
    StoryPhase.DEATH: PhaseRules(narration.ask_death, scenes.die),
    StoryPhase.LAP: PhaseRules(narration.ask_lap, scenes.take_lap),
    StoryPhase.FAREWELL: PhaseRules(narration.ask_farewell, scenes.go_on),
}
ARCADE_PHASES = PHASES | {
    StoryPhase.APPROACH: PhaseRules(arcade_narration.ask_approach, arcade.take_approach),
    StoryPhase.ATTEMPT: PhaseRules(arcade_narration.ask_trial, scenes.roll),
    StoryPhase.MISS: PhaseRules(arcade_narration.ask_asset, arcade.use_asset),
    # Only a save of format 1 stops here, between choosing to use an asset and choosing which.
    StoryPhase.SPEND: PhaseRules(arcade_narration.ask_asset, arcade.use_asset),
}
OWN_WORDS = "\n"
"""In an answer, it comes between the key and the words that replace the written ones."""
ALOUD = OWN_WORDS
"""An answer to any question: it switches between written and told scenes, and asks again."""


def takes_words(state: Lastday, key: str) -> bool:
    if state.phase is StoryPhase.AFTER:
        return state.scene.written is not None
    wordy = (
        StoryPhase.NAME,
        StoryPhase.KEEPSAKE,
        StoryPhase.REWARD,
        StoryPhase.PENALTY,
        StoryPhase.LAP,
    )
    return state.phase in wordy and key != scenes.DECLINE


def cell_in_question(state: Lastday, key: str) -> int | None:
    """The one that an option would write in, cross out or restore."""
    if state.phase is StoryPhase.AFTER:
        return state.scene.written
    if state.phase in (StoryPhase.NAME, StoryPhase.NUMBER, StoryPhase.FIRST):
        return None
    return int(key) if key.isdigit() else None


class LastdayCampaign(Campaign[Lastday]):
    name = "lastday"
    state_type = Lastday
    most_players = MOST_RUNNERS

    def new(
        self,
        style: Style,
        seed: int,
        players: Sequence[Player],
        deck: Path | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> Lastday:
        dice = Dice(seed)
        return Lastday(
            style=style,
            difficulty=difficulty,
            dice=dice,
            players=list(players),
            runners=[RunnerSheet(_first_name(player)) for player in players],
            scene=SceneState(seed=dice.below(scenes.SEEDS)),
            told=[],
            needed=ceil(len(players) / 2) if style is Style.ARCADE else 1,
        )

    def step(self, state: Lastday) -> Step:
        if state.phase is StoryPhase.OVER:
            return ending(state)
        return _rules_now(state).ask(state)

    def choose(self, state: Lastday, key: str) -> None:
        if key == ALOUD:
            state.aloud = not state.aloud
        else:
            key, _, words = key.partition(OWN_WORDS)
            _rules_now(state).answer(state, key, " ".join(words.split())[:LONGEST_WORDS])

    def advise(self, state: Lastday, question: Question) -> str:
        return (careful if state.arcade else sensible)(state, question)

    def chase(self, state: Lastday, shelf: Shelf) -> Chase:
        scene, judge = state.scene, arcade.judge_of(state)
        setup = set_up_trial(judge.trial, scene.margin, scene.seed, shelf)
        setup = replace(setup, ground=set_in(setup.ground, chapter(scene.stage).place))
        clock = judge.seconds_left if judge.trial.timed else None
        return Chase(setup, on_track(state), judge.is_over, clock, parts(state))

    def chased(self, state: Lastday, game: Round) -> None:
        arcade.take_result(state, game)


def _rules_now(state: Lastday) -> PhaseRules:
    return (ARCADE_PHASES if state.arcade else PHASES)[state.phase]


def _first_name(player: Player) -> str:
    """Someone still called "Player 2" starts with their character's name."""
    return player.name[:LONGEST_WORDS] if player.name.isalpha() else player.runner_name or "Runner"


CAMPAIGN = LastdayCampaign()
