"""What an agent says when nobody has spoken to it."""

from collections.abc import Iterator

from ...speech import acts
from ..memory import Memory
from ..opinions import Opinions
from .answers import reasons, story
from .cues import accused_in
from .intent import Intent
from .phrasing import is_disguised, times_said

# None is 0: one who lies low must still say everything that the others say.
LYING_LOW_LEANINGS = {acts.AGREE: 2.5, acts.ACCUSE: 0.15, acts.REMARK: 0.15, acts.VOTE: 0.15}
Weighted = Iterator[tuple[float, Intent]]


def remarks(opinions: Opinions) -> list[Intent]:
    """The things worth saying now, in a weighted random order. A deceiver's weights are anyone's."""
    memory = opinions.memory
    rng = memory.rng("chatter", memory.seen)
    leanings = LYING_LOW_LEANINGS if memory.lies_low else {}
    drawn = []
    for weight, intent in (*_opening(opinions), *_questions(opinions), *_views(opinions), *_banter(opinions)):
        own = sum(tag[:2] == (intent.act, intent.target) for _, tag in memory.said if tag.act != acts.OTHER)
        weight *= 0.3**own * (0.5 if intent.name == "greet" else 0.05) ** times_said(memory, intent)
        weight *= leanings.get(intent.act, 1)
        if weight > 0:
            drawn.append((rng.expovariate(weight), intent))
    drawn.sort(key=lambda pair: pair[0])
    return [intent for _, intent in drawn]


def _last_accused(memory: Memory) -> dict[str, str]:
    """Whom each player last spoke against today. A question about a player does not count."""
    lines = ((it.line.player, accused_in(it, memory.history)) for it in memory.history.today.lines)
    return {speaker: accused[0] for speaker, accused in lines if accused}


def _opening(opinions: Opinions) -> Weighted:
    memory, history = opinions.memory, opinions.memory.history
    if memory.said or opinions.progress > 0.2 or memory.history.runoff:
        return
    if not history.outs and len(history.days) == 1:
        yield (0 if _last_accused(memory) else 40), Intent("greet")
        yield 4, Intent("open")
        yield 2, Intent("claim")
        return
    yield 3, Intent("morning")
    since = history.days[-2].began if len(history.days) > 1 else -1
    for out in history.outs:
        if out.t > since and out.by == "night":
            yield 14, Intent("cheer" if history.revealed.get(out.player) else "mourn", other=out.player)
        elif out.t > since and out.by == "vote" and out.player in history.revealed:
            mine = history.days[-2].votes.get(memory.me) == out.player
            if history.revealed[out.player]:
                yield 8, Intent("was_deceiver" if mine else "cheer", other=out.player)
            else:
                yield 6, Intent("regret", other=out.player)
                yield 2 * mine, Intent("was_honest", other=out.player)


def _questions(opinions: Opinions) -> Weighted:
    memory = opinions.memory
    lines = memory.history.today.lines
    if opinions.progress > 0.85 or memory.history.runoff:
        return
    asking = [tagged for tagged in lines[-8:] if tagged.tag.act == acts.ASK]
    weight = (2.5 if opinions.progress < 0.5 else 1) / (1 + len(asking))
    weight *= 0.6 if is_disguised(memory) else 1
    if memory.stance is None:
        yield weight * 0.5, Intent("ask_table")
    busy = {tag.target for _, tag in (*asking, *memory.said) if tag.act == acts.ASK}
    player = next((player for player in opinions.least_known() if player not in busy), None)
    if player is None:
        return
    if target := _last_accused(memory).get(player):
        if target in opinions.suspects[1:]:
            yield weight, Intent("ask_why", player, target)
    else:
        yield weight, Intent("ask_suspect", player)
    has_denied = any(tag.act == acts.DEFEND_SELF for _, tag in memory.history.today.by(player))
    if not has_denied and player not in memory.claims:
        yield weight * 0.4, Intent("ask_role", player)
    if memory.stance and memory.stance != player and target != memory.stance:
        yield weight * 0.7, Intent("ask_opinion", player, memory.stance)


def _views(opinions: Opinions) -> Weighted:
    memory, top, progress = opinions.memory, opinions.top, opinions.progress
    today = memory.history.today
    # Early on there is little to go by.
    readiness = min(1, progress * 2.5 + 0.5 * (len(memory.history.days) > 1))
    if opinions.turning:
        yield 4 * readiness, reasons.added(opinions, opinions.against_top("change_mind"))
        return
    for told in story.standing_by(memory, top):
        yield 0.3, told
    for clause in reasons.worth_raising(opinions, top)[:2]:
        yield (1 if is_disguised(memory) else 3) * readiness, Intent("point", top, parts=(clause,))
    last_accused = _last_accused(memory)
    backed = any(target == top for speaker, target in last_accused.items() if speaker != memory.me)
    if memory.stance is None:
        yield 3 * readiness, reasons.added(opinions, Intent("join" if backed else "hint", top))
    yield (1.5 if memory.solo else 3) * readiness**2, Intent("accuse", top)
    if progress > 0.5 or is_disguised(memory):  # people call for votes from the start
        yield (4 if is_disguised(memory) else 2) * progress, Intent("rally", top)
    for tagged in today.lines[-2:]:
        line, tag = tagged
        if (
            line.player != memory.me
            and tag.act != acts.AGREE
            and top in accused_in(tagged, memory.history)
            and opinions.now - line.t < 15
        ):
            yield (6 if is_disguised(memory) else 3), Intent("agree", line.player, reply_to=line.id)
    for player in dict.fromkeys(last_accused.values()):
        if player in opinions.suspects and opinions.trusts(player):
            yield 1.0, reasons.added(opinions, Intent("defend", player))


def _banter(opinions: Opinions) -> Weighted:
    memory = opinions.memory
    # Over a third of what people say at the table does nothing at all.
    settled = min(1, len(memory.history.today.lines) / 8) ** 2  # there is nothing to muse on at first
    yield (2 if is_disguised(memory) else 0.4) * settled, Intent("muse")
    if memory.jester_about:  # all tease at times, or to do so would mark the jester
        yield (1.5 if memory.courts_votes else 0.15), Intent("bait")
    yield (0.8 if opinions.progress < 0.6 else 0.2), Intent("banter")
    yield (3.5 if is_disguised(memory) else 0.3) * settled, Intent("aside")
    if opinions.progress > 0.8:
        yield 0.6, Intent("hurry")
    if opinions.progress < 0.4 and memory.me not in memory.claims:
        yield 0.4, Intent("claim")
    if memory.masked:
        yield (
            (1.2 if is_disguised(memory) else 0.3),
            Intent("bot_hunt", other=memory.rng("bot", memory.seen).choice(memory.others)),
        )
