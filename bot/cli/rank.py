"""`tipoff rank`: the suspects of each transcript, likeliest first."""

import argparse
import json
from pathlib import Path

import msgspec

from detectors import catalog
from detectors.interface import Ranking
from games.engine.text import clean_line

from ..config import load_config
from ..errors import UserError
from ..presentation.words import Words
from .options import add_json, seconds
from .problems import print_problem
from .transcript_files import read_transcript


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a transcript in JSON Lines")
    parser.add_argument(
        "--detector", type=str.lower, metavar="NAME", help=f"one of {', '.join(catalog.names())}"
    )
    parser.add_argument(
        "--at", type=seconds, metavar="T", help="rank at T seconds from the start, not at the end"
    )
    parser.add_argument(
        "--viewer", metavar="PLAYER", help="rank for this honest player, in place of the file's own"
    )
    parser.add_argument("--weights", type=Path, metavar="DIR", help="a folder written by tipoff train")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    """A bad file is reported, and the others are still ranked."""
    config = load_config()
    name = args.detector or config.detector
    weights = args.weights or config.weights
    catalog.load(name, weights)
    words, failed = Words.plain(), False
    for file in args.files:
        try:
            record = read_transcript(Path(file))
            if args.viewer not in (None, *record.players):
                players = clean_line(", ".join(record.players))
                raise UserError(f"{file}: {args.viewer!r} is not one of the players ({players})")
        except UserError as error:
            print_problem(error)
            failed = True
            continue
        record = msgspec.structs.replace(record, viewer=args.viewer or record.viewer)
        ranking = catalog.rank(record, name, args.at, weights)
        print(_as_json(file, ranking, words) if args.json else _readable(file, ranking, words))
    return int(failed)


def _as_json(file: str, ranking: Ranking, words: Words) -> str:
    suspects = [
        {
            "player": it.player,
            "p": it.p,
            "reasons": [words.text(reason) for reason in it.reasons],
            "certain": it.certain,
        }
        for it in ranking.suspects
    ]
    team = ranking.team and {"players": ranking.team.players, "p": ranking.team.p}
    return json.dumps(
        {"file": file, "suspects": suspects, "chance": ranking.chance, "thin": ranking.thin, "team": team}
    )


def _readable(file: str, ranking: Ranking, words: Words) -> str:
    heading = words("rank.heading", file=file, chance=f"{ranking.chance:.0%}")
    lines: list[str] = [words("rank.thin", heading=heading) if ranking.thin else heading]
    for suspect in ranking.suspects:
        player = clean_line(suspect.player)
        lines.append(
            f"{suspect.p:5.0%}  {words('rank.certain', player=player) if suspect.certain else player}"
        )
        lines += [f"         {clean_line(words.text(reason))}" for reason in suspect.reasons]
    if team := ranking.team:
        lines.append(words("hint.team", players=words.join(map(clean_line, team.players)), p=f"{team.p:.0%}"))
    return "\n".join(lines)
