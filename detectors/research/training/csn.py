"""The Context Selection Network, from the forum games, Diplomacy or your own dialogues (a few minutes)."""

from argparse import ArgumentParser
from functools import partial

from ...evidence.answers.reader import NAME, AnswerReader
from ...evidence.lies import files
from ...language import hub
from .. import forum_splits
from ..answers import sources
from ..corpora import mafiascum
from ..jobs import Job, Report, Table, positive
from ..lies import calibration

AFTER = ("tagger",)
REFIT = {"calibrate_only": True}


def arguments(parser: ArgumentParser) -> None:
    sources.arguments(parser)
    calibration.arguments(parser, with_games="diplomacy")
    parser.add_argument("--first", type=positive, metavar="N", help="only the first N forum games")


def run(job: Job) -> Report:
    # The English Mafia corpora say nothing about a network for someone else's dialogues.
    own = job.options.data and job.exports is None and not job.options.calibrate_only
    games = [] if own else job.games()
    tuning = {} if job.options.calibrate_only else _train(job)
    report = calibration.calibrate(job, NAME, AnswerReader, games)
    tables = [Table("Chosen by cross-validation", ("", ""), list(tuning.items()))] if tuning else []
    return Report({**tuning, **report.figures}, [*tables, *report.tables], report.notes)


def _train(job: Job) -> dict[str, float | None]:
    options = job.options
    in_mafia = options.corpus == mafiascum.SOURCE or not (options.corpus or options.data or job.exports)
    if in_mafia:
        dialogues = sources.of_forum(job, forum_splits.every_game(job)[: options.first])
    else:
        dialogues = sources.for_training(job)

    from ..answers import study

    pairs = study.Pairs(dialogues, partial(sources.embed, job))
    tuned = study.tune("selected", pairs, sources.resuming_with(job, dialogues))
    network = study.fit(tuned, pairs, job.seed)
    logits = study.log_odds(network, tuned.setting, pairs, pairs.windows)
    encoder = hub.absolute(options.encoder)
    files.write_network(job.weights, NAME, {name: it.numpy() for name, it in network.state_dict().items()})
    files.write_card(
        job.weights, NAME, calibration.first_card(encoder, logits, tuned.threshold, tuned.share, in_mafia)
    )
    return {"answers": len(pairs.lies), **tuned.figures()}
