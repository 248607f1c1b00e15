"""The moments at which hints are trained and scored."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from games.engine.events import Out, Phase, Say, Vote
from games.engine.transcript import Transcript
from games.engine.views import public_view


class Cut(NamedTuple):
    position: int  # in the record's events
    viewer: str | None  # the voter, or at dusk nobody
    chosen: str  # by the voter, or at dusk by the table

    def view(self, record: Transcript) -> Transcript:
        return public_view(replace(record, events=record.events[: self.position]), self.viewer)


def honest_people(record: Transcript) -> set[str]:
    return set(record.players) - record.true_team - set(record.agents or ())


def cuts(record: Transcript, voters: Collection[str] | None = None, *, last_only: bool = False) -> list[Cut]:
    """Just before each day vote of `voters`, and just before each elimination by vote, in order.

    By default the voters are the honest people. With `last_only`, as on a forum, only a voter's last vote
    of a day counts, and the cut comes before the post that holds it.
    """
    scored = honest_people(record) if voters is None else set(voters)
    phase, phase_start = record.rules.phases[record.rules.talk_phase], 0
    found: dict[object, Cut] = {}
    for position, event in enumerate(record.events):
        if isinstance(event, Phase):
            phase, phase_start = record.rules.phases[event.phase], position
        elif isinstance(event, Out):
            scored.discard(event.player)
            if event.by == "vote":
                found[position] = Cut(position, None, event.player)
        elif isinstance(event, Vote) and event.target and phase.vote_command and event.player in scored:
            if last_only:
                before = record.events[position - 1]
                in_a_post = isinstance(before, Say) and (before.player, before.t) == (event.player, event.t)
                found[phase_start, event.player] = Cut(position - in_a_post, event.player, event.target)
            else:
                found[position] = Cut(position, event.player, event.target)
    return sorted(found.values(), key=lambda cut: cut.position)
