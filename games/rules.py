"""What the games share. `decide` turns a command into events, and the state is the fold of `apply`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from . import commands as cmd
from . import events as ev
from .commands import Refused
from .events import AnyEvent
from .roles import SIDES, Ability, deceives
from .settings import MAX_PHASE_SECONDS, Settings
from .text import clean_line
from .transcript import Transcript

MAX_LINE_CHARACTERS = 4000  # the longest message that Discord lets anyone send
MAX_LINES_A_PHASE = 200  # for each player, and as many again for each half hour of the phase
MAX_VOTES_A_PHASE = 100  # likewise
LIMITS_RENEW_SECONDS = 1800
MAX_WILL_CHARACTERS = 400
GUESS_SECONDS = 45
PAUSE_SECONDS = 3600  # or one phase, if that is longer; then the game goes on by itself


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
        self.lineup = self._lineup()
        self.deceivers = self._deceivers()
        self.log: list[AnyEvent] = []
        self.roles: dict[str, str] = {}
        self.alive = list(players)
        self.outs: list[ev.Out] = []
        self.muted: set[str] = set()
        self.departed: set[str] = set()  # they have left, alive or not
        self.lines: list[ev.Say] = []  # the public ones, with ids that rise from 1
        self.votes: dict[str, str | None] = {}
        self.phase = ""
        self.phase_number = 0
        self.runoff: tuple[str, ...] = ()
        self.wills: dict[str, str] = {}
        self.hints: dict[str, ev.Hint] = {}  # the latest that each player was shown
        self.marks: dict[str, tuple[ev.LineId, ...]] = {}  # the lies that each player has owned up to
        self.paused_with: float | None = None  # the seconds that the phase had left
        self.began = 0.0
        self.deadline: float | None = None
        self.end: ev.End | None = None
        self._moves: Counter[tuple[str, type]] = Counter()
        for event in log:
            self.apply(event)

    @abstractmethod
    def _lineup(self) -> list[str] | None:
        """The roles in play, unless that is a secret."""

    @abstractmethod
    def _deceivers(self) -> int: ...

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
    def _ending_without(self, gone: Collection[str], t: float) -> list[AnyEvent]:
        """The ending, if these players going out brings one."""

    def _after_vote(self, move: cmd.Cast, t: float) -> list[AnyEvent]:
        return []

    def _after_leaving(self, t: float, before: "Game") -> list[AnyEvent]:
        """What follows when a player has just left and the game goes on."""
        return []

    def team(self, player: str) -> tuple[str, ...]:
        """The living who share the secrets of `player`, who is one of them."""
        return (player,)

    def ability(self, player: str) -> Ability | None:
        """What a vote by `player` would do now, if it is not a plain vote."""
        return None

    @property
    def closed(self) -> bool:
        """Over, with nothing left to hide."""
        return self.end is not None and self.deadline is None

    @property
    def winners(self) -> set[str]:
        """The seats that have won. Leaving alive forfeits the game."""
        left = {out.player for out in self.outs if out.by == "left"}
        side = self.end.winner if self.end else None
        return {player for player, role in self.roles.items() if SIDES[role] == side} - left

    @property
    def counts(self) -> bool:
        """Whether it has a result: it was not abandoned, and no player removed or muted another."""
        meddled = any(
            isinstance(event, ev.Out | ev.Handover | ev.Mute) and event.ordered_by == "playing_moderator"
            for event in self.log
        )
        return self.end is not None and self.end.winner != ev.ABANDONED and not meddled

    @property
    def dead(self) -> tuple[str, ...]:
        """Those who are out and still there, and so talk among themselves."""
        return tuple(out.player for out in self.outs if out.player not in self.departed)

    def line(self, line_id: ev.LineId | None) -> ev.Say | None:
        return next((line for line in reversed(self.lines) if line.id == line_id), None) if line_id else None

    def block(self, index: int) -> None:
        """Take the words at `index` out of the record, as nobody was shown them."""
        event = self.log[index]
        self.log[index] = blocking(event)
        self.lines = [line for line in self.lines if line is not event]

    def seconds(self, phase: str) -> int:
        return self.settings.seconds.get(phase, self.default_seconds[phase])

    def record(self) -> Transcript:
        return Transcript(
            game=self.name,
            players=self.players,
            deceivers=self.deceivers,
            lineup=tuple(self.lineup) if self.lineup else None,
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
            case ev.Hint():
                self.hints[event.player] = event
            case ev.Mark():
                self.marks[event.player] = event.lies
            case ev.Role():
                self.roles[event.player] = event.role
            case ev.Phase():
                self.phase, self.began, self.deadline = event.phase, event.t, event.ends
                self.phase_number += 1
                self.runoff = event.runoff
                self.votes = {}
                self._moves.clear()
            case ev.Deadline():
                self.deadline, self.paused_with = event.ends, None
            case ev.Pause():
                self.deadline, self.paused_with = event.ends, max(0, (self.deadline or 0) - event.t)
            case ev.Will():
                self.wills[event.player] = event.text
                self._moves[event.player, cmd.WriteWill] += 1
            case ev.Ghost():
                self._moves[event.player, cmd.Haunt] += 1
            case ev.Out():
                self.alive.remove(event.player)
                self.outs.append(event)
                if event.by == "left":
                    self.departed.add(event.player)
                self.votes = {
                    who: whom for who, whom in self.votes.items() if event.player not in (who, whom)
                }
            case ev.Depart():
                self.departed.add(event.player)
            case ev.Reprompt() | ev.Handover(reason="left", audience=None):
                self.votes.pop(event.player, None)
            case ev.Mute():
                (self.muted.add if event.muted else self.muted.discard)(event.player)
            case ev.End():
                self.end, self.deadline, self.paused_with = event, event.guess_until, None
                self.phase_number += 1
            case ev.Reveal():
                self.deadline = None

    def decide(self, command: cmd.Command, t: float, rng: Random) -> list[AnyEvent]:
        """The events that `command` causes at time `t`, or `Refused`. Changes nothing."""
        if isinstance(command, cmd.Order):
            events = self.decide(command.command, t, rng)
            if events and isinstance(events[0], ev.OrderedEvent):
                events[0] = replace(events[0], ordered_by=command.by, actor=command.actor)
            return events
        if self.end:
            return self._decide_afterwards(command, self.end.t)
        match command:
            case cmd.Speak():
                return [self._speak(command, t)]
            case cmd.Cast():
                return self._cast(command, t)
            case cmd.Leave(player):
                return self._leave(player, t)
            case cmd.Silence(player, muted):
                return [ev.Mute(t=t, player=player, muted=muted)]
            case cmd.LookBehindMask(player):
                return [ev.Unmask(t=t, player=player)]
            case cmd.WriteWill():
                return [self._write_will(command, t)]
            case cmd.Haunt():
                return [self._haunt(command, t)]
            case cmd.SetPause(paused):
                return [self._pause(t) if paused else self._resume(t)]
            case cmd.Expire(phase_number) | cmd.Extend(_, phase_number) if phase_number != self.phase_number:
                return []
            case cmd.Expire():
                return self._resolve(t, rng) if self.paused_with is None else [self._resume(t)]
            case cmd.Extend(ends, _, by_host):
                ends = round(min(ends, t + MAX_PHASE_SECONDS), 3)
                if by_host and self.paused_with is not None:
                    raise Refused("paused")
                later = self.paused_with is None and ends > (self.deadline or 0)
                return [ev.Deadline(t=t, ends=ends, by_host=by_host)] if later else []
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
            case cmd.Extend(ends, phase_number, by_host=False):
                later = phase_number == self.phase_number and not self.closed and ends > (self.deadline or 0)
                return [ev.Deadline(t=t, ends=round(ends, 3))] if later else []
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

    def _leave(self, player: str, t: float) -> list[AnyEvent]:
        if player in self.dead:
            return [ev.Depart(t=t, player=player, audience=(player,))]
        self.require_alive(player)
        out = self._put_out(player, "left", t)
        after = type(self)(self.players, self.settings, [*self.log, *out])
        return [*out, *(self._ending_without({player}, t) or after._after_leaving(t, self))]

    def _speak(self, move: cmd.Speak, t: float) -> ev.Say:
        self._require_turn(move, MAX_LINES_A_PHASE)
        self.require_speaker(move.player)
        text = _checked(move.text, MAX_LINE_CHARACTERS)
        if move.target is not None and move.target not in self.alive:
            raise Refused("target_gone")
        audience = self._audience(move)
        # Only public lines are numbered: a gap in the ids would count the mafia's whispers.
        last_id = int(self.lines[-1].id or 0) if self.lines else 0
        return ev.Say(
            t=t,
            player=move.player,
            text=text,
            id=last_id + 1 if audience is None else None,
            reply_to=move.reply_to if self.line(move.reply_to) else None,
            act=move.act,
            target=move.target,
            audience=audience,
        )

    def _cast(self, move: cmd.Cast, t: float) -> list[AnyEvent]:
        self._require_turn(move, MAX_VOTES_A_PHASE)
        self.require_voter(move.player)
        if move.ability not in (None, self.ability(move.player)):
            raise Refused("ability_changed")
        if move.target == move.player:
            raise Refused("self_vote")
        if move.target is not None and move.target not in self.targets(move.player):
            living = "runoff_only" if self.runoff else "teammate_vote"
            raise Refused(living if move.target in self.alive else "target_gone")
        if self.votes.get(move.player, move.player) == move.target:
            return []
        audience, ability = self._audience(move), self.ability(move.player)
        vote = ev.Vote(t=t, player=move.player, target=move.target, ability=ability, audience=audience)
        return [vote, *self._after_vote(move, t)]

    def _write_will(self, command: cmd.WriteWill, t: float) -> ev.Will:
        player = command.player
        self.require_alive(player)
        if not self.settings.wills:
            raise Refused("no_wills")
        self._require_within(command, MAX_VOTES_A_PHASE)
        return ev.Will(
            t=t, player=player, text=_checked(command.text, MAX_WILL_CHARACTERS), audience=(player,)
        )

    def _haunt(self, command: cmd.Haunt, t: float) -> ev.Ghost:
        dead = self.dead
        if command.player not in dead:
            raise Refused("not_playing")
        if command.player in self.muted:
            raise Refused("muted")
        self._require_within(command, MAX_LINES_A_PHASE)
        return ev.Ghost(
            t=t, player=command.player, text=_checked(command.text, MAX_LINE_CHARACTERS), audience=dead
        )

    def _pause(self, t: float) -> ev.Pause:
        if self.paused_with is not None:
            raise Refused("paused")
        return ev.Pause(t=t, ends=round(t + max(PAUSE_SECONDS, self.seconds(self.phase)), 3))

    def _resume(self, t: float) -> ev.Deadline:
        if self.paused_with is None:
            raise Refused("not_paused")
        return ev.Deadline(t=t, ends=round(t + self.paused_with, 3), by_host=True)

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

    def _require_turn(self, move: cmd.Move, most: int) -> None:
        self.require_alive(move.player)
        if move.phase_number not in (None, self.phase_number):
            raise Refused("phase_over")
        if self.paused_with is not None and not (isinstance(move, cmd.Speak) and move.already_shown):
            raise Refused("paused")
        self._require_within(move, most)

    def _require_within(self, move: cmd.Move | cmd.WriteWill | cmd.Haunt, most: int) -> None:
        most *= 1 + int((self.deadline or 0) - self.began) // LIMITS_RENEW_SECONDS
        if self._moves[move.player, type(move)] >= most:
            raise Refused("too_many_moves", most=most)

    def _draw_deceivers(self, rng: Random, honest: Container[str]) -> tuple[str, ...]:
        count = self.deceivers
        candidates = [player for player in self.players if player not in honest]
        if len(candidates) < count:
            raise Refused("too_few_deceivers", count=count)
        return tuple(sorted(rng.sample(candidates, count), key=self.players.index))

    def _open(self, phase: str, t: float) -> ev.Phase:
        return ev.Phase(t=t, phase=phase, ends=round(t + self.seconds(phase), 3))

    def _put_out(self, player: str, by: ev.Exit, t: float, tied: bool = False) -> list[AnyEvent]:
        role = None if self.settings.hide_roles else self.roles[player]
        will = self.wills.get(player) if by != "left" and player not in self.muted else None
        out = ev.Out(t=t, player=player, by=by, role=role, tied=tied)
        return [out, ev.Will(t=t, player=player, text=will)] if will else [out]

    def _guess_until(self, t: float) -> float | None:
        return t + GUESS_SECONDS if self.settings.masked and self.settings.agents else None

    def _leaders(self, tally: Counter[str | None]) -> list[str]:
        """Who has most votes, in seat order."""
        most = max(tally[player] for player in self.alive)
        return [player for player in self.alive if most and tally[player] == most]


def blocking(event: AnyEvent) -> ev.Blocked:
    """What replaces a line or a will that could not be shown. Only its writer learns of it."""
    if not isinstance(event, ev.Say | ev.Ghost | ev.Will):
        raise TypeError("only a player's words can be blocked")
    return ev.Blocked(t=event.t, player=event.player, audience=(event.player,))


def _checked(text: str, most: int) -> str:
    if len(text) > most:
        raise Refused("line_too_long", most=most)
    if line := clean_line(text):
        return line
    raise Refused("empty_line")
