"""What an agent says to its team at night, besides naming its own choice."""

from collections.abc import Iterator

from games.engine.events import Say
from games.mafia.roles import ROLES

from ..dialogue.cues import cue_of
from ..dialogue.intent import Intent
from ..memory import Memory
from ..roles import bluffing
from ..voting import LOST
from .plans import Proposal
from .reading import Kind, Step

CLEARED = 0.04  # a player whom the table thinks no likelier to be mafia cannot be got out
GOOD_GUESS = 0.4
_ACCEPTANCES = {
    Kind.NO_CLAIM: "plan_no_claim",
    Kind.PUSH: "plan_push",
    Kind.SPARE: "plan_spare",
    Kind.DEFEND: "plan_defend",
    Kind.DISTANCE: "plan_distance",
    Kind.FOLLOW: "plan_follow",
    Kind.LIE_LOW: "plan_lie_low",
    Kind.KILL_LATER: "plan_kill_later",
}


def verdict(memory: Memory, proposal: Proposal) -> list[Intent]:
    """It accepts all of a plan or gives its objection. Later intents are other words for the same."""
    duties = proposal.duties(memory.me)
    for step in duties:
        if objection := _objection(memory, step):
            return [objection, Intent("object")]
    claims = [step for step in proposal.steps if step.kind is Kind.CLAIM]
    if own := [step for step in claims if step in duties]:
        return [_own_claim(memory, own[0]), Intent("plan_noted")]
    if claims:
        return [Intent("plan_back_claim"), Intent("plan_noted")]
    for step in duties[:1]:
        to_speaker = step.target == proposal.line.player and step.kind in (Kind.PUSH, Kind.SPARE, Kind.DEFEND)
        name = _ACCEPTANCES[step.kind] + "_you" * to_speaker
        return [Intent(name, other=step.target), Intent("plan_noted")]
    return [Intent("plan_noted")]


def _objection(memory: Memory, step: Step) -> Intent | None:
    target = step.target
    if target and target not in memory.history.alive:
        return Intent("object_gone", other=target)
    if step.kind is Kind.CLAIM:
        return _objection_to_claim(memory, step)
    if step.kind is Kind.KILL_LATER and (not memory.team or target in {*memory.team, *memory.lovers}):
        return Intent("object")
    if step.kind is Kind.PUSH and target:
        if target == memory.me or target in memory.lovers:
            return Intent("object")
        if target in memory.allies or target in memory.confirmed or memory.public.p[target] < CLEARED:
            return Intent("object_cleared", other=target)
        if any(it.player == target and it.clears for it in memory.reported(memory.me)):
            return Intent("object_own_word", other=target)
    return None


def _objection_to_claim(memory: Memory, step: Step) -> Intent | None:
    if not memory.lies:
        return Intent("object_lying")
    role, claimed = bluffing.role_for(memory, step), memory.role_claimed
    if claimed and (role != claimed or step.role not in (None, claimed)):
        return Intent("object_other_claim", role=claimed)
    if role is None or (role != claimed and not bluffing.could_claim(memory, ROLES[role])):
        wanted = role or bluffing.USUAL_INVESTIGATOR
        return Intent("object_role_taken" if memory.in_play.counts[wanted] else "object_no_role", role=wanted)
    if step.target is None:
        return None
    if any(it.player == step.target for it in memory.reported(memory.me)):
        return Intent("object_own_word", other=step.target)
    if step.target in memory.confirmed:
        return Intent("object_cleared", other=step.target)
    is_lover = step.target in memory.lovers and bluffing.frames(memory, step)
    if is_lover or not bluffing.can_report(memory, role, bluffing.frames(memory, step)):
        return Intent("object_no_result", role=role)
    return None


def _own_claim(memory: Memory, step: Step) -> Intent:
    name = "plan_claim"
    if step.target:
        name = "plan_claim_guilty" if bluffing.frames(memory, step) else "plan_claim_clean"
    return Intent(name, other=step.target, role=bluffing.role_for(memory, step))


def own_plan(memory: Memory, is_asked: bool = False) -> Intent | None:
    """For tomorrow. Unasked, it is put forward only where there is something to go by."""
    public, plans = memory.public.p, memory.plans
    if public[memory.me] > LOST:
        return Intent("night_give_me_up", memory.me)
    spared = {*memory.team, *memory.lovers, *memory.confirmed, *memory.claims, plans.victim}
    options = [player for player in memory.others if player not in spared and public[player] >= CLEARED]
    options = [player for player in options if player not in plans.vetoed] or options
    if not options or not (is_asked or memory.history.days):
        return None
    scapegoat = max(options, key=lambda player: (public[player], memory.rng("scapegoat", player).random()))
    # Tonight's kill takes one off the margin.
    if memory.margin <= 3 and memory.role_claimed is None and (role := bluffing.open_investigator(memory)):
        return Intent("night_will_claim", scapegoat, role=role)
    return Intent("night_lets_push", scapegoat)


def answers(memory: Memory, line: Say) -> Iterator[Intent]:
    """To a line that a teammate typed and that proposes nothing."""
    cue = cue_of(line.text)
    reading, victim = memory.plans.reading(line), memory.plans.victim
    if reading.cancels:
        yield Intent("night_cancelled")
    if role := reading.asks_who_is:
        chances = memory.private.roles.expected(lambda it: it.id == role)
        guess = max(memory.others, key=chances.__getitem__)
        yield Intent("night_guess", other=guess) if chances[guess] > GOOD_GUESS else Intent("night_no_guess")
    if reading.unclear in memory.others:
        yield Intent("night_which", other=reading.unclear)
    if reading.about_tomorrow or "plan" in line.text.casefold():
        yield from _promised(memory)
        yield from filter(None, [own_plan(memory, is_asked=True)])
        yield Intent("night_unclear")
    if cue == "hello":
        yield Intent("night_hello")
    if victim in memory.others:
        yield Intent(why_them(memory, victim, "night_why") if cue == "why" else "night_settled", victim)
    yield Intent("night_fine")


def _promised(memory: Memory) -> Iterator[Intent]:
    for step in memory.promises(Kind.CLAIM):
        yield Intent("night_still_claiming", role=bluffing.role_for(memory, step))
    for step in memory.promises(Kind.PUSH):
        yield Intent("night_still_pushing", other=step.target)


def why_them(memory: Memory, victim: str, otherwise: str) -> str:
    """The line that gives the real reason to kill `victim`."""
    if victim in memory.claims:
        return "night_claimant"
    if memory.history.days and memory.public.p[victim] < CLEARED:
        return "night_trusted"
    return "night_threat" if memory.is_hunted_by(victim) else otherwise
