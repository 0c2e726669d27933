"""Counts what one runner does in one round toward each feat."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.events import Event, Happening
from game.match.feats import Deed, Feat, Win, load_prizes
from game.match.round import Round

MOVES = {
    Happening.FEINTED,
    Happening.WHIFFED,
    Happening.ATTACKED,
    Happening.RAISED_GUARD,
    Happening.DROPPED,
    Happening.PICKED_UP,
}
"""These and a shove that lands are what a deed's `after` looks back over."""


class FeatCount:
    def __init__(self, game: Round, seat: int, earlier: Sequence[Event] = ()) -> None:
        """`earlier` is what happened before a chase was resumed. Its deeds were counted then."""
        self._game, self._seat = game, seat
        self._feats = load_prizes().feats
        self._watched: dict[Happening, set[Deed]] = {}
        for feat in self._feats:
            for deed in (feat.win.having, feat.win.without) if feat.win else (feat.deed,):
                if deed:
                    self._watched.setdefault(deed.event, set()).add(deed)
        self._done: Counter[Deed] = Counter()
        self._last_move: Happening | None = None
        self._is_resumed = bool(earlier)
        self.notice(earlier)
        self._done_earlier = self._done.copy()

    def notice(self, events: Iterable[Event]) -> bool:
        """Says whether any deed was done."""
        counted = False
        for event in events:
            for deed in self._watched.get(event.kind, ()):
                if deed.doer(event) == self._seat and deed.after in (None, self._last_move):
                    self._done[deed] += 1
                    counted = True
            if self._is_own_move(event):
                self._last_move = event.kind
        return counted

    def times(self) -> dict[Feat, int]:
        """For each feat that has been brought nearer."""
        counts, done = {}, self._done - self._done_earlier
        for feat in self._feats:
            if feat.deed and feat.deed in done:
                counts[feat] = done[feat.deed]
            elif feat.win and self._game.result and self._has_won(feat.win):
                counts[feat] = 1
        return counts

    def _is_own_move(self, event: Event) -> bool:
        if event.kind is Happening.SHOVED:
            return event.culprit == self._seat
        return event.kind in MOVES and event.runner == self._seat

    def _has_won(self, win: Win) -> bool:
        game, winners = self._game, self._game.winners()
        if not game.result or self._seat not in winners or len(winners) == len(game.setup.seats):
            return False
        if self._is_resumed and self._was_handed_over():
            return False
        if win.end and game.result.end is not win.end:
            return False
        if (win.in_orders and not game.chase.turn) or (win.in_a_team and len(winners) == 1):
            return False
        if win.having and win.having not in self._done:
            return False
        return win.without not in self._done

    def _was_handed_over(self) -> bool:
        """A win is not the player's own if a bot ran part of it."""
        return any(one.seat == self._seat for one in self._game.handovers)
