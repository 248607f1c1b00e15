"""The detector's rankings as the page's script reads them: each seat's suspicion, and its reasons."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import groupby, pairwise
from pathlib import Path

from detectors.interface import RankedSuspect
from games.engine.game import Game

from ...words import Markup, Words
from ..suspicion import moments, rankings, shown_share, stretches

EFFORT = 1200


class Readings:
    def __init__(self, game: Game, words: Words, weights: Path) -> None:
        phases = stretches(game)
        beats = [place for stretch in phases for place in stretch.beats]
        # Exits are always ranked, so that no reason speaks of a table that is gone. Those at once share one.
        outs = [place for stretch in phases for place in stretch.outs if place < beats[-1]]
        at_once = groupby(outs, lambda place: (bisect_left(beats, place), game.log[place].t))
        exits = [list(together) for _, together in at_once]
        places = sorted([*moments(game, EFFORT), *(together[-1] for together in exits)])
        # A line or a vote made a move by itself only if the one before it was ranked too.
        chosen = set(places)
        self._causes = {place: [place] for before, place in pairwise(beats) if before in chosen}
        self._causes |= {together[-1]: together for together in exits}
        self.ranked = rankings(game, places, weights)
        self.reasons: dict[Markup, int] = {}  # numbered, since most stand for many moments
        self._players = game.players
        seat = game.players.index
        self._words = words.labelling(
            lambda it: Markup(f'<span data-seat="{seat(it)}">{words.text(it)}</span>')
        )

    def moments(self, step_at: Mapping[int, int]) -> list[dict[str, object]]:
        """`step_at` gives the step that tells of each place in the log. Shares are in thousandths."""
        found: list[dict[str, object]] = []
        for place, ranking in self.ranked.items():
            suspects = {suspect.player: self._reading(suspect) for suspect in ranking.suspects}
            found.append(
                {
                    "step": step_at[place],
                    "causes": [step_at[cause] for cause in self._causes.get(place, ())],
                    "chance": round(1000 * ranking.chance),
                    "thin": ranking.thin,
                    "seats": [suspects.get(player) for player in self._players],
                }
            )
        return found

    def _reading(self, suspect: RankedSuspect) -> list[int]:
        """Their share, then the numbers of its reasons."""
        worded = map(self._words.phrase, suspect.reasons)
        return [
            round(1000 * shown_share(suspect)),
            *(self.reasons.setdefault(it, len(self.reasons)) for it in worded),
        ]
