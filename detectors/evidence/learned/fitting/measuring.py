"""Measures a game once, with no learnt weight, so that it serves any number of fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.engine.events import Out, Phase, Say
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ....history import seating
from ....inference.source import Seen
from ....inference.teams import Flags, Floats
from ...usual import with_rules_and_claims
from ..signals import by_team
from ..source import style_of
from ..talk import Talk
from ..terms import Terms, terms, wording
from ..votes import Votes
from ..weights import Weights
from .cuts import Cut, cuts

SIGNALS = (*Votes.signals, *Talk.signals)
MOST_TEAMS = 300  # of a larger table a random sample stands in, which leaves the estimates consistent


@dataclass(frozen=True)
class Moment:
    cut: Cut
    lines: int  # said before it
    teams: Flags  # that the rules allow: the true one, then the others in a random order
    known: Floats  # their log weights by the rules and the claims
    signals: NDArray[np.float32]  # by team and signal; those of the wording are still 0
    heard: Floats  # by player
    suspects: Flags
    forum: float


@dataclass(frozen=True)
class Speech:
    """One player's terms. Within a day each is listed once, in the order of first use."""

    terms: Terms
    lines: NDArray[np.int32]  # where in the game each was used


@dataclass(frozen=True)
class MeasuredGame:
    players: tuple[str, ...]  # in the order of every array
    deceives: Flags
    moments: list[Moment]
    speech: list[Speech]
    days: list[tuple[int, Flags]]  # the lines said by the end of each, and who was alive

    @property
    def style(self) -> str:
        return "forum" if self.moments and self.moments[-1].forum > 0.5 else "chat"


def measure(record: Transcript, weights: Path, seed: int = 0) -> MeasuredGame:
    """`weights` is the folder that the tagger and the claims are read with."""
    column = seating(record.players)
    deceives = np.array([player in record.true_team for player in column])
    detector, random = with_rules_and_claims(weights), np.random.default_rng(seed)
    votes, talk = Votes(Weights()), Talk(Weights())
    moments = []
    for cut in cuts(record, last_only=True):
        view = cut.view(record)
        posterior, table = detector.posterior(view), detector.tables.at(view)
        seen = Seen(table.history, states=table.states)
        true = (seen.teams == deceives).all(axis=1)
        possible = posterior.belief > 0
        if not (true & possible).any() or not posterior.suspects:
            continue
        rivals = random.permutation(np.flatnonzero(possible & ~true))[: MOST_TEAMS - 1]
        rows = np.concatenate([np.flatnonzero(true), rivals])
        spoken = talk.measure(seen)
        values = np.concatenate([votes.measure(seen).values, spoken.values])
        moments.append(
            Moment(
                cut,
                len(seen.history.lines),
                teams=seen.teams[rows] > 0,
                known=np.log(posterior.belief[rows]),
                signals=by_team(values, seen.teams[rows]).T.astype(np.float32),
                heard=spoken.heard,
                suspects=np.array([player in posterior.suspects for player in column]),
                forum=style_of(seen).forum,
            )
        )
    return MeasuredGame(tuple(column), deceives, moments, *_speech(public_view(record), tuple(column)))


def _speech(view: Transcript, players: tuple[str, ...]) -> tuple[list[Speech], list[tuple[int, Flags]]]:
    used: dict[str, list[tuple[int, int]]] = {player: [] for player in players}
    today: dict[str, dict[int, int]] = {player: {} for player in players}
    alive, lines, days = np.ones(len(players), bool), 0, []
    for event in (*view.events, None):
        if isinstance(event, Say):
            for term in terms(wording(event.text, event.player, players).tokens).tolist():
                today[event.player].setdefault(term, lines)
            lines += 1
        elif event is None or isinstance(event, Out | Phase):
            if any(today.values()):
                days.append((lines, alive.copy()))
                for player, first_uses in today.items():
                    used[player] += first_uses.items()
                    first_uses.clear()
            if isinstance(event, Out):
                alive[players.index(event.player)] = False
    return [_as_speech(used[player]) for player in players], days


def _as_speech(uses: Sequence[tuple[int, int]]) -> Speech:
    table = np.array(uses, np.int64).reshape(-1, 2)
    return Speech(table[:, 0].astype(np.uint32), table[:, 1].astype(np.int32))
