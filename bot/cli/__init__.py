"""The command line. Each command is a module with `arguments(parser)` and `run(args)`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module, metadata
from typing import NoReturn

# Only the chosen command's module is imported, so that help and small commands start quickly.
COMMANDS = {
    "run": ("run", "run the bot (the default)"),
    "play": ("play", "play in the terminal against agents"),
    "rank": ("rank", "rank the suspects of transcripts"),
    "export": ("export", "write stored games as JSON Lines, CSV, text or HTML"),
    "simulate": ("simulate", "play many games without a clock"),
    "corpus": ("research.corpus", "download the public corpora"),
    "train": ("research.train", "rebuild the shipped weights"),
    "eval": ("research.evaluate", "score the detectors on held-out games"),
    "reports": ("reports", "show the problems that players have reported"),
    "backup": ("backup", "copy the database, even while games run"),
    "doctor": ("doctor", "check the set-up and print the invite link"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name must not crash a console that cannot show it
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv) or ["run"]
    parser = _Parser(prog="tipoff", description="Mafia and Pirate for Discord, with hints.")
    release = "" if words[0] in COMMANDS else metadata.version("tipoff")  # finding it scans every package
    parser.add_argument("--version", action="version", version=f"Tipoff {release}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[0] == name:
            module = import_module(f".{module_name}", __name__)
            module.arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)

    from detectors.interface import DetectorError
    from detectors.language.packages import explain_missing_packages
    from games.engine.commands import Refused

    from ..errors import UserError
    from .problems import print_problem

    try:
        with explain_missing_packages():
            return int(args.run(args) or 0)
    except BrokenPipeError:
        return 141
    except (UserError, DetectorError, OSError) as error:
        print_problem(error)
        return 1
    except Refused as refused:
        from ..presentation.words import Words

        print(f"tipoff: {Words.plain().refusal(refused)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
