"""What the jobs of the three role models share."""

from argparse import ArgumentParser
from functools import partial

from ...evidence.role_classifiers.card import ClassifierCard
from .. import forum_splits
from ..jobs import Job, Report, positive, progress
from . import learners, silence
from .forum import training as forum_training
from .labelled_chat import labelled


def arguments(parser: ArgumentParser) -> None:
    learners.spec_arguments(parser)
    parser.add_argument(
        "--first",
        type=positive,
        metavar="N",
        help="only the first N forum games or, if none are used, N of the others",
    )


def train(name: str, job: Job) -> Report:
    """On the forum games first, where there are enough, and then on the others."""
    from ...evidence.role_classifiers import store

    options, spec = job.options, learners.spec_from(job.options, name)
    learns_from_forums = not (spec.fine_tune or options.without_forum)
    if learns_from_forums and job.exports is None:
        records = job.games() + [game.record for game in forum_splits.every_game(job)[: options.first]]
    else:
        records = job.games()[: options.first]
    every = [(record, labelled(record)) for record in progress(records, "masking names")]
    forum = [(record, game) for record, game in every if learns_from_forums and game.is_forum]
    chat = [(record, game) for record, game in every if not (learns_from_forums and game.is_forum)] or every
    if len(forum) >= forum_training.FEWEST_GAMES:
        quiet = silence.log_odds([record for record, _ in forum])
        train_forum = partial(forum_training.train, job, name, spec, [game for _, game in forum], quiet)
        job.step("forum", train_forum, type(None))
    else:
        forum = []

    games, learner = [game for _, game in chat], learners.ModelLearner(job, name)
    scale = learners.scale_of(learner(games), games)
    about = ClassifierCard(spec=spec, scale=scale, silence=silence.log_odds([record for record, _ in chat]))
    store.save(job.weights, name, learner.model.learned, about)
    return Report(
        {
            "backbone": spec.backbone,
            "device": learner.model.device.type,
            "forum_games": len(forum),
            "forum_lines": sum(len(game.lines) for _, game in forum),
            "games": len(games),
            "lines": sum(len(game.lines) for game in games),
            "epochs": spec.epochs,
            "trained_parameters": sum(part.numel() for part in learner.model.learned.parameters()),
        }
    )
