"""The state of a game, which is the fold of its events."""

from collections import Counter
from collections.abc import Sequence

from . import commands as cmd
from . import events as ev
from .events import AnyEvent


class GameState:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = tuple(players)
        self.log: list[AnyEvent] = []
        self.roles: dict[str, str] = {}  # each seat's, by name
        self.alive = list(players)
        self.outs: list[ev.Out] = []
        self.muted: set[str] = set()
        self.departed: set[str] = set()  # they have left, alive or not
        self.lines: list[ev.Say] = []  # the public ones, with ids that rise from 1
        self.choices: dict[str, ev.Vote] = {}  # each seat's standing choice in this phase
        self.uses: dict[tuple[str, str], tuple[ev.Use, ...]] = {}  # by player and ability
        self.used_this_phase: set[tuple[str, str]] = set()  # a second vote goes on with the same phase
        self.findings: list[ev.Finding] = []
        self.phase = ""
        self.phase_number = 0
        self.rounds: Counter[str] = Counter()  # how often each phase has begun, second votes apart
        self.runoff: tuple[str, ...] = ()
        self.wills: dict[str, str] = {}
        self.hints: dict[str, ev.Hint] = {}  # the latest that each player was shown
        self.ready: set[str] = set()  # those who would end this phase early
        self.ends_early = False
        self.paused_with: float | None = None  # the seconds that the phase had left
        self.began = 0.0
        self.deadline: float | None = None
        self.end: ev.End | None = None
        self._moves: Counter[tuple[str | int, type]] = Counter()

    @property
    def closed(self) -> bool:
        """Over, with nothing left to hide."""
        return self.end is not None and self.deadline is None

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

    @property
    def votes(self) -> dict[str, str | None]:
        """The plain votes of this phase, secret or not."""
        return {player: vote.target for player, vote in self.choices.items() if vote.ability is None}

    def public_votes(self) -> dict[str, str | None]:
        return {player: vote.target for player, vote in self.choices.items() if vote.audience is None}

    def line(self, line_id: ev.LineId | None) -> ev.Say | None:
        return next((line for line in reversed(self.lines) if line.id == line_id), None) if line_id else None

    def apply(self, event: AnyEvent) -> None:
        self.log.append(event)
        match event:
            case ev.Vote():
                self.choices[event.player] = event
                self._moves[event.player, cmd.Choose] += 1
            case ev.Say():
                self._moves[event.player, cmd.Speak] += 1
                if event.audience is None:
                    self.lines.append(event)
            case ev.Claim():
                self._moves[event.player, cmd.MakeClaim] += 1
            case ev.Hint():
                self.hints[event.player] = event
            case ev.Role():
                self.roles[event.player] = event.role
            case ev.Phase():
                self._begin_phase(event)
            case ev.Out():
                self._remove(event)
            case ev.Use():
                key = event.player, event.ability
                self.uses[key] = (*self.uses.get(key, ()), event)
                self.used_this_phase.add(key)
                self._moves[event.player, cmd.Choose] += 1
            case ev.Finding():
                self.findings.append(event)
            case ev.Deadline():
                self.deadline, self.paused_with, self.ends_early = event.ends, None, event.agreed
                if event.by_host:  # who wants the table to have this time
                    self.ready.clear()
            case ev.Ready():
                (self.ready.add if event.ready else self.ready.discard)(event.player)
                self._moves[event.player, cmd.SetReady] += 1
            case ev.Narrate() | ev.SpectatorSay():
                self._moves[event.watcher, cmd.WatcherChat] += 1
            case ev.Pause():
                self.deadline, self.paused_with = event.ends, max(0, (self.deadline or 0) - event.t)
            case ev.Will():
                self.wills[event.player] = event.text
                self._moves[event.player, cmd.WriteWill] += 1
            case ev.DeadSay():
                self._moves[event.player, cmd.DeadChat] += 1
            case ev.Depart():
                self.departed.add(event.player)
            case ev.Reprompt() if event.player not in self.votes:
                self.choices.pop(event.player, None)
            case ev.Handover(reason="left", audience=None):  # a silent one must change nothing that shows
                self._clear_seat(event.player)
            case ev.Mute():
                (self.muted.add if event.muted else self.muted.discard)(event.player)
            case ev.End():
                self.end, self.deadline, self.paused_with = event, event.guess_until, None
                self.phase_number += 1
            case ev.Reveal():
                self.deadline = None

    def _begin_phase(self, event: ev.Phase) -> None:
        self.phase, self.began = event.phase, event.t
        if self.paused_with is None:
            self.deadline = event.ends
        else:  # someone's leaving has ended a paused phase, and the pause goes on
            self.paused_with = (event.ends or event.t) - event.t
        self.phase_number += 1
        self.runoff = event.runoff
        self.choices = {}
        self.ready, self.ends_early = set(), False
        self._moves.clear()
        if not event.runoff:
            self.rounds[event.phase] += 1
            self.used_this_phase.clear()

    def _clear_seat(self, player: str) -> None:
        """For its next holder. A mute goes with the person, and so does the will that it kept unread."""
        self.choices.pop(player, None)
        self.ready.discard(player)
        if player in self.muted:
            self.muted.remove(player)
            self.wills.pop(player, None)

    def _remove(self, out: ev.Out) -> None:
        self.alive.remove(out.player)
        self.outs.append(out)
        self.ready.clear()  # they agreed to end the phase as it stood
        if out.by == "left":
            self.departed.add(out.player)
        self.choices = {
            player: vote for player, vote in self.choices.items() if out.player not in (player, *vote.targets)
        }
