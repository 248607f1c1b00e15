"""Scores rankings against the truth, at the vote and at dusk."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from games.engine.events import Phase
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.learned.fitting.cuts import Cut
from ...interface import Detector, DetectorError, LineReader, Ranking, Unread
from .. import intervals, plots

_BIN_EDGES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6)


class Case(Struct, frozen=True):
    game: int
    cut: int  # how many public events came before
    first_day: bool
    viewer: str | None
    players: list[str]  # likeliest first
    p: list[float]
    truth: list[bool]
    people_hit: bool
    chance: float
    thin: bool

    @classmethod
    def of(cls, game: int, view: Transcript, chosen: str, ranking: Ranking, team: Collection[str]) -> "Case":
        players = [suspect.player for suspect in ranking.suspects]
        return cls(
            game=game,
            cut=len(view.events),
            first_day=sum(
                isinstance(it, Phase) and it.phase == view.rules.talk_phase and not it.runoff
                for it in view.events
            )
            <= 1,
            viewer=view.viewer,
            players=players,
            p=[suspect.p for suspect in ranking.suspects],
            truth=[player in team for player in players],
            people_hit=chosen in team,
            chance=ranking.chance,
            thin=ranking.thin,
        )

    @property
    def dusk(self) -> bool:
        return self.viewer is None

    @property
    def hit(self) -> float:
        """A tie earns its share."""
        return fmean(truth for p, truth in zip(self.p, self.truth, strict=True) if p >= self.p[0] - 1e-9)

    @property
    def brier(self) -> float:
        return fmean((p - truth) ** 2 for p, truth in zip(self.p, self.truth, strict=True))

    @property
    def chance_brier(self) -> float:
        return fmean((self.chance - truth) ** 2 for truth in self.truth)


class Bin(NamedTuple):
    said: float
    suspects: int
    deceivers: float
    interval: intervals.Interval


def score_game(
    detectors: Mapping[str, Detector],
    reader: LineReader | None,
    record: Transcript,
    cuts: Sequence[Cut],
    game: int,
) -> dict[str, list[Case]]:
    """The cases of each detector, by its label."""
    team, whole = record.true_team, public_view(record)
    scores = reader.read([Unread(whole)])[0] if reader and whole.lines else []
    cases: dict[str, list[Case]] = {label: [] for label in detectors}
    for cut in cuts:
        view = cut.view(record)
        for label, detector in detectors.items():
            ranking = detector.rank(view, scores[: len(view.lines)])
            if ranking.suspects:
                cases[label].append(Case.of(game, view, cut.chosen, ranking, team))
    return cases


def figures(cases: Sequence[Case], seed: int) -> dict[str, Any]:
    votes = [case for case in cases if not case.dusk]
    if not votes:
        raise DetectorError("these games hold no day vote by an honest person to compare hints with")
    games = [case.game for case in votes]
    briers = [case.brier for case in votes]
    at_vote, at_dusk = _hits(votes, seed), _hits([case for case in cases if case.dusk], seed)
    return {
        "votes": len(votes),
        "hint_hit": at_vote["hint"],
        "human_hit": at_vote["people"],
        "edge_interval": intervals.paired(
            [it.hit for it in votes], [it.people_hit for it in votes], games, seed
        ),
        "chance": at_vote["chance"],
        "claimed": fmean(case.p[0] for case in votes),
        "overclaim_interval": intervals.paired(
            [it.p[0] for it in votes], [it.hit for it in votes], games, seed
        ),
        "brier": fmean(briers),
        "brier_interval": intervals.mean(briers, games, seed),
        "chance_brier": fmean(case.chance_brier for case in votes),
        "dusk_hit": at_dusk["hint"],
        "table_hit": at_dusk["people"],
        "hits": {
            "at the vote": at_vote,
            "first day": _hits([case for case in votes if case.first_day], seed),
            "later days": _hits([case for case in votes if not case.first_day], seed),
            "thin": _hits([case for case in votes if case.thin], seed),
            "not thin": _hits([case for case in votes if not case.thin], seed),
            "at dusk": at_dusk,
        },
    }


def _hits(cases: Sequence[Case], seed: int) -> dict[str, Any]:
    if not cases:
        return {"cases": 0} | dict.fromkeys(("chance", "people", "hint", "interval"))
    hits = [case.hit for case in cases]
    return {
        "cases": len(cases),
        "chance": fmean(case.chance for case in cases),
        "people": fmean(case.people_hit for case in cases),
        "hint": fmean(hits),
        "interval": intervals.mean(hits, [case.game for case in cases], seed),
    }


def calibration(cases: Sequence[Case], seed: int) -> list[Bin]:
    """Every suspect of every hint at the vote, grouped by the probability shown."""
    rows = [
        (p, truth, it.game) for it in cases if not it.dusk for p, truth in zip(it.p, it.truth, strict=True)
    ]
    said, truth, games = np.array(rows).T
    bins = np.digitize(said, _BIN_EDGES)
    return [
        Bin(
            fmean(said[it]),
            int(it.sum()),
            fmean(truth[it]),
            intervals.mean(truth[it], games[it].tolist(), seed),
        )
        for it in (bins == number for number in np.unique(bins))
    ]


def plot_calibration(cases: Sequence[Case], path: Path, seed: int) -> None:
    with plots.saved_to(path, inches=(5.4, 5)) as axes:
        _draw_calibration(axes, cases, seed)


def _draw_calibration(axes: Any, cases: Sequence[Case], seed: int) -> None:
    from matplotlib.ticker import PercentFormatter

    axes.plot([0, 1], [0, 1], color="0.6", linestyle="--", linewidth=1, label="perfect calibration")
    bins = calibration(cases, seed)
    said, were = [it.said for it in bins], np.array([it.deceivers for it in bins])
    spread = np.abs(np.array([it.interval for it in bins]).T - were)
    axes.errorbar(
        said, were, spread, marker="o", capsize=3, label="hints, with 95% interval and suspects counted"
    )
    for it in bins:
        axes.annotate(
            f"{it.suspects:,}",
            (it.said, it.interval[1]),
            (-6, 6),
            textcoords="offset points",
            ha="center",
            size=8,
        )
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="Probability in the hint", ylabel="Share who were deceivers")
    axes.set_title("Calibration at the vote")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="upper left", frameon=False, fontsize=9)
