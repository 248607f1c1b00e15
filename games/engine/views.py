"""The one filter between a game's record and anything that a player, an agent or a detector sees."""

from collections.abc import Sequence

from msgspec.structs import replace

from .events import AnyEvent, Claim, Confirm, Finding, Out, Phase, Role, Say, Use, Vote, Will
from .phases import Speech
from .transcript import Transcript

# Every hint filters a whole log, and building a union takes longer than testing against it.
_SPEECH = Say | Claim
_MOVES = _SPEECH | Vote | Use
_OPEN_PLAY = _SPEECH | Phase | Will | Vote | Out | Confirm


def can_see(player: str | None, event: AnyEvent) -> bool:
    """Whether `player` is in the event's audience. `None` stands for a spectator."""
    return event.audience is None or player in event.audience


class SeatFilter:
    """Keeps one seat's view of a growing log, and reads each event once."""

    def __init__(self, record: Transcript, player: str | None) -> None:
        self._player = player
        self._phases = record.rules.phases
        self._phase = self._phases[record.rules.talk_phase]  # a file may have lines before its first phase
        self._out: set[str] = set()
        self._read = 0
        self._view = Transcript(
            game=record.game,
            players=record.players,
            deceivers=record.deceivers,
            lineup=record.lineup,
            viewer=player,
            settings=record.settings,
        )

    def view(self, log: Sequence[AnyEvent]) -> Transcript:
        """`log` must begin with the events of every earlier call."""
        seen: list[AnyEvent] = []
        for event in log[self._read :]:
            if isinstance(event, Phase):
                self._phase = self._phases[event.phase]
            elif isinstance(event, Out):
                self._out.add(event.player)
            elif isinstance(event, _MOVES):
                if event.player in self._out:
                    continue
                if event.audience is None and self._is_secret(event):
                    event = replace(event, audience=(event.player,))
            elif isinstance(event, Will) and event.audience is None and event.player not in self._out:
                event = replace(event, audience=(event.player,))  # it is read out only after their exit
            if can_see(self._player, event):
                seen.append(event)
        self._read = len(log)
        if seen:
            self._view = replace(self._view, events=(*self._view.events, *seen))
        return self._view

    def _is_secret(self, event: Say | Claim | Vote | Use) -> bool:
        """What the phase keeps private is private even in a file that does not mark it."""
        if isinstance(event, _SPEECH):
            return self._phase.speech is Speech.TEAMS
        return isinstance(event, Use) or not self._phase.public_votes


def seat_view(record: Transcript, player: str | None) -> Transcript:
    """What `player` has seen, their own secrets included."""
    return SeatFilter(record, player).view(record.events)


def public_view(record: Transcript, viewer: str | None = None, at: float | None = None) -> Transcript:
    """What a detector gets: the open play up to time `at`, for a `viewer` who is taken to be honest.

    It adds what an honest role knows in private: its card if that is special, its findings and its teammates'
    roles. A deceiver gets the view of a plain honest player, which is why a shown hint proves nothing.
    """
    view = seat_view(record, viewer)
    role = record.rules.role
    honest = not any(
        isinstance(e, Role) and e.player == viewer and role(e.role).deceives for e in view.events
    )

    def is_evidence(event: AnyEvent) -> bool:
        if isinstance(event, _OPEN_PLAY):
            return event.audience is None
        if isinstance(event, Role):
            is_plain_card = event.player == viewer and not role(event.role).description()
            is_private = event.audience is not None
            return honest and is_private and not is_plain_card and not role(event.role).deceives
        return honest and isinstance(event, Finding) and event.player == viewer

    return replace(view, events=tuple(e for e in view.events if is_evidence(e) and (at is None or e.t <= at)))
