"""Whether our agent passes for a person, seated in real LLMafia games in place of their language model."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from games.engine.events import AnyEvent, End, Phase, Role, Say, Vote
from games.engine.transcript import Transcript
from games.mafia import Mafia, MafiaSettings
from games.seats import AgentRunner

from ...agents import make_agent
from ...interface import DetectorError
from .. import intervals
from ..agents.passing_judge import JudgedLine, judge, lines_of
from ..auc import auc
from ..jobs import Job, Report, Table, progress, trainable


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--replays", type=int, default=5, help="how many seeds of the agent to average")


def run(job: Job) -> Report:
    games = [trainable(game) for game in job.games() if game.game == "mafia" and game.agents]
    games = [game for game in games if any(line.player not in (game.agents or ()) for line in game.lines)]
    if len(games) < 5 or job.options.replays < 1:
        raise DetectorError("this needs a replay, and five Mafia games in which people and a machine talk")
    theirs = _lines(games)
    ours = [
        _lines(
            [replay(game, job.seed + 1000 * turn + number, job.weights) for number, game in enumerate(games)]
        )
        for turn in progress(range(job.options.replays), "replays")
    ]
    original, agent = _score([theirs], len(games), job.seed), _score(ours, len(games), job.seed)
    seats = {(line.game, line.player) for line in theirs if not line.machine}
    people = [line for line in theirs if not line.machine]
    figures = {
        "agent": agent,
        "llama": original,
        "people": {
            "lines_a_seat": len(people) / len(seats),
            "words_a_line": float(np.mean([line.measures[0] for line in people])),
        },
    }
    columns = ("auc", "auc_interval", "auc_even_games", "seat_auc", "lines_a_seat", "words_a_line")
    rows = [[name, *(its.get(column, "") for column in columns)] for name, its in figures.items()]
    headings = ("", "AUC a line", "95%", "Even games", "AUC a seat", "Lines a seat", "Words a line")
    return Report(
        {"agent_auc": agent["auc"], "llama_auc": original["auc"], **figures},
        [Table("Telling a machine from the people (0.5 is chance)", headings, rows)],
        ["The agent was tuned on the odd-numbered games only. In a replay, people do not react to it."],
    )


def replay(record: Transcript, seed: int, weights: Path) -> Transcript:
    """`record` with our agent's day moves in place of the machine's. All else happens as it did."""
    machines = record.agents or ()
    roles = record.roles or {}
    team = tuple(player for player in roles if player in record.true_team)
    cards = [
        Role(t=0, player=p, role=role, audience=team if p in team else (p,)) for p, role in roles.items()
    ]
    game = Mafia(record.players, MafiaSettings(masked=True, agents=True), cards)
    seats = {player: make_agent(player, seed, weights=weights) for player in machines}
    runner, now = AgentRunner(seats), 0.0
    for place, event in enumerate(record.events):
        while game.phase == game.talk_phase and (up := runner.next_up(game, now)) and up[0] < event.t:
            now = up[0]
            for move in runner.moves(game, up[1], now):
                for own in game.decide(move, now, Random(0)):
                    game.apply(own)
        now = max(now, event.t)
        if isinstance(event, Phase):
            game.apply(replace(event, ends=_talk_ends(record.events, place)))
        elif not isinstance(event, Say | Vote):
            game.apply(event)
        elif event.player not in machines and event.audience is None:
            game.apply(replace(event, id=len(game.lines) + 1) if isinstance(event, Say) else event)
    return replace(game.record(), agents=machines)


def _talk_ends(events: Sequence[AnyEvent], opening: int) -> float:
    """In LLMafia the chat closes before the vote, so at its last line or first vote."""
    lines, votes = [events[opening].t], []
    for event in events[opening + 1 :]:
        if isinstance(event, Phase | End):
            break
        if isinstance(event, Say):
            lines.append(event.t)
        elif isinstance(event, Vote):
            votes.append(event.t)
    return max([*lines, *votes[:1]])


def _lines(games: Sequence[Transcript]) -> list[JudgedLine]:
    return [line for number, game in enumerate(games) for line in lines_of(number, game, game.agents or ())]


def _score(runs: Sequence[Sequence[JudgedLine]], games: int, seed: int) -> dict[str, Any]:
    """Each run has a judge of its own. The figures are their means."""
    scores = np.concatenate([judge(lines, games) for lines in runs])
    lines = [line for its in runs for line in its]
    machine = np.array([line.machine for line in lines])
    game = np.array([line.game for line in lines])
    of_run = np.repeat(range(len(runs)), [len(its) for its in runs])

    def mean_auc(cases: NDArray[np.intp]) -> float:
        parts = [cases[of_run[cases] == turn] for turn in range(len(runs))]
        return float(np.mean([auc(machine[part], scores[part]) for part in parts]))

    seats: defaultdict[tuple[int, int, str, bool], list[float]] = defaultdict(list)
    for turn, line, score in zip(of_run, lines, scores, strict=True):
        seats[turn, line.game, line.player, line.machine].append(score)
    return {
        "auc": mean_auc(np.arange(len(lines))),
        "auc_interval": intervals.bootstrap(mean_auc, game.tolist(), seed, draws=200),
        "auc_even_games": mean_auc(np.flatnonzero(game % 2)),  # the corpus counts from 1
        "seat_auc": auc(
            np.array([seat[3] for seat in seats]), [float(np.mean(its)) for its in seats.values()]
        ),
        "lines_a_seat": int(machine.sum()) / sum(seat[3] for seat in seats),
        "words_a_line": float(np.mean([line.measures[0] for line in lines if line.machine])),
    }
