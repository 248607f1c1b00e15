"""Answers on what an agent believes: whom it suspects or trusts, why, and how surely."""

from ....speech import acts
from ...opinions import Opinions
from ...roles import disclosure
from .. import honesty
from ..cues import Prompt
from ..intent import Intent, fact
from ..phrasing import is_disguised
from . import reasons, story, testimony

MOST_SUSPECTS, MOST_TRUSTED = 3, 2
EARLY = 0.12  # of the first day, before which it has nothing to go by
_SURENESS = ((0.9, "sure_very"), (0.6, "sure_fairly"), (0, "sure_hardly"))


def suspect(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, top = opinions.memory, opinions.top
    passed_over = {*prompt.about, *([top] if "else" in prompt.question.words else [])} - {prompt.speaker}
    if top in passed_over and (others := [it for it in opinions.suspects if it not in passed_over]):
        return [Intent("second_suspect", other=others[0])]
    if told := story.standing_by(memory, top):
        return told
    is_blank = len(memory.history.days) == 1 and opinions.progress < EARLY and not memory.stance
    wants_why = prompt.has("why", "reason")
    if is_blank and not (wants_why or prompt.has("forced")):
        return [Intent("too_early")]
    verdict = opinions.against_top("name_suspect")
    if top == prompt.speaker:
        verdict = Intent("name_asker", top, listener=top)
    if is_disguised(memory) and not wants_why:
        return [verdict]
    clauses = reasons.against(opinions, top)
    reason = next(
        iter(reasons.untold(memory, clauses) or clauses), Intent("because_nothing") if wants_why else None
    )
    return [verdict._replace(because=reason), verdict]


def trusted(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    best = next((it for it in reversed(opinions.suspects) if opinions.trusts(it)), None)
    return [Intent("trusts_nobody")] if best is None else _in_favour(opinions, prompt, best, "name_trusted")


def reads(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    clear = [it for it in reversed(opinions.suspects) if opinions.trusts(it)][:MOST_TRUSTED]
    doubted = [it for it in opinions.suspects[1:] if it not in clear and it not in opinions.memory.vouched]
    parts = [fact("reads_next", whom=(it,)) for it in doubted[: MOST_SUSPECTS - 1]]
    trust = fact("reads_trusted", tuple(clear)) if clear else None
    name = "reads" if parts else "reads_one"
    return [Intent(name, opinions.top, parts=tuple(parts), because=trust, listener=prompt.speaker)]


def view(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    others = [it for it in prompt.about if it != opinions.memory.me]
    subject = next((it for it in others if it != prompt.speaker), next(iter(others), None))
    if subject is None:
        return own_role(opinions, prompt) if prompt.about else []
    return view_of(opinions, prompt, subject)


def view_of(opinions: Opinions, prompt: Prompt, player: str) -> list[Intent]:
    memory, listener = opinions.memory, prompt.speaker
    if player not in opinions.suspects or player in memory.confirmed:
        return [testimony.role_known(memory.history, player)._replace(listener=listener)]
    if told := story.standing_by(memory, player):
        return [it._replace(listener=listener) for it in told]
    clauses = reasons.against(opinions, player)
    fresh = reasons.untold(memory, clauses)
    if player == memory.stance or (player == opinions.top and not opinions.turning):
        if prompt.has("why", "reason", "more", "puzzled") and (clauses or player == memory.stance):
            return _next_reason(opinions, prompt, player, clauses)
        verdict = (
            Intent("name_asker", player, listener=listener) if player == listener else Intent("hint", player)
        )
        return [verdict._replace(because=next(iter(fresh or clauses), None)), verdict]
    if player in memory.accused:
        return [Intent("cooled", other=player, listener=listener)]
    if opinions.trusts(player):
        return _in_favour(opinions, prompt, player, "defend")
    if clauses and not is_disguised(memory):
        return [Intent("some_doubt", parts=((fresh or clauses)[0],), listener=listener)]
    return [Intent("no_read", other=player, listener=listener)]


def _next_reason(opinions: Opinions, prompt: Prompt, player: str, clauses: list[Intent]) -> list[Intent]:
    """One that nobody has given, or else its best, until it has told the asker that one."""
    memory = opinions.memory
    own = {line.id for line, _ in memory.history.today.by(prompt.speaker)}
    has_answered = any(line.reply_to in own and tag.target == player for line, tag in memory.said)
    left = reasons.untold(memory, clauses) or ([] if has_answered else clauses)
    name = "further_point" if has_answered else "point"
    points = [Intent(name, player, parts=(it,), listener=prompt.speaker) for it in left[:2]]
    return [*points, Intent("no_more" if clauses else "gut")]


def _in_favour(opinions: Opinions, prompt: Prompt, player: str, name: str) -> list[Intent]:
    verdict = (
        Intent("believes", player, listener=player) if player == prompt.speaker else Intent(name, player)
    )
    clauses = reasons.in_favour(opinions, player)
    reason = next(iter(reasons.untold(opinions.memory, clauses) or clauses), None)
    fallback = Intent("despite_nothing") if prompt.has("why", "reason") else None
    return [
        *story.standing_by(opinions.memory, player),
        verdict._replace(because=reason or fallback),
        verdict,
    ]


def either(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    choices = [it for it in opinions.suspects if it in prompt.about]
    if len(choices) < 2:
        return view(opinions, prompt)
    if prompt.has("trust", "good"):
        return [fact("trust_more", whom=(choices[-1],))]
    return (
        suspect(opinions, prompt._replace(about=()))
        if choices[0] == opinions.top
        else [fact("doubt_more", whom=(choices[0],))]
    )


def why(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """The next reason for what it last said of a player."""
    is_sure = prompt.has("sure") and opinions.memory.stance
    if subject := opinions.memory.stance if is_sure else _last_spoken_of(opinions, prompt):
        return view_of(opinions, prompt, subject)
    return suspect(opinions, prompt) if prompt.has("reason") else [Intent("no_reason")]


def sure(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory = opinions.memory
    named = (it for it in prompt.about if it != memory.me)
    subject = next(named, None) or memory.stance or _last_spoken_of(opinions, prompt) or opinions.top
    if subject not in opinions.suspects or story.standing_by(memory, subject):
        return view_of(opinions, prompt, subject)
    chance = opinions.chance(subject)
    name = next(name for least, name in _SURENESS if chance >= least)
    if subject not in (opinions.top, memory.stance):
        name = "chance_is"
    return [fact(name, whom=(subject,), n=min(95, max(5, 5 * round(20 * chance))))]


def _last_spoken_of(opinions: Opinions, prompt: Prompt) -> str | None:
    said = opinions.memory.said
    answered = [it for it in said if it.line.id == prompt.tagged.line.reply_to]
    views = (
        tag for _, tag in reversed(answered or said) if tag.against or tag.act in (acts.DEFEND, acts.REMARK)
    )
    latest = next(views, None)
    return next(iter(latest.against), latest.target) if latest else opinions.memory.stance


def own_role(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory = opinions.memory
    wants_a_claim = prompt.has("role", "claim", "mass_claim", "roles")
    if memory.me in memory.claims or (wants_a_claim and memory.rules.has_claims):
        return [disclosure.asked_to_claim(memory), Intent("deny")]
    return [Intent("claim_role"), Intent("deny")]


def doubted(opinions: Opinions, _: Prompt) -> list[Intent]:
    memory = opinions.memory
    if exposed := honesty.exposed_by(memory, memory.me):
        return story.standing_by(memory, exposed[0])
    return [Intent("repeat_claim", role=memory.claims[memory.me])] if memory.me in memory.claims else []


def alibi(opinions: Opinions, _: Prompt) -> list[Intent]:
    memory = opinions.memory
    has_nights = any(phase.puts_out == "night" for phase in memory.rules.phases.values())
    return (
        [Intent("no_night_yet")]
        if has_nights and not memory.history.dusks
        else [*story.last_night(memory), Intent("alibi")]
    )


def supposing(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """A supposition gets another, never a statement of what has happened."""
    memory = opinions.memory
    is_opinion = prompt.has("opinion") or "really" in prompt.question.words  # "do you really think..."
    subject = next((it for it in prompt.about if not (is_opinion and it == memory.me)), None)
    if subject and (told := story.standing_by(memory, subject)):
        return told
    if subject in (memory.me, prompt.speaker):
        return [Intent("supposing_me" if subject == memory.me else "supposing_you")]
    return [Intent("supposing_other", other=subject) if subject else Intent("supposing_any")]
