"""`tipoff eval`: score the detectors on games that they have not seen."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from detectors import catalog
from detectors.research import evaluation
from detectors.research.jobs import to_json

from ...config import load_config
from . import running


def arguments(parser: ArgumentParser) -> None:
    for command in running.add_jobs(parser, evaluation, required=True):
        running.add_shared_options(command)
        command.add_argument("--weights", type=Path, metavar="DIR", help="in place of the shipped weights")


def run(args: Namespace) -> None:
    module = running.jobs_in(evaluation)[args.name]
    weights = args.weights or load_config().weights
    catalog.require_weights(weights)
    with running.resumable(module.__name__, args, weights, running.read_exports(args.games)) as job:
        report = module.run(job)
    if args.json:
        print(to_json(report.figures).decode())
    else:
        running.print_report(args.name, report)
