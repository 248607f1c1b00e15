"""What `tipoff train` and `tipoff eval` share: finding jobs, their options, resuming and reporting."""

import pkgutil
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from types import ModuleType

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from detectors.research.caching import digest
from detectors.research.jobs import Job, Report, Table, progress
from games.engine.commands import Refused
from games.engine.transcript import Transcript

from ...config import load_config
from ...errors import UserError
from ...workers.cluster import Cluster
from ..options import add_json, whole_number
from ..problems import print_problem
from ..transcript_files import read_transcript

MAX_SEED = 2**31 - 1


def jobs_in(package: ModuleType) -> dict[str, ModuleType]:
    names = (found.name for found in pkgutil.iter_modules(package.__path__))
    modules = {name.replace("_", "-"): import_module(f"{package.__name__}.{name}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "run")}


def add_jobs(parser: ArgumentParser, package: ModuleType, required: bool) -> list[ArgumentParser]:
    """One subcommand for each job in `package`."""
    names = parser.add_subparsers(dest="name", required=required, metavar="NAME")
    commands = []
    for name, module in jobs_in(package).items():
        summary = (module.__doc__ or "").partition("\n")[0]
        commands.append(names.add_parser(name, help=summary.replace("%", "%%"), description=summary))
        if hasattr(module, "arguments"):
            module.arguments(commands[-1])
    return commands


def add_shared_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=Path, metavar="DIR", help="a folder of exports, in place of the corpora"
    )
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), help="for everything random (default 0)")
    parser.add_argument("--fresh", action="store_true", help="do not resume an interrupted run")
    add_json(parser)


def read_exports(folder: Path | None) -> list[Transcript] | None:
    if folder is None:
        return None
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder")
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".jsonl")
    if not paths:
        raise UserError(f"{folder} holds no .jsonl files; `tipoff export` writes them")
    # Figures from only some of the games would mislead, so a bad file stops the job. All are named at once.
    records, faults = [], []
    for path in progress(paths, "reading"):
        try:
            records.append(_read_export(path))
        except UserError as error:
            faults.append(error)
    for fault in faults[:-1]:
        print_problem(fault)
    if faults:
        raise faults[-1]
    return records


def _read_export(path: Path) -> Transcript:
    record = read_transcript(path)
    roles = record.roles or {}
    try:
        for player in record.players:
            record.rules.role(roles.get(player, ""))
    except Refused:
        known = ", ".join(record.rules.all_roles)
        raise UserError(f'{path}: its first line needs "roles" ({known}) for every player') from None
    if len(record.true_team) != record.deceivers:
        raise UserError(f'{path}: its "roles" do not fit "deceivers": {record.deceivers}')
    return record


@contextmanager
def resumable(
    name: str, args: Namespace, weights: Path, exports: Sequence[Transcript] | None
) -> Iterator[Job]:
    """A job whose work folder is named after all that was asked for, and is removed on success."""
    config = load_config()
    choices = {key: value for key, value in vars(args).items() if key not in ("run", "fresh", "json")}
    asked = repr((name, config.corpora, weights, sorted(choices.items())))
    work = config.home / "work" / digest(asked, exports)
    if args.fresh:
        shutil.rmtree(work, ignore_errors=True)
    elif work.exists():
        print("Resuming an interrupted run (--fresh starts again).", file=sys.stderr)
    with Cluster(config.cluster) if config.cluster else nullcontext() as executor:
        cache = config.home / "cache"
        yield Job(
            config.corpora, weights, work, args.seed or 0, exports, args, cache=cache, executor=executor
        )
    shutil.rmtree(work, ignore_errors=True)


def print_report(name: str, report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    for table in report.tables or [Table(name, ("", ""), list(report.figures.items()))]:
        grid = Grid(box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1), pad_edge=False, show_header=any(table.columns))
        for position, column in enumerate(table.columns):
            grid.add_column(column, justify="right" if position else "left", overflow="fold")
        for row in table.rows:
            grid.add_row(*map(_cell, row))
        console.print(table.title, style="bold")
        console.print(grid)
    for note in report.notes:
        console.print(note)


def _cell(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.3f}"
        case [float() as low, float() as high]:
            return f"{low:.3f} to {high:.3f}"
        case _:
            return str(value)
