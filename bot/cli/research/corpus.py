"""`tipoff corpus fetch`: download the public corpora that the detectors are trained and scored on."""

import json
from argparse import ArgumentParser, Namespace

from detectors.interface import DetectorError
from detectors.research.corpora.fetch import GITHUB, fetch
from detectors.research.corpora.pinned import PinnedCorpus, sources

from ...config import load_config
from ...errors import UserError
from ..options import add_json
from ..problems import print_problem


def arguments(parser: ArgumentParser) -> None:
    summary = "download what is missing or damaged into TIPOFF_CORPORA"
    command = parser.add_subparsers(required=True, metavar="ACTION").add_parser(
        "fetch", help=summary, description=summary
    )
    sizes = ", ".join(f"{name} ({_megabytes(source)})" for name, source in sources().items())
    command.add_argument("names", nargs="*", type=str.lower, metavar="NAME", help=f"{sizes} (default: all)")
    command.add_argument(
        "--mirror", default=GITHUB, metavar="URL", help="serves URL/OWNER/REPOSITORY/COMMIT/PATH"
    )
    add_json(command)


def run(args: Namespace) -> int:
    """A corpus that cannot be had is reported, and the others are still fetched."""
    known, folder = sources(), load_config().corpora
    if unknown := [name for name in args.names if name not in known]:
        raise UserError(f"unknown corpus {unknown[0]!r}; the corpora are {', '.join(known)}")
    done = {}
    failed: dict[str, str] = {}
    for name in dict.fromkeys(args.names or known):
        source = known[name]
        if not args.json:
            print(f"Fetching {name}: {_megabytes(source)}, less what is here already.", flush=True)
        try:
            downloaded = fetch(source, folder / name, args.mirror)
        except DetectorError as error:
            if str(error) not in failed.values():
                print_problem(error)
            failed[name] = str(error)
            continue
        done[name] = {
            "files": len(source.files),
            "bytes": source.size,
            "downloaded": downloaded,
            "licence": source.licence,
        }
        if not args.json:
            print(f"{name}: {len(source.files)} files, {downloaded} downloaded (licence: {source.licence})")
    if args.json:
        print(json.dumps({"folder": str(folder), "corpora": done, "failed": failed}))
    elif not failed:
        print(f"The corpora are in {folder}.")
    return int(bool(failed))


def _megabytes(source: PinnedCorpus) -> str:
    return f"{source.size / 1e6:.1f} MB"
