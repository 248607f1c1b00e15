"""What each seat shows as the game goes on: its exit, its claims, its choices, and those aimed at it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from games.engine import events as ev
from games.engine.actions import VOTE, Purpose
from games.engine.game import Game
from games.engine.phrases import Names

from ...vote_counts import standing_votes, voters_by_target
from ...words import Markup, Words
from .claims import Claims, ShownClaim

_MARKS = {
    Purpose.HARM: "🔪",
    Purpose.PROTECT: "🛡️",
    Purpose.LEARN: "🔍",
    Purpose.HINDER: "🚫",
    Purpose.MISLEAD: "🖼️",
    Purpose.CONCEAL: "🧹",
    Purpose.LINK: "💘",
    Purpose.REDIRECT: "🔀",
}


class Wagon(NamedTuple):
    """The plain votes for one player, or for nobody."""

    target: str | None
    voters: tuple[tuple[str, int], ...]  # in the order cast, each with their weight, which is a secret

    @property
    def weight(self) -> int:
        return sum(weight for _, weight in self.voters)


def wagons(game: Game, votes: Iterable[ev.Vote]) -> list[Wagon]:
    return [
        Wagon(target, tuple((voter, game.role_of(voter).votes) for voter in voters))
        for target, voters in voters_by_target(game, votes).items()
    ]


class SeatState(NamedTuple):
    exit: ev.Exit | None
    announced: Markup | None  # their role, if everyone has been told it
    claims: tuple[ShownClaim, ...]
    vote: Markup | None  # for whom
    weight: int
    against: Wagon | None
    votes_secret: bool
    abilities: tuple[Markup, ...]  # always secret, as are the marks
    marks: str  # of the abilities that are aimed at them


class Table:
    """Follows `so_far`. Each state is kept once, and a seat's track lists the steps at which it changes."""

    def __init__(self, so_far: Game, claims: Claims, words: Words) -> None:
        self.states: dict[SeatState, int] = {}
        self.tracks: list[list[tuple[int, int]]] = [[] for _ in so_far.players]  # step, state
        self._so_far = so_far
        self._claims = claims
        self._words = words
        self._announced: dict[str, Markup] = {}
        self._votes_shown = False
        self._votes_settled = False
        self._noted: dict[str, SeatState] = {}  # empty when it may be out of date

    def add(self, event: ev.AnyEvent) -> None:
        speaker = event.player if isinstance(event, ev.Say) else None
        if speaker in self._noted and self._noted[speaker].claims == self._claims.of(speaker):
            return  # mere talk, which is most of a game
        self._noted = {}
        if isinstance(event, ev.Out | ev.Confirm) and event.role:
            self._announced[event.player] = self._words.phrase(self._so_far.role(event.role).title())
        if isinstance(event, ev.Out) and event.by == "vote":
            self._votes_settled = True
        elif isinstance(event, ev.Phase):
            self._votes_settled = False

    def show_votes(self) -> None:
        """From now on, even those that were cast in secret."""
        self._votes_shown = True
        self._noted = {}

    def note(self, step: int) -> None:
        """The table is as it stands from `step` on."""
        if self._noted:
            return
        self._noted = self._states()
        for track, state in zip(self.tracks, self._noted.values(), strict=True):
            number = self.states.setdefault(state, len(self.states))
            if not track or track[-1][1] != number:
                track.append((step, number))

    def _states(self) -> dict[str, SeatState]:
        game, words = self._so_far, self._words
        exits = {out.player: out.by for out in game.outs}
        votes = [] if self._votes_settled else standing_votes(game)
        against = {wagon.target: wagon for wagon in wagons(game, votes)}
        cast = {voter: (it.target, weight) for it in against.values() for voter, weight in it.voters}
        secret = not self._votes_shown and any(vote.audience is not None for vote in votes)
        abilities, marks = self._abilities()
        states = {}
        for player in game.players:
            target, weight = cast.get(player, (None, 1))
            states[player] = SeatState(
                exit=exits.get(player),
                announced=self._announced.get(player),
                claims=self._claims.of(player),
                vote=words.text(Names((target,) if target else ())) if player in cast else None,
                weight=weight,
                against=against.get(player),
                votes_secret=secret,
                abilities=tuple(abilities[player]),
                marks=marks[player],
            )
        return states

    def _abilities(self) -> tuple[dict[str, list[Markup]], dict[str, str]]:
        """What each seat has chosen other than its vote, and a mark on each of its targets."""
        game = self._so_far
        chosen: dict[str, list[Markup]] = defaultdict(list)
        marks: dict[str, str] = defaultdict(str)
        choosers = {it for it, vote in game.choices.items() if vote.ability} | {it for it, _ in game.uses}
        for player in filter(choosers.__contains__, game.players):
            for action in game.actions(player):
                if action.ability == VOTE or not action.chosen:
                    continue
                label = game.narration.label(action)
                chosen[player].append(self._words("card.chosen", action=label, targets=Names(action.chosen)))
                for target in action.chosen:
                    if (mark := _MARKS.get(action.purpose, "✨")) not in marks[target]:
                        marks[target] += mark
        return chosen, marks
