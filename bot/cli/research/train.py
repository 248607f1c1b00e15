"""`tipoff train`: rebuild one model's weights, or all of them."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from functools import partial
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from detectors.catalog import WEIGHTS
from detectors.research import training
from detectors.research.jobs import default_options, fill_weights, to_json, trainable

from ...config import load_config
from ...errors import UserError
from . import running


def arguments(parser: ArgumentParser) -> None:
    _add_options(parser)
    for command in running.add_jobs(parser, training, required=False):
        # With defaults of its own, a subcommand would undo the options that came before its name.
        command.argument_default = SUPPRESS
        _add_options(command)


def _add_options(parser: ArgumentParser) -> None:
    running.add_shared_options(parser)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="default: TIPOFF_WEIGHTS, or else over the shipped weights"
    )


def run(args: Namespace) -> None:
    jobs = running.jobs_in(training)
    out = args.out or load_config().weights
    if args.games and out == WEIGHTS and not args.out:
        raise UserError("--games needs --out DIR, so that the shipped weights are not lost")
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is not a folder")
    exports = running.read_exports(args.games)
    if exports and (on_discord := sum(record.source == "discord" for record in exports)):
        print(f"Games played on Discord: {on_discord}. Their text is left out.", file=sys.stderr)
        exports = [trainable(record) for record in exports]
    fill_weights(out, WEIGHTS)

    def train(name: str) -> dict[str, Any]:
        print(f"Training {name}.", file=sys.stderr)
        options = Namespace(**vars(default_options(jobs[name])) | vars(args))
        with running.resumable(jobs[name].__name__, options, out, exports) as job:
            report = jobs[name].run(job)
        if not args.json:
            running.print_report(name, report)
        return dict(report.figures)

    if args.name:
        figures = train(args.name)
    else:
        needs = {name: getattr(module, "AFTER", ()) for name, module in jobs.items()}
        with running.resumable("all", args, out, exports) as every:
            order = TopologicalSorter(needs).static_order()
            figures = {name: every.step(name, partial(train, name), dict[str, Any]) for name in order}
    if args.json:
        print(to_json(figures).decode())
    print(f"The weights are in {out}.", file=sys.stderr)
