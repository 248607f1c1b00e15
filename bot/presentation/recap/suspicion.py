"""What the default detector made of a game as it went, for a spectator and with no hindsight."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from detectors import catalog
from detectors.interface import RankedSuspect, Ranking
from games.engine.events import Claim, Out, Phase, Say, Vote
from games.engine.game import Game
from games.engine.phases import PhaseSpec
from games.engine.state import GameState
from games.engine.views import public_view

from .. import probabilities
from ..vote_counts import closes_vote, standing_votes

FEWEST_MOMENTS = 12
_EVENTS_A_RANKING = 2000  # a ranking takes about twice as long after this many events as at the start


@dataclass
class Stretch:
    """One phase. Places are indexes into the game's log."""

    phase: Phase
    spec: PhaseSpec
    beats: list[int]  # the places of its opening, and of its public lines, claims and votes
    close: int | None = None  # the place of the first event that comes of its closing
    votes: list[Vote] = field(default_factory=list)  # as they stood then
    outs: dict[int, Out] = field(default_factory=dict)


def stretches(game: Game) -> list[Stretch]:
    found: list[Stretch] = []
    so_far = GameState(game.players)
    for place, event in enumerate(game.log):
        if closes_vote(event) and found and found[-1].close is None:
            found[-1].close, found[-1].votes = place, standing_votes(so_far)
        so_far.apply(event)
        if isinstance(event, Phase):
            found.append(Stretch(event, game.phases[event.phase], [place]))
        elif isinstance(event, Say | Claim | Vote) and event.audience is None:
            found[-1].beats.append(place)
        elif isinstance(event, Out):
            found[-1].outs[place] = event
    return found


def shown_share(suspect: RankedSuspect) -> float:
    return probabilities.shown(suspect.p, suspect.certain)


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

    There are up to `effort` of them, and fewer for a long game.
    """
    most = max(FEWEST_MOMENTS, effort * _EVENTS_A_RANKING // (_EVENTS_A_RANKING + len(game.log)))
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
