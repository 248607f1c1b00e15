"""The claims reader against model-labelled forum posts, and against the true roles."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from games.engine.events import Claim, Phase, Say
from games.mafia.roles import PLAIN_TOWN

from ...interface import DetectorError
from ...speech.claims.board import claims_board
from ...speech.claims.reader import ClaimReader
from .. import intervals
from ..claims import sample
from ..corpora import voting_posts
from ..corpora.mafiascum import ForumGame
from ..jobs import Job, Report, Table, progress

KINDS = {"roles": "Roles", "results": "Results"}
HOLDERS = {"all": "Any role", "power": "A role with a power"}


class Case(NamedTuple):
    """One claim that is in a post's label, or was read from it, or both."""

    thread: int
    kind: str
    weight: float
    labelled: bool
    read: bool


def run(job: Job) -> Report:
    if job.exports is not None:
        raise DetectorError("the claims reader is scored on labelled forum posts, so --games does not apply")
    _, games = voting_posts.split(job.corpora, job.cache)
    return report(games, sample.labels(), job.seed)


def report(games: Sequence[ForumGame], labels: Mapping[sample.Post, sample.Label], seed: int) -> Report:
    weights = sample.weights(games, labels.values())
    cases = [case for game in progress(games, "games") for case in _cases(game, labels, weights)]
    scores = {kind: _scores([it for it in cases if it.kind == kind], seed) for kind in KINDS}
    truth = _against_true_roles(games, seed)
    return Report(
        {"posts": len(labels), **scores, "true_roles": truth},
        [
            Table(
                f"Claims in {len(labels)} model-labelled posts; precision and recall are weighted by stratum",
                ("Claims", "Labelled", "Read", "Both", "Precision", "95%", "Recall", "95%"),
                [[title, *scores[kind].values()] for kind, title in KINDS.items()],
            ),
            Table(
                "Town seats whose last standing claim is their true role",
                ("Read as claiming", "Seats", "Share", "95%"),
                [[title, *truth[name].values()] for name, title in HOLDERS.items()],
            ),
        ],
    )


def _cases(
    game: ForumGame, labels: Mapping[sample.Post, sample.Label], weights: Mapping[str, float]
) -> Iterator[Case]:
    """The reader hears the whole game, as it would at a table."""
    players = game.record.players
    reader = ClaimReader(players)
    for event in game.record.events:
        claims: list[Claim] = reader.add(event) if isinstance(event, Say | Phase) else []
        label = labels.get(sample.Post(game.thread, int(event.id or 0))) if isinstance(event, Say) else None
        if label is None:
            continue
        roles = {claim.role for claim in claims if claim.role}
        results = {(players.index(it.target), it.result) for it in claims if it.target and it.result}
        pairs: dict[str, tuple[set[Any], set[Any]]] = {
            "roles": ({label.role} - {None}, roles),
            "results": (set(label.results), results),
        }
        for kind, (labelled, read) in pairs.items():
            for claim in labelled | read:
                yield Case(game.thread, kind, weights[label.stratum], claim in labelled, claim in read)


def _scores(cases: Sequence[Case], seed: int) -> dict[str, Any]:
    threads, _, weight, labelled, read = map(np.array, zip(*cases, strict=True))

    def share_in_both(among: Any) -> tuple[float, intervals.Interval]:
        weights, right = weight[among], (labelled & read)[among]

        def share(picked: Any) -> float:
            return float(np.average(right[picked], weights=weights[picked]))

        return share(slice(None)), intervals.bootstrap(share, threads[among].tolist(), seed)

    precision, precision_interval = share_in_both(read)
    recall, recall_interval = share_in_both(labelled)
    return {
        "labelled": int(labelled.sum()),
        "read": int(read.sum()),
        "both": int((labelled & read).sum()),
        "precision": precision,
        "precision_interval": precision_interval,
        "recall": recall,
        "recall_interval": recall_interval,
    }


def _against_true_roles(games: Sequence[ForumGame], seed: int) -> dict[str, dict[str, Any]]:
    """Town seldom lies, so this checks the reader with no labels. Jokes and gambits count against it."""
    seats = []
    for game in games:
        record = game.record
        for player, claims in claims_board(record).items():
            role = record.rules.role((record.roles or {})[player])
            if claims.role and role.honest:
                seats.append((game.thread, claims.role != PLAIN_TOWN.id, claims.role == role.id))
    threads, has_power, is_true = map(np.array, zip(*seats, strict=True))
    return {
        name: {
            "seats": int(among.sum()),
            "share": float(is_true[among].mean()),
            "interval": intervals.mean(is_true[among], threads[among].tolist(), seed),
        }
        for name, among in {"all": np.ones_like(has_power), "power": has_power}.items()
    }
