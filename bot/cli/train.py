"""`tipoff train`: rebuild one model's weights, or all of them."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from graphlib import TopologicalSorter
from pathlib import Path

from detectors import training
from detectors.catalog import WEIGHTS
from detectors.jobs import default_options, fill_weights, trainable

from ..config import load_config
from . import research


def arguments(parser: ArgumentParser) -> None:
    _add_options(parser)
    for command in research.add_jobs(parser, training, required=False):
        # With defaults of its own, a subcommand would undo the options that came before its name.
        command.argument_default = SUPPRESS
        _add_options(command)


def _add_options(parser: ArgumentParser) -> None:
    research.add_shared_options(parser)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="default: TIPOFF_WEIGHTS, or else over the shipped weights"
    )


def run(args: Namespace) -> None:
    jobs = research.jobs_in(training)
    needs = {name: getattr(module, "AFTER", ()) for name, module in jobs.items()}
    names = [args.name] if args.name else list(TopologicalSorter(needs).static_order())
    exports = research.read_exports(args.games)
    if exports and (on_discord := sum(record.source == "discord" for record in exports)):
        print(f"Leaving out the text of the {on_discord} games played on Discord.", file=sys.stderr)
        exports = [trainable(record) for record in exports]
    out = args.out or load_config().weights or WEIGHTS
    fill_weights(out, WEIGHTS)

    figures = {}
    for name in names:
        print(f"Training {name}.", file=sys.stderr)
        options = Namespace(**{**vars(default_options(jobs[name])), **vars(args)})
        report = research.run_job(jobs[name], options, out, exports)
        figures[name] = report.figures
        if not args.json:
            research.print_report(name, report)
    if args.json:
        research.print_json(figures[args.name] if args.name else figures)
    print(f"The weights are in {out}.", file=sys.stderr)
