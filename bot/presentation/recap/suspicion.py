"""What the default detector made of a game as it went, for a spectator and with no hindsight."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from pathlib import Path

from msgspec.structs import replace

from detectors import catalog
from detectors.interface import Ranking
from games.engine.events import Out, Phase, Say, Vote
from games.engine.game import Game
from games.engine.phases import PhaseSpec
from games.engine.views import public_view

FEWEST_MOMENTS = 12
_CELLS_A_LINE = 400  # reading a line takes about as long as weighing a vote under this many teams
_CELLS_A_RANKING = 20_000  # and a ranking of nothing, as this many


@dataclass
class Stretch:
    """One phase. Places are indexes into the game's log."""

    phase: Phase
    spec: PhaseSpec
    beats: list[int]  # the places of its opening, and of its public lines and votes
    votes: dict[str, str | None] = field(default_factory=dict)  # as they stood at its close, by day
    outs: dict[int, Out] = field(default_factory=dict)


def stretches(game: Game) -> list[Stretch]:
    found: list[Stretch] = []
    for place, event in enumerate(game.log):
        if isinstance(event, Phase):
            found.append(Stretch(event, game.phases[event.phase], [place]))
        elif isinstance(event, Say | Vote) and event.audience is None:
            found[-1].beats.append(place)
        if isinstance(event, Vote) and event.ability is None:
            found[-1].votes[event.player] = event.target
        elif isinstance(event, Out):
            found[-1].outs[place] = event
            if event.by == "left":
                found[-1].votes = {
                    who: whom for who, whom in found[-1].votes.items() if event.player not in (who, whom)
                }
    return found


def rankings(game: Game, places: Sequence[int], weights: Path) -> dict[int, Ranking]:
    """The ranking just after each of these public events."""
    view = public_view(game.record())
    seen = {id(event): count for count, event in enumerate(view.events, 1)}
    detector = catalog.load(catalog.DEFAULT, weights)
    return {
        place: detector.rank(replace(view, events=view.events[: seen[id(game.log[place])]]))
        for place in places
    }


def moments(game: Game, effort: int) -> list[int]:
    """The places worth a ranking, in order: the start, each day's close, each day's opening, then the rest.

    There are up to `effort` of them, and fewer for a game that is slow to rank.
    """
    votes = sum(isinstance(event, Vote) and event.audience is None for event in game.log)
    cells = len(game.lines) * _CELLS_A_LINE + votes * comb(len(game.players), game.deceivers)
    most = max(FEWEST_MOMENTS, effort * _CELLS_A_RANKING // (_CELLS_A_RANKING + cells // 2))
    phases = stretches(game)
    days = [stretch.beats for stretch in phases if stretch.phase.phase == game.talk_phase]
    chosen = {phases[0].beats[0]}
    for tier in (
        [beats[-1] for beats in days],
        [beats[0] for beats in days],
        [place for stretch in phases for place in stretch.beats],
    ):
        chosen.update(_spread([place for place in tier if place not in chosen], most - len(chosen)))
    return sorted(chosen)


def _spread(places: Sequence[int], count: int) -> list[int]:
    """Up to `count` of `places`, evenly apart, with the last among them."""
    count = min(count, len(places))
    return [places[(step + 1) * len(places) // count - 1] for step in range(count)]
