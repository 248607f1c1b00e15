"""Which lines an agent answers, and with what."""

import zlib
from collections.abc import Iterator

from games.engine.events import Say

from ...history import TaggedLine
from ...speech import acts
from ..memory import Memory
from ..opinions import Opinions
from ..roles import credibility
from . import cues
from .cues import Prompt
from .phrasing import Intent, has_words, times_said

OPEN_LINES = 8  # older ones have scrolled away
OVERLAP_SECONDS = 6  # a line that came in while the agent was typing another still gets its answer
_SMALL_TALK = frozenset(
    {"rules", "wellbeing", "hello", "sea_talk", "thanks", "sorry", "insult", "retraction", "joke"}
)
_REACTIONS = frozenset({"unsure", "laugh", "no", "surprise", "farewell"})


def waiting(memory: Memory) -> Iterator[Prompt]:
    """The recent lines that this seat means to answer and has not."""
    lines = memory.history.today.lines[-2 * OPEN_LINES :]
    said = memory.said
    spoke = said[-1].line.t if said else -1
    answered = {line.reply_to for line, _ in said}
    for place in range(max(0, len(lines) - OPEN_LINES), len(lines)):
        line = lines[place].line
        if line.player == memory.me or line.player not in memory.history.alive:
            continue
        if (
            line.t >= spoke
            if line.id is None
            else line.id not in answered and line.t > spoke - OVERLAP_SECONDS
        ):
            prompt = cues.read(lines[place], lines[:place], memory.history.players)
            chance = _chance_of_answering(memory, prompt)
            if chance and memory.rng("answer", line.t, line.player).random() < chance:
                yield prompt


def _chance_of_answering(memory: Memory, prompt: Prompt) -> float:
    """The chance that this seat answers."""
    line, tag = prompt.tagged
    lone_person = memory.is_lone_person(line.player)
    if prompt.addressee == memory.me or memory.me in tag.against:
        if lone_person or prompt.asks:
            return 1
        if memory.said and memory.said[-1].line.t > line.t:
            return 0
        # Without a limit, two agents would argue with each other all day.
        denials = sum(its.act == acts.DEFEND_SELF for _, its in memory.said)
        if memory.me in tag.against or tag.act == acts.REMARK:
            return (0.4 if line.reply_to else 0.85 if memory.solo else 0.65) / (1 + denials)
        return 0.6 if tag.act == acts.OTHER and not line.act else 0.1
    if prompt.addressee in memory.history.alive and (prompt.asks or tag.act in (acts.AGREE, acts.OTHER)):
        return 0
    place = _place_in_queue(memory, prompt.tagged)
    to_all = prompt.asks or prompt.cue in ("hello", "confession") or _claims_role(memory, line)
    if lone_person:
        return {0: 1, 1: 0.7 if to_all and prompt.cue in ("hello", "confession", "who") else 0}.get(place, 0)
    if to_all and prompt.cue != "hello":
        return {0: 0.9 if memory.solo else 0.6, 1: 0.3 if memory.solo else 0.1}.get(place, 0)
    return 0


def _place_in_queue(memory: Memory, tagged: TaggedLine) -> int:
    """This seat's turn to answer an open line. All agents find the same order, so only one or two do."""
    line, tag = tagged
    hearers = [
        player for player in memory.history.alive if player != line.player and player not in tag.against
    ]
    asker = [one.line.player for one in memory.history.today.lines[-OPEN_LINES:] if _asked(one, tagged)]
    hearers.sort(
        key=lambda player: (player not in asker[-1:], zlib.crc32(f"{player}{line.t}{player}".encode()))
    )
    return hearers.index(memory.me)


def _asked(question: TaggedLine, answer: TaggedLine) -> bool:
    recent = 0 < answer.line.t - question.line.t < 30
    return recent and question.tag.act == acts.ASK and question.tag.target == answer.line.player


def answers(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """What to say, best first."""
    line = prompt.tagged.line
    return [intent._replace(reply_to=line.id) for intent in _answers(opinions, prompt)]


def _answers(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, (line, tag) = opinions.memory, prompt.tagged
    speaker, cue = line.player, prompt.cue
    if reaction := _on_claim(opinions, prompt):
        return reaction
    if memory.me in (prompt.addressee, *tag.against) and cue in (None, "role") and _teases(memory):
        return [Intent("bait"), Intent("scoff")]
    if cue == "confession" and memory.jester_about:
        return [Intent("smells_jester"), Intent("doubts_confession")]
    if cue == "confession":
        return [
            Intent("hears_confession", speaker) if speaker == opinions.top else Intent("doubts_confession")
        ]
    if cue == "bot" and (prompt.addressee == memory.me or not tag.named):
        return [Intent("bot_masked" if memory.masked else "bot_open")]
    if memory.me in tag.against:
        return _accused(opinions, speaker)
    if tag.act == acts.REMARK and tag.target == memory.me:
        return [Intent("excuse_quiet" if cue == "quiet" else "excuse"), Intent("deny")]
    if tag.act == acts.DEFEND and tag.target == memory.me:
        return [Intent("grateful", other=speaker)]
    if cue in _SMALL_TALK and not tag.against and has_words(f"hears_{cue}", memory.game):
        return [Intent(f"hears_{cue}", other=speaker), Intent("chat_back")]
    if prompt.asks:
        return [*_question(opinions, prompt), Intent("shrug")]
    if tag.act == acts.DEFEND_SELF:
        if speaker == opinions.top == memory.stance:
            return [Intent("unconvinced", speaker)]
        return [Intent("believes", speaker) if opinions.trusts(speaker) else Intent("all_say_that")]
    if tag.act != acts.AGREE and tag.target in opinions.suspects:
        return _on_opinion(opinions, prompt, tag.target)
    if tag.act == acts.AGREE:
        return [Intent("glad" if opinions.top in tag.against else "noted")]
    return [Intent(f"hears_{cue}" if cue in _REACTIONS else "chat_back"), Intent("noted")]


def _teases(memory: Memory) -> bool:
    """The jester mostly does. The others do now and then, or it would mark the jester."""
    rate = 0.7 if memory.courts_votes else 0.05
    return memory.jester_about and memory.rng("tease", memory.seen).random() < rate


def _claims_role(memory: Memory, line: Say) -> bool:
    return line.player in memory.claims and memory.claimed_at(line.player) == line.t


def _on_claim(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, line = opinions.memory, prompt.tagged.line
    if line.player not in memory.claims:
        return []
    role = memory.claims[line.player]
    reports = [it for it in memory.history.claims[line.player].reports if it.source.t == line.t]
    if not (reports or _claims_role(memory, line)):
        return []
    if not memory.in_play.counts[role]:
        return [
            Intent("no_such_role", other=line.player, role=role),
            Intent("hears_claim", other=line.player),
        ]
    credit = credibility.credit(memory, line.player, memory.known_roles)
    named = {player for report in reports for player in (report.target, *report.seen)}
    exposed = [it.player for it in memory.reported(line.player) if it.incriminates and it.player in named]
    if line.player == opinions.top and (credit <= credibility.EXCUSABLE or memory.me in exposed):
        return [Intent("call_liar", line.player)]
    if memory.me in exposed:
        return [Intent("deny"), Intent("plead")]
    if opinions.top in exposed:
        return [opinions.against_top("join_vote")]
    return [
        Intent(
            "believes_claim"
            if credit >= credibility.TRUSTED and line.player != opinions.top
            else "hears_claim",
            other=line.player,
        )
    ]


def _accused(opinions: Opinions, accuser: str) -> list[Intent]:
    memory = opinions.memory
    denials = sum(tag.act == acts.DEFEND_SELF for _, tag in memory.said)
    asked = any(tag.act == acts.ASK and tag.target == accuser for _, tag in memory.said)
    roll = memory.rng("accused", memory.seen).random()
    if accuser == opinions.top and not opinions.turning and roll < (0.7 if memory.hiding else 0.3):
        return [Intent("accuse_back", accuser), Intent("deny")]
    if accuser != opinions.top and not memory.is_lone_person(accuser) and roll < 0.4:
        return [opinions.against_top("accuse")]  # what people do most often
    if not asked and roll > 0.85:
        return [Intent("ask_why_me", accuser), Intent("deny")]
    if memory.rng("scoff", memory.seen).random() < (0.45 if memory.hiding else 0.2):
        return [Intent("scoff"), Intent("deny")]
    return [Intent("plead" if denials else "deny"), Intent("deny"), Intent("plead")]


def _on_opinion(opinions: Opinions, prompt: Prompt, player: str) -> list[Intent]:
    """Someone has accused or defended a third player."""
    speaker, defending = prompt.tagged.line.player, prompt.tagged.tag.act == acts.DEFEND
    if defending:
        if player == opinions.memory.stance == opinions.top:
            return [Intent("insist", player)]
        return [Intent("agree", speaker) if opinions.trusts(player) else Intent("noted")]
    if player == opinions.top:
        return [opinions.against_top("join_vote" if prompt.tagged.tag.act == acts.VOTE else "join")]
    if opinions.trusts(player):
        return opinions.defence(player)
    why = Intent("ask_why", speaker, player)
    doubts = [Intent("not_sold", other=player), Intent("noted")]
    return doubts if _reasoned(prompt) or times_said(opinions.memory, why) else [why, *doubts]


def _reasoned(prompt: Prompt) -> bool:
    return len(prompt.tagged.line.text.split()) > 6


def _question(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, asker, cue = opinions.memory, prompt.tagged.line.player, prompt.cue
    subject = prompt.subject
    if subject == memory.me:
        return [Intent("deny")]
    if subject in memory.history.revealed and subject not in memory.history.alive:
        return [Intent("was_deceiver" if memory.history.revealed[subject] else "was_honest", other=subject)]
    if cue in ("why", "puzzled") and subject is None:
        about_asker = cues.about_self(prompt.tagged.line.text)
        latest = next(
            (tag for _, tag in reversed(memory.said) if tag.against or tag.act == acts.DEFEND), None
        )
        subject = asker if about_asker else latest and next(iter(latest.against), latest.target)
        if subject is None:
            return [Intent("no_reason")]
    if cue == "about_me":
        subject = asker
    if subject in opinions.suspects:
        return _view_of(opinions, subject, facing=subject == asker, why=cue in ("why", "puzzled"))
    match cue:
        case "role" if role := memory.claims.get(memory.me):
            return [Intent("repeat_claim", role=role), Intent("deny")]
        case "role":
            return [Intent("claim_role"), Intent("deny")]
        case "quiet":
            return [Intent("excuse_quiet")]
        case "alibi":
            return [Intent("alibi")]
        case "news":
            outs = memory.history.outs
            return [Intent("tell_news", other=outs[-1].player) if outs else Intent("no_news")]
        case "trust":
            trusted = [player for player in reversed(opinions.suspects) if opinions.trusts(player)]
            return [*(Intent("name_trusted", player) for player in trusted[:1]), Intent("trusts_nobody")]
        case "who":
            blank = len(memory.history.days) == 1 and opinions.progress < 0.12 and not memory.stance
            if opinions.top == asker and not blank and not opinions.turning:
                return [Intent("name_asker", asker)]
            return [*([Intent("too_early")] if blank else []), opinions.against_top("name_suspect")]
    return []


def _view_of(opinions: Opinions, player: str, facing: bool, why: bool) -> list[Intent]:
    memory = opinions.memory
    if player == memory.stance or (player == opinions.top and not opinions.turning):
        points = [point._replace(facing=facing) for point in opinions.case(player)]
        verdict = Intent("gut") if why else Intent("name_asker" if facing else "hint", player)
        return [*points, verdict] if why or not facing else [verdict]
    if player in memory.accused:
        return [Intent("cooled_on_you" if facing else "cooled", other=player)]
    if opinions.trusts(player):
        return [Intent("believes", player)] if facing else opinions.defence(player)
    return [Intent("no_read_on_you" if facing else "no_read", other=player)]
