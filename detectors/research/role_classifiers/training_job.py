"""What the jobs of the three role models share."""

from argparse import ArgumentParser

from ...evidence.role_classifiers.card import ClassifierCard
from ..jobs import Job, Report
from . import learners, silence
from .labelled_chat import labelled


def arguments(parser: ArgumentParser) -> None:
    learners.spec_arguments(parser)
    parser.add_argument("--first", type=learners.positive, metavar="N", help="only N games, for a trial run")


def train(name: str, job: Job) -> Report:
    from ...evidence.role_classifiers import store

    records = job.games()[: job.options.first]
    games = [labelled(record) for record in records]
    spec = learners.spec_from(job.options, name)
    learner = learners.ModelLearner(name, spec, job.seed, job.work)
    scale = learners.scale_of(learner(games), games)
    store.save(
        job.weights,
        name,
        learner.model,
        ClassifierCard(spec=spec, scale=scale, silence=silence.log_odds(records)),
    )
    return Report(
        {
            "backbone": spec.backbone,
            "device": learner.model.device.type,
            "games": len(games),
            "lines": sum(len(game.lines) for game in games),
            "epochs": spec.epochs,
            "trained_parameters": sum(part.numel() for part in learner.model.learned.parameters()),
        }
    )
