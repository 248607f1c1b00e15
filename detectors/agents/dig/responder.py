"""The Responder: what people said when a line of the same kind was aimed at them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ...history import Day, Heard
from ...speech import acts
from ...speech.tagger import CONTEXT_SECONDS
from .accuser import Aim, aim
from .model import Dig, Response

RAREST_SHARE = 0.1


def options(dig: Dig, prompt: Heard, suspects: Sequence[str]) -> list[Aim]:
    """Answers that fit the Suspector's list: DIG turns on the speaker only if that is its suspect."""
    speaker = prompt.line.player
    # Nobody agrees to being accused, and a question for a question would go on for ever.
    unfit = acts.ASK if prompt.tag.act == acts.ASK else acts.AGREE if prompt.tag.against else None
    fitting = [
        Aim(response.act, speaker) if response.act in (acts.ASK, acts.AGREE) else aim(response.act, suspects)
        for response in dig.responses.get(prompt.tag.act, ())
        if response.act != unfit
    ]
    return fitting or [Aim(acts.DEFEND_SELF)]


def learn(days: Iterable[Day]) -> dict[str, list[Response]]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for day in days:
        waiting: dict[str | None, Heard] = {}
        for heard in day.lines:
            prompt = waiting.pop(heard.line.player, None)
            if prompt and heard.line.t - prompt.line.t <= CONTEXT_SECONDS and heard.tag.act != acts.OTHER:
                counts[prompt.tag.act][heard.tag.act] += 1
            waiting[heard.tag.target] = heard
    return {
        prompt: [
            Response(act, round(share, 3))
            for act, count in answers.most_common()
            if (share := count / answers.total()) >= RAREST_SHARE
        ]
        for prompt, answers in sorted(counts.items())
    }
