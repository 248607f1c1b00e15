"""What an agent has to say to each kind of line."""

from collections.abc import Callable

from ....speech import acts
from ...opinions import Opinions
from ..cues import FACTS, OUTSIDE_THE_GAME, Prompt
from ..intent import Intent
from . import deeds, reactions, small_talk, table, testimony, views

_BY_TOPIC: dict[str | None, Callable[[Opinions, Prompt], list[Intent]]] = {
    "votes": deeds.votes,
    **dict.fromkeys(("accusations", "defences"), deeds.words_on),
    "tally": deeds.tally,
    "outs": table.outs,
    "caught": table.caught,
    "alive": table.alive,
    "count": table.count,
    "setup": table.setup,
    "role_help": table.role_help,
    "talkers": table.talkers,
    "recap": table.recap,
    "day": table.day,
    "time": table.time,
    "claims": testimony.claims,
    "role_of": testimony.role_of,
    "results": testimony.results,
    "said": testimony.said,
    "who": views.suspect,
    "trust": views.trusted,
    "reads": views.reads,
    "view": views.view,
    "either": views.either,
    **dict.fromkeys(("why", "more", "puzzled"), views.why),
    "sure": views.sure,
    "role": views.own_role,
    "doubt": views.doubted,
    "alibi": views.alibi,
    "supposing": views.supposing,
    "confession": reactions.on_confession,
    "prod": lambda *_: [Intent("excuse_quiet")],
    "skip": lambda *_: [Intent("wants_a_vote")],
    "night_plan": lambda *_: [Intent("keeps_plans")],
}


def answers(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """What to say, best first."""
    reply_to = prompt.tagged.line.id
    return [
        intent._replace(
            reply_to=reply_to,
            listener=prompt.speaker if intent.entry.get("mood") == "fact" else intent.listener,
        )
        for intent in _answers(opinions, prompt)
    ]


def _answers(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, (line, tag), topic = opinions.memory, prompt.tagged, prompt.topic
    if reactions.claims_something(memory, line):
        return reactions.on_claim(opinions, prompt)
    is_accused = memory.me in prompt.against or (
        tag.act == acts.REMARK and tag.target == memory.me and not prompt.asks
    )
    if (is_accused or (topic == "role" and not prompt.is_call)) and reactions.teases(memory):
        return [Intent("bait"), Intent("scoff")]
    # An agent's own statement carries its act, and needs no reading.
    is_read = prompt.asks or not line.act or topic == "prod"
    if is_read and topic in _BY_TOPIC and (found := _BY_TOPIC[topic](opinions, prompt)):
        return [*found, Intent("look_it_up" if topic in FACTS else "shrug")]
    chat = small_talk.answer(memory, prompt)
    if chat and (topic in OUTSIDE_THE_GAME or prompt.asks or not (prompt.against or is_accused)):
        return [*chat, Intent("chat_back")]
    is_to_me = prompt.addressee == memory.me and prompt.has("you")
    if is_accused or topic == "doubt" or (is_to_me and not prompt.asks and views.doubted(opinions, prompt)):
        return reactions.accused(opinions, prompt)
    others = [it for it in prompt.about if it not in (memory.me, prompt.speaker)]
    if prompt.asks and not prompt.against:
        if others and (others[0] in tag.named or not prompt.has("wordy")):  # "they" may be anyone
            return views.view_of(opinions, prompt, others[0])
        return [Intent("shrug" if prompt.question.form is None else "not_known")]
    if found := reactions.on_statement(opinions, prompt):
        return found
    if others and prompt.has("bad", "good", "sus", "trust", "vote", "lynch"):
        return views.view_of(opinions, prompt, others[0])
    return [Intent("chat_back"), Intent("noted")]
