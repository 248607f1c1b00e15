"""The open play of a game so far: lines with their speech acts, votes and eliminations.

It is the one fold of a seat's view, which the hints' evidence, DIG and the agents all read.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from games.engine.events import AnyEvent, Claim, Confirm, Out, Phase, Say, Vote
from games.engine.phases import Speech
from games.engine.roles import RoleSpec
from games.engine.transcript import Transcript

from .catalog import WEIGHTS
from .speech.claims.board import ClaimBoard, SeatClaims
from .speech.tagger import ConversationTagger, Tag

# People type some 25 characters a line in a live game, and some 250 a post on a forum.
_FORUM_LEAST_LINES, _FORUM_LEAST_CHARACTERS = 20, 80


class TaggedLine(NamedTuple):
    line: Say
    tag: Tag


@dataclass
class Day:
    """One public discussion, with its runoff if it had one."""

    began: float
    lines: list[TaggedLine] = field(default_factory=list)
    votes: dict[str, str] = field(default_factory=dict)  # as they stand, in the order cast
    last_accused: dict[str, str] = field(default_factory=dict)  # whom each player spoke against last
    _by: dict[str, list[TaggedLine]] = field(default_factory=dict)

    def add(self, tagged: TaggedLine) -> None:
        self.lines.append(tagged)
        self._by.setdefault(tagged.line.player, []).append(tagged)
        if tagged.tag.against:
            self.last_accused[tagged.line.player] = tagged.tag.against[0]

    @property
    def aims(self) -> dict[str, str]:
        """Whom each player is going after: by their vote, or else by their last word."""
        return self.last_accused | self.votes

    def by(self, player: str) -> list[TaggedLine]:
        return self._by.get(player, [])


def is_forum(lines: int, characters: int) -> bool:
    """Whether so many lines, of so many characters in all, are long posts and not fast chat."""
    return lines >= _FORUM_LEAST_LINES and characters >= _FORUM_LEAST_CHARACTERS * lines


def seating(players: Iterable[str]) -> dict[str, int]:
    """Each player's column in arrays. By name, so that seat order cannot change even the rounding."""
    return {player: column for column, player in enumerate(sorted(players))}


class History:
    """Takes a game's events one at a time, and passes over the private ones."""

    def __init__(self, table: Transcript, weights: Path = WEIGHTS) -> None:
        """Starts before the first event: `table` only tells who plays what."""
        self.players = players = table.players
        self.table = replace(table, events=())
        self.rules = table.rules
        self.viewer = table.viewer
        self.column = seating(players)
        self.alive = list(players)
        self.events: list[AnyEvent] = []
        self.lines: list[tuple[int, TaggedLine]] = []  # each with the number of its day
        self._characters = 0
        self.heard: set[str] = set()  # those who have spoken or voted
        self.outs: list[Out] = []
        self.announced: dict[str, RoleSpec] = {}  # of the living too
        self.revealed: dict[str, bool] = {}  # whether each was a deceiver
        self.roles_claimed: dict[str, set[str]] = {}  # by each player, those since taken back too
        self.days: list[Day] = []
        self.dusks: list[float] = []  # when each night began
        self.dawns: list[float] = []  # when each night ended
        self._phase = Phase(t=0, phase="")
        self._tagger = ConversationTagger(tuple(self.column), weights)
        self._claim_board = ClaimBoard(table)

    @classmethod
    def of(cls, view: Transcript, weights: Path = WEIGHTS) -> "History":
        history = cls(view, weights)
        for event in view.events:
            history.add(event)
        return history

    @property
    def today(self) -> Day:
        return self.days[-1] if self.days else Day(0)

    @property
    def claims(self) -> Mapping[str, SeatClaims]:
        """The standing claims of the seats that have any, the dead included."""
        return self._claim_board.seats

    @property
    def is_forum(self) -> bool:
        return is_forum(len(self.lines), self._characters)

    @property
    def runoff(self) -> tuple[str, ...]:
        """The candidates, while a tie is being voted on again."""
        return self._phase.runoff

    @property
    def view(self) -> Transcript:
        """The open play so far, as a spectator has seen it."""
        return replace(self.table, viewer=None, events=tuple(self.events))

    def add(self, event: AnyEvent) -> Tag | None:
        """Take in the next event. A public line's tag is given back."""
        if event.audience is not None:
            return None
        self.events.append(event)
        self._claim_board.add(event)
        if isinstance(event, Say | Claim) and (seat := self.claims.get(event.player)) and seat.role:
            self.roles_claimed.setdefault(event.player, set()).add(seat.role)
        tag = self._tagger.add(event)
        if isinstance(event, Say | Vote):
            self.heard.add(event.player)
            if not self.days:  # a transcript need not announce its first day
                self.days.append(Day(0))
        elif isinstance(event, Out | Confirm) and event.role:
            self.announced[event.player] = self.rules.role(event.role)
        match event:
            case Say() if tag:
                tagged = TaggedLine(event, tag)
                self.today.add(tagged)
                self._characters += len(event.text)
                self.lines.append((len(self.days), tagged))
            case Vote():
                self.today.votes.pop(event.player, None)
                if event.target is not None:
                    self.today.votes[event.player] = event.target
            case Phase():
                self._begin(event)
            case Out() if event.player in self.alive:
                self.alive.remove(event.player)
                self.outs.append(event)
                if event.role and not (role := self.rules.role(event.role)).plays_alone:
                    self.revealed[event.player] = role.deceives
        return tag

    def _begin(self, phase: Phase) -> None:
        if self._phase.phase and self.rules.phases[self._phase.phase].speech is Speech.TEAMS:
            self.dawns.append(phase.t)
        self._phase = phase
        if self.rules.phases[phase.phase].speech is Speech.TEAMS:
            self.dusks.append(phase.t)
        if phase.runoff:
            self.today.votes.clear()
        elif phase.phase == self.rules.talk_phase:
            self.days.append(Day(phase.t))
