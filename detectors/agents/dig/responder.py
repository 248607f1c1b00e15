"""The Responder: what people said when a line of the same kind was aimed at them."""

from collections.abc import Sequence

from ...history import TaggedLine
from ...speech import acts
from .accuser import Aim, aim
from .model import Dig


def options(dig: Dig, prompt: TaggedLine, suspects: Sequence[str]) -> list[Aim]:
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
