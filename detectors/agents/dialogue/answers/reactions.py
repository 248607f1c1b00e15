"""Answers to statements: a claim, an accusation, a defence or a confession."""

from games.engine.events import Say

from ....speech import acts
from ...memory import Memory, PublicMemory
from ...opinions import Opinions
from .. import honesty
from ..cues import Prompt
from ..intent import Intent
from ..phrasing import times_said
from . import reasons, views

DISBELIEVED, BELIEVED = 0.5, 0.25  # the chance that a claimant is lying
REASONED_WORDS = 6  # a longer accusation has probably given its reason


def claims_something(memory: PublicMemory, line: Say) -> bool:
    """Whether the line is a new claim to a role, or a new report."""
    if line.player not in memory.claims:
        return False
    reports = memory.history.claims[line.player].reports
    return line.t in (memory.claimed_at(line.player), *(it.source.t for it in reports))


def on_claim(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, claimant = opinions.memory, prompt.speaker
    role, lying = memory.claims[claimant], opinions.chance(claimant)
    if not memory.in_play.counts[role]:
        return [
            Intent("no_such_role", other=claimant, words=(("what", role),)),
            Intent("hears_claim", other=claimant),
        ]
    exposed = [it for it in honesty.exposed_by(memory, claimant) if it in prompt.tagged.tag.named]
    if claimant == opinions.top and (lying >= DISBELIEVED or memory.me in exposed):
        return [reasons.added(opinions, Intent("call_liar", claimant)), Intent("call_liar", claimant)]
    if memory.me in exposed:
        return [Intent("deny"), Intent("plead")]
    if opinions.top in exposed:
        return [opinions.against_top("join_vote")]
    return [
        Intent(
            "believes_claim" if lying <= BELIEVED and claimant != opinions.top else "hears_claim",
            other=claimant,
        )
    ]


def on_confession(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    if opinions.memory.jester_about:
        return [Intent("smells_jester"), Intent("doubts_confession")]
    return [
        Intent("hears_confession", prompt.speaker)
        if prompt.speaker == opinions.top
        else Intent("doubts_confession")
    ]


def teases(memory: Memory) -> bool:
    """The jester mostly does. The others do now and then, or it would mark the jester."""
    rate = 0.7 if memory.courts_votes else 0.05
    return (
        memory.jester_about
        and memory.me not in memory.claims
        and memory.rng("tease", memory.seen).random() < rate
    )


def accused(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, accuser = opinions.memory, prompt.speaker
    denials = sum(tag.act == acts.DEFEND_SELF for _, tag in memory.said)
    plain = [Intent("plead" if denials else "deny"), Intent("deny"), Intent("plead")]
    if prompt.tagged.tag.act == acts.REMARK:
        plain.insert(0, Intent("excuse"))
    # A person always gets its story again. To each agent as well would be tedious, and mark a bluff.
    if accuser in memory.people and (told := views.doubted(opinions, prompt)):
        return [*told, *plain]
    if prompt.tagged.tag.act == acts.REMARK:
        return plain
    asked = any(tag.act == acts.ASK and tag.target == accuser for _, tag in memory.said)
    roll = memory.rng("accused", memory.seen).random()
    if accuser == opinions.top and not opinions.turning and roll < 0.45:
        return [Intent("accuse_back", accuser), *plain]
    if accuser != opinions.top and not memory.is_lone_person(accuser) and roll < 0.4:
        return [opinions.against_top("accuse"), *plain]  # what people do most often
    if not asked and roll > 0.85 and not _is_reasoned(prompt):
        return [Intent("ask_why_me", accuser), *plain]
    return [Intent("scoff"), *plain] if memory.rng("scoff", memory.seen).random() < 0.25 else plain


def on_statement(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """To a line that takes a side on someone else, or on its speaker."""
    memory, speaker, tag = opinions.memory, prompt.speaker, prompt.tagged.tag
    if tag.act == acts.DEFEND and tag.target == memory.me:
        return [Intent("grateful", other=speaker)]
    if tag.act == acts.DEFEND_SELF:
        if speaker == opinions.top == memory.stance:
            return [Intent("unconvinced", speaker)]
        return [
            Intent("believes", speaker, listener=speaker)
            if opinions.trusts(speaker)
            else Intent("all_say_that")
        ]
    if tag.act == acts.AGREE:
        return [Intent("glad" if opinions.top in tag.against else "noted")]
    if tag.target is None or tag.target not in opinions.suspects or tag.act in (acts.ASK, acts.OTHER):
        return []
    player = tag.target
    if tag.act in acts.HOSTILE and player not in prompt.against:
        return []
    if tag.act == acts.DEFEND:
        if player == memory.stance == opinions.top:
            return [reasons.added(opinions, Intent("insist", player)), Intent("insist", player)]
        return [Intent("agree", speaker) if opinions.trusts(player) else Intent("noted")]
    if player == opinions.top:
        joining = opinions.against_top("join_vote" if tag.act == acts.VOTE else "join")
        return [reasons.added(opinions, joining), joining]
    if opinions.trusts(player):
        return views.view_of(opinions, prompt, player)
    why = Intent("ask_why", speaker, player)
    doubts = [Intent("not_sold", other=player), Intent("noted")]
    return doubts if _is_reasoned(prompt) or times_said(memory, why) else [why, *doubts]


def _is_reasoned(prompt: Prompt) -> bool:
    return len(prompt.tagged.line.text.split()) > REASONED_WORDS
