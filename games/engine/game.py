"""The base of every game, and the rules that all games share for what a command causes.

`decide` turns a command into events and changes nothing; `apply` folds each event into the state.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Container, Iterable
from random import Random
from typing import Self

from msgspec.structs import replace

from . import commands as cmd
from . import events as ev
from .actions import VOTE, checked_targets
from .claims import check_claim
from .commands import Refused
from .declaration import GameDeclaration
from .events import AnyEvent
from .narration import Narration
from .phases import PhaseSpec
from .settings import MAX_PHASE_SECONDS
from .text import clean_line

MAX_LINE_CHARACTERS = 4000  # the longest message that Discord lets anyone send
MAX_LINES_A_PHASE = 200  # for each player, and as many again for each half hour of the phase
MAX_VOTES_A_PHASE = 100  # likewise
LIMITS_RENEW_SECONDS = 1800
MAX_WILL_CHARACTERS = 400
GUESS_SECONDS = 45
LAST_CALL_SECONDS = 15  # what is left of a phase that the table agrees to end
PAUSE_SECONDS = 3600  # or one phase, if that is longer; then the game goes on by itself


class Game(GameDeclaration):
    # What each game decides for itself.

    @abstractmethod
    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        """The roles and the first phase. Nobody in `honest` is made a deceiver."""

    @property
    @abstractmethod
    def narration(self) -> Narration: ...

    @abstractmethod
    def _close_phase(self, t: float, rng: Random) -> list[AnyEvent]: ...

    @abstractmethod
    def _leave_alive(self, player: str, t: float, rng: Random) -> list[AnyEvent]:
        """Their `Out`, and all that follows from it."""

    def _after_vote(self, vote: ev.Vote, rng: Random) -> list[AnyEvent]:
        return []

    def _after_use(self, use: ev.Use, rng: Random) -> list[AnyEvent]:
        return []

    def _choice_audience(self, player: str) -> tuple[str, ...]:
        """Who sees a choice of `player` that is not public."""
        return (player,)

    # What all games share.

    def block(self, index: int) -> None:
        """Take the words at `index` out of the record, as nobody was shown them."""
        event = self.log[index]
        self.log[index] = blocking(event)
        self.lines = [line for line in self.lines if line is not event]
        self._filters.clear()

    def decide(self, command: cmd.Command, t: float, rng: Random) -> list[AnyEvent]:
        """The events that `command` causes at time `t`, or `Refused`. Changes nothing."""
        if isinstance(command, cmd.Order):
            events = self.decide(command.command, t, rng)
            if events and isinstance(events[0], ev.OrderedEvent):
                events[0] = replace(events[0], ordered_by=command.by, actor=command.actor, audience=None)
            return events
        if self.end:
            return self._decide_afterwards(command, self.end.t)
        match command:
            case cmd.Speak():
                return [self._speak(command, t)]
            case cmd.Choose():
                return self._choose(command, t, rng)
            case cmd.MakeClaim():
                return [self._claim(command, t)]
            case cmd.Leave(player) if player in self.dead:
                return [ev.Depart(t=t, player=player, audience=(player,))]
            case cmd.Leave(player):
                self.require_alive(player)
                return self._leave_alive(player, t, rng)
            case cmd.Mute(player, muted):
                return [ev.Mute(t=t, player=player, muted=muted)]
            case cmd.Unmask(player):
                return [ev.Unmask(t=t, player=player)]
            case cmd.WriteWill():
                return [self._write_will(command, t)]
            case cmd.DeadChat():
                return [self._dead_chat(command, t)]
            case cmd.WatcherChat():
                return [self._watcher_chat(command, t)]
            case cmd.SetReady(player, ready):
                self._require_turn(command, MAX_VOTES_A_PHASE)
                return [ev.Ready(t=t, player=player, ready=ready, audience=(player,))]
            case cmd.SetPause(paused):
                return [self._pause(t) if paused else self._resume(t)]
            case cmd.Expire() | cmd.Extend() | cmd.EndEarly() if command.phase_number != self.phase_number:
                return []
            case cmd.Expire():
                return self._close_phase(t, rng) if self.paused_with is None else [self._resume(t)]
            case cmd.Extend():
                return self._extend(command, t)
            case cmd.EndEarly():
                return self._end_early(t)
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

    def _speak(self, move: cmd.Speak, t: float) -> ev.Say:
        self._require_turn(move, MAX_LINES_A_PHASE)
        self.require_speaker(move.player)
        text = _checked(move.text, MAX_LINE_CHARACTERS)
        if move.target is not None and move.target not in self.alive:
            raise Refused("target_gone")
        audience = self.audience(move.player)
        # Only public lines are numbered: a gap in the ids would count the private ones.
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

    def _claim(self, command: cmd.MakeClaim, t: float) -> ev.Claim:
        self.require_claimant(command.player)
        self._require_turn(command, MAX_LINES_A_PHASE)
        claim = ev.Claim(
            t=t,
            player=command.player,
            role=None if command.role is None else self.role(command.role).id,
            target=command.target,
            result=command.result,
            seen=tuple(dict.fromkeys(command.seen)),
            withdrawn=command.withdrawn,
        )
        check_claim(claim, self.players, self.claimable_results)
        return claim

    def _choose(self, move: cmd.Choose, t: float, rng: Random) -> list[AnyEvent]:
        self._require_turn(move, MAX_VOTES_A_PHASE)
        player = move.player
        action = self.require_action(player, move.ability)
        targets = checked_targets(action, move, self._why_not(move))
        if targets == action.chosen:
            return []
        audience = None if action.public else self._choice_audience(player)
        if action.instant:
            left = None if action.uses_left is None else action.uses_left - 1
            use = ev.Use(
                t=t, player=player, ability=move.ability, targets=targets, left=left, audience=audience
            )
            return [use, *self._after_use(use, rng)]
        vote = ev.Vote(
            t=t,
            player=player,
            target=targets[0] if targets else None,
            others=targets[1:],
            ability=None if move.ability == VOTE else move.ability,
            audience=audience,
        )
        return [vote, *self._after_vote(vote, rng)]

    def _why_not(self, move: cmd.Choose) -> str:
        """The reason to give if a target of `move` is not legal."""
        if not set(move.targets) <= set(self.alive):
            return "target_gone"
        return "runoff_only" if move.ability == VOTE else "teammate_vote"

    def _write_will(self, command: cmd.WriteWill, t: float) -> ev.Will:
        player = command.player
        self.require_alive(player)
        if not self.settings.allows_wills:
            raise Refused("no_wills")
        self._require_within(command, MAX_VOTES_A_PHASE)
        text = _checked(command.text, MAX_WILL_CHARACTERS)
        return ev.Will(t=t, player=player, text=text, audience=(player,))

    def _dead_chat(self, command: cmd.DeadChat, t: float) -> ev.DeadSay:
        dead = self.dead
        if command.player not in dead:
            raise Refused("not_playing")
        if command.player in self.muted:
            raise Refused("muted")
        self._require_within(command, MAX_LINES_A_PHASE)
        text = _checked(command.text, MAX_LINE_CHARACTERS)
        return ev.DeadSay(t=t, player=command.player, text=text, audience=dead)

    def _watcher_chat(self, command: cmd.WatcherChat, t: float) -> ev.WatcherLine:
        self._require_within(command, MAX_LINES_A_PHASE)
        text = _checked(command.text, MAX_LINE_CHARACTERS)
        if command.narrates:
            return ev.Narrate(t=t, watcher=command.watcher, text=text)
        return ev.SpectatorSay(t=t, watcher=command.watcher, text=text, audience=self.dead)

    def _extend(self, command: cmd.Extend, t: float) -> list[AnyEvent]:
        if command.by_host and self.paused_with is not None:
            raise Refused("paused")
        ends = round(min(command.ends, t + MAX_PHASE_SECONDS), 3)
        is_later = self.paused_with is None and ends > (self.deadline or 0)
        return [ev.Deadline(t=t, ends=ends, by_host=command.by_host)] if is_later else []

    def _end_early(self, t: float) -> list[AnyEvent]:
        ends = round(t + LAST_CALL_SECONDS, 3)
        is_sooner = self.paused_with is None and ends < (self.deadline or 0)
        return [ev.Deadline(t=t, ends=ends, agreed=True)] if is_sooner else []

    def _pause(self, t: float) -> ev.Pause:
        if self.paused_with is not None:
            raise Refused("paused")
        return ev.Pause(t=t, ends=round(t + max(PAUSE_SECONDS, self.seconds(self.phase)), 3))

    def _resume(self, t: float) -> ev.Deadline:
        if self.paused_with is None:
            raise Refused("not_paused")
        return ev.Deadline(t=t, ends=round(t + self.paused_with, 3), by_host=True)

    def _require_turn(self, move: cmd.Move | cmd.MakeClaim | cmd.SetReady, most: int) -> None:
        self.require_alive(move.player)
        if move.phase_number not in (None, self.phase_number):
            raise Refused("phase_over")
        if self.paused_with is not None and not (isinstance(move, cmd.Speak) and move.already_shown):
            raise Refused("paused")
        self._require_within(move, most)

    def _require_within(
        self,
        move: cmd.Move | cmd.MakeClaim | cmd.SetReady | cmd.WriteWill | cmd.DeadChat | cmd.WatcherChat,
        most: int,
    ) -> None:
        most *= 1 + int((self.deadline or 0) - self.began) // LIMITS_RENEW_SECONDS
        mover = move.watcher if isinstance(move, cmd.WatcherChat) else move.player
        if self._moves[mover, type(move)] >= most:
            raise Refused("too_many_moves", most=most)

    # For the games' own rules to build on.

    def _after(self, events: Iterable[AnyEvent]) -> Self:
        """A copy of the game in which `events` have happened. It replays the log, so it is for rare moves."""
        return type(self)(self.players, self.settings, [*self.log, *events])

    def _draw_deceivers(self, rng: Random, honest: Container[str]) -> tuple[str, ...]:
        count = self.deceivers
        candidates = [player for player in self.players if player not in honest]
        if len(candidates) < count:
            raise Refused("too_few_deceivers", count=count)
        return tuple(sorted(rng.sample(candidates, count), key=self.players.index))

    def _open(self, phase: PhaseSpec, t: float) -> ev.Phase:
        return ev.Phase(t=t, phase=phase.id, ends=round(t + self.seconds(phase.id), 3))

    def _won(self, winner: str, winners: Container[str], t: float) -> ev.End:
        return ev.End(
            t=t,
            winner=winner,
            winners=tuple(player for player in self.players if player in winners),
            guess_until=t + GUESS_SECONDS if self.settings.hides_agents else None,
        )

    def _leaders(self, tally: Counter[str | None]) -> list[str]:
        """Who has most votes, in seat order."""
        most = max(tally[player] for player in self.alive)
        return [player for player in self.alive if most and tally[player] == most]


def blocking(event: AnyEvent) -> ev.Blocked | ev.WatcherBlocked:
    """What replaces a line or a will that could not be shown. Only its writer learns of it."""
    if isinstance(event, ev.WatcherLine):
        return ev.WatcherBlocked(t=event.t, watcher=event.watcher, audience=())
    if not isinstance(event, ev.Say | ev.DeadSay | ev.Will):
        raise TypeError("only someone's words can be blocked")
    return ev.Blocked(t=event.t, player=event.player, audience=(event.player,))


def _checked(text: str, most: int) -> str:
    if len(text) > most:
        raise Refused("line_too_long", most=most)
    if line := clean_line(text):
        return line
    raise Refused("empty_line")
