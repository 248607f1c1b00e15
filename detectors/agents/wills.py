"""An agent's last will: its role and results, or the story that it has told, and whom it suspects."""

from collections.abc import Iterator
from functools import partial

from games.engine.commands import WriteWill
from games.engine.events import Claim, Finding
from games.engine.game import MAX_WILL_CHARACTERS
from games.engine.phases import Speech
from games.mafia.roles import PLAIN_TOWN
from games.seats import Turn

from ..speech.claims.writing import in_words
from . import timing
from .agent import PlannedAction
from .memory import Memory
from .opinions import Opinions

SHARE_OF_NIGHT, SHARE_OF_DAY = 0.1, 0.45  # at which it is brought up to date
_SUSPICIONS = ("Keep an eye on {}.", "I never trusted {}.", "Look at {} next.", "My money is on {}.")


def plan(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    if not memory.writes_will or (memory.will and memory.will.t >= turn.began):
        return
    share = SHARE_OF_NIGHT if turn.phase.speech is Speech.TEAMS else SHARE_OF_DAY
    at = timing.moment(memory, turn, share)
    yield PlannedAction(at, "will", partial(_write, memory), at + timing.LAPSE_SECONDS)


def _write(memory: Memory, turn: Turn) -> list[WriteWill]:
    role, findings = memory.role.id, memory.findings
    if memory.lies:
        role = memory.role_claimed or PLAIN_TOWN.id
        reports = memory.history.claims[memory.me].reports if memory.role_claimed else ()
        findings = [report.finding(memory.me) for report in reports]
    opening = [] if memory.plain_game else [in_words(Claim(t=0, player=memory.me, role=role))]
    results = [words for finding in findings if (words := _in_words(memory, finding))]
    closing = []
    if memory.history.today.lines:
        closing.append(memory.rng("will").choice(_SUSPICIONS).format(Opinions(memory, turn).top))
    while len(text := " ".join([*opening, *results, *closing])) > MAX_WILL_CHARACTERS:
        del (closing or results or opening)[0]
    return [WriteWill(memory.me, text)] if text and not (memory.will and memory.will.text == text) else []


def _in_words(memory: Memory, finding: Finding) -> str | None:
    for name, kind in memory.rules.claimable_results.items():
        if (kind.ability, kind.guilty, kind.result) == (finding.ability, finding.guilty, finding.result):
            claim = Claim(t=0, player=memory.me, target=finding.target, result=name, seen=finding.seen)
            return None if finding.blocked else in_words(claim)
    return None
