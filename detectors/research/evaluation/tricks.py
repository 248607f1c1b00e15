"""How hints fare when the mafia replace all their talk by a cheap trick."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from games.engine.events import AnyEvent, Phase, Say
from games.engine.transcript import Transcript

from ... import catalog
from ..hints.held_out import ScoredGame, ScoreGame, add_detector_option, held_out_cases, split_games
from ..hints.scoring import Case, figures, score_game
from ..jobs import Job, Report, Table

_AS_PLAYED = "as played"
_TIMES_A_DAY = 3


def saying(text: str | None, record: Transcript) -> Transcript:
    """The deceivers say `text` three times as each day begins, and nothing else."""

    def events() -> Iterator[AnyEvent]:
        for event in record.events:
            if not (isinstance(event, Say) and event.player in record.true_team):
                yield event
            if text and isinstance(event, Phase) and event.phase == record.rules.talk_phase:
                yield from [
                    Say(t=event.t, player=it, text=text) for it in sorted(record.true_team)
                ] * _TIMES_A_DAY

    return replace(record, events=tuple(events()))


def echoing(record: Transcript) -> Transcript:
    """The deceivers repeat the first three lines that others say each day, and nothing else."""

    def events() -> Iterator[AnyEvent]:
        echoed = 0
        for event in saying(None, record).events:
            yield event
            if isinstance(event, Phase):
                echoed = 0
            elif isinstance(event, Say) and event.audience is None and echoed < _TIMES_A_DAY:
                echoed += 1
                yield from (Say(t=event.t, player=it, text=event.text) for it in sorted(record.true_team))

    return replace(record, events=tuple(events()))


TRICKS: dict[str, Callable[[Transcript], Transcript]] = {
    "silence": partial(saying, None),
    "mafia?": partial(saying, "mafia?"),
    "im town": partial(saying, "im town"),
    "echoing": echoing,
}


arguments = add_detector_option


def run(job: Job) -> Report:
    """The weights are learnt from the games as they were played. Of the corpora, Ibraheem's is scored."""
    name = job.options.detector
    study = split_games([ScoredGame(it) for it in job.games()], "folds" if job.exports is None else "none")
    cases = held_out_cases(job, study, [name], partial(_scorer, name, job.exports is None))
    hits = {label: figures(found, job.seed)["hits"]["at the vote"] for label, found in cases.items()}
    best = min(TRICKS, key=lambda trick: hits[trick]["hint"])
    return Report(
        {"best_trick": best, "hint_hit": hits[best]["hint"], "chance": hits[best]["chance"], "hits": hits},
        [
            Table(
                f"{name}: the top suspect is a deceiver, at the vote",
                ("Trick", "Cases", "Chance", "Hint", "95% interval"),
                [
                    (label, it["cases"], it["chance"], it["hint"], it["interval"])
                    for label, it in hits.items()
                ],
            )
        ],
    )


def _scorer(name: str, only_ibraheem: bool, weights: Path) -> ScoreGame:
    detector = catalog.load(name, weights)
    reader = detector.reader() if detector.reads_lines else None

    def score(game: ScoredGame, number: int) -> dict[str, list[Case]]:
        if only_ibraheem and game.record.source != "ibraheem":
            return {}
        records = {_AS_PLAYED: game.record} | {label: trick(game.record) for label, trick in TRICKS.items()}
        return {
            label: score_game({label: detector}, reader, record, ScoredGame(record).cuts, number)[label]
            for label, record in records.items()
        }

    return score
