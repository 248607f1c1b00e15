"""An agent's last will: its role and results, or the story that it has told, and whom it suspects."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from games.engine.commands import WriteWill
from games.engine.events import Claim, Finding
from games.engine.game import MAX_WILL_CHARACTERS
from games.engine.phases import Speech
from games.mafia.roles import PLAIN_TOWN
from games.seats import Turn

from ..speech.claims.writing import in_words
from . import timing
from .agent import PlannedAction
from .dialogue import themes
from .memory import Memory
from .opinions import Opinions

SHARE_OF_NIGHT, SHARE_OF_DAY = 0.1, 0.45  # at which it is brought up to date
_SUSPICIONS = ("Keep an eye on {}.", "I never trusted {}.", "Look at {} next.", "My money is on {}.")


def plan(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    """Once a phase, and again after each claim of its own, or a liar's will would go against its story."""
    if not memory.writes_will:
        return
    written = memory.will.t if memory.will else -1
    moments = []
    if written < turn.began:
        share = SHARE_OF_NIGHT if turn.phase.speech is Speech.TEAMS else SHARE_OF_DAY
        moments.append(timing.moment(memory, turn, share))
    if (claimed := memory.last_claim([memory.me])) > max(written, turn.began):
        moments.append(timing.reaction(memory, claimed))
    for at in moments:
        yield PlannedAction(at, ("will", at), partial(_write, memory), at + timing.LAPSE_SECONDS)


def _write(memory: Memory, turn: Turn) -> list[WriteWill]:
    role, findings = memory.role.id, memory.findings
    if memory.lies:
        role = memory.role_claimed or PLAIN_TOWN.id
        reports = memory.history.claims[memory.me].reports if memory.role_claimed else ()
        findings = [report.finding(memory.me) for report in reports]
    opening = [] if memory.plain_game else [_themed(memory, Claim(t=0, player=memory.me, role=role))]
    results = [_themed(memory, claim) for finding in findings if (claim := _as_claim(memory, finding))]
    closing = []
    if memory.history.today.lines:
        closing.append(memory.rng("will").choice(_SUSPICIONS).format(Opinions(memory, turn).top))
    while len(text := " ".join([*opening, *results, *closing])) > MAX_WILL_CHARACTERS:
        del (closing or results or opening)[0]
    return [WriteWill(memory.me, text)] if text and not (memory.will and memory.will.text == text) else []


def _as_claim(memory: Memory, finding: Finding) -> Claim | None:
    for name, kind in () if finding.blocked else memory.rules.claimable_results.items():
        if (kind.ability, kind.guilty, kind.result) == (finding.ability, finding.guilty, finding.result):
            return Claim(t=0, player=memory.me, target=finding.target, result=name, seen=finding.seen)
    return None


def _themed(memory: Memory, claim: Claim) -> str:
    """The names go in last, since a theme must not reword them."""
    players = memory.history.players
    slots = {player: f"{{{seat}}}" for seat, player in enumerate(players)}
    nameless = replace(
        claim, target=slots.get(claim.target or ""), seen=tuple(slots[it] for it in claim.seen)
    )
    return themes.reworded(in_words(nameless), memory.history.table).format(*players)
