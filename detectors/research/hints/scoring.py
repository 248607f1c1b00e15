"""Scores rankings against the truth, at the vote and at dusk."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import Any

from msgspec import Struct

from games.engine.events import Phase
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.learned.fitting.cuts import Cut
from ...interface import Detector, DetectorError, LineReader, Ranking, Unread
from .. import intervals


class Case(Struct, frozen=True):
    game: int
    first_day: bool
    viewer: str | None
    p: list[float]  # of each suspect, likeliest first
    truth: list[bool]
    people_hit: bool
    chance: float
    thin: bool

    @classmethod
    def of(cls, game: int, view: Transcript, chosen: str, ranking: Ranking, team: Collection[str]) -> "Case":
        phases = [it.phase for it in view.events if isinstance(it, Phase) and not it.runoff]
        return cls(
            game=game,
            first_day=phases.count(view.rules.talk_phase) <= 1,
            viewer=view.viewer,
            p=[suspect.p for suspect in ranking.suspects],
            truth=[suspect.player in team for suspect in ranking.suspects],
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
