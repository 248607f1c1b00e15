"""The Output Selector: of the things that a player could say now, which would draw the fewest votes."""

from collections.abc import Sequence

from games.engine.commands import Speak
from games.engine.events import Say

from ...history import History, TaggedLine
from ...speech.acts import HOSTILE
from ...speech.tagger import Tag
from . import features
from .model import Dig, score


def exposure(dig: Dig, history: History, player: str, option: Speak | None) -> float:
    """The SVM's score of `player` after saying `option`, or after keeping silent."""
    lines = history.today.lines
    if option is not None and option.act:
        named = (option.target,) if option.target else ()
        tag = Tag(option.act, option.target, named if option.act in HOSTILE else (), named)
        lines = [*lines, TaggedLine(Say(t=0, player=player, text=option.text), tag)]
    return score(dig.selector, features.of_talk(lines, history, None)[player])


def select(dig: Dig, history: History, player: str, options: Sequence[Speak | None]) -> Speak | None:
    return min(options, key=lambda option: exposure(dig, history, player, option))
