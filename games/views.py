"""The one filter between a game's record and anything that a player, an agent or a detector sees."""

from msgspec.structs import replace

from .events import AnyEvent, Finding, Out, Phase, Role, Say, Vote
from .roles import deceives
from .transcript import Transcript


def can_see(player: str | None, event: AnyEvent) -> bool:
    """Whether `player` is in the event's audience. `None` stands for a spectator."""
    return event.audience is None or player in event.audience


def seat_view(record: Transcript, player: str | None) -> Transcript:
    """What `player` has seen, their own secrets included."""
    seen: list[AnyEvent] = []
    out: set[str] = set()
    night = False
    for event in record.events:
        if isinstance(event, Phase):
            night = event.phase == "night"
        elif isinstance(event, Out):
            out.add(event.player)
        elif isinstance(event, Say | Vote):
            if event.player in out:
                continue
            # These are private even in a file that does not mark them.
            secret = night or (record.game == "pirate" and isinstance(event, Vote))
            if secret and event.audience is None:
                event = replace(event, audience=(event.player,))
        if can_see(player, event):
            seen.append(event)
    return Transcript(
        game=record.game,
        players=record.players,
        deceivers=record.deceivers,
        lineup=record.lineup,
        viewer=player,
        settings=record.settings,
        events=tuple(seen),
    )


def public_view(record: Transcript, viewer: str | None = None, at: float | None = None) -> Transcript:
    """What a detector gets: the open play up to time `at`, for a `viewer` who is taken to be honest.

    It adds what an honest role has learnt in private, its findings and its fellow masons. A deceiver gets
    a plain bystander's view, which is why a shown hint proves nothing.
    """
    view = seat_view(record, viewer)
    honest = not any(isinstance(e, Role) and e.player == viewer and deceives(e.role) for e in view.events)

    def is_evidence(event: AnyEvent) -> bool:
        if isinstance(event, Phase | Say | Vote | Out):
            return event.audience is None
        if isinstance(event, Role):
            return (
                honest and event.audience is not None and event.player != viewer and not deceives(event.role)
            )
        return honest and isinstance(event, Finding) and event.player == viewer

    return replace(view, events=tuple(e for e in view.events if is_evidence(e) and (at is None or e.t <= at)))
