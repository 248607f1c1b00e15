"""The figures of `tipoff eval lies --corpus mafiascum`: false claims against the honest side's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...evidence.lies import features
from ...language.encoder import Vectors
from ..auc import Cases
from ..corpora import diplomacy, mafia
from ..forum_splits import ForumSplit
from ..jobs import Job, Report, Table, progress
from . import claims, study
from .claims import Chosen, ClaimLines, ClaimNetworkSpec

HEADLINE, ODDS = "shipped", "odds"
OTHER_LINES = 30  # of each game, which is about three for each claim
Scorer = Callable[[ClaimLines], Vectors]
_ABOUT = {
    ODDS: "no model: the share of the living who are mafia",
    "diplomacy": "trained on Diplomacy, with the line and the talk",
    "words": "trained on claims, with the line and the talk",
    "every-line": "with the game too, and lines that claim nothing among the unlabelled",
    HEADLINE: "with the game too, and only claims among the unlabelled",
}


def run(job: Job, split: ForumSplit) -> Report:
    forum = ClaimLines(job, [game.record for game in split.games], OTHER_LINES)
    live = ClaimLines(job, mafia.load(job.corpora), label="live-claims")
    scored = forum.claims & np.isin(forum.game, [at for _, test in split.parts for at in test])
    on_forum, in_chat = {}, {}
    for name, learn in progress(_learners(job, forum).items(), "models"):
        scores, live_scores = np.zeros(len(scored)), np.zeros(len(live.lies))
        for train, test in split.parts:
            scorer, held = learn(np.isin(forum.game, train)), np.isin(forum.game, test)
            scores[held] = scorer(forum)[held]
            live_scores += scorer(live)
        on_forum[name] = Cases(forum.game, forum.lies, scores).only(scored)
        in_chat[name] = Cases(live.game, live.lies, live_scores)

    figures: dict[str, dict[str, Any]] = {
        name: {
            "auc": on_forum[name].auc,
            "auc_interval": on_forum[name].interval(job.seed),
            "auc_live": in_chat[name].auc,
            "auc_live_interval": in_chat[name].interval(job.seed),
        }
        for name in on_forum
    }
    gain = on_forum[HEADLINE].gain_over(on_forum[ODDS], job.seed)
    counts = {"claims": int(scored.sum()), "lies": int(forum.lies[scored].sum())}
    counts |= {"live_claims": len(live.lies), "live_lies": int(live.lies.sum())}
    title = "AUC on {}: {claims:,} claims, {lies} false. Live games: {live_claims} claims, {live_lies} false"
    table = Table(
        title.format(split.title, **counts),
        ("", "Forum", "95% interval", "Live", "95% interval"),
        [[name, *found.values()] for name, found in figures.items()],
    )
    notes = [f"{name}: {about}." for name, about in _ABOUT.items()]
    notes.append(f"Forum AUC of {HEADLINE} minus {ODDS}: {gain[0]:+.3f} to {gain[1]:+.3f}.")
    report = {"model": HEADLINE, **figures[HEADLINE], **counts, "gain_over": {ODDS: gain}, "models": figures}
    return Report(report, [table], notes)


def _learners(job: Job, forum: ClaimLines) -> dict[str, Callable[[Chosen], Scorer]]:
    def on_claims(spec: ClaimNetworkSpec) -> Callable[[Chosen], Scorer]:
        return lambda at: partial(spec.logits, spec.fit(forum, at, job.seed))

    words = ClaimNetworkSpec(features.AT_A_TABLE)
    messages = study.Lines(diplomacy.load(job.corpora, "train", "validation"), job.cache)
    from_diplomacy = partial(words.logits, study.AT_A_TABLE.fit(messages, messages.all, job.seed))
    return {
        ODDS: lambda _: lambda lines: lines.features([ODDS])[:, 0],
        "diplomacy": lambda _: from_diplomacy,
        "words": on_claims(words),
        "every-line": on_claims(replace(claims.SHIPPED, claims_only=False)),
        HEADLINE: on_claims(claims.SHIPPED),
    }
