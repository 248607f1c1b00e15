"""What the games share. `decide` turns a command into events, and the state is the fold of `apply`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from random import Random
from typing import ClassVar

from . import commands as cmd
from . import events as ev
from .commands import Refused
from .events import AnyEvent
from .roles import deceives
from .settings import Settings
from .text import clean_line
from .transcript import Transcript

MAX_LINE_CHARACTERS = 4000  # the longest message that Discord lets anyone send
MAX_LINES_A_PHASE = 200  # for each player
MAX_VOTES_A_PHASE = 100  # for each player
GUESS_SECONDS = 45


class Game(ABC):
    name: ClassVar[str]
    sizes: ClassVar[range]
    usual_size: ClassVar[int]  # agents fill a table up to this
    default_seconds: ClassVar[dict[str, int]]
    talk_phase: ClassVar[str]

    def __init__(self, players: Sequence[str], settings: Settings, log: Iterable[AnyEvent] = ()) -> None:
        if len(players) not in self.sizes:
            raise Refused("table_size", least=self.sizes[0], most=self.sizes[-1], count=len(players))
        self.players = tuple(players)
        self.settings = settings
        self.log: list[AnyEvent] = []
        self.roles: dict[str, str] = {}
        self.alive = list(players)
        self.muted: set[str] = set()
        self.lines: list[ev.Say] = []  # the public ones; a line's id is its place here, from 1
        self.votes: dict[str, str | None] = {}
        self.phase = ""
        self.phase_number = 0
        self.began = 0.0
        self.deadline: float | None = None
        self.end: ev.End | None = None
        self._moves: Counter[tuple[str, type]] = Counter()
        for event in log:
            self.apply(event)

    @classmethod
    @abstractmethod
    def deceivers_among(cls, size: int) -> int: ...

    @abstractmethod
    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        """The roles and the first phase. Nobody in `honest` is made a deceiver."""

    @abstractmethod
    def targets(self, player: str) -> list[str]:
        """Whom `player` may vote for now."""

    @abstractmethod
    def may_speak(self, player: str) -> bool: ...

    @abstractmethod
    def _audience(self, move: cmd.Move) -> tuple[str, ...] | None: ...

    @abstractmethod
    def _resolve(self, t: float, rng: Random) -> list[AnyEvent]:
        """Close the current phase."""

    @abstractmethod
    def _ending_without(self, player: str, t: float) -> list[AnyEvent]:
        """The ending, if `player` going out brings one."""

    @property
    def closed(self) -> bool:
        """Over, with nothing left to hide."""
        return self.end is not None and self.deadline is None

    def seconds(self, phase: str) -> int:
        return self.settings.seconds.get(phase, self.default_seconds[phase])

    def record(self) -> Transcript:
        return Transcript(
            game=self.name,
            players=self.players,
            deceivers=self.deceivers_among(len(self.players)),
            settings=self.settings,
            roles={player: self.roles[player] for player in self.players},
            events=tuple(self.log),
        )

    def public_votes(self) -> dict[str, str | None]:
        return {who: whom for who, whom in self.votes.items() if self._audience(cmd.Cast(who, whom)) is None}

    def living_deceivers(self) -> tuple[str, ...]:
        return tuple(player for player in self.alive if deceives(self.roles[player]))

    def apply(self, event: AnyEvent) -> None:
        self.log.append(event)
        match event:
            case ev.Vote():
                self.votes[event.player] = event.target
                self._moves[event.player, cmd.Cast] += 1
            case ev.Say():
                self._moves[event.player, cmd.Speak] += 1
                if event.audience is None:
                    self.lines.append(event)
            case ev.Role():
                self.roles[event.player] = event.role
            case ev.Phase():
                self.phase, self.began, self.deadline = event.phase, event.t, event.ends
                self.phase_number += 1
                self.votes = {}
                self._moves.clear()
            case ev.Deadline():
                self.deadline = event.ends
            case ev.Out():
                self.alive.remove(event.player)
                self.votes = {
                    who: whom for who, whom in self.votes.items() if event.player not in (who, whom)
                }
            case ev.Mute():
                (self.muted.add if event.muted else self.muted.discard)(event.player)
            case ev.End():
                self.end, self.deadline = event, event.guess_until
                self.phase_number += 1
            case ev.Reveal():
                self.deadline = None

    def decide(self, command: cmd.Command, t: float, rng: Random) -> list[AnyEvent]:
        """The events that `command` causes at time `t`, or `Refused`. Changes nothing."""
        if self.end:
            return self._decide_afterwards(command, self.end.t)
        match command:
            case cmd.Speak():
                return [self._speak(command, t)]
            case cmd.Cast():
                return self._cast(command, t)
            case cmd.Leave(player):
                self.require_alive(player)
                return [self._out(player, "left", t), *self._ending_without(player, t)]
            case cmd.Silence(player, muted):
                self.require_alive(player)
                return [ev.Mute(t=t, player=player, muted=muted)]
            case cmd.LookBehindMask(player):
                return [ev.Unmask(t=t, player=player)]
            case cmd.Expire(phase_number):
                return self._resolve(t, rng) if phase_number == self.phase_number else []
            case cmd.Extend(ends, phase_number):
                later = phase_number == self.phase_number and ends > (self.deadline or 0)
                return [ev.Deadline(t=t, ends=round(ends, 3))] if later else []
            case cmd.Abandon(reason):
                return [ev.End(t=t, winner=ev.ABANDONED, reason=reason)]
        raise Refused("not_over")

    def _decide_afterwards(self, command: cmd.Command, t: float) -> list[AnyEvent]:
        """The clock stops at the end, so that an export can close with its `end` line and stay in order."""
        match command:
            case cmd.Expire(phase_number):
                return [ev.Reveal(t=t)] if phase_number == self.phase_number and not self.closed else []
            case cmd.Abandon() if not self.closed:
                return [ev.Reveal(t=t)]
            case cmd.Extend():
                return []
            case cmd.GuessAgents(player, agents):
                if self.closed:
                    raise Refused("guessing_over")
                if not set(agents) <= set(self.players) - {player}:
                    raise Refused("unknown_player")
                return [ev.Guess(t=t, player=player, agents=agents, audience=(player,))]
            case cmd.MarkLies(player, lies):
                if not set(lies) <= {line.id for line in self.lines if line.player == player}:
                    raise Refused("not_your_line")
                return [ev.Mark(t=t, player=player, lies=lies)]
        raise Refused("game_over")

    def _speak(self, move: cmd.Speak, t: float) -> ev.Say:
        self._require_turn(move, t, MAX_LINES_A_PHASE)
        self.require_speaker(move.player)
        if len(move.text) > MAX_LINE_CHARACTERS:
            raise Refused("line_too_long", most=MAX_LINE_CHARACTERS)
        if not (text := clean_line(move.text)):
            raise Refused("empty_line")
        if move.target is not None and move.target not in self.alive:
            raise Refused("target_gone")
        audience = self._audience(move)
        # Only public lines are numbered: a gap in the ids would count the mafia's whispers.
        return ev.Say(
            t=t,
            player=move.player,
            text=text,
            id=len(self.lines) + 1 if audience is None else None,
            reply_to=move.reply_to if move.reply_to in range(1, len(self.lines) + 1) else None,
            act=move.act,
            target=move.target,
            audience=audience,
        )

    def _cast(self, move: cmd.Cast, t: float) -> list[AnyEvent]:
        self._require_turn(move, t, MAX_VOTES_A_PHASE)
        self.require_voter(move.player)
        if move.target == move.player:
            raise Refused("self_vote")
        if move.target is not None and move.target not in self.targets(move.player):
            raise Refused("teammate_vote" if move.target in self.alive else "target_gone")
        if self.votes.get(move.player, move.player) == move.target:
            return []
        return [ev.Vote(t=t, player=move.player, target=move.target, audience=self._audience(move))]

    def require_speaker(self, player: str) -> None:
        self.require_alive(player)
        if player in self.muted:
            raise Refused("muted")
        if not self.may_speak(player):
            raise Refused(f"no_talk_{self.phase}")

    def require_voter(self, player: str) -> None:
        self.require_alive(player)
        if not self.targets(player):
            raise Refused(f"no_vote_{self.phase}")

    def require_alive(self, player: str) -> None:
        if self.end:
            raise Refused("game_over")
        if player not in self.alive:
            raise Refused("you_are_out")

    def _require_turn(self, move: cmd.Move, t: float, most: int) -> None:
        self.require_alive(move.player)
        if move.phase_number not in (None, self.phase_number) or t > (self.deadline or 0):
            raise Refused("phase_over")
        if self._moves[move.player, type(move)] >= most:
            raise Refused("too_many_moves", most=most)

    def _draw_deceivers(self, rng: Random, honest: Container[str]) -> tuple[str, ...]:
        count = self.deceivers_among(len(self.players))
        candidates = [player for player in self.players if player not in honest]
        if len(candidates) < count:
            raise Refused("too_few_deceivers", count=count)
        return tuple(sorted(rng.sample(candidates, count), key=self.players.index))

    def _open(self, phase: str, t: float) -> ev.Phase:
        return ev.Phase(t=t, phase=phase, ends=round(t + self.seconds(phase), 3))

    def _out(self, player: str, by: ev.Exit, t: float) -> ev.Out:
        return ev.Out(t=t, player=player, by=by, role=self.roles[player])

    def _guess_until(self, t: float) -> float | None:
        return t + GUESS_SECONDS if self.settings.masked and self.settings.agents else None

    def _plurality(self, rng: Random) -> str | None:
        """Who has most votes, a tie settled at random among the tied."""
        tally = Counter(target for target in self.votes.values() if target is not None)
        most = max(tally.values(), default=None)
        return rng.choice([player for player in self.alive if tally[player] == most]) if most else None
